"""A game as versioned JSON, the same in storage and in an export."""

from __future__ import annotations

import binascii
from typing import TYPE_CHECKING, Any

from capers import shapes
from capers.host import host
from capers.incoming import SAVE, parse, parse_import
from capers.language import _
from capers.refusal import Refusal
from capers.session.game import Game
from capers.session.history import replay_unchanged
from capers.session.saves import format

if TYPE_CHECKING:
    from capers.session.state import Plan

BETWEEN_ROWS = ",\n"
TAIL = "\n]}\n"
# A file of many games has a list of whole saves under this name.
MANY = "games"
HEAD = {
    "version": range(1, SAVE.version + 1),
    "title": format.TITLE,
    # Any number at all: a device's clock may be set to any year.
    "updated": shapes.whole_number,
    "copy": ("", "imported", "conflict"),
    "savers": [{"tab": format.WORD, "saves": shapes.whole_number}],
    "notes": format.NOTES,
    "undone": range(format.MOST_ACTIONS),
    "actions": shapes.any_list,
}


def opening(fields: list[tuple[str, object]]) -> str:
    """How every file of saved games begins, followed by these fields."""
    warning = _("This file holds secrets: every card, the twist and the GM’s notes.")
    first: list[tuple[str, object]] = [("format", SAVE.name), ("version", SAVE.version)]
    fields = first + [("warning", warning)] + fields
    return "{" + "".join([f'"{key}":{host.write_json(value)},' for key, value in fields])


def head(game: Game) -> str:
    """The text that comes before the rows."""
    fields: list[tuple[str, object]] = [
        ("title", game.title),
        ("updated", game.updated),
        ("copy", game.copy),
        ("savers", [{"tab": tab, "saves": saves} for tab, saves in game.savers]),
        ("notes", game.notes),
        ("undone", len(game.history.rows) - game.history.done),
        ("plan", game.history.state["plan"]),
        ("checksum", game.history.checksum()),
    ]
    return opening(fields) + '"actions":[\n'


def write(game: Game) -> str:
    return head(game) + BETWEEN_ROWS.join(game.history.rows) + TAIL


def read(text: str) -> Game:
    """The game in a stored text, or a Refusal that names what is wrong with it."""
    return from_data(parse(text))


def read_stored(text: str) -> Game:
    """The same, for this browser's own storage. Checking is most of the work of reading, so rows
    that still match their checksum are spared it."""
    first_line, _newline, rest = text.partition("\n")
    if '"checksum":' in first_line and first_line.endswith("[") and rest.endswith("]" + TAIL):
        data, rows = parse(first_line + "]}"), rest[: -len(TAIL)].split(BETWEEN_ROWS)
        is_todays = type(data) is dict and data.get("version") == SAVE.version
        if is_todays and data.get("checksum") == binascii.crc32("".join(rows).encode()):
            return from_data(data, rows)
    return read(text)


def read_import(text: str) -> Game:
    return from_data(parse_import(text))


def _plan_in(data: Any, seats: int) -> Plan | None:
    reading = shapes.Reading()
    reading.seats = seats
    return shapes.read(data, {"plan": format.PLAN}, reading)["plan"] if data.get("plan") else None


def from_data(data: Any, unchanged_rows: list[str] | None = None) -> Game:
    version = SAVE.version_of(data)
    if version == 1:
        data = data | {"copy": "", "savers": []}
    try:
        fields = shapes.read(data, HEAD)
        if unchanged_rows:
            history = replay_unchanged(unchanged_rows)
        else:
            from capers.session.saves.replay import replay

            history = replay(fields["actions"], version)
        if fields["undone"] >= history.done:
            raise shapes.Fault(_("“undone” counts more actions than there are"))
        if fields["undone"]:
            history.rewind(history.done - fields["undone"])
        if version >= 3 and history.state["phase"] in ("play", "join"):
            history.plan(_plan_in(data, len(history.state["players"])))
    except shapes.Fault as fault:
        raise Refusal(_("It is damaged: {fault}.", fault=fault.message))
    game = Game(history, fields["updated"], fields["title"], fields["notes"])
    game.copy = fields["copy"]
    game.savers = [(saver["tab"], saver["saves"]) for saver in fields["savers"]]
    return game
