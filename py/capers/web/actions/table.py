"""The link between the GM's window and the table screen.

The table asks every second, so either window can reload and the two find each other again. The
GM's window answers, and also speaks up at every change. Only the table view ever crosses.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from capers.session.refusal import Refusal
from capers.web.browser import attempt, chance
from capers.web.stage import stage

if TYPE_CHECKING:
    from capers.web.tap import Tap

THIS_WINDOW = chance(1 << 16)


def on_open(tap: Tap) -> None:
    if not attempt("openWindow", "table"):
        raise Refusal("The browser blocked the new window. Allow pop-ups for this page.")


def _tell(changed: bool = True) -> None:
    from capers.session.views import table_view
    from capers.web.shelf import shelf

    view = table_view(shelf.game.history.state) if shelf.game else None
    attempt("tell", "table", json.dumps({"from": THIS_WINDOW, "changed": changed, "view": view}))


def on_asked(tap: Tap) -> None:
    tap.redraw = False
    if stage.passage not in ("table", "card"):
        from capers.web.shelf import shelf

        shelf.on_change = _tell
        _tell(False)


def on_heard(tap: Tap) -> None:
    tap.redraw = stage.passage == "table"
    if tap.redraw:
        from capers.web.screens.table import follower

        tap.redraw = follower.hear(tap.arg, tap.fields.text("via") == "opener")


def on_ask(tap: Tap) -> None:
    from capers.web.screens.table import follower

    tap.redraw = follower.tick()


def on_full_screen(tap: Tap) -> None:
    attempt("fullScreen")
