"""The log as the table may read it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from capers.session.events import KINDS
from capers.session.events.story import cue_of

if TYPE_CHECKING:
    from capers.session.events import Action
    from capers.session.history import History
    from capers.session.state import State
    from capers.session.views import Roll
    from capers.session.views.tale import Episode

    # One event's type and public fields, under the names that the event gives them.
    Entry = dict[str, Any]


def _entry(event: Any, state: State) -> Entry:
    entry = {field: event[field] for field in ("type",) + KINDS[event["type"]].public}
    if event["type"] in ("scene_set", "obstacle_drawn"):
        from capers.session.views.story import scene_view

        entry["scene"] = scene_view(state, cue_of(event))
    return entry


def entries(action: Action, state: State) -> list[Entry]:
    """`state` is the game as it stands now, whose names and pack put a scene into words."""
    return [_entry(event, state) for event in action]


class Log:
    def __init__(self, history: History) -> None:
        self._history = history
        self.length = history.done

    def latest(self, count: int, skip: int = 0) -> list[list[Entry]]:
        """The newest actions first, after skipping some."""
        newest = self.length - 1 - skip
        indexes = range(newest, max(newest - count, -1), -1)
        return [entries(self._history.action(index), self._history.state) for index in indexes]

    def episodes(self) -> list[Episode]:
        from capers.session.views.tale import episodes

        return episodes(self._history)

    def rolls(self) -> list[Roll]:
        return [
            event["roll"]
            for index in range(self.length)
            for event in self._history.action(index)
            if event["type"] == "rolled"
        ]
