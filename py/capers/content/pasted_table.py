"""Telling a pasted table's entries from its title, its header, its wrapped lines and its notes."""

from __future__ import annotations

import binascii
from typing import TYPE_CHECKING

from capers.content.grid import is_rule, rows_of
from capers.content.layouts import across, upright
from capers.content.numbering import (
    DICE,
    first_cell,
    is_figure,
    starts_small,
    without_bullets,
    without_dice,
)
from capers.host import host
from capers.language import _
from capers.recall import by_text
from capers.text import any_of, clean, filled

if TYPE_CHECKING:
    from collections.abc import Container

    from capers.content.grid import Rows
    from capers.content.numbering import Roll

# Translators: words, with commas between them, that head a column of a pasted table.
COLUMN = any_of(
    "owners?,moods?,places?,guards?,twists?,tropes?,scenes?,#,dice,id",
    _("roll, die, result, entry, name, text, location, locations"),
)
# A heading wherever it stands, and one that is a heading only at the top.
SECTION = "^#+ |[:：]$"
HEADING = (
    rf"^(?:random )?{COLUMN}(?: {COLUMN}| table| ?\(.*\))?$"
    + rf"|^{DICE}(?: {COLUMN}|[:：].*)?$|^d\d+ |\({DICE}\)$"
)
# Its last form is a page's number, or a stray sign.
NOTE = r"^(?:\^\S+$|[*†‡※]|https?://|(?:source|notes?|page|p\.)[: ] ?\S|©|[\d\p{P} ]+$)"
# Each has the words that it marks as its last group.
MARKUP = (
    r"\[\[(?:[^\]|]*\|)?([^\]]+)\]\]",
    r"!?\[([^\]]+)\]\((?:[^() ]|\([^()]*\))*\)",
    r"(?<![*\\])(\*{1,3}|`|==)(?![ *=~])(.+?)(?<![ *\\])\1",
    r"(?<![\p{L}\d_\\])(_{1,3})(?![ _])(.+?)(?<![ _])\1(?![\p{L}\d])",
    r"\[([biu])\](.+?)\[/\1\]",
)
# What is struck through, a footnote's mark, and the backslash before a sign.
UNSEEN = r"~~[^~]+~~ ?|\[\^\w+\]|(?<=\S)\[\d\d?\]|\\(?=[|*_.#\[\]-])"
SIGNS_OF_MARKUP = r"[*_`\[\\<&~=ﬀ-ﬄ]"
# These scripts put no space where a line was broken.
UNSPACED = r"^[\u3000-\u30ff\u4e00-\u9fff\uff00-\uffef]{2}$"
ENDS_A_SENTENCE = "[.!?…。！？]$"
TITLE_WORD = rf"(?<!\p{{L}})(?:{COLUMN}|{DICE}|random|list|tables?|ideas|encounters)(?!\p{{L}})"
GUARDS = _("Guards")
MOST_TITLES = 3


class Line:
    """One row of the paste. Its `key` stays the same while other rows are typed or deleted."""

    def __init__(self, key: str, written: list[str], cells: list[str]) -> None:
        self.key, self.written, self.cells = key, written, cells
        self.is_entry = True
        # The keys of the rows below that were read as the rest of this one.
        self.wrapped: list[str] = []
        # Whether it could well have been read another way.
        self.is_doubtful = False

    def words(self) -> str:
        return " ".join(filled(self.written))


def keyed(rows: Rows, cells: Rows) -> list[Line]:
    lines, counts = [], {0: 0}
    for row, its_cells in zip(rows, cells):
        code = binascii.crc32("\t".join(row).encode()) & 0xFFFFFFF
        counts[code] = counts.get(code, 0) + 1
        lines.append(Line(f"{code}x{counts[code]}", row, its_cells))
    return lines


@by_text
def _plain(cell: str) -> str:
    """Without Markdown's emphasis and links."""
    if not host.match(SIGNS_OF_MARKUP, cell):
        return cell
    for pattern in MARKUP:
        found = host.match(pattern, cell)
        while found:
            cell = cell.replace(found[0], found[-1], 1)
            found = host.match(pattern, cell)
    return clean(host.unescape(host.replace("<br ?/?>", " ", host.replace(UNSEEN, "", cell))))


def _is_heading(line: Line) -> bool:
    cells = filled(line.written)
    parts = cells if len(cells) > 1 else host.replace(" ?[,;] ?", "\t", cells[0]).split("\t")
    headings = [part for part in parts if host.match(HEADING, part)]
    is_header = bool(headings) if len(cells) > 1 else len(headings) == len(parts)
    return is_header or bool(host.match(SECTION, line.words()))


def _join(line: Line, below: Line) -> None:
    """A lone cell goes on from the row's last, and a cell in a column from the one above it."""
    cells, at = list(line.cells), first_cell(below.cells)
    if len(below.cells) == 1 or at >= len(cells):
        at = max([0] + [place for place, cell in enumerate(cells) if cell])
    start, rest = cells[at], filled(below.cells)[0]
    is_broken_word = start[-1:] == "-" and start[-2:-1] != " "
    gap = "" if not start or is_broken_word or host.match(UNSPACED, start[-1] + rest[0]) else " "
    cells[at] = start + gap + rest
    line.cells = cells
    # A hyphen may be the printer's, and a capital may begin something else.
    line.is_doubtful |= bool(start) and (is_broken_word or not starts_small(rest))
    line.wrapped += [below.key] if start else []


class PastedTable:
    """`label` is the list's name. `saved` are the entries that it had already, and `restored` the
    keys of rows that the GM wants as entries, whatever they look like."""

    def __init__(
        self, text: str, label: str, has_bars: bool, saved: Container[str], restored: Container[str]
    ) -> None:
        raw = rows_of(text, has_bars)
        rows = list(raw)
        if host.match(SIGNS_OF_MARKUP, text):
            # The signs in a scene that has been saved, or written in its form, are its own.
            rows = [[cell.replace("\\|", "|") for cell in row] for row in raw]
            rows = [r if has_bars and r and r[0] in saved else list(map(_plain, r)) for r in rows]
        rows = upright(rows if has_bars or text in saved else across(rows))
        self._rules = [place for place, row in enumerate(rows) if is_rule(row)]
        self._has_bars = "|" in text
        # In Markdown, what stands outside the bars is no part of the table.
        self._is_fenced = self._has_bars and any(len(rows[place]) > 1 for place in self._rules)
        for place in self._rules:
            rows[place] = []
        cells, self._rolls = without_dice(rows)
        cells, bulleted = without_bullets(cells)
        self._label, self._bulleted, self._is_prose = label, bulleted, has_bars
        if len(self._rolls) > 2 and not any(
            any(cells[n]) for n in range(min(self._rolls), max(self._rolls) + 1)
        ):
            # A PDF may give all of one column, and then all of the next.
            rows = [[] if place in self._rolls else row for place, row in enumerate(rows)]
            self._rolls = {}
        self._all = keyed(rows, cells)
        self.lines = [line for line in self._all if any(line.written) and line.cells]
        self._saved, self._restored = saved, restored
        self.header: list[str] = []
        if self._rolls or (len(bulleted) > 1 and len(bulleted) * 3 > len(self.lines)):
            self._read_marked(sorted(self._rolls) or bulleted)
        elif self.lines:
            bold = [row[0][:2] == "**" == row[0][-2:] for row in raw if row]
            self._read_unmarked(bold[0] and not any(bold[1:]))
        for line in self.lines:
            line.is_entry = line.is_entry or line.key in restored

    def _leave_out(self, line: Line) -> None:
        line.is_entry = False
        if len(line.written) > 1 and not any(each.is_entry for each in self._above(line)):
            self.header = line.written

    def _above(self, line: Line) -> list[Line]:
        return self.lines[: self.lines.index(line)]

    def _read_marked(self, places: list[int]) -> None:
        """Above the first number or bullet is a title, and below one is the rest of its row."""
        marked, wrapped = set(places), set()
        # A table that is pasted among saved entries leaves them be.
        is_new = self._all[places[0]].words() not in self._saved
        row: Line | None = None
        for place, line in enumerate(self._all):
            if place in marked:
                row = line
            elif not any(line.cells) or (is_new and filled(line.cells)[0] in self._saved):
                continue
            elif row is None or self._stands_apart(place, places):
                self._leave_out(line)
            elif line.key in self._restored or len(filled(line.cells)) > 1:
                row = line
            else:
                _join(row, line)
                wrapped.add(line.key)
        self.lines = [line for line in self.lines if line.key not in wrapped and any(line.cells)]

    def _stands_apart(self, place: int, places: list[int]) -> bool:
        line, words = self._all[place], self._all[place].words()
        above = [each for each in places if each < place][-1]
        # The header, or the title, comes again at the top of a new page.
        if any(line.written == each.written for each in self._all[: places[0]]):
            return True
        # A bullet in a numbered list is a detail of its row.
        if (self._is_fenced and len(line.written) == 1) or place in self._bulleted:
            return True
        if host.match(NOTE, words) or (host.match(SECTION, words) and not starts_small(words)):
            return True
        row, at = self._all[above], first_cell(line.cells)
        if (
            line.cells[1:]
            and any(row.cells)
            and at < first_cell(row.cells)
            and not any(line.cells[at + 1 :])
        ):
            # It lies across the table, from the column of dice.
            return True
        if starts_small(words) and not _is_heading(line):
            return False
        if not self._all[place - 1].is_entry:
            return True
        is_after_gap = any(self._all[above].cells) and not all(
            each.written for each in self._all[above:place]
        )
        below = [each for each in places if each > place][:1]
        if not below:
            return is_after_gap
        rolls: list[Roll] = [self._rolls[each] for each in (above, below[0]) if self._rolls]
        starts_again = not rolls or rolls[1].low < rolls[0].low
        return starts_again and (is_after_gap or _is_heading(line))

    def _has_title(self, is_bold: bool) -> bool:
        """The first line is one if it is unlike all the others in one of these ways."""
        first, others = self.lines[0], self.lines[1:9]
        words, start = first.words(), self._all.index(first)
        if not others or words in self._saved:
            return False

        def is_alone_in(pattern: str) -> bool:
            return [e for e in [first] + others if host.match(pattern, e.words())] == [first]

        gaps = [n for n in range(start, self._all.index(others[-1])) if not self._all[n].written]
        is_shouted = " " in words and [e.words().isupper() for e in self.lines[:3]] == [1, 0, 0]
        if is_bold or is_shouted or len(others) < 2:
            return is_bold or is_shouted
        is_phrase = words[-1] not in ".!?" and not first.written[1:]
        names_the_list = is_phrase and is_alone_in(rf"(?<!\p{{L}}){self._label}(?!\p{{L}})")
        # "Museum guards" may as well be the first of them.
        if names_the_list and self._label != GUARDS:
            return True
        is_long = len(words) > 2 * max([10] + [len(each.words()) for each in others])
        is_like_a_title = is_phrase and (names_the_list or is_long or is_alone_in(TITLE_WORD))
        first.is_doubtful = is_like_a_title or (len(first.written) > 1 and not self._is_prose)
        stands_alone = (gaps == [start + 1] and others[2:]) or all(e.written[1:] for e in others)
        asks = words.endswith(("?", "？", "…", "...")) and is_alone_in(ENDS_A_SENTENCE)
        return bool(is_phrase and stands_alone) or (asks and not self._is_prose)

    def _heads_numbers(self, n: int) -> bool:
        """A word above a column of numbers names it."""
        cells, below = self.lines[n].cells, [line.cells for line in self.lines[n + 1 : n + 9]]
        return len(below) > 1 and any(
            host.match(r"^[\p{L} ]+$", cell) and all(r[at:] and is_figure(r[at]) for r in below)
            for at, cell in enumerate(cells)
        )

    def _read_unmarked(self, has_bold_title: bool) -> None:
        top = self.lines[: min(MOST_TITLES, len(self.lines) - 1)]
        # In "d6 goblins, d4 rats" the dice are the entries' own.
        has_dice = (
            len([e for e in self.lines[:9] if host.match(f"^{DICE} (?!{COLUMN}$)", e.words())]) > 1
        )
        count = int(self._has_title(has_bold_title))
        for n, line in enumerate(top):
            is_ruled = self._all.index(line) + 1 in self._rules[:1] and (
                not n or self._has_bars or line.written[1:]
            )
            is_header = len(line.written) > 1 and all(len(each.written) == 1 for each in top[:n])
            is_named = (n == count or is_header) and not has_dice and _is_heading(line)
            if is_ruled or is_named or (is_header and self._heads_numbers(n)):
                count = n + 1
        for line in self.lines[:count]:
            self._leave_out(line)
        for line in self.lines[count:]:
            is_outside = self._is_fenced and len(line.written) == 1
            if (is_outside and line.words() not in self._saved) or line.written[0][:2] in (
                "# ",
                "##",
            ):
                line.is_entry = False

    def columns(self) -> list[int]:
        """Those that hold words, the likeliest to hold the entries first."""
        rows = [line.cells for line in self.lines if line.is_entry]
        rows = [row for row in rows if row[1:]] or rows
        full: list[int] = []
        sparse: list[int] = []
        for column in range(max([1] + [len(row) for row in rows])):
            words = {row[column] for row in rows if row[column:] and row[column]}
            if not all(is_figure(word) for word in words):
                (full if len(words) * 2 > len(rows) else sparse).append(column)
        return full + sparse or [0]
