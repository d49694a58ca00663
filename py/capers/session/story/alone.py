"""The moves of someone who plays alone. Each one takes the game forward."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.rules.tokens import buy_off_cost
from capers.session.state import can_pay, is_grab, is_waiting, people, present_seats, trust
from capers.session.story import breather, choices

if TYPE_CHECKING:
    from capers.session.state import Bid, State
    from capers.session.story.stand_ins import Move


def you(state: State) -> int:
    return people(state)[0]


def roller_of(state: State) -> int:
    """Who is to make this scene's roll, or -1 at a grab for which nobody has been chosen yet."""
    scene, bids = state["scene"], state["bids"]
    if is_grab(scene):
        return state["chosen"]
    return state["chosen"] if state["chosen"] >= 0 else bids[0]["seat"] if bids else you(state)


def bid_of(state: State) -> Bid | None:
    return ([bid for bid in state["bids"] if bid["seat"] == roller_of(state)] + [None])[0]


def payers(state: State) -> list[int]:
    """A seat for each token of a buy-off: the stand-ins' pledges, and then yours. Or none."""
    cost, most = buy_off_cost(state["house_rules"]) or 0, can_pay(state)
    seats = [seat for seat in present_seats(state) if seat != you(state)] + [you(state)]
    tokens = [seat for round_ in range(2) for seat in seats[:-1] if most[seat] > round_]
    tokens += [you(state)] * most[you(state)]
    is_affordable = state["escalation"] and cost <= len(tokens) and cost < sum(trust(state))
    return tokens[:cost] if is_affordable else []


def step(state: State) -> tuple[str, list[Move]]:
    """What you are being asked, and your answers."""
    seat, plan = you(state), state["plan"]
    if plan:
        return (
            ("throw", [("throw", [])])
            if plan["seat"] == seat
            else ("stance", choices.stances(state, seat))
        )
    if state["players"][seat]["owed"]:
        return "learn", [("learn", [seat, n]) for n in range(len(choices.lessons(state, seat)))]
    if state["moment"] == "plan":
        return "route", [("route", [0]), ("route", [1])]
    if breather.awaits_reply(state):
        return "reply", [("reply", [n]) for n in range(len(breather.REPLIES))]
    if breather.yet_to_ask(state):
        return "question", [("ask", [])]
    if not is_waiting(state):
        paying = payers(state) if state["moment"] == "escalated" else []
        buy_off: list[Move] = [("buy_off", paying)] if paying else []
        return "onward", buy_off + [("next", [])]
    if roller_of(state) < 0:
        return "who", [("send", [n]) for n in present_seats(state)]
    moves = choices.ways(state)
    assert state["scene"]
    just_rolled = state["deeds"] and state["deeds"][-1]["roll"]["seat"] == seat
    is_named = "seats" in state["scene"]["line"]
    if state["chosen"] < 0 and roller_of(state) != seat and not (just_rolled or is_named):
        moves.append(("send", [seat]))
    return "scene", moves
