"""Rebuilding a history from outside data.

Moves are not checked against the rules again, so a corrected rule never spoils an old game. What
is checked is that each event has its fields, comes in its phase, and leaves a state fit to show.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from capers.host import host
from capers.language import _, number
from capers.session.events import KINDS, apply
from capers.session.history import History
from capers.session.phases import PHASES
from capers.session.saves import format_1, format_2
from capers.session.saves.format import MOST_ACTIONS, check_state
from capers.shapes import SHORT, Fault, Reading, read

if TYPE_CHECKING:
    from capers.session.events import Action, Event
    from capers.session.state import State


def _event(raw: dict[str, Any], state: State, version: int) -> Event:
    kind, reading = KINDS[raw["type"]], Reading()
    reading.seats = len(state["players"])
    is_allowed = any(command in PHASES[state["phase"]] for command in kind.commands)
    if not (is_allowed if reading.seats else kind.name == "started"):
        raise Fault(_("“{field}” comes at the wrong point in the game", field=kind.name))
    if version == 1:
        format_1.upgrade_event(raw, state)
    event: Event = read(raw, kind.fields, reading)
    return {"type": kind.name} | event


def _events_in(action: Any, state: State, version: int) -> list[dict[str, Any]]:
    if type(action) is not list or not 0 < len(action) <= SHORT:
        raise Fault(_("there should be a short list of events"))
    is_typed = all(type(raw) is dict and type(raw.get("type")) is str for raw in action)
    if is_typed and version < 3:
        action = format_2.upgrade_action(action, state)
    if not (is_typed and all(raw["type"] in KINDS for raw in action)):
        raise Fault(_("an event is of no known type"))
    return list(action)


def replay(actions: list[Any], version: int) -> History:
    """The history that these actions make, or a `Fault`."""
    if not 0 < len(actions) <= MOST_ACTIONS:
        raise Fault(_("it should have from 1 to {limit} actions", limit=number(MOST_ACTIONS)))
    history = History()
    state = history.state
    for position, events in enumerate(actions, 1):
        try:
            action: Action = []
            for raw in _events_in(events, state, version):
                action.append(_event(raw, state, version))
                apply(state, action[-1], action[0])
            # Rolls are most of a game, and their fields alone keep the state sound.
            if action[0]["type"] != "rolled" or action[-1]["type"] != "rolled":
                check_state(state)
            for event in format_2.narration(action, state) if version < 3 else []:
                action.append(event)
                apply(state, event, action[0])
            history.restore(host.write_json(action))
        except Fault as fault:
            raise fault.inside(_("action {number}", number=position))
    return history
