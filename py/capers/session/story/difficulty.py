"""Suggesting difficulties, from public facts alone. The figures are in docs/story.md."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.knacks import any_knack, suits
from capers.rules.dice import success_chance
from capers.session.state import at_hand, present_seats
from capers.session.story.shape import beats_left

if TYPE_CHECKING:
    from capers.content.books import Entry
    from capers.session.state import State

# The average pool starts from this many imaginary rolls of this many dice, to steady it early on.
FIRST_POOL, FIRST_ROLLS = 3.0, 2
ROLLS_COUNTED = 8
# The successes asked for each die that the crew usually throws.
SHARE = 0.4
# For a crew of three, four, five or six, as more can come to the rescue. The grab has it twice.
CREW_STEPS = (0.03, 0.07, 0.2, 0.27)
# The successes added for a way that is written as needing 1, 2 or 3.
STEPS = (0.2, 0.7, 1.2)
# The night gets harder: these are added from the twist's beat on, and at the grab.
LATE_STEP, GRAB_STEP = 0.75, 0.85
# The first try at the Lemon is the best: this is added for each failed one, up to three.
AGAIN_STEP = 0.25
# How much likelier another way must have been, for the chosen one to be called the long shot.
CLEARLY = 0.2
_chances: dict[tuple[int, int], float] = {}


def chance_of(pool: int, needed: int) -> float:
    if (pool, needed) not in _chances:
        _chances[pool, needed] = success_chance(max(0, pool), needed)
    return _chances[pool, needed]


def suggested(state: State, written: int, is_grab: bool) -> int:
    """The successes to ask for a way that is `written` as needing 1, 2 or 3.

    It rises with the size of recent pools, but more slowly, so that more dice always help.
    """
    pools = [deed["roll"]["pool"] for deed in state["deeds"][-ROLLS_COUNTED:]]
    usual = (sum(pools) + FIRST_POOL * FIRST_ROLLS) / (len(pools) + FIRST_ROLLS)
    is_late = beats_left(state)[0] in ("twist", "motives") or "twist" in state["beats"]
    at_the_grab = GRAB_STEP + AGAIN_STEP * min(3, state["tally"].get("grab", 0))
    step = STEPS[written - 1] + (at_the_grab if is_grab else LATE_STEP * is_late)
    crew = CREW_STEPS[max(0, len(present_seats(state)) - 3)] * (1 + is_grab)
    return max(1, int(usual * SHARE + crew + step + 0.5))


def within_reach(state: State, way: Entry) -> int:
    """The most dice that the crew could bring to a way, if everyone who can were to aid."""
    helpers = [seat for seat, tokens in enumerate(at_hand(state)) if tokens]
    return max(
        [
            1 + len(fitting(state, seat, way)) + len(helpers) - (seat in helpers)
            for seat in present_seats(state)
        ]
    )


def fitting(state: State, seat: int, way: Entry) -> list[str]:
    """This player's adjectives that have the way's knack.

    An unknown knack is left to the GM to judge. With no GM, or for a stand-in, it is guessed.
    """
    player = state["players"][seat]
    guess = not state["has_gm"] or bool(player["stand_in"])
    knack = way.get("knack") or (any_knack(way.get("text", "")) if guess else "")
    return [word for word in player["sheet"]["adjectives"] if knack and suits(word, knack, guess)]
