"""Accusations, and the reveal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.rules.deck import most_traitors
from capers.rules.verdicts import judge
from capers.session.commands import during, name_of, seated
from capers.session.refusal import Refusal
from capers.session.state import roles

if TYPE_CHECKING:
    from capers.rules.verdicts import Seat
    from capers.session.events import Action
    from capers.session.state import State


def accuse(state: State, seat: int, accuses: list[int]) -> Action:
    """Everyone accuses, so that the Detectives stay hidden. Only theirs count."""
    during(state, "accuse")
    player = seated(state, seat)
    for other in accuses:
        seated(state, other)
    if seat in accuses:
        raise Refusal("Nobody can accuse themselves.")
    most = most_traitors(len(state["players"]))
    if len(set(accuses)) > most:
        raise Refusal(
            f"{name_of(player)} can name at most {most}: the deck holds no more Traitors."
        )
    return [{"type": "accused", "seat": seat, "accuses": sorted(set(accuses))}]


def enter_accusations(state: State, accusations: list[list[int]]) -> Action:
    """The GM enters every seat's accusation at once."""
    if len(accusations) != len(state["players"]):
        raise Refusal("Every player needs an accusation, even if it names nobody.")
    return [event for seat, named in enumerate(accusations) for event in accuse(state, seat, named)]


def reveal_next(state: State) -> Action:
    """Turn over the next card. The first reveal settles every verdict."""
    during(state, "accuse", "reveal")
    hidden = [seat for seat, player in enumerate(state["players"]) if not player["revealed"]]
    if not hidden:
        raise Refusal("Every card is face up.")
    action: Action = [] if state["phase"] == "reveal" else _judged(state)
    action.append({"type": "revealed", "seat": hidden[0]})
    return action


def _judged(state: State) -> Action:
    seats: list[Seat] = []
    for player in state["players"]:
        if player["accuses"] is None:
            raise Refusal(f"{name_of(player)} has not accused yet.")
        seats.append(
            {
                "roles": roles(player),
                "accuses": player["accuses"],
                "aided_by": player["aided_by"],
                "said_capybara": player["said"],
            }
        )
    return [{"type": "judged", "verdicts": judge(state["ending"] == "stolen", seats)}]
