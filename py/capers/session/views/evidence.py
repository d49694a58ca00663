"""The public record: facts that the whole table saw, and never a guess at what they mean."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypedDict

from capers.session.story import habits
from capers.session.story.difficulty import chance_of
from capers.session.views.story import worded

if TYPE_CHECKING:
    from capers.session.state import Deed, State

ROLLS_SHOWN = 6


class Choice(TypedDict):
    """`way` is empty for a roll that took none of a scene's ways."""

    way: str
    won: bool
    grab: bool
    is_poor_way: bool


class Moment(TypedDict):
    """What someone did in one roll: "hinder", "poor_way", "held_back", "aid" or "won"."""

    kind: str
    roller: int
    way: str
    scene: str
    won: bool
    grab: bool


def _way(state: State, deed: Deed) -> str:
    return deed["way"] and worded(state, {"kind": "way", "ref": deed["way"]})


def choices_made(state: State) -> list[list[Choice]]:
    """Each seat's latest rolls."""
    found: list[list[Choice]] = [[] for _player in state["players"]]
    for deed in state["deeds"]:
        roll = deed["roll"]
        found[roll["seat"]].append(
            {
                "way": _way(state, deed),
                "won": roll["won"],
                "grab": roll["grab"],
                "is_poor_way": deed["is_poor_way"],
            }
        )
    return [each[-ROLLS_SHOWN:] for each in found]


def _part_in(deed: Deed, seat: int) -> tuple[str, float]:
    """What this seat did in a roll, and how much it mattered: above 0 if it hurt the crew."""
    roll = deed["roll"]
    stakes = 2 if habits.is_tense(roll["grab"], deed["streak"]) else 1
    harm, good = stakes * (1 if roll["won"] else 2), -stakes * (2 if roll["won"] else 1)
    if seat in roll["hinder"]:
        return "hinder", 3 * harm
    if seat in roll["aid"]:
        return "aid", good
    if seat == roll["seat"]:
        return ("poor_way", 2 * harm) if deed["is_poor_way"] else ("won", good * roll["won"])
    had_a_token = seat < len(deed["trust"]) and deed["trust"][seat]
    was_needed = chance_of(roll["pool"], roll["needed"]) < 0.7
    return "held_back", harm / 2 if had_a_token and was_needed else 0


def telling_moments(state: State, seat: int, against: bool, most: int = 3) -> list[Moment]:
    """The few that say most `against` the crew, or for it, in the order that they happened."""
    deeds, sign = state["deeds"], 1 if against else -1
    parts = [_part_in(deed, seat) for deed in deeds]
    weighed = sorted([(-sign * weight, n) for n, (_kind, weight) in enumerate(parts)])
    moments: list[Moment] = []
    for n in sorted([n for weight, n in weighed if weight < 0][:most]):
        roll, scene = deeds[n]["roll"], deeds[n]["scene"]
        moments.append(
            {
                "kind": parts[n][0],
                "roller": roll["seat"],
                "way": _way(state, deeds[n]),
                "scene": worded(state, scene) if scene else "",
                "won": roll["won"],
                "grab": roll["grab"],
            }
        )
    return moments
