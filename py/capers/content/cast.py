"""The stand-ins: characters whom the page plays. Their words are in the chapters `cast_<id>`.

A temperament is public, and has nothing to do with a card.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.books import chapter
from capers.text import likeness

if TYPE_CHECKING:
    from capers.rules.chance import Chance

FULL_CREW = 4


class Temperament:
    """How often a loyal player does each thing, when it is open to them."""

    def __init__(self, helps: float, slips: float, whims: float, bold: float, firm: float) -> None:
        # Aids a roll that is in doubt.
        self.helps = helps
        # Hinders by accident.
        self.slips = slips
        # Takes the less likely way.
        self.whims = whims
        # Volunteers out of turn.
        self.bold = bold
        # Keeps to their own way when urged to take the other.
        self.firm = firm


CAST_IDS = ("tito", "olga", "nilo", "coco", "ines", "hugo", "mei", "zuzu")
TEMPERAMENTS = {
    "tito": Temperament(helps=0.75, slips=0.12, whims=0.25, bold=0.3, firm=0.2),
    "olga": Temperament(helps=0.5, slips=0.03, whims=0.15, bold=0.1, firm=0.7),
    "nilo": Temperament(helps=0.55, slips=0.09, whims=0.2, bold=0.03, firm=0.05),
    "coco": Temperament(helps=0.6, slips=0.06, whims=0.4, bold=0.25, firm=0.45),
    "ines": Temperament(helps=0.45, slips=0.05, whims=0.08, bold=0.03, firm=0.25),
    "hugo": Temperament(helps=0.8, slips=0.09, whims=0.2, bold=0.1, firm=0.15),
    "mei": Temperament(helps=0.7, slips=0.02, whims=0.05, bold=0.1, firm=0.65),
    "zuzu": Temperament(helps=0.85, slips=0.06, whims=0.2, bold=0.2, firm=0.4),
    # What is expected of a person, who has no temperament on show.
    "": Temperament(helps=0.65, slips=0.04, whims=0.2, bold=0.15, firm=0.3),
}


def name_of(id_: str) -> str:
    return str(chapter("cast_" + id_).group("lines", "stand_in")[0]["text"])


def temperament_of(id_: str) -> str:
    return str(chapter("cast_" + id_).group("lines", "temperament")[0]["text"])


def filling(names: list[str], chance: Chance) -> list[str]:
    """Enough stand-ins to bring these players up to a full crew, and none with a name of theirs."""
    taken, free = [likeness(name) for name in names], list(CAST_IDS)
    chosen: list[str] = []
    while len(names) + len(chosen) < FULL_CREW:
        id_ = free.pop(chance(len(free)))
        if likeness(name_of(id_)) not in taken:
            chosen.append(id_)
    return chosen
