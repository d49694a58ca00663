"""The log as the table may read it."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypedDict

if TYPE_CHECKING:
    from capers.session.events import Action, Event
    from capers.session.history import History
    from capers.session.views import Roll


class Entry(TypedDict, total=False):
    """One event's public fields, under the names that the event gives them."""

    type: str
    seat: int
    roll: Roll
    trust: list[int]
    streak: int
    escalation: int
    adjective: str
    paid: list[int]
    said: bool
    obstacle: str
    count: str
    value: int
    aided_by: list[int]
    ending: str
    real: bool


# An event that is not listed shows only its type.
PUBLIC_FIELDS = {
    "sheet_written": ("seat",),
    "dealt": ("real",),
    "picked": ("seat",),
    "seen": ("seat",),
    "rolled": ("roll", "trust", "streak"),
    "escalated": ("escalation",),
    "learned": ("seat", "adjective"),
    "bought_off": ("paid", "escalation"),
    "said": ("seat", "said"),
    "obstacle_drawn": ("obstacle",),
    "seat_corrected": ("seat", "count", "value"),
    "group_corrected": ("count", "value"),
    "aid_corrected": ("seat", "aided_by"),
    "ended": ("ending",),
    "accused": ("seat",),
    "revealed": ("seat",),
}


def _entry(event: Event) -> Entry:
    entry: Entry = {"type": event["type"]}
    for field in PUBLIC_FIELDS.get(event["type"], ()):
        entry[field] = event[field]  # type: ignore[literal-required]
    return entry


def entries(action: Action) -> list[Entry]:
    return [_entry(event) for event in action]


def latest(history: History, count: int, skip: int = 0) -> list[list[Entry]]:
    """The newest actions first, after skipping some."""
    newest = history.done - 1 - skip
    return [entries(history.action(index)) for index in range(newest, max(newest - count, -1), -1)]


def rolls(history: History) -> list[Roll]:
    """Every roll so far, for the recap."""
    return [
        event["roll"]
        for index in range(history.done)
        for event in history.action(index)
        if event["type"] == "rolled"
    ]
