"""Changing who plays."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.session.commands import crew
from capers.web.table.moves import act, finish, state_of

if TYPE_CHECKING:
    from capers.web.app import App
    from capers.web.shell.tap import Tap


def on_add(app: App, tap: Tap) -> None:
    act(app, crew.add_player(state_of(app), tap.form.text("name")))
    app.drafts.drop(tap.form.name)


def on_remove(app: App, tap: Tap) -> None:
    act(app, crew.remove_player(state_of(app), int(tap.arg)))


def on_move(app: App, tap: Tap) -> None:
    seat, step = tap.numbers()
    act(app, crew.swap_seats(state_of(app), seat, seat + step))
    app.display.focus_button("crew.move", f"{seat + step}/{step}")


def on_join(app: App, tap: Tap) -> None:
    finish(app, crew.join(state_of(app), tap.form.text("name"), app.chance), tap.form.name)


def on_away(app: App, tap: Tap) -> None:
    state, seat = state_of(app), int(tap.arg)
    act(app, crew.set_away(state, seat, not state["players"][seat]["away"]))
