"""Taking the poster away as a PNG."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.refusal import Refusal
from capers.ui.briefing import heist_title
from capers.web.keeping.files import file_name

if TYPE_CHECKING:
    from capers.web.app import App
    from capers.web.shell.tap import Tap


def on_export(app: App, tap: Tap) -> None:
    # A browser shares only soon after a tap, so no time is spent on a redraw.
    tap.redraw = False
    game = app.open_game.game
    if game:
        name = file_name(heist_title(game.history.state["heist"]), ".png")
        app.browser.export_poster(name, tap.arg == "share")


def on_saved(app: App, tap: Tap) -> None:
    tap.redraw = False
    app.feedback.toast(_("The poster is in your downloads."))


def on_failed(app: App, tap: Tap) -> None:
    raise Refusal(_("This browser could not make the image. Print it, or take a screenshot."))
