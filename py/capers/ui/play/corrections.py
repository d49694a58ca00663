"""Putting the record straight: counts, aid, slips of the tongue, and cards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.rules.deck import CARD_IDS, COMBINATIONS, deck_for, knows_twist
from capers.session.views import allows
from capers.session.views.secrets import CARD_NAMES, pick_text
from capers.ui.controls import button, form, group, link, rule, select, signed, stepper, submit
from capers.ui.layout import aside, dock, folded, note, panel, rows, secret, warning, who
from capers.ui.markup import Html, joined, tag

if TYPE_CHECKING:
    from capers.session.views import Command, Member, TableView
    from capers.ui.context import Context, GmContext


EDITS: tuple[tuple[str, str, Command], ...] = (
    ("characters", _("Edit characters"), "write_sheet"),
    ("heist", _("Edit the heist"), "change_heist"),
    ("cards", _("Correct the cards"), "correct_cards"),
)


def said_the_word(context: Context) -> Html:
    def mark(seat: int, member: Member) -> Html:
        name = _("Said it: {name}", name=member["name"])
        said = button(_("Said it"), "correct.said", seat, "chip", member["said"], name=name)
        return joined(who(member), said)

    why = _(
        "A Nihilist loses by naming their own species. Mark whoever says it, whatever their card, "
        "and nobody is given away."
    )
    return panel(
        context.title,
        aside(why),
        rows([mark(seat, member) for seat, member in enumerate(context.table["crew"])]),
        beside=rule("win", _("Rules: Win Conditions")),
    )


def _counts(view: TableView) -> Html:
    shared = [
        joined(tag("b", label), stepper(label, "correct.count", count + "/0", value))
        for label, count, value in (
            (_("Streak"), "streak", view["streak"]),
            (_("Escalation"), "escalation", view["escalation"]),
        )
    ]
    trust, owed = [], []
    for seat, member in enumerate(view["crew"]):
        what = _("Trust of {name}", name=member["name"])
        trust.append(
            joined(who(member), stepper(what, "correct.count", f"trust/{seat}", member["trust"]))
        )
        what = _("Owed to {name}", name=member["name"])
        owed.append(
            joined(who(member), stepper(what, "correct.count", f"owed/{seat}", member["owed"]))
        )
    return joined(
        rows(shared),
        tag("h2", _("Trust Tokens")),
        rows(trust),
        folded(_("Adjectives still to learn"), rows(owed)),
    )


def corrections(context: Context) -> Html:
    crew = list(enumerate(context.table["crew"]))
    aid = [
        group(
            _("{name} has been aided by", name=member["name"]),
            [
                button(other["name"], "correct.aid", f"{seat}/{n}", "chip", n in member["aided_by"])
                for n, other in crew
                if n != seat
            ],
        )
        for seat, member in crew
    ]
    edits = [
        link(signed("pencil", title), "play/" + name)
        for name, title, command in EDITS
        if allows(context.table, command)
    ]
    return panel(
        context.title,
        tag('div class="tiles"', edits),
        aside(_("Each change takes effect at once, and goes in the log.")),
        _counts(context.table) if allows(context.table, "correct_count") else "",
        folded(_("Who has aided whom"), aid) if allows(context.table, "correct_aid") else "",
    )


def card_entry(context: GmContext) -> Html:
    """Each seat's hand is its card or, for the Multihat, its combination."""
    crew, correcting = context.table["crew"], allows(context.table, "correct_cards")
    deck = deck_for(len(crew))
    options = [("", _("Choose…"))]
    options += [
        (card, CARD_NAMES[card]) for card in CARD_IDS if card in deck and card != "multihat"
    ]
    if "multihat" in deck:
        options += [(pair, _("Multihat: {hats}", hats=pick_text(pair))) for pair in COMBINATIONS]
    pickers, is_changed = [], False
    for seat, hand in enumerate(context.gm["hands"]):
        name = crew[seat]["name"]
        held = hand["pick"] if hand["card"] == "multihat" else hand["card"]
        chosen = context.draft.text(f"hand{seat}", held)
        is_changed = is_changed or (correcting and chosen != held)
        turns = correcting and knows_twist(chosen.split("+")) and not hand["twist"]
        reminder = note(_("{name} becomes a Traitor: show them the twist.", name=name))
        pickers.append(
            tag("div", select(name, f"hand{seat}", options, chosen), reminder if turns else "")
        )
    save = _("Save the cards")
    step = submit(save, "deal.correct") if correcting else submit(save, "deal.enter")
    unsaved = (
        warning(_("These are not the saved cards. Save them, or go back.")) if is_changed else ""
    )
    return panel(
        context.title,
        secret(form(context.draft, pickers, unsaved, dock(step), on_input="page.redraw")),
    )
