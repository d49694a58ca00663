"""The shape of a heist: which beat comes next, and when the twist is on offer.

Until the twist is told, nothing here looks at it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.books import find_scene
from capers.session.state import present_seats, twist_is_told

if TYPE_CHECKING:
    from capers.session.state import Pin, State

# The beats of a short, a usual and a long game. The keys are only names, which saves hold.
# fmt: off
SHAPES = {
    5: ("plan", "outside", "in", "guard", "guard", "twist", "motives", "grab"),
    8: (
        "plan", "outside", "in", "guard", "colour", "thread", "owner", "guard", "breather",
        "twist", "twist", "motives", "grab",
    ),
    12: (
        "plan", "outside", "in", "guard", "colour", "thread", "owner", "guard", "pair", "colour",
        "breather", "twist", "twist", "twist", "twist", "motives", "grab",
    ),
}
# fmt: on
NO_ROLL = ("plan", "breather", "motives")
INSIDE = ("guard", "colour", "thread", "owner", "pair", "added")
# The story never goes back to an earlier one of these.
STAGES = (
    ("plan",),
    ("outside",),
    ("in",),
    INSIDE,
    ("breather",),
    ("twist",),
    ("motives",),
    ("grab",),
)
STAGE_OF = {beat: number for number, stage in enumerate(STAGES) for beat in stage}
# From this many players up, a usual game needs a scene for two to give everyone their turns.
LARGE_CREW = 5
# So one of these may have been played in the other's place, if the crew has since changed size.
SWAPS = {"pair": "colour", "colour": "pair"}


def scene_count(length: int) -> int:
    return len([beat for beat in SHAPES[length] if beat not in NO_ROLL])


def _make_room(beats: list[str], pinned: list[Pin]) -> None:
    """Insert a beat for each scene that the GM added, or pinned to a beat that `beats` lacks."""
    firm = [pin["beat"] for pin in pinned if pin["is_firm"]]
    for beat in INSIDE:
        for _missing in range(firm.count(beat) - beats.count(beat)):
            beats.insert(beats.index("breather" if "breather" in beats else "twist"), beat)
    # The first "twist" beat goes to the scene that reacts to the news, so a pin needs a second.
    if "twist" in firm and beats.count("twist") == 1:
        beats.insert(beats.index("twist"), "twist")


def beats_left(state: State) -> list[str]:
    """The grab is always among them, as nothing follows a failed grab but another."""
    left = list(SHAPES[state["length"]][:-1])
    if state["length"] == 8 and len(present_seats(state)) >= LARGE_CREW:
        left[left.index("colour")] = "pair"
    if state["pinned"]:
        _make_room(left, state["pinned"])
    reached = 0
    for beat in state["beats"]:
        # The journey to a second location ends inside it.
        reached = STAGE_OF.get(beat, max(reached, STAGE_OF["guard"]) if beat == "turn" else reached)
        played = beat if beat in left else SWAPS.get(beat, "")
        if played in left:
            left.remove(played)
    return [beat for beat in left if STAGE_OF[beat] >= reached] + ["grab"]


def is_inside(state: State) -> bool:
    return beats_left(state)[0] not in ("plan", "outside", "in")


def next_beat(state: State) -> str:
    """A told twist is dealt with as soon as the crew is in, unless the grab has begun. A second
    location is dealt with at once, as there is no point in breaking into the first."""
    beat = beats_left(state)[0]
    is_due = twist_is_told(state) and not state["has_turned"] and "grab" not in state["beats"]
    is_time = is_due and (is_inside(state) or "true_location" in state["heist"])
    return "turn" if is_time and beat != "twist" else beat


def second_half(state: State) -> str:
    """The ref of the scene that must follow this one, if it is the first of a pair."""
    scene = state["scene"]
    then: str = find_scene(state["pack"], scene["line"]["ref"]).get("then", "") if scene else ""
    return then if scene and scene["act"] else ""


def scenes_in_all(state: State) -> int:
    to_come = [beat for beat in beats_left(state) if beat not in NO_ROLL]
    is_at_grab = "grab" in state["beats"]
    return state["step"] + (0 if is_at_grab else len(to_come) + (next_beat(state) == "turn"))


def twist_offer(state: State) -> str:
    """Gives "turn" or "last" where the GM is urged to tell it, "open" where they may, or ""."""
    beat = beats_left(state)[0]
    if twist_is_told(state) or not state["has_gm"] or STAGE_OF[beat] < STAGE_OF["breather"]:
        return ""
    if state["held_at"] == len(state["beats"]):
        return "open"
    if beat == "twist" and state["held_at"] < 0:
        return "turn"
    is_last = beat in ("motives", "grab") and not {"motives", "grab"} & set(state["beats"])
    return "last" if is_last else "open"


def in_turn(state: State) -> list[int]:
    """Those present, from whoever has had the fewest rolls and has waited longest."""
    players = state["players"]
    waits = [(players[n]["rolls"], players[n]["rolled_at"], n) for n in present_seats(state)]
    return [seat for _rolls, _rolled_at, seat in sorted(waits)]
