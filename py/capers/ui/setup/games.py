"""The list of saved games, and importing one."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypedDict

from capers.language import _, listed, ngettext
from capers.session.views import is_finished
from capers.ui.art import picture
from capers.ui.controls import button, field, form, importer, link, row_button, signed, submit
from capers.ui.layout import aside, heading, row
from capers.ui.library.lists import delete_button, export_button, marks, tabs, unreadable_row
from capers.ui.markup import Html, html, joined, tag

if TYPE_CHECKING:
    from capers.session.views import TableView
    from capers.ui.draft import Draft

PHASES = {
    "setup": _("Making characters"),
    "deal": _("Dealing"),
    "play": _("In play"),
    "join": _("In play"),
    "accuse": _("Accusing"),
    "reveal": _("Revealing"),
}


class Listing(TypedDict):
    """A game that cannot be opened has no `view`, and its `problem` says why."""

    id: str
    title: str
    own_title: str
    date: str
    copy: str
    # How long it takes to read, in actions.
    work: int
    view: TableView | None
    problem: str


def _progress(view: TableView, date: str) -> str:
    facts = [_("Finished") if is_finished(view) else PHASES[view["phase"]]]
    if view["rolls"]:
        facts.append(ngettext("{n} roll", "{n} rolls", view["rolls"]))
        facts.append(_("Escalation {count}", count=view["escalation"]))
    return " · ".join(facts + [date])


def _badges(listing: Listing, is_open: bool, copy_number: int) -> list[str]:
    badges = [_("Open now")] if is_open else []
    if listing["copy"]:
        what = _("Imported copy") if listing["copy"] == "imported" else _("Copy from another tab")
        badges.append(what + (f" {copy_number}" if copy_number > 1 else ""))
    return badges


def game_row(
    listing: Listing, is_open: bool, is_unsaved: bool, copy_number: int, rename: Draft
) -> Html:
    id_, view, title = listing["id"], listing["view"], listing["title"]

    if view is None:
        return unreadable_row("game", id_, title, listing["problem"])
    about = html(
        '<p class="progress">{}</p><p>{}</p><p class="aside">{}</p>',
        [picture(member["persona"]["portrait"]) for member in view["crew"]],
        listed([member["name"] for member in view["crew"]]),
        _progress(view, listing["date"]),
    )
    tools = [
        row_button(_("Resume"), "games.resume", id_, title, "main"),
        export_button("game", id_, title, ""),
        row_button(_("Copy as text"), "transfer.copy", id_, title, "quiet"),
        row_button(_("Rename"), "games.rename", id_, title, "quiet"),
        delete_button("game", id_, title),
    ]
    controls = row(tools)
    if rename.text("game") == id_:
        controls = form(
            rename,
            field(_("Name for this game"), "title", rename.text("title", listing["own_title"])),
            row(
                submit(_("Save"), "games.save_title", id_),
                button(_("Cancel"), "games.cancel_rename", id_, "cancel"),
            ),
        )
    badges = marks(_badges(listing, is_open, copy_number), is_unsaved)
    template = '<li class="box" id="game-{}"><h2>{}</h2>{}{}{}</li>'
    return html(template, id_, title, badges, about, controls)


def games(rows: list[Html], has_games: bool, more: int, hint: Html) -> Html:
    """`more` games are beyond this page."""
    older = ngettext("Show older games ({n} more)", "Show older games ({n} more)", more)
    export_all = button(signed("save", _("Export all")), "transfer.export_all")
    return joined(
        tabs("games"),
        heading(_("Saved Games"), link(signed("plus", _("New game")), "play/new")),
        hint,
        tag('ul class="games" id="game-rows"', rows),
        row(button(older, "games.turn_page") if more else "", export_all) if has_games else "",
        "" if has_games else tag("p", _("No games are saved here yet.")),
        aside(_("An export holds the game’s secrets: every card, the twist and your notes.")),
        tag("h2", _("Import a game")),
        importer("transfer.import", _("Or paste its text")),
    )
