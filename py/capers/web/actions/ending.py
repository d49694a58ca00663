"""Accusing, and the reveal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.session.commands import ending
from capers.session.state import roles
from capers.ui.ending.accusations import answer_in
from capers.web.table.moves import act, finish, state_of

if TYPE_CHECKING:
    from capers.web.app import App
    from capers.web.shell.tap import Tap


def on_accuse(app: App, tap: Tap) -> None:
    action = ending.accuse(state_of(app), int(tap.arg), tap.form.numbers("by" + tap.arg))
    app.covers.cover()
    act(app, action)


def on_enter(app: App, tap: Tap) -> None:
    state = state_of(app)
    accusations = [answer_in(tap.form, seat, None) for seat in range(len(state["players"]))]
    action = ending.enter_accusations(state, accusations)
    for player, named in zip(state["players"], accusations):
        if (
            "detective" in roles(player)
            and named is None
            and not (player["away"] or player["stand_in"])
        ):
            detail = _("A Detective has no suspect ticked.")
            tap.confirm(_("Accuse nobody?"), detail, _("That’s right"))
    finish(app, action)
