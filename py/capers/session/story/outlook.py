"""All that one player knows, for a stand-in or a simulated player to decide from."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypedDict

from capers.content.books import find_scene
from capers.session.commands.planning import current_plan
from capers.session.state import at_hand, is_grab, roles
from capers.session.story import difficulty

if TYPE_CHECKING:
    from capers.content.books import Entry
    from capers.session.state import Deed, Plan, State


class Outlook(TypedDict):
    """Its own seat, card, roles and luck are its only secrets. The rest is on the table."""

    seat: int
    card: str
    roles: list[str]
    luck: int
    house_rules: dict[str, str]
    trust: list[int]
    aided_by: list[list[int]]
    streak: int
    escalation: int
    deeds: list[Deed]
    is_grab: bool
    # Its own dice for each way through the scene, and the successes that each needs.
    pools: list[int]
    needs: list[int]
    plan: Plan | None


def open_ways(state: State) -> list[tuple[Entry, int]]:
    """Each way and its difficulty. A scene with no choice of ways has the one."""
    scene = state["scene"]
    if scene is None:
        return []
    entry = find_scene(state["pack"], scene["line"]["ref"])
    return list(zip(entry.get("ways", []), scene["ways"])) or [
        (entry.get("ways", [entry])[0], scene["needed"])
    ]


def pools_of(state: State, seat: int) -> list[int]:
    return [1 + len(difficulty.fitting(state, seat, way)) for way, _needed in open_ways(state)]


def chances_of(state: State, seat: int) -> list[float]:
    """For each way, with the one aid that a roller can usually count on."""
    needs = [needed for _way, needed in open_ways(state)]
    return [difficulty.chance_of(pool + 1, n) for pool, n in zip(pools_of(state, seat), needs)]


def outlook(state: State, seat: int) -> Outlook:
    player = state["players"][seat]
    return {
        "seat": seat,
        "card": player["card"],
        "roles": roles(player),
        "luck": (state["luck"] * 64 + state["rolls"] % 64) * 8 + seat,
        "house_rules": state["house_rules"],
        "trust": at_hand(state),
        "aided_by": [each["aided_by"] for each in state["players"]],
        "streak": state["streak"],
        "escalation": state["escalation"],
        "deeds": state["deeds"],
        "is_grab": is_grab(state["scene"]),
        "pools": pools_of(state, seat),
        "needs": [needed for _way, needed in open_ways(state)],
        "plan": current_plan(state),
    }
