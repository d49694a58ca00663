"""Undo and redo."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.session.events import KINDS
from capers.session.views.log import entries
from capers.ui.play.log import headline
from capers.web.table.moves import game_of
from capers.web.table.panels import shown

if TYPE_CHECKING:
    from capers.session.events import Action
    from capers.session.state import State
    from capers.web.app import App
    from capers.web.shell.tap import Tap


def on_undo(app: App, tap: Tap) -> None:
    history = game_of(app).history
    action = history.to_undo()
    for event in action:
        warning = KINDS[event["type"]].undo_warning
        if warning:
            tap.confirm(warning[0], warning[1], _("Undo"))
    line = _line(app, action, history.state)
    history.undo()
    _moved(app, _("Undone: {line}", line=line))


def on_redo(app: App, tap: Tap) -> None:
    history = game_of(app).history
    _moved(app, _("Redone: {line}", line=_line(app, history.redo(), history.state)))


def _line(app: App, action: Action, state: State) -> str:
    if not action:
        return _("a change to the roll")
    return headline(shown(app), entries(action, state))


def _moved(app: App, message: str) -> None:
    app.open_game.save()
    app.covers.cover()
    app.feedback.toast(message)
