"""What is being asked in any state, who acts, and which moves are legal."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypedDict

from capers.rules.tokens import buy_off_cost
from capers.session import limits
from capers.session.commands import planning
from capers.session.state import (
    SOMETHING_ELSE,
    at_hand,
    can_pay,
    is_alone,
    is_being_dealt,
    is_waiting,
    people,
    present_seats,
)
from capers.session.story import (
    alone,
    breather,
    choices,
    epilogues,
    shape,
)

if TYPE_CHECKING:
    from capers.session.state import State
    from capers.session.story.stand_ins import Move as Move


class Step(TypedDict):
    """`kind` says what is being asked, and `suggested` names the move that goes on from it."""

    kind: str
    # Whose decision it is. Empty where it is the whole table's.
    actors: list[int]
    moves: list[Move]
    suggested: str


def _step(
    kind: str, moves: list[Move], suggested: str = "", actors: list[int] | None = None
) -> Step:
    return {"kind": kind, "actors": actors or [], "moves": moves, "suggested": suggested}


def _only(name: str, *numbers: int) -> Step:
    return _step(name, [(name, list(numbers))], name, list(numbers))


def _before_play(state: State) -> Step:
    players = state["players"]
    if state["phase"] == "setup":
        return _only("deal" if all(player["sheet"]["trope"] for player in players) else "fill")
    for seat, player in enumerate(players):
        if is_being_dealt(state, seat) and not player["seen"]:
            if player["pick"] or player["real_card"]:
                return _only("pass_on", seat)
            return _step("pick", [("pick", [seat, n]) for n in range(3)], "", [seat])
    return _only("begin")


def _planning_moves(state: State) -> list[Move]:
    plan = planning.planned(state)
    words = state["players"][plan["seat"]]["sheet"]["adjectives"]
    spenders = [seat for seat in people(state) if seat != plan["seat"] and at_hand(state)[seat]]
    moves: list[Move] = [("throw", []), ("grab", [])]
    moves += [("adjective", [n]) for n in range(len(words))]
    moves += [(stance, [seat]) for seat in spenders for stance in ("aid", "hinder")]
    return moves + [
        ("needed", [n]) for n in (1, 2, 3, min(max(plan["needed"], 3) + 1, limits.NEEDED))
    ]


def _story_moves(state: State) -> tuple[str, list[Move], str]:
    """Between rolls, at a table."""
    moves: list[Move] = [("next", []), ("skip", [])]
    offer = shape.twist_offer(state)
    moves += [("tell", []), ("hold", [])] if offer else []
    if state["moment"] == "plan":
        return "route", [("route", [0]), ("route", [1]), ("next", [])], ""
    if is_waiting(state):
        bids: list[Move] = [("accept", [n]) for n in range(len(state["bids"]))]
        return "scene", bids + moves, "accept" if len(bids) == 1 else ""
    if state["moment"] == "escalated" and any(state["players"][n]["owed"] for n in people(state)):
        return "onward", moves, "learn"
    if breather.yet_to_ask(state):
        return "question", [("ask", [])] + moves, "ask"
    is_urged = offer in ("turn", "last") and not shape.second_half(state)
    return "onward", moves, "tell" if is_urged else "next"


def _at_a_table(state: State, plain: bool) -> Step:
    scene, plan = state["scene"], planning.current_plan(state)
    moves: list[Move] = [("roller", [seat]) for seat in present_seats(state)]
    if scene and scene["ways"] and is_waiting(state) and not plain:
        moves += choices.ways(state) + [("way", [SOMETHING_ELSE])]
    if plan:
        return _step("plan", _planning_moves(state) + moves, "throw", [plan["seat"]])
    moves += [("learn", [seat, 0]) for seat in people(state) if state["players"][seat]["owed"]]
    cost, most = buy_off_cost(state["house_rules"]), can_pay(state)
    if state["escalation"] and cost and cost <= sum(most):
        richest = sorted(
            [(-tokens + n, seat) for seat, tokens in enumerate(most) for n in range(tokens)]
        )
        moves.append(("buy_off", [seat for _left, seat in richest[:cost]]))
    if plain:
        return _step("plain", moves + [("obstacle", [])])
    kind, story_moves, suggested = _story_moves(state)
    actors = scene["spotlight"] if scene and kind == "scene" else []
    return _step(kind, story_moves + moves, suggested, actors)


def _after_play(state: State, plain: bool) -> Step:
    players = state["players"]
    accusers = [seat for seat in people(state) if not players[seat]["accused"]]
    if state["phase"] == "accuse" and accusers:
        if not (plain or state["has_argued"] or any(player["accused"] for player in players)):
            return _only("argue")
        return _step("accuse", choices.accusations(state, accusers[0]), "", accusers[:1])
    face_down = [seat for seat in range(len(players)) if seat not in state["revealed"]]
    if face_down:
        # Someone alone sees the others' cards first.
        face_down = [n for n in face_down if players[n]["stand_in"]] + [
            n for n in face_down if not players[n]["stand_in"]
        ]
        return _step("reveal", [("reveal", [seat]) for seat in face_down], "reveal")
    if plain or state["is_closed"]:
        return _step("finished", [])
    return _only("epilogue" if epilogues.yet_to_tell(state) else "close")


def step(state: State, plain: bool = False) -> Step:
    plain = plain and state["has_gm"]
    if state["phase"] in ("setup", "deal", "join"):
        return _before_play(state)
    if state["phase"] != "play":
        return _after_play(state, plain)
    if not is_alone(state):
        return _at_a_table(state, plain)
    kind, moves = alone.step(state)
    is_no_choice = len(moves) == 1 or kind == "onward"
    return _step(kind, moves, moves[-1][0] if is_no_choice else "", people(state))


def reader(state: State) -> list[int]:
    """With no GM: who reads out what is on the stage. It is never the one who is called on."""
    if state["has_gm"] or is_alone(state):
        return []
    scene = state["scene"]
    called = (
        scene["spotlight"] + scene["line"].get("seats", [])[:1] if scene else state["asked"][-1:]
    )
    free = [seat for seat in people(state) if seat not in called] or people(state)
    return [free[(len(state["beats"]) + len(state["asked"])) % len(free)]]
