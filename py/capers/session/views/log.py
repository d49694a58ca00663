"""The log as the table may read it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from capers.session.events import KINDS
from capers.session.views.story import around_the_scene, lines_view, scene_view, worded

if TYPE_CHECKING:
    from capers.session.events import Action
    from capers.session.history import History
    from capers.session.state import State
    from capers.session.views import Roll
    from capers.session.views.evidence import Choice
    from capers.session.views.tale import Happening

    # One event's type and public fields, under the names that the event gives them.
    Entry = dict[str, Any]


def _entry(event: Any, state: State) -> Entry:
    """With its refs put into words."""
    entry = {field: event[field] for field in ("type",) + KINDS[event["type"]].public}
    for field, value in list(entry.items()):
        if field == "scene":
            entry[field] = scene_view(state, value)
        elif field == "lines":
            entry[field] = lines_view(state, value)
        elif field == "lead_in":
            entry["lead_in"], entry["follow_up"] = around_the_scene(state, value)
        elif field == "line":
            entry[field] = worded(state, value)
        elif field in ("way", "label", "thread") and value:
            entry[field] = worded(state, {"kind": field, "ref": value})
        elif field == "bids":
            entry[field] = [line for bid in value for line in lines_view(state, bid["said"])]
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

    def tale(self) -> list[list[Happening]]:
        from capers.session.views.tale import paragraphs

        return paragraphs(self._history)

    def choices(self) -> list[list[Choice]]:
        from capers.session.views.evidence import choices_made

        return choices_made(self._history.state)

    def rolls(self) -> list[Roll]:
        return [
            event["roll"]
            for index in range(self.length)
            for event in self._history.action(index)
            if event["type"] == "rolled"
        ]
