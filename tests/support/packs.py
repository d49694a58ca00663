"""Packs for tests."""

import json
import re

from tools.preparing import ROOT

HEAD = {"format": "capybara-capers-pack", "version": 2, "title": "Museum"}
DOCUMENTED = re.search(
    r"```json\n(.*?)```", (ROOT / "docs/packs.md").read_text(encoding="utf-8"), re.DOTALL
)[1]
# It replaces everything that it can, so nothing of the original's should show in its games.
MUSEUM = HEAD | {
    "owners": ["Older than the exhibits"],
    "moods": ["Moonlit"],
    "places": ["Dinosaur hall"],
    "guards": ["Clockwork pharaohs"],
    "twists": ["The Lemon is about to hatch!"],
    "notes": [f"You have a ticket for room {number}." for number in range(6)],
    "tropes": [{"text": "Tour Guide", "adjectives": ["Booming", "Brisk", "Learned", "Lost"]}],
    "scenes": [
        {"text": f"The mummy wants word {number} about the {act}.", "act": act}
        for act in ("in", "guards", "turn", "twist", "grab")
        for number in range(4)
    ],
}
MARKUP = "<x-a b='\"'>{0}{it}&lt;"


def with_markup(value, key=""):
    """The same pack, with something that looks like markup in all of its text."""
    if isinstance(value, dict):
        return {key: with_markup(inner, key) for key, inner in value.items()}
    if isinstance(value, list):
        return [with_markup(inner) for inner in value]
    return MARKUP + value if isinstance(value, str) and key not in ("format", "act") else value


def at_its_limits():
    def lines(what, length, count=100):
        return [f"{what} {n} ’".ljust(length, "x") for n in range(count)]

    pack = HEAD | {
        key: lines(key, 200) for key in ("owners", "moods", "places", "guards", "twists")
    }
    pack["tropes"] = [
        {"text": text, "adjectives": lines("Word", 40, 4)} for text in lines("Trope", 40)
    ]
    pack["scenes"] = [{"text": text, "needed": 2} for text in lines("Scene", 300, 500)]
    return pack


def file_of(pack):
    return json.dumps(pack, ensure_ascii=False).encode()
