"""One list of the pack's form: what is typed in its box, and the entries that are read from it."""

from __future__ import annotations

from typing import Any

from capers.content.pack_format import LINE, SHAPE, fault_in_entry
from capers.content.pasted_table import Line, PastedTable, keyed
from capers.content.tables import text_of
from capers.content.typed_entries import (
    SCENE_CELLS,
    THE_WORD,
    has_difficulties,
    line_of,
    read_aloud,
    says_the_word,
    scene_columns,
    scene_in,
    trope_in,
)
from capers.host import host
from capers.recall import by_text
from capers.text import clean, filled, likeness

# The ways to read a box: as a table, each line as it stands, or else by a column's number.
AS_A_TABLE, AS_TYPED = "", "typed"
# A choice is one of these signs and then a row's key.
REMOVED, RESTORED = "-", "+"
# Added to a row's key, for the description that was cut from its name.
DESCRIPTION = "d"
NAME = r"^(.{2,80}?)(?:[:.] |[：。]| [-–—] |—)(.+)"
# On Reddit, an entry is often signed.
SIGNED = r"^(.+?)[-–— (\[]+(/?u/[\w-]+)[)\]]?$"
# How much of a reworded entry, counted from its two ends, shows that it is the same entry.
ENOUGH_ALIKE = 24


class Item:
    """An entry as it was read. `wrapped` are the keys of the rows that were joined to it."""

    def __init__(self, key: str, entry: Any, wrapped: list[str], is_doubtful: bool = False) -> None:
        self.key, self.entry, self.wrapped, self.is_doubtful = key, entry, wrapped, is_doubtful


@by_text
def _has_leftovers(text: str) -> bool:
    """Signs of a table that was not understood: a tag, a bar, or a number alone."""
    return bool(host.match(r"[<\[]/|\||^[\d\p{P} ]+$", text))


def _is_reworded(old: str, new: str) -> bool:
    shared, one, other = 0, old.encode(), new.encode()
    for pairs in (zip(one, other), zip(reversed(one), reversed(other))):
        for a, b in pairs:
            if a != b:
                break
            shared += 1
    return shared >= ENOUGH_ALIKE or shared * 2 >= max(len(one), len(other))


class TypedList:
    """`known` are entries that have been checked already: saved, or from the scene form."""

    def __init__(self, name: str, known: list[Any]) -> None:
        self.name, self._known = name, known
        self._label, self._is_simple = SHAPE.by_name[name].label, name not in ("scenes", "tropes")
        self._by_line: dict[str, Any] = {}
        # For the first of several entries with the same line, the others.
        self._twins: dict[int, list[Any]] = {}
        for entry in known:
            first = self._by_line.setdefault(line_of(name, entry), entry)
            if first is not entry:
                self._twins.setdefault(id(first), []).append(entry)
        self._texts = {text_of(entry) for entry in known}
        # This is read as the GM types, so each row is worked on only once.
        self._made: dict[str, Any] = {}
        self._checked: dict[int, tuple[Any, str, bool]] = {}
        if not host.match(THE_WORD, "\n".join([read_aloud(entry) for entry in known])):
            self._checked = {id(entry): (entry, "", False) for entry in known}
        self._asked: object = None
        self.items: list[Item] = []
        self.entries: list[Any] = []
        # Each piece's key, or "" if it cannot be restored, and its words.
        self.left_out: list[tuple[str, str]] = []
        # Each way to read the box that makes a difference, and the column's name if it is one.
        self.readings: list[tuple[str, str]] = []
        self.how = AS_A_TABLE

    def read(self, text: str, how: str = AS_A_TABLE, choices: tuple[str, ...] = ()) -> None:
        asked = (text, how, choices, '"' in text and host.reads_quotes())
        if asked == self._asked:
            return
        self._asked, self._choices = asked, choices
        restored = [choice[1:] for choice in choices if choice[0] == RESTORED]
        table = PastedTable(text, self._label, not self._is_simple, self._texts, restored)
        self._read_table(table, how)
        typed = [line for line in text.split("\n") if line.strip()]
        is_plain = len(typed) == len(self.items) and all(
            line.strip() == line_of(self.name, item.entry) for line, item in zip(typed, self.items)
        )
        if not is_plain and (how == AS_TYPED or (len(table.header) < 2 and "\t" not in text)):
            self.readings = (self.readings or [(AS_A_TABLE, "")]) + [(AS_TYPED, "")]
        if how == AS_TYPED and not is_plain:
            self._read_lines(typed)
        self.left_out += [
            (item.key, text_of(item.entry)) for item in self.items if REMOVED + item.key in choices
        ]
        self._tell_twins_apart()
        self._keep_details()
        self.items = [item for item in self.items if REMOVED + item.key not in choices]
        self.entries = [item.entry for item in self.items]

    def _read_lines(self, typed: list[str]) -> None:
        rows = [[line] for line in typed]
        self.how, self.items, self.left_out = AS_TYPED, [], []
        for line in keyed(rows, rows):
            entry = self._by_line.get(line.cells[0]) or self._entry([clean(line.cells[0])], True)
            self.items.append(Item(line.key, entry, []))

    def _read_table(self, table: PastedTable, how: str) -> None:
        columns = table.columns()
        headed = scene_columns(table.header) if self.name == "scenes" else []
        if self._is_simple:
            label = likeness(self._label)
            named = [
                n for n, cell in enumerate(table.header) if likeness(cell) in (label, label[:-1])
            ]
            columns = [n for n in named if n in columns] + [n for n in columns if n not in named]
        elif headed:
            columns = [n for n in headed[:1] + columns if n >= 0 and n not in headed[1:]][:1] or [0]
        else:
            columns = [min(columns)]
        column = int(how) if how in [str(n) for n in columns] else columns[0]
        rows = [line.cells for line in table.lines if line.is_entry]
        self.how = str(column) if columns[1:] else AS_A_TABLE
        self.readings = [
            (str(n), filled([row[n] for row in [table.header] + rows if row[n:]])[0])
            for n in (sorted(columns) if columns[1:] else [])
        ]
        is_rated = bool(headed) or (
            self.name == "scenes" and has_difficulties([r[column:] for r in rows])
        )
        self.items, self.left_out = [], []
        for line in table.lines:
            cells = self._cells(line, column, headed)
            if not (line.is_entry and cells):
                self.left_out.append((line.key, line.words().lstrip("# ") or "#"))
                continue
            if self._is_simple:
                cells = [self._name_in(cells[0], line.key)]
            elif self.name == "scenes":
                self.left_out += [("", cell) for cell in filled(cells[len(SCENE_CELLS) :])]
            entry = self._entry(cells, is_rated)
            is_odd = line.is_doubtful or (self._is_simple and _has_leftovers(cells[0]))
            is_doubtful = is_odd and cells[0] not in self._texts
            self.items.append(Item(line.key, entry, line.wrapped, is_doubtful))

    def _cells(self, line: Line, column: int, headed: list[int]) -> list[str]:
        """From the entry's own on; or none, if that is empty."""
        cells = line.cells
        if not "".join(cells[column : column + 1]):
            is_wanted = RESTORED + line.key in self._choices or (len(cells) == 1 and line.is_entry)
            return filled(cells) if is_wanted else []
        if headed:
            return ["".join(cells[n : n + 1]) for n in [column] + headed[1:]]
        return cells[column:]

    def _name_in(self, text: str, key: str) -> str:
        """A published table often has a name and then a paragraph, which is too long to keep."""
        is_long = len(text) > LINE.longest
        is_cut = (is_long or "u/" in text) and RESTORED + key + DESCRIPTION not in self._choices
        found = host.match(NAME if is_long else SIGNED, text) if is_cut else []
        if not found:
            return text
        self.left_out.append((key + DESCRIPTION, found[2]))
        return found[1]

    def _entry(self, cells: list[str], is_rated: bool) -> Any:
        key = "\t".join(cells) + str(is_rated)
        if key not in self._made:
            entry: Any = cells[0]
            if not self._is_simple:
                entry = trope_in(cells) if self.name == "tropes" else scene_in(cells, is_rated)
            self._made[key] = self._by_line.get(line_of(self.name, entry), entry)
        return self._made[key]

    def _tell_twins_apart(self) -> None:
        """One scene may be written for two acts, say."""
        for first, others in self._twins.items():
            items = [item for item in self.items if id(item.entry) == first]
            for item, entry in zip(items[1:], others):
                item.entry = entry

    def _keep_details(self) -> None:
        """A reworded entry keeps what its line does not show, such as its id or its ways."""
        present, known = {id(item.entry) for item in self.items}, {id(each) for each in self._known}
        hidden = ("aloud", "adjectives") + SCENE_CELLS
        gone = [
            entry
            for entry in self._known
            if id(entry) not in present and type(entry) is dict and set(entry) - set(hidden)
        ]
        for item in self.items:
            if id(item.entry) in known or not gone:
                continue
            text = text_of(item.entry)
            same = [old for old in gone if old["text"] == text]
            # With many gone at once, the list has been replaced and not reworded.
            for old in (same or [o for o in gone[:8] if _is_reworded(o["text"], text)])[:1]:
                gone.remove(old)
                new = item.entry if type(item.entry) is dict else {"text": text}
                item.entry = {key: old[key] for key in old if key not in hidden} | new

    def checked(self, entry: Any) -> tuple[str, bool]:
        """What is wrong with it, if anything, and whether it says the Nihilist's word."""
        if id(entry) not in self._checked:
            problem = fault_in_entry(self.name, entry)
            # Holding the entry keeps its id from being used again.
            self._checked[id(entry)] = (entry, problem, says_the_word(entry))
        return self._checked[id(entry)][1:]
