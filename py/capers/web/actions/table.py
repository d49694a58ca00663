"""The table screen, at both ends."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.host.browser import attempt
from capers.language import _
from capers.refusal import Refusal

if TYPE_CHECKING:
    from capers.web.app import App
    from capers.web.shell.tap import Tap


def on_open(app: App, tap: Tap) -> None:
    if not attempt(app.browser.open_window, "table"):
        raise Refusal(_("The browser blocked the new window. Allow pop-ups for this page."))


def on_asked(app: App, tap: Tap) -> None:
    tap.redraw = False
    if app.router.passage not in ("table", "card"):
        app.leader.tell(changed=False)


def on_heard(app: App, tap: Tap) -> None:
    from_opener = tap.form.text("via") == "opener"
    tap.redraw = app.router.passage == "table" and app.follower.hear(tap.arg, from_opener)


def on_ask(app: App, tap: Tap) -> None:
    tap.redraw = app.follower.ask_again(app.router.passage == "table")


def on_full_screen(app: App, tap: Tap) -> None:
    attempt(app.browser.full_screen)
