"""#games."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.ui.setup.games import games
from capers.ui.setup.notices import may_not_last, not_saving
from capers.web.shell.display import Screen

if TYPE_CHECKING:
    from capers.web.app import App


def draw(app: App) -> Screen:
    here, game_list = app.device.surroundings(), app.game_list
    hint = may_not_last(here["framed"], here["file"])
    rows = game_list.rows(app.drafts.open("rename"), app.router.arrivals)
    has_games = bool(game_list.ids())
    screen = Screen("games", games(rows, has_games, game_list.beyond_this_page(), hint))
    screen.notice = not_saving(app.outbox.trouble, has_games)
    return screen
