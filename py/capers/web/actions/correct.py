"""Putting the record straight."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.session.commands import corrections, play
from capers.session.events import ends_the_heist
from capers.web.table.moves import act, finish, state_of

if TYPE_CHECKING:
    from capers.web.app import App
    from capers.web.shell.tap import Tap


def on_said(app: App, tap: Tap) -> None:
    state, seat = state_of(app), int(tap.arg)
    act(app, play.mark_said(state, seat, not state["players"][seat]["said"]))


def on_count(app: App, tap: Tap) -> None:
    count, seat, step = tap.arg.split("/")
    action = corrections.correct_count(state_of(app), count, int(seat), int(step))
    if not ends_the_heist(action):
        return act(app, action)
    cause = _("No Trust would be left.") if count == "trust" else _("That is the third Escalation.")
    tap.confirm(_("End the heist in failure?"), cause, _("End it"))
    return finish(app, action)


def on_aid(app: App, tap: Tap) -> None:
    state = state_of(app)
    seat, helper = tap.numbers()
    aided = helper in state["players"][seat]["aided_by"]
    act(app, corrections.correct_aid(state, seat, helper, not aided))
