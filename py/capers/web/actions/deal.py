"""The deal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.session.commands import deal
from capers.web.table.moves import act, finish, state_of

if TYPE_CHECKING:
    from capers.web.app import App
    from capers.web.shell.tap import Tap


def on_pick(app: App, tap: Tap) -> None:
    """The GM enters a player's reply to their private message."""
    seat, option = tap.numbers()
    act(app, deal.make_pick(state_of(app), seat, option))


def on_skip_notes(app: App, tap: Tap) -> None:
    act(app, deal.skip_notes(state_of(app)))


def on_look(app: App, tap: Tap) -> None:
    """`arg` is the key of the cover, which ends in the seat."""
    act(app, deal.look(state_of(app), int(tap.arg.split(":")[1])))
    app.covers.lift(tap.arg)


def on_begin(app: App, tap: Tap) -> None:
    finish(app, deal.begin(state_of(app)))
    # Update the table screen again, now that the address has left the opening cards.
    app.open_game.changed()


def _hands(app: App, tap: Tap) -> list[str]:
    return [tap.form.text(f"hand{seat}") for seat in range(len(state_of(app)["players"]))]


def on_enter(app: App, tap: Tap) -> None:
    finish(app, deal.enter_cards(state_of(app), _hands(app, tap), app.chance))


def on_correct(app: App, tap: Tap) -> None:
    finish(app, deal.correct_cards(state_of(app), _hands(app, tap)))
