"""Accusations, and the reveal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.refusal import Refusal
from capers.rules.deck import most_traitors
from capers.rules.verdicts import judge
from capers.session.commands import name_of, present, seated
from capers.session.phases import require
from capers.session.state import roles

if TYPE_CHECKING:
    from capers.rules.verdicts import Seat
    from capers.session.events import Action
    from capers.session.state import State


def accuse(state: State, seat: int, accuses: list[int]) -> Action:
    """Everyone accuses, so that the Detectives stay hidden. Only theirs count."""
    require(state, "accuse")
    player = present(state, seat)
    for other in accuses:
        seated(state, other)
    if seat in accuses:
        raise Refusal(_("Nobody can accuse themselves."))
    most = most_traitors(len(state["players"]))
    if len(set(accuses)) > most:
        message = _("{name} can name at most {most}: the deck holds no more Traitors.")
        raise Refusal(message.format(name=name_of(player), most=most))
    return [{"type": "accused", "seat": seat, "accuses": sorted(set(accuses))}]


def enter_accusations(state: State, accusations: list[list[int] | None]) -> Action:
    """The GM enters every seat's at once. None is a blank, which for a Detective means nobody.

    Any blank keeps them all private until the cards turn, as the rest would be the Detectives'.
    """
    require(state, "enter_accusations")
    named: list[list[int]] = []
    answered, are_public = [], True
    for seat, (player, answer) in enumerate(zip(state["players"], accusations)):
        is_asked = not (player["away"] or player["stand_in"])
        named.append(accuse(state, seat, answer or [])[0]["accuses"] if is_asked else [])
        answered.append(is_asked and (answer is not None or "detective" in roles(player)))
        are_public = are_public and not (is_asked and answer is None)
    event = {"accusations": named, "answered": answered, "are_public": are_public}
    return [{"type": "accusations_entered"} | event]


def reveal(state: State, seat: int) -> Action:
    """Turn over one card. The first reveal settles every verdict."""
    require(state, "reveal")
    seated(state, seat)
    if seat in state["revealed"]:
        raise Refusal(_("That card is face up already."))
    action: Action = [] if state["verdicts"] else _judged(state)
    action.append({"type": "revealed", "seat": seat})
    return action


def _judged(state: State) -> Action:
    seats: list[Seat] = []
    for player in state["players"]:
        if not (player["accused"] or player["away"]):
            raise Refusal(_("{name} has not accused yet.", name=name_of(player)))
        seats.append(
            {
                "roles": roles(player),
                "accuses": player["accuses"],
                "aided_by": player["aided_by"],
                "said_capybara": player["said"],
                "away": player["missed_the_end"],
                "has_accused": player["answered"],
            }
        )
    verdicts = judge(state["ending"] == "stolen", seats)
    answered = [player["answered"] for player in state["players"]]
    return [{"type": "judged", "verdicts": verdicts, "answered": answered}]
