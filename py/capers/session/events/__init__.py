"""The facts that a game is made of. Each stores its outcome, so folding it decides nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.session.events import crew, ending, play, setup, story  # noqa: F401
from capers.session.events.kind import KINDS as KINDS
from capers.session.state import copy_of

if TYPE_CHECKING:
    from capers.session.events.kind import Event as Event
    from capers.session.state import State

    # All that one tap decided, and the unit of undo.
    Action = list[Event]


def apply(state: State, event: Event, first: Event) -> None:
    """Record one event in place. `first` is the event that its action began with."""
    KINDS[event["type"]].fold(state, event)
    if event["type"] == "ended":
        state["ended_by"] = first["type"]
    if KINDS[event["type"]].is_staged:
        state["cards_were_corrected"] = False


def fold(state: State, action: Action) -> State:
    """The state after an action; the one passed in is left as it was."""
    after = copy_of(state)
    for event in action:
        apply(after, event, action[0])
    return after


def ends_the_heist(action: Action) -> bool:
    return any(event["type"] == "ended" for event in action)
