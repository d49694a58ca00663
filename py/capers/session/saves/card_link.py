"""One player's card, packed into the fragment of a link."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from capers.host import host
from capers.language import _
from capers.refusal import Refusal
from capers.rules.heist import PUBLIC_LINES, SECRET_LINES
from capers.session.saves import format, sealed
from capers.shapes import read, whole_number

if TYPE_CHECKING:
    from capers.rules.heist import Heist
    from capers.session.views.secrets import KeptCard

VERSION = 3
LINE_FIELDS = ("ids", "own", "picture")


def _lines(heist: Heist, keys: tuple[str, ...]) -> list[object]:
    lines = [dict(heist[key]) for key in keys if key in heist]
    return [[line[field] for field in LINE_FIELDS if field in line] for line in lines]


def _heist(lines: Any, keys: tuple[str, ...]) -> Heist:
    return {
        key: read(dict(zip(LINE_FIELDS, line)), format.heist_line(key))
        for key, line in zip(keys, lines)
    }


def payload(card: KeptCard) -> bytes:
    hand = card["hand"]
    sheet = hand["sheet"]
    fields = [
        sheet["name"], sheet["character"], sheet["trope"], sheet["adjectives"],
        hand["card"], hand["pick"], hand["note"], _lines(hand["twist"], SECRET_LINES),
        _lines(card["heist"], PUBLIC_LINES), card["others"], card["trust"],
        card["holder"], card["made"],
    ]  # fmt: skip
    return host.write_json(fields).encode()


def pack(card: KeptCard, size: int) -> str:
    """The payload is padded to `size` bytes, so that a link's length says nothing of its card."""
    data = payload(card)
    return sealed.seal(VERSION, data + b" " * (size - len(data)))


def unpack(packed: str) -> KeptCard:
    version = sealed.version_of(packed)
    if version > VERSION:
        raise Refusal(_("This card link comes from a newer release. Reload the page while online."))
    try:
        return _card(sealed.unseal(packed), version)
    except (ValueError, TypeError, RuntimeError, Refusal):
        raise Refusal(
            _("This card link is damaged or cut short. Ask your GM to show the code again.")
        )


def _card(fields: Any, version: int) -> KeptCard:
    if version < 1:
        raise ValueError
    # Format 1 had no public heist, crew or count of tokens; and format 2 no holder or date.
    fields += ([[], [], 2] if version < 2 else []) + (["", []] if version < 3 else [])
    name, character, trope, adjectives, card, pick, note, twist = fields[:8]
    heist, others, trust, holder, made = fields[8:]
    if len(heist) not in (0, len(PUBLIC_LINES)):
        raise ValueError
    sheet = {"name": name, "character": character, "trope": trope, "adjectives": adjectives}
    if version == 1:
        from capers.session.saves.format_1 import upgrade_sheet

        upgrade_sheet(sheet)
    return {
        "hand": {
            "sheet": read(sheet, format.SHEET),
            "card": read(card, format.CARDS),
            "pick": read(pick, format.PICKS[card] + ("",)),
            "note": note if note == "" else read(note, format.LINE_REF),
            "twist": _heist(twist, SECRET_LINES),
        },
        "heist": _heist(heist, PUBLIC_LINES),
        "others": read(others, [format.WORD]),
        "trust": read(trust, format.TOKENS),
        "holder": read(holder, format.TITLE),
        "made": read(made, [whole_number]),
    }
