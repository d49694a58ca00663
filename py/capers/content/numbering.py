"""The numbers or bullets down the side of a pasted table.

Only the whole column can tell its dice from the numbers in its entries: "1 Sharks, 2 Geese" has
dice, and "1 robot, 12 monkeys" has none.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.host import host
from capers.recall import by_text
from capers.text import without_marker

if TYPE_CHECKING:
    from capers.content.grid import Rows

NUMBER, DASH = r"(?:0\d{3}|1000|\p{Nd}{1,3})%?", "[-‐‑‒–—−－ー~～〜]"
TIGHT = f"[<≤]?{NUMBER}(?:{DASH}{NUMBER})?[+＋]?"
# These spaced forms may instead be a row's number and then its entry's, as in "1 - 12 monkeys".
JOIN = f" ?(?:{DASH}|[,;/&]|[.][.]+|…|to|or|a|bis) ?" + r"(?!000)"
LOOSE = f"[<≤]?{NUMBER}(?:{JOIN}{NUMBER})*(?:[+＋]| or (?:less|lower|more|higher))?"
# Two dice that are read as tens and units: "1-1", "1-2" and on to "6-6".
PAIR = r"\p{Nd}[-–, ]\p{Nd}"
OPENING = r"^(?:(?:[-*•]|#+) )?[#(（\[【]?"
# Its first form is a row of dots that leads the eye to the entry.
PUNCTUATION = (
    r" ?(?:(?:[.…·] ?){3,}|…|[.:,;](?!\p{Nd})|[)）\]】．：、，=→]|[-–—]>?(?= ))(?:[.:)>]|-(?= ))? ?"
)
CLOSING = f"(?:({PUNCTUATION}|$)| |{DASH}" + r"(?=\p{L}))"
# A spreadsheet turns the range "1-2" into a date.
DATE = r"^(?:\d\d?[-. ]+\p{L}{3}\.?|\p{L}{3}-\d\d?|\d+([-/.])\d\d?\1\d+|\d\d?月\d\d?日)$"
# As in "d6", "2W6" or "1d%".
DICE = r"(?<![a-z\d])[\d０-９]?[dwｄ](?:[\d０-９]{1,3}|%)(?![a-z\d])"
# How many lines that start with a number, such as "100 Guards", may come before the first row.
FALSE_STARTS = 3


class Roll:
    """The number or range that starts a cell."""

    def __init__(self, numbers: list[int], rest: str, is_sure: bool) -> None:
        # On percentile dice, 00 is 100.
        self.low, self.high = numbers[0], numbers[-1] or (100 if numbers[0] else 0)
        self.rest = rest
        # A cell of its own or a stop after it shows that it is no part of the entry.
        self.is_sure = is_sure

    def follows(self, other: Roll) -> bool:
        # On a table of two dice read as tens and units, 21 follows 16.
        is_next_ten = other.high > 11 and self.low == other.high // 10 * 10 + 11
        return (self.low or 100) == other.high + 1 or is_next_ten


def numbers_in(text: str) -> list[int]:
    """In any script. Unicode puts each zero at a multiple of 16, or in India's scripts 6 later."""
    numbers = []
    for digits in host.replace(r"\P{Nd}+", " ", text).split():
        value = 0
        for code in map(ord, digits):
            value = value * 10 + (code - 6 * (0x966 <= code < 0xDF0)) % 16
        numbers.append(value)
    return numbers


def _starts_with_a_word(cell: str) -> bool:
    """Most cells do, and then the browser need not be asked about them."""
    return cell[:1].isalpha() and cell[1:2] not in ".)"


def _roll(token: str, cell: str) -> Roll | None:
    found = host.match(f"{OPENING}({token}){CLOSING}", cell)
    if not found:
        return None
    rest = cell[len(found[0]) :]
    numbers = numbers_in(found[1])
    if token == PAIR:
        numbers = [numbers[0] * 10 + numbers[1]]
    return Roll(numbers, rest, bool(found[2]) or not rest)


@by_text
def _readings(cell: str) -> list[Roll]:
    """As LOOSE, as TIGHT and as a PAIR; or none, if it starts with no number."""
    loose = None if _starts_with_a_word(cell) else _roll(LOOSE, cell)
    return [loose, _roll(TIGHT, cell) or loose, _roll(PAIR, cell) or loose] if loose else []


def is_roll(cell: str) -> bool:
    """Whether it holds a roll and nothing else."""
    return len(cell) < 20 and any(not roll.rest for roll in _readings(cell))


def is_figure(cell: str) -> bool:
    """A roll, or any other number that is no entry, such as a chance of 12.5%."""
    return is_roll(cell) or (cell[:1].isdigit() and bool(host.match(r"^[\d.,/% ]+$", cell)))


def first_cell(row: list[str]) -> int:
    for place, cell in enumerate(row):
        if cell:
            return place
    return 0


def _steps(rolls: list[Roll]) -> int:
    return len([roll for before, roll in zip(rolls, rolls[1:]) if roll.follows(before)])


def _candidates(rows: Rows) -> list[tuple[int, Roll]]:
    """Each row that starts with a number, read in the way that keeps the most of them in order."""
    ways: list[list[tuple[int, Roll]]] = [[], [], []]
    for place, row in enumerate(rows):
        cell = row[first_cell(row)] if row else ""
        is_date = len(row) > 1 and len(cell) < 11 and host.match(DATE, cell)
        for way, roll in zip(ways, [Roll([0], "", True)] * 3 if is_date else _readings(cell)):
            way.append((place, roll))
    steps = [_steps([roll for _place, roll in way]) for way in ways]
    return ways[steps.index(max(steps))]


def _run(found: list[tuple[int, Roll]]) -> list[tuple[int, Roll]]:
    """Those that count up from the first. A second table may start again."""
    run = found[:1]
    for n in range(1, len(found)):
        roll, after = found[n][1], found[n + 1 : n + 2]
        starts_again = roll.low == 1 and len(run) > 1 and after and after[0][1].follows(roll)
        if (roll.is_sure and run[0][1].is_sure) or roll.follows(run[-1][1]) or starts_again:
            run.append(found[n])
    return run


def _likelihood(run: list[tuple[int, Roll]]) -> tuple[int, bool, int]:
    """A long run from 1 is likeliest. A title such as "1. Guards" is numbered unlike its rows."""
    place, first = run[0]
    return len(run) - (first.low > 1), first.is_sure == run[-1][1].is_sure, -place


def starts_small(text: str) -> bool:
    first = text[:1]
    return first.islower() if first < "\x80" else not host.replace(r"\p{Ll}", "", first)


def _numbered(rows: Rows) -> list[tuple[int, Roll]]:
    found = _candidates(rows)
    if not found or all(is_roll(cell) for row in rows for cell in row if cell):
        return []
    upwards = [roll for _place, roll in reversed(found)]
    if len(found) > 3 and upwards[0].low == 1 and _steps(upwards) == len(found) - 1:
        return found
    runs = [_run(found[start:]) for start in range(min(FALSE_STARTS, len(found)))]
    run = max(runs, key=_likelihood)
    top, first = run[0]
    rolls = [roll for place, roll in found if place >= top]
    above = [" ".join(row) for row in rows[:top] if row]
    is_announced = any(host.match(DICE, line) for line in above[-3:])
    if len(rolls) < 2:
        is_one_row = first.low == 1 and (first.is_sure or first.high > 1)
        return run if is_one_row and (is_announced or not first.rest) else []
    # "2 geese" counts them, and "2 Geese" is more likely the second row.
    counts = all(starts_small(roll.rest) and roll.low == roll.high for roll in rolls)
    if counts and not (first.is_sure or is_announced):
        others = [row for place, row in enumerate(rows) if place > top and any(row)]
        are_wrapped = len([r for r in others if not starts_small(r[first_cell(r)])]) < len(run)
        return run if first.low < 2 and len(run) == len(rolls) and are_wrapped else []
    ascends = all(roll.low > before.high for before, roll in zip(rolls, rolls[1:]))
    if ascends and _steps(rolls) * 2 >= len(rolls) - 1:
        # A row or two may have been taken out.
        run = found[-len(rolls) :]
    if len(run) < 2:
        return []
    is_whole = is_announced or first.low < 2 or len(run) > 2 or first.low < first.high
    return run if first.is_sure or (is_whole and len(run) * 3 >= len(rolls) * 2) else []


def without_dice(rows: Rows) -> tuple[Rows, dict[int, Roll]]:
    """The rows with their numbers blanked, and the roll of each row that had one, by its place."""
    rows, rolls = list(rows), dict(_numbered(rows))
    for place, roll in rolls.items():
        row, cell = rows[place], first_cell(rows[place])
        rows[place] = row[:cell] + [roll.rest] + row[cell + 1 :]
    return rows, rolls


@by_text
def _unmarked(cell: str) -> str:
    return cell if _starts_with_a_word(cell) else without_marker(cell)


def without_bullets(rows: Rows) -> tuple[Rows, list[int]]:
    """And the places of the rows that had one."""
    bare, places = [], []
    for place, row in enumerate(rows):
        at = first_cell(row)
        # "o" is one of Word's bullets.
        rest = "" if not row or (row[at] == "o" and row[1:]) else _unmarked(row[at])
        if row and rest != row[at]:
            places += [] if row[at][0] == '"' else [place]
            # Word puts a tab after a bullet, which makes no column.
            row = row[:at] + [rest] + row[at + 1 :] if rest else row[at + 1 :] or [""]
        bare.append(row)
    return bare, places
