"""Prompts for a GM who needs a scene. They are our addition, not the author's rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.rules.heist import PUBLIC_LINES, SECRET_LINES, lines_of
from capers.session.prompts import PROMPTS

if TYPE_CHECKING:
    from capers.rules.heist import Heist

ANYWHERE = "anywhere"


def prompt(obstacle: str) -> tuple[int, str] | None:
    """The suggested difficulty and text for an id such as "sharks/gala"."""
    source, _, name = obstacle.partition("/")
    for entry in PROMPTS.get(source, ()):
        if entry[0] == name:
            return entry[1], entry[2]
    return None


def _ids(sources: list[str]) -> list[str]:
    return [
        source + "/" + entry[0]
        for source in sorted(set(sources))
        for entry in PROMPTS.get(source, ())
    ]


def _fitting(lines: Heist) -> list[str]:
    return _ids([id_ for line in lines.values() for id_ in line["ids"]])


def secret_obstacles(heist: Heist) -> list[str]:
    """Those that would give the twist away."""
    public = _fitting(lines_of(heist, PUBLIC_LINES))
    return [id_ for id_ in _fitting(lines_of(heist, SECRET_LINES)) if id_ not in public]


def open_obstacles(heist: Heist, twist_told: bool, drawn: list[str]) -> list[str]:
    """Those not yet drawn that fit what the table knows; when they run out, general ones."""
    known = heist if twist_told else lines_of(heist, PUBLIC_LINES)
    fitting = [id_ for id_ in _fitting(known) if id_ not in drawn]
    return fitting or [id_ for id_ in _ids([ANYWHERE]) if id_ not in drawn]
