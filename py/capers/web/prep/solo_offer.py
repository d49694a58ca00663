"""The heist and the three characters that #solo offers. They stay the same until one is taken."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.tables import tables_of
from capers.session.commands.sheets import completed
from capers.session.heists import generate_after

if TYPE_CHECKING:
    from capers.content.tables import PackRef
    from capers.rules.chance import Chance
    from capers.rules.heist import Heist
    from capers.session.state import Sheet

CHARACTERS = 3


class SoloOffer:
    def __init__(self, pack: PackRef, last: Heist, chance: Chance) -> None:
        self.pack, tables = pack, tables_of(pack)
        self.heist = generate_after(last, tables, chance)
        self.sheets: list[Sheet] = []
        blank: Sheet = {"name": "", "character": "", "trope": "", "adjectives": []}
        for _count in range(CHARACTERS):
            self.sheets.append(completed(blank, self.sheets, tables.tropes(), chance))
