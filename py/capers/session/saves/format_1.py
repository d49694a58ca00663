"""Bringing what the first release stored up to format 2.

The data has not been checked yet, so whatever is not as expected is left for the check to name.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from capers.content.refs import ref_to

if TYPE_CHECKING:
    from capers.session.state import State

# What that release filled in at random. It saved them just as if they had been typed.
# fmt: off
SPARE_NAMES = (
    "Biscuit", "Yuzu", "Puddle", "Baron Nibbles", "Mango", "Duchess", "Pebble", "Two-Towels",
    "Clementine", "Loaf", "Agent Moss", "Noodle", "Big Soak", "Kumquat", "Professor Damp", "Pip",
)
SPARE_ADJECTIVES = (
    "Buoyant", "Unflappable", "Damp", "Dramatic", "Hungry", "Lucky", "Nosy", "Polite",
    "Round", "Stubborn", "Slippery", "Musical", "Fearless", "Drowsy", "Glamorous", "Handy",
    "Loud", "Patient", "Bendy", "Forgettable", "Toothy", "Hefty", "Dapper", "Soothing",
    "Speedy", "Reckless", "Wise", "Muddy", "Suspicious", "Cheerful",
)
# fmt: on


def _typed(text: Any) -> Any:
    return ref_to(text) if type(text) is str else text


def upgrade_sheet(sheet: Any) -> None:
    """The listed adjectives are the author's. The third is ours only beside a name of ours."""
    words = sheet.get("adjectives") if type(sheet) is dict else None
    if type(words) is list and "character" in sheet:
        at_random = sheet["character"] in SPARE_NAMES
        ours = 3 if at_random and words[2:3] and words[2] in SPARE_ADJECTIVES else 2
        sheet["adjectives"] = words[:ours] + [_typed(word) for word in words[ours:]]
        sheet["character"] = sheet["character"] if at_random else _typed(sheet["character"])


def _upgrade_roll(roll: Any, state: State) -> None:
    if type(roll) is dict and type(roll.get("adjectives")) is list and roll["adjectives"]:
        seat: Any = roll.get("seat")
        seated = type(seat) is int and 0 <= seat < len(state["players"])
        held = state["players"][seat]["sheet"]["adjectives"] if seated else []
        roll["adjectives"] = [word if word in held else _typed(word) for word in roll["adjectives"]]


def upgrade_event(event: dict[str, Any], state: State) -> None:
    """In place. `state` is the game just before the event."""
    kind = event["type"]
    if kind == "rolled":
        _upgrade_roll(event.get("roll"), state)
    elif kind == "started":
        event["pack"] = "original"
    elif kind == "sheet_written":
        upgrade_sheet(event.get("sheet"))
    elif kind == "learned":
        event["adjective"] = _typed(event.get("adjective"))
    elif kind == "twist_told":
        event["told"] = state["heist"]
