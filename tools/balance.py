"""`python build.py balance`: are the odds fair, and the stand-ins worth playing against?

It fails if a figure is outside its band. docs/story.md has the method and the latest figures.
"""

from __future__ import annotations

import argparse
import random
import sys
from concurrent.futures import ProcessPoolExecutor
from statistics import mean, median
from typing import TYPE_CHECKING

from capers.session.state import roles
from capers.session.story import suspicion
from tools.figures import Figures
from tools.players import CREWS, Crew, Night, at_random

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from capers.session.state import Player, State

GAMES = 1000
ROLES = ("straight_laced", "detective", "friend_of_all", "traitor")
# Each gives a player's score, and points to whoever alone has the highest.
TELLS: dict[str, Callable[[State, int], float]] = {
    "is the only one to hinder": lambda state, n: bool(state["players"][n]["hinders"]),
    "hinders most": lambda state, n: len(state["players"][n]["hinders"]),
    "hinders the grab": lambda state, n: any(
        deed["roll"]["grab"] and n in deed["roll"]["hinder"] for deed in state["deeds"]
    ),
    "aids least": lambda state, n: -len(state["players"][n]["aids"]),
    "takes most long shots": lambda state, n: sum(
        deed["is_poor_way"] and deed["roll"]["seat"] == n for deed in state["deeds"]
    ),
    "keeps most tokens": lambda state, n: state["players"][n]["trust"],
}


def simulate(players: int, crew: str, games: int) -> list[State]:
    """Usual games. One player plays alone, and the crew "random" makes any legal move."""
    luck = random.Random(f"{players} {crew}")
    moves = at_random if crew == "random" else Crew(crew)
    return [Night(luck).start(players, players > 1).play(moves).state for _ in range(games)]


def _holders(games: list[State], role: str) -> Iterator[tuple[State, int, Player]]:
    for state in games:
        for seat, player in enumerate(state["players"]):
            if role in roles(player) and not player["stand_in"]:
                yield state, seat, player


def _wins(games: list[State], role: str) -> float:
    return mean(
        any(why["won"] and why["role"] == role for why in state["verdicts"][seat]["reasons"])
        for state, seat, _player in _holders(games, role)
    )


def _traitors(state: State) -> list[int]:
    return [seat for seat, player in enumerate(state["players"]) if "traitor" in roles(player)]


def _best_guess(state: State, seat: int) -> list[int]:
    """The likeliest answer, for someone who knows the deck and has watched nothing."""
    players = state["players"]
    return max(suspicion.explanations([], len(players), seat, players[seat]["card"]))[1]


def _stolen(games: list[State]) -> float:
    return mean(state["ending"] == "stolen" for state in games)


def _at_a_table(figures: Figures, players: int, games: dict[str, list[State]]) -> None:
    column, usual = f"{players} players", games["sensible"]
    for crew in CREWS:
        figures.share(f"A {crew} crew steals the Lemon", column, _stolen(games[crew]), 0.5, 0.85)
    lead = _stolen(games["sharp"]) - _stolen(games["timid"])
    figures.share("The sharp crew’s lead over the timid", column, lead, least=0.01)
    figures.share("A sly Traitor wins", column, _wins(usual, "traitor"), 0.12, 0.35)
    cases = list(_holders(usual, "detective"))
    right = mean(player["accuses"] == _traitors(state) for state, _seat, player in cases)
    guessed = mean(_best_guess(state, seat) == _traitors(state) for state, seat, _player in cases)
    figures.share("A Detective who weighs the evidence is right", column, right, most=0.89)
    figures.count("Times as often as one who guesses", column, right / guessed, least=1.5)
    friends = _holders(usual, "friend_of_all")
    aided = mean(len(player["aided_by"]) == players - 1 for _state, _seat, player in friends)
    figures.share("The Friend of All is aided by everyone", column, aided, least=0.3)
    rolls = max(median(state["rolls"] for state in games[crew]) for crew in CREWS)
    figures.count("Rolls in a median game", column, rolls, most=14)


def _finds_a_traitor(games: list[State], tell: Callable[[State, int], float]) -> float:
    """Of the games in which it points to one stand-in."""
    found = []
    for state in games:
        scores = {n: tell(state, n) for n, each in enumerate(state["players"]) if each["stand_in"]}
        first = [seat for seat, score in scores.items() if score == max(scores.values())]
        if len(first) == 1:
            found.append(first[0] in _traitors(state))
    return mean(found)


def _alone(games: list[State], random_games: list[State]) -> list[Figures]:
    wins, tells = Figures("Alone, holding"), Figures("The stand-in who")
    for role in ROLES:
        own, chance = _wins(games, role), _wins(random_games, role)
        wins.share(role, "Wins as a stand-in would play", own)
        wins.share(role, "Wins at random", chance)
        wins.count(role, "Times as often", own / chance, least=1.2)
    for name, tell in TELLS.items():
        tells.share(name, "Is a Traitor", _finds_a_traitor(games, tell), most=0.8)
    return [wins, tells]


def measure(games: int) -> list[Figures]:
    with ProcessPoolExecutor() as pool:
        tables = {
            players: {crew: pool.submit(simulate, players, crew, games) for crew in CREWS}
            for players in range(3, 7)
        }
        # Each role is held in only some of these.
        alone = [pool.submit(simulate, 1, crew, 2 * games) for crew in ("sensible", "random")]
        figures = Figures("With a GM")
        for players, runs in tables.items():
            _at_a_table(figures, players, {crew: run.result() for crew, run in runs.items()})
        return [figures, *_alone(alone[0].result(), alone[1].result())]


def main() -> int:
    parser = argparse.ArgumentParser("python build.py balance", description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES, help="for each size and kind of crew")
    tables = measure(parser.parse_args().games)
    print("\n\n".join(str(table) for table in tables))
    return any(table.misses for table in tables)


if __name__ == "__main__":
    sys.exit(main())
