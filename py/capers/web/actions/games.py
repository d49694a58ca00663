"""The saved games: what is done to them and not to packs or heists."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.session import limits
from capers.text import typed
from capers.ui.markup import joined
from capers.web.table.moves import game_of

if TYPE_CHECKING:
    from capers.web.app import App
    from capers.web.shell.tap import Tap


def on_read_more(app: App, tap: Tap) -> None:
    tap.redraw = False
    if app.router.passage == "games":
        rows = app.game_list.more_rows(app.drafts.get("rename"))
        app.browser.append("game-rows", joined(rows).text)


def on_turn_page(app: App, tap: Tap) -> None:
    app.game_list.turn_page()


def on_resume(app: App, tap: Tap) -> None:
    app.open_game.open(tap.arg)
    app.router.go("play")


def on_rename(app: App, tap: Tap) -> None:
    app.drafts.drop("rename")
    app.drafts.keep("rename", {"game": [tap.arg]})
    app.display.focus('[name="title"]')


def on_cancel_rename(app: App, tap: Tap) -> None:
    app.drafts.drop("rename")
    app.display.focus_button("games.rename", tap.arg)


def on_save_title(app: App, tap: Tap) -> None:
    title = typed(tap.form.text("title"), limits.NAME, "title")
    if tap.arg == app.open_game.id:
        game_of(app).title = title
        app.open_game.save()
    else:
        renamed = app.games.read(tap.arg)
        renamed.title = title
        app.games.put(tap.arg, renamed)
    app.game_list.forget(tap.arg)
    on_cancel_rename(app, tap)


def on_keep(app: App, tap: Tap) -> None:
    """The open game, which another tab has deleted."""
    if not app.open_game.catch_up():
        app.open_game.save()


def on_let_go(app: App, tap: Tap) -> None:
    app.open_game.close()
    app.router.go("games")
