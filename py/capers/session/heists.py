"""Rolling a heist on a pack's tables, and the GM's own changes to it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.tables import lacks_drawing
from capers.language import _
from capers.refusal import Refusal
from capers.rules.heist import LINE_TABLES, PUBLIC_LINES, lines_of, roll_line, with_lines
from capers.session import limits
from capers.text import typed

if TYPE_CHECKING:
    from capers.content.tables import Tables
    from capers.rules.chance import Chance
    from capers.rules.heist import Heist, Line

# A table may have no entry that will do, so rolling until one does must stop somewhere.
TRIES = 1000


def _words(line: Line) -> Line:
    """Without its picture, which makes it no other line."""
    return {"ids": line["ids"], "own": line["own"]}


def _changed(heist: Heist, changes: Heist, tables: Tables, chance: Chance) -> Heist:
    location = (heist | changes)["location"]
    compared = changes | {"location": _words(location)}
    changed = with_lines(heist, compared, chance, tables.for_line("true_location"))
    return changed | {"location": location}


def _fits(heist: Heist, key: str, line: Line, locked: list[str]) -> bool:
    """The two locations must differ, and a locked true one is never pushed aside."""
    if key == "true_location":
        return line != _words(heist["location"])
    return key != "location" or "true_location" not in locked or line != heist["true_location"]


def _is_on(tables: Tables, key: str, ids: list[str]) -> bool:
    entries = tables.for_line(key)
    return all(id_ in dict(entries[table]) for table, id_ in zip(LINE_TABLES[key], ids))


def _rolled(
    heist: Heist,
    key: str,
    locked: list[str],
    tables: Tables,
    chance: Chance,
    unlike: Line | None = None,
) -> Line:
    entries = tables.for_line(key)
    for _try in range(TRIES):
        line = roll_line(key, chance, entries)
        if line != unlike and _fits(heist, key, line, locked):
            return line
    raise Refusal(_("This pack has no other entry for that line."))


def generate(
    tables: Tables, chance: Chance, heist: Heist | None = None, locked: list[str] | None = None
) -> Heist:
    """Roll every line that is not locked."""
    heist, locked = heist or {}, locked or []
    free = [key for key in PUBLIC_LINES + ("twist",) if key not in locked]
    rolled = {key: _rolled(heist, key, locked, tables, chance) for key in free}
    return _changed(rolled, lines_of(heist, locked), tables, chance)


def generate_after(last: Heist, tables: Tables, chance: Chance) -> Heist:
    """With another twist than the last game's, if the tables have one."""
    heist = generate(tables, chance)
    is_same = heist["twist"] == last.get("twist") and len(dict(tables.entries["twist"])) > 1
    return reroll(heist, "twist", [], tables, chance) if is_same else heist


def reroll(heist: Heist, key: str, locked: list[str], tables: Tables, chance: Chance) -> Heist:
    """Roll one line until it differs, or the tap would seem to have done nothing."""
    line = _rolled(heist, key, locked, tables, chance, _words(heist[key]))
    return _changed(heist, {key: line}, tables, chance)


def rewrite(
    heist: Heist,
    key: str,
    ids: list[str],
    own: str,
    locked: list[str],
    tables: Tables,
    chance: Chance,
    picture: str = "",
) -> Heist:
    """Set one line to the GM's own words or, where there are none, to the picked entries."""
    own = typed(own, limits.HEIST_LINE, "own")
    line: Line = {"ids": [] if own else ids, "own": own}
    if not (own or _is_on(tables, key, ids)):
        raise Refusal(_("Pick an entry from the table, or type your own."), "own")
    if not _fits(heist, key, line, locked):
        raise Refusal(_("The true location must differ from the first one."))
    if picture and lacks_drawing(key, line):
        line["picture"] = picture
    return _changed(heist, {key: line}, tables, chance)


def mended(heist: Heist, locked: list[str], tables: Tables, chance: Chance) -> Heist:
    """Roll only the lines that are not locked, and whose entries the tables no longer have."""
    sound = [key for key in heist if key in locked or _is_on(tables, key, heist[key]["ids"])]
    return generate(tables, chance, heist, sound)
