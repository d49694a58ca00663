"""A prepared heist's scenes in words. It holds the twist, so it is for the GM alone."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypedDict

from capers.content.books import part_ref
from capers.content.refs import own_words, ref_to
from capers.language import _, isolated
from capers.session.state import new_player
from capers.session.story import pins, subjects, threads
from capers.session.story.run_through import state_at
from capers.session.views.story import worded

if TYPE_CHECKING:
    from capers.content.books import Entry
    from capers.content.tables import PackRef
    from capers.rules.heist import Heist
    from capers.session.state import Line, Pin, State


class PreparedWay(TypedDict):
    """A scene with no choice of ways has one, with no `text`. Any of the words may be empty."""

    text: str
    knack: str
    needed: int
    # "success" or "failure", what is then read out, and the thread that it leaves.
    outcomes: list[tuple[str, str, str]]


class PreparedScene(TypedDict):
    beat: str
    route: str
    is_firm: bool
    is_written: bool
    text: str
    ways: list[PreparedWay]


def _words(state: State, ref: str, text: str) -> str:
    line: Line = {"kind": "scene", "ref": ref, "seats": [0, 1]}
    for frame in subjects.FRAMES:
        if "{" + frame + "}" in text:
            line["about"] = subjects.framed(state, frame)
    return worded(state, line)


def _way(state: State, entry: Entry, way: Entry, path: str) -> PreparedWay:
    mark = isolated if own_words(entry["id"]) else str
    outcomes = []
    for outcome in ("success", "failure"):
        ref, left = part_ref(entry["id"], entry, path + outcome), way.get(outcome + "_leaves")
        thread = threads.entry_of(state, left)["text"] if left else ""
        if ref or thread:
            outcomes.append((outcome, ref and _words(state, ref, way[outcome]), mark(thread)))
    return {
        "text": mark(way["text"]) if path else "",
        "knack": way.get("knack", ""),
        "needed": (entry | way).get("needed", 1),
        "outcomes": outcomes,
    }


def prepared_scenes(heist: Heist, pack: PackRef, scenes: list[Pin]) -> list[PreparedScene]:
    # Translators: these three stand in a scene's sentences for names that are not known yet.
    names = (_("[a player]"), _("[another player]"), _("[the owner]"))
    found: list[PreparedScene] = []
    for index, pin in enumerate(scenes):
        state = state_at(heist, pack, scenes[:index], pin["beat"], pin["route"])
        state["players"] = [new_player(seat, names[seat], 0) for seat in (0, 1)]
        state["owner_name"] = ref_to(names[2])
        entry = pins.entry_of(state, pin)
        ways = [_way(state, entry, way, f"{n}:") for n, way in enumerate(entry.get("ways", ()))]
        found.append(
            {
                "beat": pin["beat"],
                "route": pin["route"],
                "is_firm": pin["is_firm"],
                "is_written": bool(pin["needed"]),
                "text": _words(state, pin["ref"], entry["text"]),
                "ways": ways or [_way(state, entry, entry, "")],
            }
        )
    return found
