"""What follows an Escalation: learning adjectives, and buying it off."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.refs import word_text
from capers.language import _, ngettext
from capers.rules.tokens import buy_off_cost
from capers.ui.art import trust_tokens
from capers.ui.controls import button, field, form, rule, signed, stepper, submit
from capers.ui.layout import aside, dock, panel, rows, who
from capers.ui.markup import Html, joined, tag
from capers.ui.words import adjectives

if TYPE_CHECKING:
    from capers.ui.context import Context


def _learner(context: Context, seat: int) -> Html:
    """Under their field is what their own failures could teach them."""
    member, story, name = context.table["crew"][seat], context.table["story"], f"learn{seat}"
    lessons = [
        joined(
            tag("small", scene),
            button(word_text(ref), "escalation.take", f"{seat}/{ref}", "chip"),
        )
        for failed, ref, scene in (story["lessons"] if story else [])
        if failed == seat and ref not in member["sheet"]["adjectives"]
    ]
    return joined(
        field(who(member, adjectives(member["persona"])), name, context.draft.text(name)),
        tag('div class="lessons"', rows(lessons)) if lessons else "",
    )


def learn(context: Context) -> Html:
    draft = context.draft
    fields = [
        _learner(context, seat)
        for seat, member in enumerate(context.table["crew"])
        if member["owed"] and not member["away"]
    ]
    return panel(
        context.title,
        aside(_("What has failure taught each of you? You can leave some blank for now.")),
        form(
            draft,
            fields,
            dock(
                button(signed("dice", _("Fill blanks")), "escalation.suggest"),
                submit(_("Learn"), "escalation.learn", move="learn"),
            ),
        ),
        beside=rule("escalation", _("Rules: Escalation")),
    )


def _pledge(context: Context, seat: int) -> str:
    if not context.table["crew"][seat]["stand_in"]:
        return ""
    tokens = context.table["can_pay"][seat]
    return _("Offers {count}", count=tokens) if tokens else _("Will not pay")


def buy_off(context: Context) -> Html:
    crew = context.table["crew"]
    cost = buy_off_cost(context.table["house_rules"]) or 0
    paid = [context.draft.number(str(seat)) for seat in range(len(crew))]
    short = cost - sum(paid)
    payers = [
        joined(
            who(member, joined(trust_tokens(member["trust"]), " ", _pledge(context, seat))),
            stepper(
                _("{name} pays", name=member["name"]),
                "escalation.offer",
                str(seat),
                paid[seat],
                short > 0 and paid[seat] < context.table["can_pay"][seat],
            ),
        )
        for seat, member in enumerate(crew)
        if not member["away"]
    ]
    price = ngettext(
        "Removing one Escalation Token costs {n} Trust Token, for good.",
        "Removing one Escalation Token costs {n} Trust Tokens, for good.",
        cost,
    )
    label = _("Remove one Escalation")
    if short:
        label = ngettext("Choose {n} more token", "Choose {n} more tokens", short)
    return panel(
        context.title,
        aside(price),
        rows(payers),
        dock(button(label, "escalation.buy_off", "", "main", disabled=bool(short), move="buy_off")),
        beside=rule("summary", _("Rules: buying off")),
    )
