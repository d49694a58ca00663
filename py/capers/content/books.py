"""Finding the story's scenes, lines and threads: in a game's pack, and in our own chapters.

Here every scene, line and thread has its ref as its "id", and names others by their refs.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from capers.content import built_in
from capers.content.refs import own_words, ref_to
from capers.content.tables import EXAMPLE, PACKS_AT_ONCE, TABLES, tables_of, text_of
from capers.recall import last_few

if TYPE_CHECKING:
    from collections.abc import Callable

    from capers.content.pack_format import Pack
    from capers.content.tables import PackRef

    # A scene, a way, a line or a thread, with the fields of docs/packs.md.
    Entry = dict[str, Any]

TROPE = "trope:"
# Scenes that are no longer drawn, but that a save may name.
RETIRED = "retired"


class Book:
    """One of our chapters or built-in packs. It is indexed only when something is looked up."""

    def __init__(self, data: Pack) -> None:
        self._data = data
        self._by_id: dict[str, Entry] = {}
        self._groups: dict[tuple[str, str], list[Entry]] = {}

    def entries(self, field: str) -> list[Entry]:
        """Its "scenes", "lines", "threads" or "notes"."""
        found: list[Entry] = self._data.get(field, [])
        return found

    def find(self, ref: str) -> Entry | None:
        if not self._by_id:
            for field in ("notes", "lines", "threads", "scenes"):
                self._by_id.update({entry["id"]: entry for entry in self.entries(field)})
        return self._by_id.get(ref)

    def group(self, field: str, name: str) -> list[Entry]:
        """The "scenes" of one act, or the "lines" of one kind."""
        if (field, "") not in self._groups:
            self._groups[field, ""] = []
            for entry in self.entries(field):
                key = entry.get("act", "guards") if field == "scenes" else entry["kind"]
                self._groups.setdefault((field, key), []).append(entry)
        return self._groups.get((field, name), [])


def _whole(entry: Any) -> Entry:
    return dict(entry) if type(entry) is dict else {"text": entry}


class OwnBook(Book):
    """A GM's pack. Its entries are put in the same form as ours, each when it is first wanted."""

    def __init__(self, pack: Pack) -> None:
        super().__init__(pack)
        self._made: dict[str, list[Entry]] = {}
        self._subjects = subjects_in(pack)
        self._threads = _refs_by_name(pack.get("threads", ()))

    def find(self, ref: str) -> Entry | None:
        """One scene is all that a resumed game needs, out of as many as 500."""
        text = own_words(ref)
        if text and ref not in self._by_id:
            for field in ("threads", "scenes"):
                for entry in self._data.get(field, ()):
                    if text_of(entry) == text:
                        self._by_id[ref] = self._made_from(entry)
        return self._by_id.get(ref)

    def entries(self, field: str) -> list[Entry]:
        if field not in self._made:
            written = list(self._data.get(field, ()))
            if field == "lines":
                written += [each | {"kind": "telling"} for each in self._data.get("tellings", ())]
                for alarm in self._data.get("alarms", ()):
                    for count, text in enumerate(alarm["lines"], 1):
                        written.append(alarm | {"kind": f"alarm{count}", "text": text})
            self._made[field] = [self._made_from(entry) for entry in written]
            if field == "scenes":
                self._by_id.update({entry["id"]: entry for entry in self._made[field]})
        return self._made[field]

    def _made_from(self, written: Any) -> Entry:
        entry = _whole(written)
        entry["id"] = ref_to(entry["text"])
        if len(entry) == 2:
            return entry
        for field, refs in (
            ("fits", self._subjects),
            ("unless", self._subjects),
            ("needs", self._threads),
        ):
            if field in entry:
                entry[field] = refs.get(entry[field], entry[field])
        if "lesson" in entry:
            entry["lesson"] = ref_to(entry["lesson"])
        if "then" in entry:
            entry["then"] = _refs_by_name(self._data["scenes"]).get(entry["then"], "")
        if "ways" in entry:
            entry["ways"] = [_whole(way) for way in entry["ways"]]
            for way in entry["ways"]:
                for field in ("success_leaves", "failure_leaves"):
                    if field in way:
                        way[field] = self._threads.get(way[field], way[field])
        return entry


def _refs_by_name(entries: Any) -> dict[str, str]:
    """One entry may name another by its id or by its text."""
    refs = {}
    for entry in entries:
        for name in (text_of(entry), _whole(entry).get("id", "")):
            refs[name] = ref_to(text_of(entry))
    return refs


def subjects_in(pack: Pack) -> dict[str, str]:
    """What a GM's "fits" may say, an entry's id or its text, and the ref that it means."""
    tables = tables_of(pack)
    names = {text: ref for table in TABLES for ref, text in tables.entries[table]}
    for table in TABLES + ("trope",):
        for entry in pack.get(table + "s", ()):
            prefix = TROPE if table == "trope" else ""
            ref = prefix + (tables.trope_ref(entry) if prefix else tables.ref(table, entry))
            for name in (text_of(entry), entry.get("id", "") if type(entry) is dict else ""):
                if name:
                    names[prefix + name] = ref
                    names.setdefault(name, ref)
    return names


def _book(pack: PackRef) -> Book:
    return Book(built_in.pack(pack)) if isinstance(pack, str) else OwnBook(pack)


book_of: Callable[[PackRef], Book] = last_few(_book, PACKS_AT_ONCE)
_chapters: dict[str, Book] = {}


def chapter(name: str) -> Book:
    if name not in _chapters:
        _chapters[name] = Book(built_in.chapter(name))
    return _chapters[name]


def chapter_about(subject: str) -> Book:
    """Ours for what "fits" says: an entry's ref, or "trope:", "cast:" or "own:" and a name."""
    if own_words(subject.split(":")[-1]):
        return chapter("")
    return chapter("setting" if subject.startswith("own:") else subject.replace(":", "_"))


def _find(pack: PackRef, ref: str, chapter_name: str) -> Entry | None:
    if own_words(ref):
        return book_of(pack).find(ref)
    return (
        chapter(chapter_name).find(ref) or book_of(EXAMPLE).find(ref) or chapter(RETIRED).find(ref)
    )


def find_scene(pack: PackRef, ref: str) -> Entry:
    """A scene that no pack has is one that the GM typed."""
    return _find(pack, ref, ref.split("/")[0]) or {"id": ref, "text": own_words(ref)}


def find_thread(pack: PackRef, ref: str) -> Entry | None:
    return _find(pack, ref, "thread_" + ref)


def part_ref(ref: str, entry: Entry, path: str) -> str:
    """The ref of one text in an entry, such as "zoo/goat:1:failure"; or "" if it has none.

    A `path` is a field, with the number of a way and a colon before it if it is a way's.
    """
    text = _at(entry, path)
    return ref_to(text) if own_words(ref) or not text else f"{ref}:{path}"


def _at(entry: Entry, path: str) -> str:
    *way, field = path.split(":")
    ways = entry.get("ways", ())
    if way:
        entry = ways[int(way[0])] if way[0] in [str(n) for n in range(len(ways))] else {}
    text = entry.get(field)
    return text if type(text) is str else ""


def text_for(ref: str) -> str:
    """The words of any line, scene or part. Empty for an id that this edition does not have."""
    if own_words(ref):
        return own_words(ref)
    id_, _colon, path = ref.partition(":")
    entry = find_scene(EXAMPLE, id_) if "/" in id_ else find_thread(EXAMPLE, id_)
    return _at(entry or {}, path or "text")


def note_refs(pack: PackRef) -> list[list[str]]:
    """The pack's secret notes, and then ours."""
    return [
        [note["id"] for note in book.entries("notes")] for book in (book_of(pack), chapter("notes"))
    ]


def note_text(ref: str) -> str:
    return own_words(ref) or _at(chapter("notes").find(ref) or {}, "text")
