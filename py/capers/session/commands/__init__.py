"""Commands consult the rules. Each takes a state and returns one action, or raises Refusal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _, isolated
from capers.refusal import Refusal

if TYPE_CHECKING:
    from capers.session.state import Player, State


def seated(state: State, seat: int) -> Player:
    if not 0 <= seat < len(state["players"]):
        raise Refusal(_("Nobody sits in that seat."))
    return state["players"][seat]


def present(state: State, seat: int) -> Player:
    player = seated(state, seat)
    if player["away"]:
        raise Refusal(_("{name} has stepped away.", name=name_of(player)))
    return player


def name_of(player: Player) -> str:
    return isolated(player["sheet"]["name"])
