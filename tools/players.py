"""Simulated players. They make only the director's legal moves, and decide as stand-ins do: each
from its own outlook."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from capers.content import cast
from capers.content.cast import TEMPERAMENTS, Temperament
from capers.content.tables import ORIGINAL, tables_of
from capers.rules import DEFAULT_HOUSE_RULES
from capers.session import limits
from capers.session.commands import setup
from capers.session.heists import generate
from capers.session.history import History
from capers.session.state import is_alone, is_grab, people, present_seats, roles
from capers.session.story import choices, director
from capers.session.story.alone import roller_of
from capers.session.story.outlook import chances_of, outlook
from capers.session.story.stand_ins import decide
from capers.session.story.teller import Teller

if TYPE_CHECKING:
    from capers.content.tables import PackRef
    from capers.rules.heist import Heist
    from capers.session.state import State
    from capers.session.story.stand_ins import Move
    from capers.session.story.steps import Step

NAMES = ["Ana", "Bo", "Cy", "Dee", "Eli", "Fitz"]
CREWS = {
    # Keeps its tokens, and takes whichever way sounds fun.
    "timid": Temperament(helps=0.2, slips=0.03, whims=0.4, bold=0.1, firm=0.3),
    "sensible": TEMPERAMENTS[""],
    # Aids whenever that matters, and takes the likelier way.
    "sharp": Temperament(helps=0.95, slips=0.01, whims=0.03, bold=0.15, firm=0.3),
}
# Gives the next moves. Each is made before the one after it is asked for.
Players = Callable[["Night"], Iterator["Move"]]


@dataclass
class Night:
    """One game. `seen` is the browser's memory of earlier ones, and is added to."""

    luck: random.Random
    seen: list[str] = field(default_factory=list)
    memory: int = limits.SEEN
    history: History = field(default_factory=History)

    @property
    def state(self) -> State:
        return self.history.state

    @property
    def step(self) -> Step:
        return director.step(self.state)

    def teller(self) -> Teller:
        return Teller(self.state, self.luck.randrange, self.seen)

    def start(
        self,
        players: int,
        has_gm: bool = True,
        length: int = 8,
        heist: Heist | None = None,
        pack: PackRef = ORIGINAL,
    ) -> Night:
        """Fewer than three players are joined by stand-ins."""
        chance, names = self.luck.randrange, NAMES[:players]
        stand_ins = cast.filling(names, chance) if players < 3 else []
        heist = heist or generate(tables_of(pack), chance)
        action = setup.start(names, heist, DEFAULT_HOUSE_RULES, pack, stand_ins, has_gm)
        self.history.record(director.follow(self.teller(), action))
        while self.state["phase"] != "play":
            self.make(self.luck.choice(self.step["moves"]))
        if action := director.set_length(self.state, length):
            self.history.record(action)
        return self

    def make(self, move: Move) -> None:
        teller = self.teller()
        if action := director.play(teller, move):
            self.history.record(action)
        self.seen[:] = [ref for ref in self.seen if ref not in teller.shown] + teller.shown
        del self.seen[: -self.memory]

    def moves(self, players: Players) -> Iterator[Move]:
        """Plays to the end, and gives each move once it has been made."""
        while self.step["moves"]:
            for move in players(self):
                self.make(move)
                yield move

    def play(self, players: Players) -> Night:
        for _move in self.moves(players):
            pass
        return self


def at_random(night: Night) -> Iterator[Move]:
    yield night.luck.choice(night.step["moves"])


def _suggested(night: Night) -> Move:
    step = night.step
    fitting = [move for move in step["moves"] if move[0] == (step["suggested"] or step["kind"])]
    return fitting[0] if step["suggested"] else night.luck.choice(fitting or step["moves"])


class Crew:
    """People who all have one temperament. A Traitor among them is sly."""

    def __init__(self, name: str, tells_the_twist: bool = True) -> None:
        self._temperament, self._tells_the_twist = CREWS[name], tells_the_twist

    def _decide(self, night: Night, seat: int, moves: list[Move]) -> Move:
        return decide(outlook(night.state, seat), self._temperament, moves)

    def _roller(self, night: Night) -> int:
        """Whose turn it is, unless another offers. At the grab, the likeliest of those who do."""
        state, scene = night.state, night.state["scene"]
        assert scene
        keen = [
            seat
            for seat in people(state)
            if self._decide(night, seat, choices.VOLUNTEERING)[0] == "volunteer"
        ]
        night.luck.shuffle(keen)
        if is_grab(scene):
            return max(keen or present_seats(state), key=lambda n: max(chances_of(state, n)))
        fewest = state["players"][scene["spotlight"][0]]["rolls"]
        keen = [seat for seat in keen if state["players"][seat]["rolls"] <= fewest]
        return (keen * ("seats" not in scene["line"]) + scene["spotlight"])[0]

    def _roll(self, night: Night) -> Iterator[Move]:
        if night.step["suggested"] == "accept":
            yield ("accept", [0])
        else:
            seat = self._roller(night)
            if ("way", [0]) in night.step["moves"]:
                yield self._decide(night, seat, choices.ways(night.state))
            yield ("roller", [seat])
        for seat in people(night.state):
            if ("aid", [seat]) in night.step["moves"]:
                stance = self._decide(night, seat, choices.stances(night.state, seat))
                if stance[0] != "stand_by":
                    yield stance
        yield ("throw", [])

    def _buy_off(self, night: Night) -> Iterator[Move]:
        state = night.state
        for name, usual in night.step["moves"]:
            if name == "buy_off":
                payers = [
                    seat
                    for seat in people(state)
                    for _ in range(self._decide(night, seat, choices.pledges(state, seat))[1][0])
                ]
                if len(payers) >= len(usual):
                    yield (name, usual if is_alone(state) else payers[: len(usual)])

    def _alone(self, night: Night) -> Move:
        state, step, seat = night.state, night.step, people(night.state)[0]
        if step["kind"] == "who":
            best = min if "traitor" in roles(state["players"][seat]) else max
            return best(step["moves"], key=lambda move: max(chances_of(state, move[1][0])))
        if step["kind"] == "scene":
            steps_in = self._decide(night, seat, choices.VOLUNTEERING)[0] == "volunteer"
            if steps_in and ("send", [seat]) in step["moves"]:
                return ("send", [seat])
            # On another's roll, it is their dice that make a way likely or not.
            view = outlook(state, seat) | {"pools": outlook(state, roller_of(state))["pools"]}
            return decide(view, self._temperament, choices.ways(state))
        return self._decide(night, seat, step["moves"])

    def __call__(self, night: Night) -> Iterator[Move]:
        state, step = night.state, night.step
        if step["kind"] == "accuse":
            yield self._decide(night, step["actors"][0], step["moves"])
        elif is_alone(state) and step["kind"] in ("who", "scene", "stance"):
            yield self._alone(night)
        elif step["suggested"] == "tell" and not self._tells_the_twist:
            yield ("hold", [])
        elif step["kind"] == "scene":
            yield from self._roll(night)
        else:
            if state["moment"] == "escalated" and step["kind"] == "onward":
                yield from self._buy_off(night)
            if night.step["moves"]:
                yield _suggested(night)
