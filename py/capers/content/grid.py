"""A paste as rows and columns, from a spreadsheet, a CSV file, Markdown or a PDF."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.host import host
from capers.recall import by_text
from capers.text import clean_cells, filled

if TYPE_CHECKING:
    Rows = list[list[str]]

# Enough lines, from the top and from the end, to tell what divides the columns.
SAMPLE, LAST = 12, 3
START, END = r"(?<![^\n])", r"(?![^\n])"
# A bar after a backslash is text.
BAR = r"(?<!\\)[|｜│]"
# The "page|" of a wiki's [[page|label]].
WIKI_PAGE = r"(?<=\[\[)[^\]|\n]*\|"
# Columns that are lined up with spaces. Two after a full stop only end a sentence.
GAP = r"(?<=[^\s.!?]) {2,}(?=\S)"
# The line under a header, or between two parts of a list.
RULE = r"^(?:[-=_*+:─━┼├┤┌┬┐└┴┘ ]{3,}|:?-+:?(?: :?-+:?)+|:?--:?|`{3}\w*)$"


def _sample(lines: list[str]) -> list[str]:
    lines = [line for line in lines if line.strip()]
    return lines[:SAMPLE] + lines[SAMPLE:][-LAST:]


def _most(pattern: str, lines: list[str]) -> bool:
    """Or the last few. A table may have a title, a footnote, or older entries above it."""
    found = [bool(host.match(pattern, line)) for line in lines]
    return sum(found) > max(1, len(lines) // 2) or sum(found[-LAST:]) == LAST


def _bars_as_tabs(text: str) -> str:
    inside = host.replace(f"{WIKI_PAGE}|{START}[ >]*{BAR}|{BAR} *{END}", "", text)
    return host.replace(f" *{BAR} *", "\t", inside)


def _csv_sign(lines: list[str]) -> str:
    """A program puts no space after the comma that ends a cell, and a person does."""
    if _most(r"^\d+(?:,\d+)+[ .:)][^,]*$|^\d+[.)] [^;]*$", lines):
        # A numbered list, whose commas are in its words or between the faces of a die.
        return ""
    lines = [host.replace(r"&#?\w+;", "", line) for line in lines]
    for sign in ";,":
        ends_a_cell = rf'(?<!\d){sign}(?! )|\d{sign}(?! |\d\d\d\b)|"{sign} *"|^\d+{sign} *"'
        is_headed = _most(rf"^\d[^ ]*{sign} ", lines) and host.match(
            f"^[^\\d ][^ ]*{sign} ", lines[0]
        )
        if is_headed or _most(ends_a_cell, lines):
            return sign
    return ""


def _csv_rows(text: str, sign: str) -> Rows:
    rows = host.rows(host.replace(f'(?<=["\\d]{sign}) +(?=")', "", text), sign)
    numbered = [place for place, row in enumerate(rows) if row and row[0][:1].isdigit()]
    header = numbered[0] - 1 if numbered else -1
    for place, row in enumerate(rows):
        # In "1,Geese, ganders" the second comma is in the words, unless the header has room for it.
        is_headed = header >= 0 and (place == header or (row and row[0][:1].isdigit()))
        width = len(rows[header]) if is_headed else 1
        for at in range(len(row) - 1, 0, -1):
            if len(row) > width and row[at][:1] == " " and not row[at - 1].isdigit():
                row[at - 1] += sign + row.pop(at)
    return rows


def _tidy(row: list[str]) -> list[str]:
    return [" ".join(cell.split()) for cell in row]


# A list is read again as it is typed, and most of its lines are then as they were.
_clean = by_text(lambda line: clean_cells(line).split("\n"))
_barred = by_text(lambda line: _tidy(_bars_as_tabs(line).split("\t")))
_alone = by_text(lambda line: _tidy([line]))


def _split(lines: list[str], has_bars: bool) -> Rows:
    text = "\n".join(lines)
    sample, has_tabs = _sample(lines), "\t" in text
    if any(bar in text for bar in "|｜│") and (
        has_bars
        or (not has_tabs and _most(BAR, [host.replace(WIKI_PAGE, "", line) for line in sample]))
        or host.match(f"{START}[ >]*{BAR}", text)
    ):
        if not has_tabs:
            return [_barred(line) for line in lines]
        text = _bars_as_tabs(text)
    elif text.count("\t") < 2:
        # One tab may be a stray in a cell.
        sign = _csv_sign(sample)
        if sign:
            return [_tidy(row) for row in _csv_rows(text, sign)]
        if _most(GAP, sample):
            text = host.replace(GAP, "\t", text)
        elif not has_tabs and '\n"' not in "\n" + text:
            return [_alone(line) for line in lines]
    return [_tidy(row) for row in host.rows(text, "\t")]


def is_rule(row: list[str]) -> bool:
    words = " ".join(filled(row))
    return len(words) > 1 and not words[0].isalpha() and bool(host.match(RULE, words))


def rows_of(text: str, has_bars: bool = False) -> Rows:
    """Empty cells and lines keep their place. With `has_bars`, any | ends a cell."""
    lines = (clean_cells(text) if "\r" in text else text).split("\n")
    rows = _split([part for line in lines for part in _clean(line)], has_bars)
    if all(len(row) == 1 or len(filled(row)) < 2 for row in rows):
        # Its tabs only indent it.
        return [filled(row) for row in rows]
    return [row if any(row) else [] for row in rows]
