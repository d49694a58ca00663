"""#play/minute: the opening cards, with no game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.rules.heist import PUBLIC_LINES, lines_of
from capers.ui.opening import in_a_minute
from capers.web.shell.display import Screen

if TYPE_CHECKING:
    from capers.web.app import App


def draw(app: App, number: int) -> Screen:
    heist = lines_of(app.generator.heist, PUBLIC_LINES)
    return Screen(f"minute/{number}", in_a_minute(number, heist, app.practice_dice))
