"""Exporting and importing games, which unlike packs and heists can go many to a file."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.host.browser import attempt
from capers.incoming import MOST_BYTES, check_size, unwrapped
from capers.language import _, ngettext, sentences
from capers.refusal import Refusal
from capers.session.saves import save
from capers.web.keeping.adding import NOT_SAVED
from capers.web.keeping.files import file_name, not_imported, take_in

if TYPE_CHECKING:
    from capers.web.app import App
    from capers.web.shell.tap import Tap


def _export(app: App, ids: list[str]) -> None:
    """As one file of many games, or as an ordinary save if there is just one."""
    browser, open_game, many = app.browser, app.open_game, len(ids) > 1
    if not ids:
        raise Refusal(_("No games are saved here yet."))
    for place, id_ in enumerate(ids):
        if many:
            browser.add_to_download("," if place else save.opening([]) + f'"{save.MANY}":[\n')
        if open_game.game and id_ == open_game.id:
            browser.add_to_download(save.write(open_game.game))
        else:
            app.games.add_to_download(id_, many)
    if many:
        browser.add_to_download("]}\n")
    title = ngettext("{n} game", "{n} games", len(ids))
    browser.download(file_name(title if many else app.game_list.listing(ids[0])["title"]))
    app.feedback.toast(app.games.kind.exported)


def on_export_all(app: App, tap: Tap) -> None:
    _export(app, app.game_list.ids())


def on_export_unsaved(app: App, tap: Tap) -> None:
    open_game = app.open_game
    ids = ([open_game.id] if open_game.is_unsaved else []) + sorted(app.games.unsaved)
    _export(app, ids or app.game_list.ids())


def on_copy(app: App, tap: Tap) -> None:
    game = app.open_game.game if tap.arg == app.open_game.id else None
    text = save.write(game) if game else app.games.text(tap.arg)
    app.clipboard.copy(_("The game, with its secrets"), [text], discreet=True)


def _add(app: App, text: str) -> str:
    game = save.read_import(text)
    game.copy, game.savers = "imported", []
    return app.games.put(app.games.new_id(), game)


def _report(app: App, imported: int, faults: list[str]) -> None:
    done = ngettext("Imported {n} game.", "Imported {n} games.", imported)
    if imported and app.games.unsaved:
        faults = [NOT_SAVED] + faults
    if faults:
        app.feedback.refuse(sentences([done] + faults[:3]))
    else:
        app.feedback.toast(done)


def on_import(app: App, tap: Tap) -> None:
    browser = app.browser
    try:
        size = take_in(browser, tap)
        if size <= MOST_BYTES:
            browser.hold_text(unwrapped(browser.held_text()))
        count = browser.split_held(save.MANY)
        if not count:
            check_size(size)
            app.display.focus_button("games.resume", _add(app, browser.held_text()))
            _report(app, 1, [])
    except Refusal as refusal:
        raise not_imported(refusal)
    if count:
        app.game_list.importing = (0, count, [])
        browser.later("transfer.import_next", 0)
    if tap.arg:
        browser.clear_field(tap.arg)


def on_import_next(app: App, tap: Tap) -> None:
    """One game of many. Each has a call of its own, so that garbage is collected in between."""
    done, count, faults = app.game_list.importing
    if done == count:
        return
    try:
        text = attempt(app.browser.held_part, done)
        check_size(MOST_BYTES + 1 if text is None else 0)
        _add(app, text or "")
    except Refusal as refusal:
        faults.append(
            _("Game {number} was left out. {cause}", number=done + 1, cause=refusal.message)
        )
    app.game_list.importing = (done + 1, count, faults)
    tap.redraw = done + 1 == count
    if tap.redraw:
        _report(app, count - len(faults), faults)
    else:
        app.feedback.toast(_("Importing {number} of {count}…", number=done + 2, count=count))
        app.browser.later("transfer.import_next", 0)
