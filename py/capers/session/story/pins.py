"""The scenes that the GM prepared, and when each can be played."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.books import find_scene
from capers.content.refs import own_words
from capers.session.state import twist_is_told
from capers.session.story import subjects

if TYPE_CHECKING:
    from capers.content.books import Entry
    from capers.session.state import Pin, State

# A scene that the GM wrote takes its act from its beat. In any other beat, that is "guards".
OWN_ACTS = ("outside", "in", "turn", "twist", "grab")


def entry_of(state: State, pin: Pin) -> Entry:
    act = pin["beat"] if pin["beat"] in OWN_ACTS else "guards"
    if pin["needed"]:
        return {
            "id": pin["ref"],
            "text": own_words(pin["ref"]),
            "act": act,
            "needed": pin["needed"],
        }
    return {"act": act} | find_scene(state["pack"], pin["ref"])


def fits(state: State, entry: Entry) -> bool:
    """Only what the table knows counts, so a scene about an untold twist does not."""
    known = subjects.ruling_out(state)
    is_about_it = entry.get("fits", "") in known + [""] and entry.get("unless") not in known
    # A file may name a scene that this edition does not have.
    return is_about_it and bool(entry["text"])


def due(state: State, beat: str, played: list[str]) -> Pin | None:
    """The prepared scene for this beat, if any. The nth beat of a kind gets its nth pin."""
    turn = played.count(beat)
    if beat in ("turn", "twist"):
        if not twist_is_told(state):
            return None
        beat, turn = "twist" if state["has_turned"] else "turn", 0
    routes = ("", state["route"] or "front")
    found = [pin for pin in state["pinned"] if pin["beat"] == beat and pin["route"] in routes]
    for pin in found[turn : turn + 1]:
        if pin["ref"] not in state["heard"] and fits(state, entry_of(state, pin)):
            return pin
    return None
