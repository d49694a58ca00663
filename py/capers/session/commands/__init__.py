"""Commands consult the rules. Each takes a state and returns one action, or raises Refusal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.session.refusal import Refusal
from capers.session.text import isolated

if TYPE_CHECKING:
    from capers.session.state import Player, State

TOO_SOON_OR_LATE = {
    "setup": "The cards have not been dealt yet.",
    "deal": "The cards are being dealt, so that cannot be done now.",
    "play": "The story is under way, so that cannot be done now.",
    "accuse": "The heist is over. Undo the ending to play on.",
    "reveal": "The cards are being revealed. Undo the reveals to change anything.",
}


def during(state: State, *phases: str) -> None:
    if state["phase"] not in phases:
        raise Refusal(TOO_SOON_OR_LATE[state["phase"]])


def seated(state: State, seat: int) -> Player:
    if not 0 <= seat < len(state["players"]):
        raise Refusal("Nobody sits in that seat.")
    return state["players"][seat]


def name_of(player: Player) -> str:
    return isolated(player["sheet"]["name"])
