"""The text of the built-in packs. Ids stay English, and so do adjectives, which serve as ids."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from capers.builder.translation.entry import Entry
from capers.content import built_in
from capers.rules.characters import SPARE_ADJECTIVES, SPARE_NAMES

if TYPE_CHECKING:
    from capers.content.pack_format import Pack

PACKS = ("original", "example", "scenes")
LISTS = (
    "owners", "moods", "places", "guards", "twists", "tropes", "notes", "tellings", "alarms",
    "scenes",
)  # fmt: skip
NOTES = {
    "aloud": "Read aloud during play, so without the word for the species.",
    "owner": "Ends the sentence “The Lemon’s owner is {it}.”",
    "guards": "Goes into the sentence “It is protected by {it}.”",
    "location": "Ends the sentence “The Lemon is kept {it}.” Make the mood agree with its place.",
    "title": "The name of a heist at this location.",
    "adjective": "Describes any player’s character. It must differ from every other adjective.",
    "name": "A name for a character. Choose one that is funny in your language.",
}

# A player may keep these, and so they must be no longer than what can be typed.
LONGEST = {"adjective": 40, "name": 40}

Say = Callable[[Entry], str]


def _entry(context: str, english: str, note: str = "") -> Entry:
    notes = (NOTES[note],) if note in NOTES else ()
    return Entry("packs", context, english, notes=notes, longest=LONGEST.get(context, 0))


def _items(pack: Pack) -> Iterator[tuple[str, dict[str, Any]]]:
    for table in LISTS:
        for item in pack.get(table, []):
            yield f"{table} {item.get('id') or item.get('fits') or 'any'}", item


def pack(name: str, say: Say) -> Pack:
    worded = copy.deepcopy(built_in.pack(name))
    for field in ("title", "author", "credit"):
        if worded.get(field) and (name, field) != ("original", "author"):
            worded[field] = say(_entry(f"{name} {field}", worded[field]))
    for label, item in _items(worded):
        for field in ("text", "aloud", "success", "failure"):
            if item.get(field):
                item[field] = say(_entry(f"{name} {label} {field}", item[field], field))
        for index, line in enumerate(item.get("lines", [])):
            item["lines"][index] = say(_entry(f"{name} {label} {index + 1}", line))
    return worded


def phrases(say: Say) -> dict[str, str]:
    return {
        key: say(_entry(f"phrase {key}", english, key.split()[0]))
        for key, english in built_in.phrases().items()
    }


def words(say: Say) -> dict[str, str]:
    """Adjectives and spare names by their English, where they differ from it."""
    adjectives = list(SPARE_ADJECTIVES)
    for name in PACKS:
        for _, item in _items(built_in.pack(name)):
            adjectives += [*item.get("adjectives", []), *filter(None, [item.get("lesson")])]
    worded = {word: say(_entry("adjective", word, "adjective")) for word in adjectives}
    worded |= {word: say(_entry("name", word, "name")) for word in SPARE_NAMES}
    return {english: word for english, word in worded.items() if word != english}


def content(say: Say) -> dict[str, Any]:
    """All that capers.content.built_in gives, by name."""
    first = {"original": pack("original", say), "phrases": phrases(say)}
    return first | {name: pack(name, say) for name in PACKS[1:]} | {"words": words(say)}


def entries() -> list[Entry]:
    found: list[Entry] = []

    def keep(entry: Entry) -> str:
        found.append(entry)
        return entry.english

    content(keep)
    return found
