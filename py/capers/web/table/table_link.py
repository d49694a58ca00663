"""The link between the GM's window and the table screen.

The table asks every second, so either window can reload and the two find each other again. The
GM's window answers, and also speaks up at every change. Only the table's view ever crosses.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from capers.host.browser import attempt
from capers.session.views.log import Log
from capers.ui.sharing.table import table_screen
from capers.web.table.panels import panel_for

if TYPE_CHECKING:
    from capers.host.browser import Browser
    from capers.session.views import TableView
    from capers.ui.markup import Html
    from capers.web.keeping.open_game import OpenGame
    from capers.web.keeping.preferences import Preferences
    from capers.web.shell.router import Router

ASK_EVERY_MS = 1000
# Unanswered requests before contact counts as lost. Not seconds: hidden windows' timers run slow.
PATIENCE = 4


class Leader:
    """The GM's end, made when a table first asks."""

    def __init__(
        self,
        browser: Browser,
        router: Router,
        open_game: OpenGame,
        preferences: Preferences,
        window: int,
    ) -> None:
        self._browser, self._router, self._open_game = browser, router, open_game
        self._preferences, self._window = preferences, window
        open_game.on_change = self.tell

    def tell(self, changed: bool = True) -> None:
        game = self._open_game.game
        view = game.view(self._preferences.is_plain()) if game else None
        card = self._opening_card(view) if view else -1
        choices = (
            Log(game.history).choices() if game and view and self._shows_evidence(view) else []
        )
        message = {
            "view": view,
            "card": card,
            "choices": choices,
            "from": self._window,
            "changed": changed,
        }
        attempt(self._browser.tell, "table", json.dumps(message))

    def _shows_evidence(self, view: TableView) -> bool:
        is_open = self._router.address == "play/evidence" or view["step"]["kind"] == "accuse"
        return is_open and view["story"] is not None

    def _opening_card(self, view: TableView) -> int:
        """The one that this window shows, or -1. The first comes up by itself after the deal."""
        router = self._router
        is_first = not router.parts and view["phase"] == "deal" and view["story"]
        is_open = router.passage == "play" and (is_first or router.parts[:1] == ["opening"])
        return max(router.number(), 0) if is_open and panel_for(view, "opening") else -1


class Follower:
    """Follows the window that opened it or, without one, the window that last changed a game."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self.board: Html | None = None
        self._asking = False
        self._leader = -1
        self._unanswered = 0
        self._since_opener = PATIENCE

    def is_lost(self) -> bool:
        return self._unanswered >= PATIENCE

    def start_asking(self) -> None:
        if not self._asking:
            self._asking = True
            attempt(self._browser.tell, "gm", "")
            self._browser.later("table.ask", ASK_EVERY_MS)

    def ask_again(self, is_showing: bool) -> bool:
        """Says whether contact has just been lost."""
        self._asking = False
        if not is_showing:
            return False
        self._unanswered += 1
        self._since_opener += 1
        self.start_asking()
        return self._unanswered == PATIENCE

    def hear(self, text: str, from_opener: bool) -> bool:
        """Take in a message, and say whether the screen should change."""
        try:
            message = json.loads(text)
            sender, changed = message["from"], message["changed"]
            view = message["view"]
            board = table_screen(view, message["card"], message["choices"]) if view else None
        except (ValueError, LookupError, TypeError, AttributeError):
            # Another release, in another tab, may send a view of another shape.
            return False
        takes_over = board is not None and (changed or self.board is None or self._unanswered > 1)
        if from_opener:
            self._since_opener = 0
        elif self._since_opener < PATIENCE or not (sender == self._leader or takes_over):
            return False
        different = self.is_lost() or (board and board.text) != (self.board and self.board.text)
        self.board, self._leader, self._unanswered = board, sender, 0
        return different
