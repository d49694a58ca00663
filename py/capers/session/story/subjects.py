"""What a scene or a line can be about, from what the table knows of the heist."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.refs import ref_to
from capers.content.tables import is_original
from capers.session.state import is_alone, twist_is_told

if TYPE_CHECKING:
    from capers.rules.heist import Line
    from capers.session.state import State

# Placeholders in a scene's text that name part of the heist. {nature} is the owner's.
FRAMES = ("place", "guards", "nature")


def _refs(line: Line) -> list[str]:
    return line["ids"] or [ref_to(line["own"])]


def _location(state: State) -> Line:
    """Once the table knows of a second location, the story is there."""
    has_moved = twist_is_told(state) and "true_location" in state["heist"]
    return state["heist"]["true_location" if has_moved else "location"]


def framed(state: State, frame: str) -> str:
    """The ref of what fills one of the FRAMES. Two kinds of guard take turns."""
    if frame == "place":
        return _refs(_location(state))[-1]
    if frame == "nature":
        return _refs(state["heist"]["owner"])[0]
    guards = _refs(state["heist"]["guards"])
    own = [ref for ref in guards if not is_original("guard", ref)] or guards
    return own[(state["beats"].count("guard") + state["escalation"]) % len(own)]


def _with_own(table: str, frame: str, refs: list[str]) -> list[str]:
    """Adds a subject such as "own:place" for an entry that is not in the original tables.

    We have no scenes about such an entry, so those that fit "own:place" name it instead.
    """
    return refs + ([] if all(is_original(table, ref) for ref in refs) else ["own:" + frame])


def place(state: State) -> list[str]:
    return _with_own("place", "place", _refs(_location(state))[-1:])


def mood(state: State) -> list[str]:
    return _location(state)["ids"][:1]


def guards(state: State, turn: int | None = None) -> list[str]:
    """Both kinds, or the one whose `turn` it is."""
    refs = _refs(state["heist"]["guards"])
    return _with_own("guard", "guards", refs if turn is None else [refs[turn % len(refs)]])


def owner(state: State) -> list[str]:
    return _with_own("owner", "nature", _refs(state["heist"]["owner"]))


def own(state: State) -> list[str]:
    """The parts of the heist that are the GM's own."""
    return [fits for fits in place(state) + guards(state) + owner(state) if fits.startswith("own:")]


def twist(state: State) -> list[str]:
    return state["heist"]["twist"]["ids"] if twist_is_told(state) else []


def ruling_out(state: State) -> list[str]:
    """Whatever has one of these as its "unless" is not told."""
    known = place(state) + mood(state) + guards(state) + owner(state) + twist(state)
    return known + (["alone"] if is_alone(state) else [])
