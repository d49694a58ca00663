"""The breather: one pointed question for each player, from the public record."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.session.state import is_alone, people, present_seats
from capers.session.story import subjects

if TYPE_CHECKING:
    from capers.session.state import Line, State
    from capers.session.story.teller import Teller

# How a stand-in answers each kind of question.
ANSWERS = {
    "asks_hinder": "excuse",
    "asks_way": "excuse",
    "asks_failure": "excuse",
    "asks_stingy": "defend",
    "asks_hoard": "defend",
    "asks_helper": "modest",
    "asks_anyone": "modest",
}
# How someone who plays alone may answer.
REPLIES = ("honest", "dodge", "confide")


def yet_to_ask(state: State) -> list[int]:
    is_resting = state["moment"] == "breather"
    return [seat for seat in present_seats(state) if is_resting and seat not in state["asked"]]


def _facts(state: State, seat: int) -> list[tuple[str, list[int], str]]:
    """The most awkward first: a kind of question, whom else it names, and the way it quotes."""
    player, players = state["players"][seat], state["players"]
    own = [deed for deed in state["deeds"] if deed["roll"]["seat"] == seat]
    others = [other["trust"] for other in players if other is not player]
    facts = [("asks_hinder", [victim], "") for victim in player["hinders"][-1:]]
    facts += [("asks_way", [], deed["way"]) for deed in own if deed["is_poor_way"]]
    if not player["aids"] and len(own) < state["rolls"]:
        facts.append(("asks_stingy", [], ""))
    if player["trust"] > max(others) + 1:
        facts.append(("asks_hoard", [], ""))
    facts += [("asks_failure", [], "") for deed in own if not deed["roll"]["won"]]
    facts += [("asks_helper", [friend], "") for friend in player["aids"][-1:]]
    return facts + [("asks_anyone", [], "")]


def _question(teller: Teller, seat: int) -> list[Line]:
    for kind, others, way in _facts(teller.state, seat):
        for line in teller.line(kind, (), [seat] + others):
            question = line | {"about": way} if way else line
            is_stand_in = teller.state["players"][seat]["stand_in"]
            return [question] + (teller.voice(ANSWERS[kind], seat) if is_stand_in else [])
    return []


def begin(teller: Teller) -> None:
    teller.tell(teller.line("breather", subjects.place(teller.state)) + teller.line("slip"))


def ask(teller: Teller) -> None:
    """The next player. Someone alone hears all the stand-ins at once, and then their own."""
    seats = yet_to_ask(teller.state)[:1]
    if is_alone(teller.state):
        you = people(teller.state)
        seats = [seat for seat in yet_to_ask(teller.state) if seat not in you] or you
    teller.add({"type": "asked", "seats": seats})
    for seat in seats:
        teller.tell(_question(teller, seat))


def awaits_reply(state: State) -> bool:
    kinds = [line["kind"] for line in state["passage"]]
    is_asked = is_alone(state) and state["moment"] == "breather" and not yet_to_ask(state)
    return is_asked and not any(kind in REPLIES for kind in kinds)


def reply(teller: Teller, number: int) -> None:
    teller.tell(teller.line(REPLIES[number]))
