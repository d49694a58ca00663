"""The GM's own changes to a heist, before a game or during one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.rules.heist import LINE_TABLES, entry_ids, roll_line, with_lines
from capers.session import limits
from capers.session.refusal import Refusal
from capers.session.text import typed

if TYPE_CHECKING:
    from capers.rules.chance import Chance
    from capers.rules.heist import Heist, Line


def reroll(heist: Heist, key: str, chance: Chance) -> Heist:
    """Roll one line until it differs, or the tap would seem to have done nothing."""
    line = heist[key]
    while line == heist[key]:
        line = roll_line(key, chance)
    return with_lines(heist, {key: line}, chance)


def rewrite(heist: Heist, key: str, ids: list[str], own: str, chance: Chance) -> Heist:
    """Set one line to the GM's own words or, where there are none, to the picked entries."""
    own = typed(own, limits.HEIST_LINE, "That line", "own")
    line: Line = {"ids": [] if own else ids, "own": own}
    if not is_line(key, line):
        raise Refusal("Pick an entry from the table, or type your own.", "own")
    if key == "true_location" and line == heist["location"]:
        raise Refusal("The true location must differ from the first one.")
    return with_lines(heist, {key: line}, chance)


def is_line(key: str, line: Line) -> bool:
    if line["own"]:
        return not line["ids"]
    tables = LINE_TABLES[key]
    return len(line["ids"]) == len(tables) and all(
        id_ in entry_ids(table) for table, id_ in zip(tables, line["ids"])
    )
