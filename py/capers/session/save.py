"""A game as versioned JSON, the same in storage and in an export. See docs/saves.md."""

from __future__ import annotations

from typing import Any

from capers.session import host, limits, shapes
from capers.session.history import History
from capers.session.refusal import Refusal
from capers.session.replay import replay
from capers.session.text import clean_lines

FORMAT = "capybara-capers"
VERSION = 1
WARNING = "This file holds secrets: every card, the twist and the GM's notes."
BETWEEN_ROWS = ",\n"
TAIL = "\n]}\n"
LAST_SECOND = 4_102_444_800  # the year 2100


class Newer(Refusal):
    """The save may be sound, but a later release wrote it."""


class Game:
    """A history, and the things about it that undo leaves alone."""

    def __init__(self, history: History, updated: int, title: str = "", notes: str = "") -> None:
        self.history = history
        self.updated = updated
        self.title = title
        self.notes = notes


def head(game: Game) -> str:
    """The text that comes before the rows."""
    fields = (
        ("format", FORMAT),
        ("version", VERSION),
        ("warning", WARNING),
        ("title", game.title),
        ("updated", game.updated),
        ("notes", game.notes),
        ("undone", len(game.history.rows) - game.history.done),
    )
    pairs = [f'"{key}":{host.current.write_json(value)},' for key, value in fields]
    return "{" + "".join(pairs) + '"actions":[\n'


def write(game: Game) -> str:
    return head(game) + BETWEEN_ROWS.join(game.history.rows) + TAIL


def read(text: str) -> Game:
    """The game in a stored text, or a Refusal that names what is wrong with it."""
    return from_data(parse(text))


def parse(text: str) -> Any:
    if not text.strip():
        raise Refusal("It is empty.")
    try:
        return host.current.parse_json(text)
    except RuntimeError:
        raise too_deep()
    except ValueError:
        begun = text.strip()
        if FORMAT not in text and not '{"format":"capybara-capers'.startswith(begun):
            raise Refusal("It is not a Capybara Capers save: it is not JSON.")
        if text.count("{") > text.count("}") or not begun.endswith("}"):
            raise Refusal("It is cut short: the end of the save is missing.")
        raise Refusal("It is damaged: part of it is not valid JSON.")


def too_deep() -> Refusal:
    return Refusal(f"It is nested more than {limits.NESTING} levels deep, which no save is.")


def from_data(data: Any) -> Game:
    if type(data) is not dict or data.get("format") != FORMAT:
        raise Refusal("It is not a Capybara Capers save: it is JSON, but holds no game.")
    version = data.get("version")
    if type(version) is int and version > VERSION:
        raise Newer("It comes from a newer release. Open it with the latest Capybara Capers.")
    shape = {
        "version": range(1, VERSION + 1),
        "title": shapes.text,
        "updated": _seconds,
        "notes": _notes,
        "undone": range(limits.ACTIONS),
        "actions": _list,
    }
    try:
        fields = shapes.conform(data, shape, "save")
        history = replay(fields["actions"])
        if fields["undone"] >= history.done:
            raise shapes.fault("undone", "counts more actions than there are")
    except Refusal as refusal:
        raise Refusal(f"It is damaged: {refusal.message.rstrip('.')}.")
    if fields["undone"]:
        history.rewind(history.done - fields["undone"])
    return Game(history, fields["updated"], fields["title"], fields["notes"])


def _seconds(value: Any, field: str) -> int:
    # Too large for a MicroPython range.
    if type(value) is not int or not 0 <= value <= LAST_SECOND:
        raise shapes.fault(field, "should be a date in whole seconds")
    return value


def _notes(value: Any, field: str) -> str:
    notes = clean_lines(value) if type(value) is str and len(value) <= limits.NOTES else None
    if notes is None or len(notes) > limits.NOTES:
        raise shapes.fault(field, f"should be text of at most {limits.NOTES:,} characters")
    return notes


def _list(value: Any, field: str) -> list[Any]:
    if type(value) is not list:
        raise shapes.fault(field, "should be a list")
    return value
