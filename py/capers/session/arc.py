"""The shape of a heist's story, and which scenes fit each step of it. It is ours, not a rule.

Until the twist is told, nothing here looks at it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.session.state import twist_is_told

if TYPE_CHECKING:
    from capers.session.state import State

# For each length of game: the last step of getting in, and the step after which the story turns.
ARCS = {5: (1, 3), 8: (2, 5), 12: (3, 7)}


def act_at(state: State, step: int) -> str:
    """Whenever the twist is told, one scene deals with it before the grab."""
    told = twist_is_told(state)
    if told and step == state["told_at"] + 1:
        return "turn"
    if step >= state["length"]:
        return "grab"
    if told:
        return "twist"
    return "in" if step <= ARCS[state["length"]][0] else "guards"


def next_step(state: State) -> int:
    """Nothing comes after the grab but another try at it."""
    scene = state["scene"]
    return state["step"] + (0 if scene and scene["act"] == "grab" else 1)


def twist_offer(state: State) -> str:
    step, turn = state["step"], ARCS[state["length"]][1]
    if step < turn or twist_is_told(state):
        return ""
    if state["held_at"] == step:
        return "held"
    return "turn" if step == turn else "last" if step == state["length"] - 1 else "held"


def waiting_longest(state: State) -> list[int]:
    """The seats of those present, from whoever has gone longest without a roll."""
    players = enumerate(state["players"])
    waits = sorted([(player["rolled_at"], seat) for seat, player in players if not player["away"]])
    return [seat for _rolled_at, seat in waits]
