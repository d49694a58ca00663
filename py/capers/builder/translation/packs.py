"""The text of our packs and our story. Ids stay English, and so do adjectives, which are ids."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from capers.builder.translation.entry import Entry
from capers.content import built_in
from capers.rules.characters import SPARE_ADJECTIVES, SPARE_NAMES

if TYPE_CHECKING:
    from capers.content.pack_format import Pack

PACKS = ("original", "example")
LISTS = (
    "owners", "moods", "places", "guards", "twists", "tropes", "notes", "threads", "scenes",
    "lines",
)  # fmt: skip
WORDED = ("text", "aloud", "success", "failure", "sway", "grab", "getaway", "rout", "epilogue")
NOTES = {
    "aloud": "Read aloud during play, so without the word for the species.",
    "owner": "Ends the sentence “The Lemon’s owner is {it}.”",
    "guards": "Goes into the sentence “It is protected by {it}.”",
    "location": "Ends the sentence “The Lemon is kept {it}.” Make the mood agree with its place.",
    "title": "The name of a heist at this location.",
    "adjective": "Describes any player’s character. It must differ from every other adjective.",
    "name": "A name for a character. Choose one that is funny in your language.",
    "way": "What a player would shout, on a narrow button.",
    "several": "{other} may be one name, or a list of several.",
}

# These can be kept in a sheet or a pack, and so must be no longer than what can be typed.
LONGEST = {"adjective": 40, "name": 40, "way": 40}

Say = Callable[[Entry], str]


def _entry(context: str, english: str, note: str = "", catalogue: str = "packs") -> Entry:
    notes = (NOTES[note],) if note in NOTES else ()
    return Entry(catalogue, context, english, notes=notes, longest=LONGEST.get(note, 0))


def _items(pack: Pack) -> Iterator[tuple[str, dict[str, Any]]]:
    for table in LISTS:
        yield from ((table, item) for item in pack.get(table, []))


def _texts(item: dict[str, Any]) -> Iterator[tuple[dict[str, Any], str, str, str]]:
    """Each text's holder and field, where it is in the item, and which note is about it."""
    yield from ((item, field, field, field) for field in WORDED if item.get(field))
    for number, way in enumerate(item.get("ways", []), 1):
        for field in filter(way.get, WORDED):
            yield way, field, f"way {number} {field}", "way" if field == "text" else ""


def pack(name: str, say: Say) -> Pack:
    worded = copy.deepcopy(built_in.pack(name))
    for field in ("title", "author", "credit"):
        if worded.get(field) and (name, field) != ("original", "author"):
            worded[field] = say(_entry(f"{name} {field}", worded[field]))
    for table, item in _items(worded):
        for holder, field, place, note in _texts(item):
            holder[field] = say(_entry(f"{name} {table} {item['id']} {place}", holder[field], note))
    return worded


def chapter(name: str, say: Say) -> Pack:
    worded = copy.deepcopy(built_in.chapter(name))
    for table, item in _items(worded):
        for holder, field, place, note in _texts(item):
            context = f"{item['id']} {item['kind'] if table == 'lines' else place}"
            if item.get("kind", "").startswith(("aided_", "hindered_")):
                note = "several"
            holder[field] = say(_entry(context, holder[field], note, "story"))
    return worded


def phrases(say: Say) -> dict[str, str]:
    return {
        key: say(_entry(f"phrase {key}", english, key.split()[0]))
        for key, english in built_in.phrases().items()
    }


def words(say: Say) -> dict[str, str]:
    """Adjectives and spare names by their English, where they differ from it."""
    adjectives = list(SPARE_ADJECTIVES)
    for book in [*map(built_in.pack, PACKS), *map(built_in.chapter, built_in.chapter_files())]:
        for _, item in _items(book):
            adjectives += [*item.get("adjectives", []), *filter(None, [item.get("lesson")])]
    worded = {word: say(_entry("adjective", word, "adjective")) for word in adjectives}
    worded |= {word: say(_entry("name", word, "name")) for word in SPARE_NAMES}
    return {english: word for english, word in worded.items() if word != english}


def content(say: Say) -> dict[str, Any]:
    """All that capers.content.built_in gives, by name."""
    return {
        "original": pack("original", say),
        "phrases": phrases(say),
        "example": pack("example", say),
        "words": words(say),
    } | {name: chapter(name, say) for name in built_in.chapter_files()}


def entries() -> list[Entry]:
    found: list[Entry] = []

    def keep(entry: Entry) -> str:
        found.append(entry)
        return entry.english

    content(keep)
    return found
