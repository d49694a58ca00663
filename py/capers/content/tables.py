"""The tables and tropes that a pack gives, with the original's wherever it has none."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypedDict

from capers.content import built_in
from capers.content.refs import own_words, ref_to
from capers.language import isolated
from capers.recall import last_few
from capers.rules.heist import LINE_TABLES, PUBLIC_LINES

if TYPE_CHECKING:
    from collections.abc import Callable

    from capers.content.pack_format import Pack
    from capers.rules.heist import Line

    # A built-in pack's name, or a GM's whole pack.
    PackRef = str | Pack

ORIGINAL, EXAMPLE = "original", "example"
TABLES = ("owner", "mood", "place", "guard", "twist")
# Built-in entries as an earlier release worded them, which people's copied packs still do.
FORMER_WORDING = {"twist": {"It turns out that everybody grew up in one orphanage!": "orphanage"}}
# A game's pack, the generator's, and our own.
PACKS_AT_ONCE = 5


class Trope(TypedDict):
    ref: str
    adjectives: list[str]


def text_of(entry: Any) -> str:
    text: str = entry if type(entry) is str else entry["text"]
    return text


def spoken(entry: Any) -> str:
    """What a heist says for an entry, where its table may say something else."""
    return (type(entry) is dict and entry.get("aloud")) or text_of(entry)


def built_in_entry(table: str, id_: str) -> dict[str, Any]:
    """Empty if there is none."""
    for name in (ORIGINAL, EXAMPLE):
        entries: list[dict[str, Any]] = built_in.pack(name)[table + "s"]
        for entry in entries:
            if entry["id"] == id_:
                return entry
    return {}


_ORIGINAL_IDS = {
    table: [entry["id"] for entry in built_in.pack(ORIGINAL)[table + "s"]]
    for table in TABLES + ("trope",)
}


def is_original(table: str, ref: str) -> bool:
    return ref in _ORIGINAL_IDS[table]


def lacks_drawing(key: str, line: Line) -> bool:
    """Whether a public line of a heist shows an owner, a place or guards that we have not drawn."""
    refs = line["ids"][1:] if key == "location" else line["ids"]
    table = LINE_TABLES[key][-1]
    return key in PUBLIC_LINES and not (refs and all(is_original(table, ref) for ref in refs))


def label(table: str, ref: str, aloud: bool = False) -> str:
    """Ready to be put in a sentence. `aloud` avoids the Nihilist's word, where we can."""
    if own_words(ref):
        return isolated(own_words(ref))
    entry = built_in_entry(table, ref)
    text: str = (aloud and entry.get("aloud")) or entry.get("text", "")
    return text


class Tables:
    def __init__(self, pack_ref: PackRef) -> None:
        self.is_built_in = isinstance(pack_ref, str)
        self.pack = built_in.pack(pack_ref) if isinstance(pack_ref, str) else pack_ref
        self._ids: dict[str, dict[str, str]] = {}
        # Each table's entries as (ref, text), the shape that capers.rules rolls on.
        self.entries = {table: self._entries(table) for table in TABLES}
        self._has_one_location = all(
            ref == self.entries[table][0][0]
            for table in ("mood", "place")
            for ref, _text in self.entries[table]
        )
        self._tropes: list[Trope] = []

    def ref(self, table: str, entry: Any) -> str:
        """An entry that was copied from a built-in pack keeps its picture, scenes and grammar."""
        if self.is_built_in:
            return str(entry["id"])
        if table not in self._ids:
            ours = built_in.pack(EXAMPLE)[table + "s"] + built_in.pack(ORIGINAL)[table + "s"]
            self._ids[table] = {each["text"]: each["id"] for each in ours}
            self._ids[table].update(FORMER_WORDING.get(table, {}))
        return self._ids[table].get(text_of(entry)) or ref_to(spoken(entry))

    def _inherits(self, table: str) -> bool:
        return table + "s" not in self.pack or bool(self.pack.get("adds"))

    def _entries(self, table: str) -> list[tuple[str, str]]:
        inherited = built_in.pack(ORIGINAL)[table + "s"] if self._inherits(table) else []
        listed = [(self.ref(table, each), text_of(each)) for each in self.pack.get(table + "s", [])]
        return [(entry["id"], entry["text"]) for entry in inherited] + listed

    def for_line(self, key: str) -> dict[str, list[tuple[str, str]]]:
        """A true location must differ from the first, so a pack with one borrows the original's."""
        if key == "true_location" and self._has_one_location:
            return tables_of(ORIGINAL).entries
        return self.entries

    def tropes(self) -> list[Trope]:
        if not self._tropes:
            inherited = built_in.pack(ORIGINAL)["tropes"] if self._inherits("trope") else []
            tropes = [_built_in_trope(trope["id"]) for trope in inherited]
            refs = {trope["ref"] for trope in tropes}
            for trope in self.pack.get("tropes", []):
                ref = self.trope_ref(trope)
                if ref not in refs:
                    refs.add(ref)
                    own: Trope = {
                        "ref": ref,
                        "adjectives": [ref_to(w) for w in trope["adjectives"]],
                    }
                    tropes.append(own if own_words(ref) else _built_in_trope(ref))
            self._tropes = tropes
        return self._tropes

    def trope_ref(self, trope: dict[str, Any]) -> str:
        ref, words = self.ref("trope", trope), built_in.words()
        if own_words(ref):
            return ref
        ours = [
            words.get(word, word) for word in built_in_entry("trope", ref).get("adjectives", [])
        ]
        return ref if self.is_built_in or ours == trope["adjectives"] else ref_to(trope["text"])

    def tropes_for(self, trope: str, listed: list[str]) -> list[Trope]:
        """With the trope that a sheet has already, which may be from another pack."""
        tropes = self.tropes()
        if not trope or trope in [each["ref"] for each in tropes]:
            return tropes
        own: Trope = {"ref": trope, "adjectives": listed}
        return tropes + [own if own_words(trope) else _built_in_trope(trope)]


def _built_in_trope(id_: str) -> Trope:
    return {"ref": id_, "adjectives": built_in_entry("trope", id_)["adjectives"]}


tables_of: Callable[[PackRef], Tables] = last_few(Tables, PACKS_AT_ONCE)
