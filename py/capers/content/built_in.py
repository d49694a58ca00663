"""The packs that every edition has. The builder ships this module compiled, in each language."""

from __future__ import annotations

import json
from functools import cache
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Any

from capers.content.pack_format import read_pack
from capers.rules.heist import entry_ids, phrase

if TYPE_CHECKING:
    from capers.content.pack_format import Pack

FOLDER = Path(__file__).with_name("packs")
STORY = Path(__file__).with_name("story")
# Each pack and chapter, "phrases" and "words", in a tool's language. `choose_language` fills it.
translated: dict[str, Any] = {}


def pack(name: str) -> Pack:
    """The author's is "original", and ours is "example"."""
    return translated.get(name) or _english_pack(name)


@cache
def _english_pack(name: str) -> Pack:
    return read_pack(json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8")))


@cache
def chapter_files() -> dict[str, Path]:
    """Each chapter of our story is about one thing, and the ids in it begin with its name."""
    return {path.stem: path for path in sorted(STORY.rglob("*.json"))}


def chapter(name: str) -> Pack:
    """Part of a pack: scenes, lines, threads or notes. Empty if there is no such chapter."""
    return (name in chapter_files() and translated.get(name)) or _english_chapter(name)


@cache
def _english_chapter(name: str) -> Pack:
    path = chapter_files().get(name)
    return json.loads(path.read_text(encoding="utf-8")) if path else {}


def bundled() -> Pack | None:
    """The GM's own pack, in an edition that was built with one."""
    return None


def words() -> dict[str, str]:
    """Adjectives and spare names, by their English. English needs none."""
    return translated.get("words") or {}


def phrases() -> dict[str, str]:
    return translated.get("phrases") or _english_phrases()


@cache
def _english_phrases() -> dict[str, str]:
    """The original's entries, worded to fit their sentences. Each location is a phrase of its own,
    because in most languages a mood must agree with its place."""

    def rolled(key: str, *ids: str, aloud: bool = False) -> str:
        return phrase(key, {"ids": list(ids), "own": ""}, aloud)

    found = {f"owner {id_}": rolled("owner", id_) for id_ in entry_ids("owner")}
    found["owner loathsome aloud"] = rolled("owner", "loathsome", aloud=True)
    for id_ in entry_ids("guard"):
        found[f"guards {id_} twice"] = rolled("guards", id_, id_)
        found[f"guards {id_}"] = found[f"guards {id_} twice"].split(" of ", 1)[1]
    for mood, place in product(entry_ids("mood"), entry_ids("place")):
        where = rolled("location", mood, place)
        name = " ".join(word[0].upper() + word[1:] for word in where.split()[1:])
        found[f"location {mood} {place}"] = "at " + where
        found[f"title {mood} {place}"] = f"The {name} Job"
    return found
