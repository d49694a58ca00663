"""The stand-ins' turns: asking each for its move when one is due, and recording it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.cast import TEMPERAMENTS
from capers.session.commands import deal, ending, sheets
from capers.session.state import is_alone, is_grab, people, stand_in_seats
from capers.session.story import choices, suspicion
from capers.session.story.outlook import outlook
from capers.session.story.stand_ins import decide

if TYPE_CHECKING:
    from collections.abc import Sequence

    from capers.session.state import Bid, State
    from capers.session.story.stand_ins import Move
    from capers.session.story.teller import Teller

# When suspicion of a player first reaches this, a stand-in says that it doubts them.
DOUBTED = suspicion.LEVELS[1]


def decided(state: State, seat: int, moves: Sequence[Move]) -> Move:
    return decide(outlook(state, seat), TEMPERAMENTS[state["players"][seat]["stand_in"]], moves)


def make_characters(teller: Teller) -> None:
    state = teller.state
    blank = [n for n in stand_in_seats(state) if not state["players"][n]["sheet"]["trope"]]
    if blank:
        teller.add(*sheets.fill_sheets(state, blank, teller.chance))


def take_cards(teller: Teller) -> None:
    for seat in stand_in_seats(teller.state):
        if not teller.state["players"][seat]["real_card"]:
            teller.add(*deal.make_pick(teller.state, seat, teller.chance(3)))
        teller.add(*deal.pass_on(teller.state, seat))


def bid_of(teller: Teller, seat: int) -> Bid:
    way = decided(teller.state, seat, choices.ways(teller.state))[1][0]
    has_ways = teller.state["scene"] and teller.state["scene"]["ways"]
    return {"seat": seat, "way": way if has_ways else -1, "said": teller.voice("volunteer", seat)}


def _is_found_out(state: State, seat: int) -> bool:
    return suspicion.suspicion(state["deeds"], len(state["players"]))[seat] >= suspicion.LEVELS[-1]


def make_bids(teller: Teller) -> None:
    """Have stand-ins offer to roll for the new scene.

    At the grab, any may. Before it, at most one does, and never when it is a person's turn.
    """
    state, scene = teller.state, teller.state["scene"]
    seats = stand_in_seats(state)
    if not (scene and seats):
        return
    in_turn = [seat for seat in scene["spotlight"] if seat in seats]
    is_open = is_grab(scene) or (in_turn and "seats" not in scene["line"])
    last = state["deeds"][-1]["roll"]["seat"] if state["deeds"] else -1
    keen = [
        seat
        for seat in seats
        if is_open
        and seat not in in_turn + [last]
        and decided(state, seat, choices.VOLUNTEERING)[0] == "volunteer"
    ]
    bidders = keen if is_grab(scene) else (keen + in_turn)[:1]
    if bidders:
        teller.add({"type": "bids_made", "bids": [bid_of(teller, seat) for seat in bidders]})
        if is_grab(scene) and is_alone(state) and _is_found_out(state, people(state)[0]):
            # Someone alone chooses who goes, until the crew is sure of them.
            teller.add({"type": "roller_sent", "seat": bidders[0]})


def voice_doubts(teller: Teller, before: State) -> None:
    """Who speaks, and of whom, follows from the public record alone."""
    state, players = teller.state, len(teller.state["players"])
    if not stand_in_seats(state):
        return
    was, now = [suspicion.suspicion(each["deeds"], players) for each in (before, state)]
    for seat in [n for n in range(players) if was[n] < DOUBTED <= now[n]][:1]:
        others = [other for other in stand_in_seats(state) if other != seat]
        if others:
            teller.tell(teller.voice("doubt", others[teller.chance(len(others))], [seat]))


def learn_and_pledge(teller: Teller) -> None:
    """After an Escalation, each stand-in learns an adjective and offers tokens for a buy-off."""
    seats = stand_in_seats(teller.state)
    for seat in seats:
        while teller.state["players"][seat]["owed"]:
            offered = choices.lessons(teller.state, seat)
            chosen = decided(teller.state, seat, [("learn", [n]) for n in range(len(offered))])
            teller.add({"type": "learned", "seat": seat, "adjective": offered[chosen[1][0]]})
    state = teller.state
    if seats and state["house_rules"]["buy_off"] != "never":
        tokens = [
            decided(state, seat, choices.pledges(state, seat))[1][0] if seat in seats else 0
            for seat in range(len(state["players"]))
        ]
        teller.add({"type": "pledged", "tokens": tokens})


def accuse(teller: Teller) -> None:
    """The stand-ins accuse as soon as one person has, so that nobody waits for them."""
    state = teller.state
    for seat in (
        stand_in_seats(state) if any(state["players"][n]["accused"] for n in people(state)) else []
    ):
        if not state["players"][seat]["accused"]:
            named = decided(state, seat, choices.accusations(state, seat))[1]
            teller.add(*ending.accuse(state, seat, named))
