"""The generator's heist and its locks, kept apart from any game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.rules.heist import LINE_TABLES, roll_heist
from capers.session.refusal import Refusal
from capers.web import storage
from capers.web.browser import chance

if TYPE_CHECKING:
    from capers.rules.heist import Heist

NAME = "heist"
VERSION = 1


class Workshop:
    def __init__(self) -> None:
        self.heist: Heist = {}
        self.locked: list[str] = []
        if not self.recall():
            self.keep(roll_heist(chance))

    def recall(self) -> bool:
        stored = storage.recall(storage.LASTING, NAME)
        if stored is None:
            return False
        from capers.session import shapes

        try:
            shape = {"heist": shapes.heist, "locked": [tuple(LINE_TABLES)]}
            kept = shapes.conform(stored, shape, NAME)
        except Refusal:
            return False
        self.heist, self.locked = kept["heist"], kept["locked"]
        return True

    def keep(self, heist: Heist) -> None:
        self.heist = heist
        self.locked = [key for key in self.locked if key in heist]
        kept = {"version": VERSION, "heist": heist, "locked": self.locked}
        storage.remember(storage.LASTING, NAME, kept)

    def lock(self, key: str, on: bool) -> None:
        # A true location cannot outlast its twist.
        tied = {("true_location", True): "twist", ("twist", False): "true_location"}
        keys = {key, tied.get((key, on), key)}
        self.locked = sorted(set(self.locked) | keys if on else set(self.locked) - keys)
        self.keep(self.heist)

    def clear(self) -> None:
        """Once a game has the heist, the generator must not give its twist away, or reuse it."""
        self.locked = []
        self.keep(roll_heist(chance))

    def catch_up(self, key: str) -> None:
        if key == storage.PREFIX + NAME:
            self.recall()


workshop = Workshop()
storage.watchers.append(workshop.catch_up)
