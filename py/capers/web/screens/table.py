"""#table, which follows the GM's window and never opens a save."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.ui.sharing.table import lost_contact, no_game
from capers.web.shell.display import Screen

if TYPE_CHECKING:
    from capers.web.app import App


def draw(app: App) -> Screen:
    follower = app.follower
    follower.start_asking()
    if follower.board is None:
        return Screen("waiting", no_game())
    screen = Screen("board", follower.board)
    screen.awake, screen.look = True, "board"
    if follower.is_lost():
        screen.notice = lost_contact()
    return screen
