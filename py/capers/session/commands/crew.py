"""Who is playing: freely changed before the deal, and by our rulings after it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.refusal import Refusal
from capers.rules.deck import MAX_PLAYERS, MIN_PLAYERS, late_card
from capers.rules.tokens import STARTING_TRUST
from capers.session import limits
from capers.session.commands import seated
from capers.session.commands.deal import secret_notes
from capers.session.commands.sheets import random_sheet
from capers.session.names import check_name
from capers.session.phases import require
from capers.session.state import names, people, trust
from capers.text import clean

if TYPE_CHECKING:
    from capers.rules.chance import Chance
    from capers.session.events import Action
    from capers.session.state import State


def _newcomer(state: State, name: str) -> str:
    if len(state["players"]) >= MAX_PLAYERS or sum(trust(state)) + STARTING_TRUST > limits.COUNT:
        raise Refusal(_("The crew is full."), "name")
    return check_name(clean(name), names(state), "name")


def add_player(state: State, name: str) -> Action:
    require(state, "change_crew")
    return [{"type": "player_added", "name": _newcomer(state, name), "trust": STARTING_TRUST}]


def remove_player(state: State, seat: int) -> Action:
    require(state, "change_crew")
    name = seated(state, seat)["sheet"]["name"]
    if len(state["players"]) <= MIN_PLAYERS:
        raise Refusal(_("The game needs three players. Add someone first, or change a name."))
    if people(state) == [seat]:
        raise Refusal(_("Somebody has to stay."))
    return [{"type": "player_removed", "seat": seat, "name": name}]


def swap_seats(state: State, seat: int, other: int) -> Action:
    require(state, "change_crew")
    seated(state, seat)
    seated(state, other)
    return [{"type": "seats_swapped", "seat": seat, "other": other}]


def join(state: State, name: str, chance: Chance) -> Action:
    """A latecomer gets a random character, which can be edited, and a card that nobody holds."""
    require(state, "join")
    players = state["players"]
    sheets = [player["sheet"] for player in players]
    return [
        {
            "type": "joined",
            "sheet": random_sheet(state, _newcomer(state, name), "", sheets, chance),
            "trust": STARTING_TRUST,
            "card": late_card([player["card"] for player in players], chance),
            "note": secret_notes(state, 1, chance)[0],
        }
    ]


def set_away(state: State, seat: int, away: bool) -> Action:
    require(state, "step_away")
    player = seated(state, seat)
    if away and all(
        other["away"] or other["stand_in"] or other is player for other in state["players"]
    ):
        raise Refusal(_("Somebody has to stay."))
    return [{"type": "stepped_away", "seat": seat, "away": away}]
