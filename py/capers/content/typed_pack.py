"""A pack as the text of a form: one entry a line, as it comes from a document or a spreadsheet."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from capers.content import built_in
from capers.content.tables import TABLES, spoken, text_of
from capers.host import host
from capers.incoming import PACK
from capers.language import _
from capers.text import ROLL, any_of, clean, pasted_rows, without_marker

if TYPE_CHECKING:
    from capers.content.pack_format import Pack

ABOUT = ("title", "author", "credit")
LISTS = tuple([table + "s" for table in TABLES]) + ("tropes", "scenes")
# Translators: words, with commas between them, that head a column of a pasted table.
COLUMN = any_of(
    "owners?,moods?,places?,guards?,twists?,tropes?,scenes?",
    _("roll, die, result, entry, name, text, location, locations"),
)
HEADING = rf"^(?:#|#+ .*|.*[:：]|\d?d\d+(?: .*)?|{COLUMN}(?: \(.*\))?)$"
# Translators: every word for the species, with commas between them, less any plural ending.
THE_WORD = any_of("cap[yi]bara", _("capybara, carpincho, water hog"))

DIFFICULTIES = {"1": 1, "2": 2, "3": 3, "１": 1, "２": 2, "３": 3}
# How much of either end of a reworded scene must be as it was, for it to be the same scene.
END = 24


def says_the_word(entry: Any) -> bool:
    """In any part of it that is read aloud."""
    parts = [spoken(entry)]
    if type(entry) is dict:
        parts += entry.get("adjectives", []) + [
            entry.get(key, "") for key in ("success", "failure")
        ]
    return bool(host.match(THE_WORD, "\n".join(parts)))


def _line_of(name: str, entry: Any) -> str:
    if name == "tropes":
        return entry["text"] + ": " + ", ".join(entry["adjectives"])  # type: ignore[no-any-return]
    if name == "scenes" and type(entry) is dict and set(entry) & {"needed", "success", "failure"}:
        cells = [
            entry["text"],
            str(entry.get("needed", 1)),
            entry.get("success", ""),
            entry.get("failure", ""),
        ]
        return " | ".join(cells).rstrip("| ")
    return text_of(entry)


def copy_of(pack: Pack, is_built_in: bool) -> Pack:
    """A GM's pack with the same content. Built-in adjectives are ids, so they are worded."""
    if not is_built_in:
        return dict(pack)
    words = built_in.words()
    copy = dict(pack)
    copy["tropes"] = [
        trope | {"adjectives": [words.get(word, word) for word in trope["adjectives"]]}
        for trope in pack["tropes"]
    ]
    if "scenes" in pack:
        copy["scenes"] = [
            s | {"lesson": words.get(s["lesson"], s["lesson"])} for s in pack["scenes"]
        ]
    return copy


def fields_of(pack: Pack) -> dict[str, str]:
    fields = {name: pack.get(name, "") for name in ABOUT}
    for name in LISTS:
        fields[name] = "\n".join([_line_of(name, entry) for entry in pack.get(name, ())])
    return fields


def _without_dice(rows: list[list[str]]) -> list[list[str]]:
    """As "1-2 Sharks". A number is part of an entry ("3 geese") unless they count up from 1."""
    if len(rows) < 2 or not host.match(r"^0*1(?:\D|1\D)", rows[0][0]):
        return rows
    starts = [host.match(f"^{ROLL}(?: ?(?:[|;]|,(?!\\d{{3}})) ?| )(?=.)", row[0]) for row in rows]
    if not all(starts):
        return rows
    return [[row[0][len(start[0]) :]] + row[1:] for row, start in zip(rows, starts)]


def _is_heading(row: list[str]) -> bool:
    cells = row if len(row) > 1 else host.replace(" ?[|,;] ?", "\t", row[0]).split("\t")
    if len(row) == 1 and len(cells) > 1:
        return all(host.match(HEADING, cell) for cell in cells) or bool(host.match(HEADING, row[0]))
    return any(host.match(HEADING, cell) for cell in cells)


def _entry(name: str, cells: list[str]) -> Any:
    if name == "tropes":
        words = [
            clean(word) for word in host.replace("[:,;|：、，]", "\t", "\t".join(cells)).split("\t")
        ]
        return {"text": words[0], "adjectives": [word for word in words[1:] if word]}
    if name != "scenes":
        return cells[0]
    # A phone capitalises a word that begins a line, and a Japanese keyboard types wide signs.
    line = host.replace("[{｛] ?(?:[Nn]ame|NAME) ?[}｝]", "{name}", "|".join(cells))
    text, *rest = [clean(cell) for cell in line.replace("｜", "|").split("|")]
    scene: dict[str, Any] = {"text": text}
    # Any number is meant as a difficulty. The reader says so if it is not one.
    if rest and host.match("^[0-9０-９]{1,3}$", rest[0]):
        needed = rest.pop(0)
        scene["needed"] = DIFFICULTIES.get(needed, needed)
    scene.update({key: said for key, said in zip(("success", "failure"), rest) if said})
    return scene if len(scene) > 1 else text


def _reworded(scene: Any, old_scenes: dict[str, Any]) -> Any:
    """A line cannot show what a scene fits, so that is kept from the scene that it used to be."""
    text = text_of(scene)
    was = old_scenes.get(text[:END]) or old_scenes.get(text[-END:]) or {}
    kept = {key: was[key] for key in ("fits", "act", "lesson") if key in was}
    return kept | (scene if type(scene) is dict else {"text": scene}) if kept else scene


class TypedList:
    """One list of the form. It is read at every keystroke, so each line is worked on only once."""

    def __init__(self, name: str, before: list[Any]) -> None:
        self._name = name
        self._unchanged = {_line_of(name, entry): entry for entry in before}
        scenes = [entry for entry in before if name == "scenes" and type(entry) is dict]
        self._old_scenes = {end: s for s in scenes for end in (s["text"][:END], s["text"][-END:])}
        self._rows = {line: [[line]] for line in self._unchanged}
        self._entries = dict(self._unchanged)
        self._text: str | None = None
        self.entries: list[Any] = []
        self.left_out: list[str] = []

    def read(self, text: str) -> None:
        if text == self._text:
            return
        self._text, self.entries, self.left_out = text, [], []
        rows = []
        for line in text.split("\n"):
            if line not in self._rows:
                self._rows[line] = pasted_rows(line)
            rows += self._rows[line]
        old = self._unchanged
        # A table's title may stand above its header row.
        has_title = len(rows) > 2 and len(rows[0]) == 1 < len(rows[1]) and _is_heading(rows[1])
        for is_title in (has_title, False):
            if len(rows) > 1 and rows[0][0] not in old and (is_title or _is_heading(rows[0])):
                self.left_out.append(" ".join(rows.pop(0)))
        typed = iter(_without_dice([row for row in rows if row[0] not in old]))
        for row in rows:
            self._add(row if row[0] in old else next(typed))

    def _add(self, row: list[str]) -> None:
        key = "\t".join(row)
        if key not in self._entries:
            first = without_marker(row[0])
            entry = first and _entry(self._name, [first] + row[1:])
            self._entries[key] = entry and _reworded(entry, self._old_scenes)
        if self._entries[key]:
            self.entries.append(self._entries[key])
        if self._name not in ("tropes", "scenes"):
            self.left_out += row[1:]


def pack_in(fields: dict[str, str], lists: dict[str, list[Any]], adds: bool, before: Pack) -> Pack:
    """Not checked yet. Parts that the form does not show stay as they were."""
    pack = {key: before[key] for key in before if key not in ABOUT + LISTS + ("adds",)}
    pack.update({"format": PACK.name, "version": PACK.version})
    pack.update({name: fields[name] for name in ABOUT if name == "title" or fields[name].strip()})
    pack.update({name: lists[name] for name in LISTS if lists[name]})
    return pack | {"adds": True} if adds else pack
