"""`python build.py balance`: how games go at the suggested difficulties. See docs/story.md.

Each game is played through the real commands, by a table that behaves as the constants say.
"""

from __future__ import annotations

import random
import sys
from dataclasses import dataclass
from typing import TYPE_CHECKING

from capers.content.tables import ORIGINAL, tables_of
from capers.rules import DEFAULT_HOUSE_RULES, pool_size, success_chance
from capers.session.arc import ARCS, twist_offer, waiting_longest
from capers.session.commands import deal, play, setup, sheets, story
from capers.session.events import fold
from capers.session.heists import generate
from capers.session.state import Plan, State, new_state, trust

if TYPE_CHECKING:
    from capers.session.events import Action

GAMES = 2000
# The chance that the GM lets any one adjective count.
ADJECTIVE_HELPS = 0.4
# While a roll's chance is under even, the chance that each loyal player aids it.
AIDS = 0.3
# The chance that the Traitor hinders a roll before the grab. At the grab they always do.
HINDERS = 0.3
TRAITOR = 0


@dataclass
class Outcome:
    won: float
    escalated: float
    rolls: float


def _plan(state: State, luck: random.Random) -> Plan:
    scene, held = state["scene"], trust(state)
    assert scene
    seat = (([] if state["scene_rolls"] else scene["calls"]) + waiting_longest(state))[0]
    is_grab = scene["act"] == "grab"
    adjectives = state["players"][seat]["sheet"]["adjectives"]
    helping = [word for word in adjectives if luck.random() < ADJECTIVE_HELPS]
    hinders = seat != TRAITOR and held[TRAITOR] and (is_grab or luck.random() < HINDERS)
    # The Traitor, when rolling, claims no adjective.
    plan: Plan = {
        "seat": seat,
        "adjectives": [] if seat == TRAITOR else helping,
        "aid": [],
        "hinder": [TRAITOR] if hinders else [],
        "needed": scene["needed"],
        "grab": is_grab,
    }
    for other, tokens in enumerate(held):
        pool = pool_size(len(plan["adjectives"]), len(plan["aid"]), len(plan["hinder"]))
        is_needed = success_chance(pool, plan["needed"]) < 0.5
        if tokens and other not in (seat, TRAITOR) and is_needed and luck.random() < AIDS:
            plan["aid"].append(other)
    return plan


def _move(state: State, luck: random.Random) -> Action:
    """One roll a scene, and at the grab as many as it takes. Nobody buys off an Escalation."""
    scene, players = state["scene"], state["players"]
    if players[0]["owed"]:
        return play.learn(state, [f"Wiser {state['rolls']}"] * len(players))
    if scene and (scene["act"] == "grab" or not state["scene_rolls"]):
        return play.roll(state, _plan(state, luck), luck.randrange)
    if twist_offer(state):
        return story.tell_twist(state)
    return story.next_scene(state, [], luck.randrange)


def one_game(players: int, length: int, luck: random.Random) -> State:
    chance = luck.randrange
    heist = generate(tables_of(ORIGINAL), chance)
    names = [f"Player {seat}" for seat in range(players)]
    state = fold(new_state(), setup.start(names, heist, DEFAULT_HOUSE_RULES, ORIGINAL))
    state = fold(state, sheets.fill_sheets(state, list(range(players)), chance))
    # The cards decide who wins, not how the heist goes, so only the story need begin.
    state = fold(state, [*deal.deal_cards(state, chance), {"type": "begun"}])
    state = fold(state, story.set_length(state, length))
    while not state["ending"]:
        state = fold(state, _move(state, luck))
    return state


def simulate(players: int, length: int, games: int = GAMES, seed: int = 1) -> Outcome:
    luck = random.Random(seed)
    played = [one_game(players, length, luck) for _ in range(games)]
    return Outcome(
        won=sum(state["ending"] == "stolen" for state in played) / games,
        escalated=sum("escalation" in state["tally"] for state in played) / games,
        rolls=sum(state["rolls"] for state in played) / games,
    )


def main() -> int:
    print("| Scenes | Players | Crew wins | Sees an Escalation | Rolls |\n|---|---|---|---|---|")
    for length in ARCS:
        for players in range(3, 7) if length == 8 else [5]:
            found = simulate(players, length)
            figures = f"{found.won:.0%} | {found.escalated:.0%} | {found.rolls:.1f}"
            print(f"| {length} | {players} | {figures} |")
    return 0


if __name__ == "__main__":
    sys.exit(main())
