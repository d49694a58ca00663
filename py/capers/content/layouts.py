"""Tables that are not set out as one numbered row below another, made into ones that are."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.numbering import NUMBER, is_figure, is_roll, numbers_in, starts_small
from capers.host import host
from capers.text import filled

if TYPE_CHECKING:
    from capers.content.grid import Rows

# What else counts a list's rows.
ORDINALS = (
    "A B C D E F G H I J K L",
    "I II III IV V VI VII VIII IX X XI XII",
    "一 二 三 四 五 六 七 八 九 十",
)
ROLL = f"({NUMBER}(?:[-–]{NUMBER})?)"
# Each has a roll and a row's words as its groups: "1Docks", "Roll 1: Docks" and "Docks (1-2)".
ODD_ROLLS = (
    rf"^{ROLL}(\p{{L}}.*)",
    rf"^\p{{L}}+ ?{ROLL}(?:[:：] ?|$)(.*)",
    rf"^(?=.* \(?{ROLL}\)?$)(.*) ",
)
# What may divide a list on one line, the surest first.
DIVIDERS = (" ?[•|;；] ?| / ", " ?[,、] ?")
BEFORE_A_NUMBER = rf"(?=[ ,;] ?\(?{NUMBER}(?:[.:)．：] ?| )[^\d\s])(?<![,;])"


def _in_digits(rows: Rows) -> Rows:
    """With numbers for letters or numerals that count three rows or more."""
    initials = {row[0][:1] for row in rows if row}
    for ordinals in [each.split() for each in ORDINALS if each[0] in initials]:
        counted, marks = list(rows), list(ordinals)
        for place, row in enumerate(rows):
            mark = marks[0] if marks and row else ""
            if mark and row[0].startswith((mark + ".", mark + ")", mark + "、")):
                marks.pop(0)
                counted[place] = [str(len(ordinals) - len(marks)) + row[0][len(mark) :]] + row[1:]
        if len(ordinals) - len(marks) > 2:
            return counted
    return rows


def _rolls_first(rows: Rows) -> Rows:
    """Unless the numbers are the entries' own, as in "1st, 2nd", "1匹, 2匹" or "Pier 1, Pier 2"."""
    full = [row for row in rows if row]
    for pattern in ODD_ROLLS if full[2:] else ():
        if not host.match(pattern, full[len(full) // 2][0]):
            continue
        moved, initials, high = list(rows), [], 0
        for place, row in enumerate(rows):
            found = host.match(pattern, row[0]) if row else []
            if found and numbers_in(found[1])[0] == high + 1 and not starts_small(found[2] or "A"):
                moved[place], high = (
                    [f"{found[1]}. {found[2]}".strip()] + row[1:],
                    numbers_in(found[1])[-1],
                )
                initials.append((found[2] + "".join(row[1:]))[:1])
        if initials[2:] and len(set(initials)) > 1:
            return moved
    return rows


def _pieces(line: str, step: int) -> list[tuple[int, str]]:
    """Cut wherever the number comes that is `step` more than the last."""
    first, *others = host.replace(BEFORE_A_NUMBER, "\n", line).split("\n")
    pieces = [(numbers_in(first)[0], first)]
    for other in others:
        number, words = pieces[-1]
        is_range = is_roll(f"{words} {number + step}")
        if numbers_in(other)[0] == number + step and not is_range:
            pieces.append((number + step, other.lstrip(" ,;")))
        else:
            pieces[-1] = (number, words + other)
    return pieces


def _run_together(rows: Rows) -> Rows:
    """As in "1 Geese 2 Bats 3 Owls", or a PDF's "1 Geese 4 Bats" for two rows side by side."""
    alone = [n for n, row in enumerate(rows) if len(row) == 1 and not row[0][:1].isalpha()]
    places = [n for n in alone if host.match(rf"^\(?{NUMBER}", rows[n][0])]
    for step in (len(places), 1) if places else ():
        if not _pieces(rows[places[0]][0], step)[1:]:
            continue
        pieces = sorted([piece for n in places for piece in _pieces(rows[n][0], step)])
        is_whole = [number for number, _words in pieces] == list(range(1, len(pieces) + 1))
        # "1 king and 2 queens" is one entry.
        counts = all(host.replace(r"^\d+ \p{Ll}", "", words) != words for _number, words in pieces)
        if is_whole and len(pieces) >= 2 * len(places) - 1 and not (counts and step == 1):
            below = [row for n, row in enumerate(rows) if n > places[0] and n not in places]
            return rows[: places[0]] + [[words] for _number, words in pieces] + below
    return rows


def _one_above_another(rows: Rows) -> Rows:
    """A long table is often printed in halves side by side, which its numbers give away."""
    body = [row for row in rows if len(row) > 3 and is_roll(row[0])]
    for half in range(2, len(body[0]) - 1 if len(body) > 1 else 0):
        last = [row for row in rows if row and is_roll(row[0])][-1]
        start = body[0][half]
        is_next = is_roll(start) and 0 < numbers_in(start)[0] - numbers_in(last[0])[-1] < 6
        if is_next and all(not row[half:] or not row[half] or is_roll(row[half]) for row in body):
            rest = [row[half:] for row in body if any(row[half:])]
            if all(a[0] != b[0] and a[0] not in ("1", "2") for a, b in zip(rest, rest[1:])):
                return [row[:half] for row in rows] + _one_above_another(rest)
    return rows


def across(rows: Rows) -> Rows:
    """Every cell is an entry in a table of one row, or in one with its dice along the top."""
    full = [row for row in rows if row]
    if len(full) == 1 and not full[0][1:] and full[0][0][-1:] not in ".!?。":
        label, line = host.match(
            r'^([^\d,;]*(?:\(d\d+\))?[:：] ?)?(?:\[(?="))?(.*?)(?:(?<=")\])?$', full[0][0]
        )[1:]
        for least, divider in enumerate(DIVIDERS, 3):
            listed = filled(host.replace(divider, "\t", line).split("\t"))
            if len(listed) >= least and all(cell.count(" ") < 5 for cell in listed):
                return [[cell.strip()] for cell in filled([label]) + listed]
    for place, row in enumerate(rows[:4]):
        dice = filled(row[1:])
        if dice[1:] and all(is_roll(cell) for cell in dice) and rows[place + 1 :]:
            cells = [cell for each in rows[place + 1 :] for cell in filled(each)]
            words = [[cell] for cell in cells if not is_figure(cell)]
            if len(words) * 2 > len(cells):
                return rows[:place] + words
    is_a_row = len(full) == 1 and filled(full[0])[2:] and not is_figure(filled(full[0])[0])
    return [[cell] for cell in filled(full[0])] if is_a_row else rows


def upright(rows: Rows) -> Rows:
    return _one_above_another(_run_together(_rolls_first(_in_digits(rows))))
