"""The choices that one player has: a person's, a stand-in's or a simulated player's alike."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.books import find_scene
from capers.content.refs import word
from capers.rules.characters import SPARE_ADJECTIVES
from capers.rules.deck import most_traitors
from capers.session.state import at_hand
from capers.session.story.outlook import open_ways
from capers.text import likeness

if TYPE_CHECKING:
    from capers.session.state import State
    from capers.session.story.stand_ins import Move

VOLUNTEERING: list[Move] = [("volunteer", []), ("wait", [])]
LESSONS_OFFERED = 3


def ways(state: State) -> list[Move]:
    return [("way", [number]) for number in range(len(open_ways(state)))]


def stances(state: State, seat: int) -> list[Move]:
    spending = ("aid", "hinder") if at_hand(state)[seat] else ()
    return [(name, [seat]) for name in spending + ("stand_by",)]


def pledges(state: State, seat: int) -> list[Move]:
    return [("pledge", [tokens]) for tokens in range(min(2, at_hand(state)[seat]) + 1)]


def suspect_lists(seats: list[int], most: int) -> list[list[int]]:
    """Every accusation that can be made of these seats."""
    lists: list[list[int]] = [[]]
    for seat in seats:
        lists += [each + [seat] for each in lists if len(each) < most]
    return lists


def accusations(state: State, seat: int) -> list[Move]:
    players = len(state["players"])
    others = [other for other in range(players) if other != seat]
    return [("accuse", named) for named in suspect_lists(others, most_traitors(players))]


def lessons(state: State, seat: int) -> list[str]:
    """A few adjectives to learn: from their own failures first, then the crew's, then any."""
    taught = sorted(
        [(deed["roll"]["seat"] != seat, n) for n, deed in enumerate(state["taught_by"])]
    )
    scenes = [state["taught_by"][n]["scene"] for _is_anothers, n in taught]
    refs = [find_scene(state["pack"], line["ref"]).get("lesson", "") for line in scenes if line]
    start = (state["rolls"] * 7 + seat * 5) % len(SPARE_ADJECTIVES)
    taken = [likeness(word(ref)) for ref in state["players"][seat]["sheet"]["adjectives"]]
    offered: list[str] = []
    for ref in refs + list(SPARE_ADJECTIVES[start:] + SPARE_ADJECTIVES[:start]):
        if ref and len(offered) < LESSONS_OFFERED and likeness(word(ref)) not in taken:
            offered.append(ref)
            taken.append(likeness(word(ref)))
    return offered
