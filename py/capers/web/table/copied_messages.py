"""Which private messages the GM has copied since they last changed."""

from __future__ import annotations

import binascii
from typing import TYPE_CHECKING

from capers.rules.deck import knows_twist
from capers.session.state import roles
from capers.web.keeping.storage import THIS_TAB

if TYPE_CHECKING:
    from capers.session.state import State
    from capers.web.keeping.storage import Storage

NAME = "copied-messages"


def _round(game_id: str, state: State) -> int:
    """A checksum of all the messages. When it changes, every "copied" mark is forgotten.

    Forgetting only one would show the table whose card had changed.
    """
    hands = [[player["card"], player["note"]] for player in state["players"]]
    lines = [[key, line["ids"], line["own"]] for key, line in sorted(state["heist"].items())]
    about = [game_id, state["phase"], state["deals"], hands, lines]
    return binascii.crc32(repr(about).encode()) >> 2


def _mark(state: State, seat: int) -> list[int]:
    return [seat, int(knows_twist(roles(state["players"][seat])))]


class CopiedMessages:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._stored = storage.recall(THIS_TAB, NAME)

    def _marks(self, game_id: str, state: State) -> list[object]:
        stored = self._stored
        return stored[1:] if type(stored) is list and stored[:1] == [_round(game_id, state)] else []

    def note(self, game_id: str, state: State, seat: int) -> None:
        self._stored = [_round(game_id, state), _mark(state, seat)] + self._marks(game_id, state)
        self._storage.remember(THIS_TAB, NAME, self._stored)

    def seats(self, game_id: str, state: State, for_the_gm: bool) -> list[bool]:
        """Whether each seat's message has been copied.

        A Multihat who picks Traitor is due a new one, with the twist, but only the GM is shown
        that.
        """
        marks = self._marks(game_id, state)
        return [
            _mark(state, seat) in marks if for_the_gm else [seat, 0] in marks or [seat, 1] in marks
            for seat in range(len(state["players"]))
        ]
