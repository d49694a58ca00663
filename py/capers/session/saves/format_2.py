"""Bringing an action of save format 2 up to format 3.

Its fields have not been checked yet, so whatever is not as expected is left for the check to name.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from capers.session.state import State


def _entered_at_once(events: list[dict[str, Any]], state: State) -> dict[str, Any]:
    """That format stored a blank as an accusation of nobody, and could not tell them apart."""
    by_seat = [
        [event.get("accuses") for event in events if event.get("seat") == seat][-1:]
        for seat in range(len(state["players"]))
    ]
    return {
        "type": "accusations_entered",
        "accusations": [(answer or [[]])[0] for answer in by_seat],
        "answered": [bool(answer) for answer in by_seat],
        "are_public": [[]] not in by_seat,
    }


def upgrade_action(events: list[dict[str, Any]], state: State) -> list[dict[str, Any]]:
    """`state` is the game just before the action."""
    if len(events) > 1 and all(event["type"] == "accused" for event in events):
        return [_entered_at_once(events, state)]
    for event in events:
        if event["type"] == "judged":
            # These verdicts passed over the accusation of anyone who had left.
            event["answered"] = [not player["away"] for player in state["players"]]
    return events
