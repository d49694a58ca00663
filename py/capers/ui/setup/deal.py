"""Passing the device round for the deal, and looking at a card again."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.session.views import is_alone
from capers.ui.art import sign
from capers.ui.briefing import briefing
from capers.ui.card import card_to_pick_from, card_with_note
from capers.ui.controls import button, labelled, link, move_button, rule, signed
from capers.ui.heist_picture import heist_picture
from capers.ui.layout import (
    aside,
    box,
    cover,
    dock,
    heading,
    panel,
    progress,
    row,
    rows,
    secret,
    who,
)
from capers.ui.markup import NOTHING, Html, joined, tag
from capers.ui.opening import opening
from capers.ui.play.tips import after_correcting
from capers.ui.words import adjectives, named

if TYPE_CHECKING:
    from capers.host.browser import ActionName
    from capers.ui.context import Context, PlayerContext


def _name(context: Context) -> str:
    return context.table["crew"][context.number]["name"]


def _cover(context: Context, action: ActionName = "page.uncover") -> Html:
    return cover(_("I’m {name}: show my card", name=_name(context)), context.key, action=action)


def pass_to(context: Context) -> Html:
    crew = context.table["crew"]
    if crew[context.number]["real_card"]:
        why = aside(
            _("Everyone gets a secret note to go with their card. A Traitor’s is the twist.")
        )
        other = button(_("Skip the notes"), "deal.skip_notes", "", "quiet")
    elif not context.table["has_gm"]:
        why = other = NOTHING
    else:
        why = NOTHING
        other = link(signed("chat", _("Playing online? Send the cards")), "play/messages", "quiet")
    return joined(
        heading(_("Pass to {name}", name=_name(context)), rule("win", _("Rules: Win Conditions"))),
        after_correcting(context.table),
        why,
        progress(crew, [member["has_card"] for member in crew]),
        _cover(context),
        row(other),
    )


def pass_to_look(context: Context) -> Html:
    return panel(_("Pass to {name}", name=_name(context)), _cover(context, "deal.look"))


def _title(context: Context) -> Html:
    return heading(_("{name}’s card", name=_name(context)))


def _card_or_code(context: PlayerContext, done: Html) -> Html:
    if context.code:
        other = button(_("Back to my card"), "page.uncover", context.key, "quiet")
    else:
        label = signed("code", _("Keep it on my phone"))
        other = button(label, "page.uncover", context.key + "/code", "quiet")
    face = context.code or card_with_note(context.player["hand"])
    return joined(_title(context), secret(face, row(other)), dock(done))


def dealt_card(context: PlayerContext) -> Html:
    hand, seat = context.player["hand"], context.number
    if not (hand["pick"] or context.table["crew"][seat]["real_card"]):
        return joined(_title(context), secret(card_to_pick_from(hand, seat)))
    if is_alone(context.table):
        begin = move_button(_("Begin the story"), ("pass_on", [seat]), "main")
        return joined(_title(context), card_with_note(hand), _company(context), dock(begin))
    return _card_or_code(context, move_button(_("Cover and pass on"), ("pass_on", [seat]), "main"))


def _company(context: PlayerContext) -> Html:
    cast = [
        who(member, member["stand_in"]) for member in context.table["crew"] if member["stand_in"]
    ]
    advice = _("Your crew have secret cards too. Two of the six cards in the deck are Traitors.")
    return tag('div class="companions"', tag('div class="cast"', cast), aside(advice))


def card_alone(context: PlayerContext) -> Html:
    """With nobody to hide it from. A Friend of All is shown how they are doing, as is anyone."""
    view, member = context.table, context.table["crew"][context.number]
    aided = labelled(_("Aided by"), named(view, member["aided_by"]) or _("nobody"))
    sheet = who(member, adjectives(member["persona"]))
    return panel(context.title, card_with_note(context.player["hand"]), box(sheet, aside(aided)))


def own_card(context: PlayerContext) -> Html:
    return _card_or_code(context, link(_("Cover my card"), "play", "main"))


def all_dealt(context: Context) -> Html:
    view = context.table
    if view["story"]:
        return joined(after_correcting(view), opening(context))
    return joined(
        heading(_("Pass to the GM")),
        after_correcting(view),
        heist_picture(view["heist"]),
        box(tag("h2", _("Read this out")), briefing(view["heist"])),
        row(link(signed("eye", _("See the cards and the twist")), "play/secrets", "quiet")),
        dock(button(_("Begin the story"), "deal.begin", "", "main", move="begin")),
    )


def whose_card(context: Context) -> Html:
    entries = [
        link(joined(who(member), sign("next")), f"play/look/{seat}", "entry")
        for seat, member in enumerate(context.table["crew"])
        if member["has_card"] and (context.table["has_gm"] or not member["stand_in"])
    ]
    logged = (
        ""
        if context.table["has_gm"]
        else aside(_("Open only your own. Every look goes in the log."))
    )
    return panel(
        context.title, logged, rows(entries) if entries else aside(_("Nobody has a card yet."))
    )
