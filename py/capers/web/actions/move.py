"""The director's moves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.rules.dice import DIFFICULTIES
from capers.session import limits
from capers.session.commands.planning import planned
from capers.session.story import director
from capers.session.views import is_alone, is_finished
from capers.ui.play.roll import spends_last_trust
from capers.web.table.moves import record, state_of, teller_for
from capers.web.table.panels import shown

if TYPE_CHECKING:
    from capers.session.views import Move, TableView
    from capers.web.app import App
    from capers.web.shell.tap import Tap


def _warn_of_the_last_token(tap: Tap, view: TableView, move: Move) -> None:
    plan = view["plan"]
    if plan and move[0] == "throw" and spends_last_trust(view, plan) and not is_alone(view):
        if plan["grab"]:
            detail = _("The heist will fail, unless this roll steals the Lemon.")
        else:
            detail = _("The heist will fail, whatever the dice say.")
        tap.confirm(_("Spend the last Trust Token?"), detail, _("Spend it"))


def _look_at_the_result(app: App, name: str) -> None:
    view = shown(app)
    if name == "reveal":
        # A GM needs the cards in view until the last is up, and then the winners.
        has_cards_to_tap = view["has_gm"] and not is_finished(view)
        app.display.focus(".verdict h2", "nearest" if has_cards_to_tap else "start")
    elif name == "epilogue":
        app.display.focus(".epilogue h2", "top")
    elif is_alone(view):
        app.display.focus("#passage", "top")
        if name in ("way", "send", "learn"):
            # These add to a passage that has been read, so the new choices matter more.
            app.display.bring_into_view(".dock")
    elif name == "throw":
        app.display.focus("#who-rolls", "top")
    elif name in ("roller", "accept"):
        app.display.bring_into_view(".backdrop", ".story", ".crew")
    elif name == "way":
        app.display.bring_into_view(".crew")
    elif name in ("route", "next", "skip", "obstacle", "ask"):
        app.display.bring_into_view(".backdrop", ".obstacle")


def _make(app: App, tap: Tap, move: Move) -> None:
    teller = teller_for(app, state_of(app))
    _warn_of_the_last_token(tap, shown(app), move)
    director.play(teller, move)
    if move[0] == "pass_on":
        app.covers.cover()
    if teller.action:
        record(app, teller)
    _look_at_the_result(app, move[0])


def on_make(app: App, tap: Tap) -> None:
    """`arg` is the move's name and its numbers, such as "way/1"."""
    name, *numbers = tap.arg.split("/")
    _make(app, tap, (name, [int(number) for number in numbers if number]))


def on_harder(app: App, tap: Tap) -> None:
    """Its button keeps one id as the number climbs, so that it can be pressed again and again."""
    needed = max(planned(state_of(app))["needed"], len(DIFFICULTIES)) + 1
    _make(app, tap, ("needed", [min(needed, limits.NEEDED)]))


def on_real_dice(app: App, tap: Tap) -> None:
    app.preferences.toggle_real_dice()


def on_warm_up(app: App, tap: Tap) -> None:
    """A game is first drawn without the director. This imports it, ahead of the first tap."""
    tap.redraw = False
