"""The GM's secret panel."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _, ngettext, sentences
from capers.rules.deck import roles_of
from capers.rules.heist import SECRET_LINES, lines_of
from capers.rules.verdicts import yet_to_aid
from capers.session.views import allows
from capers.session.views.secrets import CARD_NAMES, pick_text
from capers.ui.briefing import briefing
from capers.ui.controls import button, form, link, text_area
from capers.ui.layout import (
    aside,
    box,
    captioned,
    dock,
    folded,
    panel,
    row,
    rows,
    secret,
    secret_heading,
    warning,
)
from capers.ui.markup import NOTHING, Html, joined, tag
from capers.ui.words import named

if TYPE_CHECKING:
    from capers.ui.context import GmContext


def _hand(context: GmContext, seat: int) -> Html:
    crew, hand = context.table["crew"], context.gm["hands"][seat]
    member, roles = crew[seat], roles_of(hand["card"], hand["pick"])
    facts = [_("{sentence}.", sentence=pick_text(hand["pick"]))] if hand["pick"] else []
    if "friend_of_all" in roles:
        away = [each["missed_the_end"] for each in crew]
        aloof, others = yet_to_aid(seat, member["aided_by"], away), len(yet_to_aid(seat, [], away))
        facts.append(_("Aided by {count} of {all}.", count=others - len(aloof), all=others))
        facts += [_("Still needs {names}.", names=named(context.table, aloof))] if aloof else []
    if "nihilist" in roles:
        facts.append(_("Has said the word.") if member["said"] else _("Has not said the word."))
    title = _("{name}: {card}", name=member["name"], card=CARD_NAMES[hand["card"]])
    return captioned(hand["card"], title, sentences(facts))


def _twist(context: GmContext) -> Html:
    table = context.table
    if "twist" in table["heist"]:
        telling = aside(_("The table knows."))
    elif allows(table, "tell_twist"):
        telling = row(button(_("Tell the table the twist"), "story.tell_twist"))
    else:
        telling = NOTHING
    prompts = [
        joined(
            tag("span", text),
            button(_("Use"), "story.use", ref) if allows(table, "set_scene") else "",
        )
        for ref, text in context.gm["obstacles"]
    ]
    ideas = folded(_("Our obstacles for this twist"), rows(prompts))
    return box(
        briefing(lines_of(context.gm["heist"], SECRET_LINES)), telling, ideas if prompts else ""
    )


def _notes(context: GmContext) -> Html:
    draft = context.draft
    too_long = ngettext(
        "Not saved: these notes are {n} character over the limit of 10,000.",
        "Not saved: these notes are {n} characters over the limit of 10,000.",
        draft.number("over"),
    )
    text = draft.text("notes", context.gm["notes"])
    return form(
        draft,
        text_area(_("GM notes"), "notes", text, 5, _("Saved as you type")),
        tag('div role="alert"', warning(too_long)) if draft.number("over") else "",
        on_input="secrets.notes",
    )


def secrets(context: GmContext) -> Html:
    if allows(context.table, "look"):
        cards = rows([_hand(context, seat) for seat in range(len(context.gm["hands"]))])
    else:
        cards = aside(_("No cards have been dealt yet."))
    correct = row(link(_("Correct the cards"), "play/cards", "quiet"))
    return panel(
        context.title,
        secret(
            secret_heading(_("The cards")),
            cards,
            _twist(context),
            _notes(context),
            correct if allows(context.table, "correct_cards") else "",
        ),
        dock(link(_("Cover and go back"), "play", "main")),
    )
