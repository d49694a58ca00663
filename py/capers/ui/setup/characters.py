"""The crew's characters, and the sheet that edits one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.refs import word, word_text
from capers.content.tables import label, tables_of
from capers.language import _
from capers.rules.characters import LISTED_ADJECTIVES
from capers.session.views import allows, portrait_of
from capers.ui.art import picture, sign
from capers.ui.briefing import heist_title
from capers.ui.controls import (
    button,
    choice,
    field,
    form,
    group,
    icon_button,
    link,
    move_button,
    rule,
    signed,
    submit,
)
from capers.ui.layout import aside, dock, heading, panel, row, rows, who
from capers.ui.markup import Html, html, joined, tag
from capers.ui.words import adjectives, character

if TYPE_CHECKING:
    from capers.content.tables import Trope
    from capers.session.views import Sheet, TableView
    from capers.ui.context import Context
    from capers.ui.draft import Draft


def _rule() -> Html:
    return rule("character", _("Rules: characters"))


def _entries(view: TableView) -> Html:
    items = []
    for seat, member in enumerate(view["crew"]):
        persona = member["persona"]
        detail = html("{}<br>{}", member["stand_in"] or character(persona), adjectives(persona))
        summary = who(member, detail if persona["trope"] else _("Choose a character"))
        edit = link(joined(summary, sign("pencil")), f"play/sheet/{seat}", "entry")
        name = _("Random character for {name}", name=member["name"])
        surprise = icon_button("dice", name, "setup.fill", seat, kind="again")
        items.append(joined(edit, surprise if allows(view, "fill_sheets") else ""))
    return rows(items)


def roster(context: Context) -> Html:
    return panel(_("Characters"), _entries(context.table))


def characters(context: Context) -> Html:
    crew = context.table["crew"]
    blank = [member for member in crew if not member["sheet"]["trope"]]
    heist = link(signed("pencil", heist_title(context.table["heist"])), "play/heist", "quiet")
    others = [heist] if context.table["has_gm"] else []
    others.append(link(_("Change the crew"), "play/crew", "quiet"))
    if blank:
        everyone = len(blank) == len([member for member in crew if not member["stand_in"]])
        fill = _("Fill in everyone at random") if everyone else _("Fill in the rest at random")
        step = dock(move_button(signed("dice", fill), ("fill", []), "main"))
    else:
        if context.table["has_gm"]:
            others.append(link(_("I dealt real cards"), "play/cards", "quiet"))
        step = dock(move_button(_("Deal the cards"), ("deal", []), "main"))
    return joined(
        heading(_("Make characters"), _rule()),
        aside(_("Tap a player to choose, or let the dice decide.")),
        _entries(context.table),
        row(others),
        step,
    )


def _list_of(tropes: list[Trope], trope: str) -> list[str]:
    return [ref for each in tropes if each["ref"] == trope for ref in each["adjectives"]]


def sheet_in(
    draft: Draft, sheet: Sheet, tropes: list[Trope]
) -> tuple[str, str, str, list[str], list[str]]:
    """What the form holds: name, character, trope, listed adjectives, and the player's own."""
    trope = draft.text("trope", sheet["trope"])
    ticked = draft.all("listed", sheet["adjectives"][:LISTED_ADJECTIVES])
    own = sheet["adjectives"][LISTED_ADJECTIVES:] or [""]
    return (
        draft.text("name", sheet["name"]),
        draft.text("character", word(sheet["character"])),
        trope,
        [ref for ref in ticked if ref in _list_of(tropes, trope)],
        [draft.text(f"own{index}", word(ref)) for index, ref in enumerate(own)],
    )


def sheet_editor(context: Context) -> Html:
    seat = context.number
    member = context.table["crew"][seat]
    sheet = member["sheet"]
    on_offer = tables_of(context.pack).tropes_for(
        sheet["trope"], sheet["adjectives"][:LISTED_ADJECTIVES]
    )
    name, character_name, trope, listed, own = sheet_in(context.draft, sheet, on_offer)
    tropes = [
        choice(
            "radio",
            joined(picture(portrait_of(ref)), tag("span", label("trope", ref))),
            "trope",
            ref,
            ref == trope,
        )
        for ref in [each["ref"] for each in on_offer]
    ]
    full = len(listed) >= LISTED_ADJECTIVES
    words = [
        choice("checkbox", word_text(ref), "listed", ref, ref in listed, full)
        for ref in _list_of(on_offer, trope)
    ]
    invented = [
        field(_("Learned adjective") if n else _("Invent a third adjective"), f"own{n}", text)
        for n, text in enumerate(own)
    ]
    return panel(
        _("{name}’s character", name=member["name"]),
        form(
            context.draft,
            group(_("Pick a trope"), tropes, "portraits"),
            group(_("Pick two adjectives"), words, "pairs") if words else "",
            invented,
            field(_("Character’s name (optional)"), "character", character_name, is_name=True),
            field(_("Player’s name"), "name", name, is_name=True),
            dock(
                button(signed("dice", _("Fill blanks")), "setup.fill_blanks", seat),
                submit(_("Save"), "setup.save_sheet", seat),
            ),
            on_input="page.redraw",
        ),
        beside=_rule(),
    )
