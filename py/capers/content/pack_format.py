"""The pack format, from which a pack is read and written, and its schema is made.

Saves carry packs, so what is accepted here must stay accepted.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from capers import shapes
from capers.content import KNACKS
from capers.incoming import PACK, parse
from capers.language import _, number
from capers.refusal import Refusal
from capers.shapes import Choice, Entries, Fault, Field, Reading, Record, Text, entry_name
from capers.text import are_clean, clean, likeness

if TYPE_CHECKING:
    Pack = dict[str, Any]

MOST_BYTES = 300_000
ACTS = ("outside", "in", "guards", "pair", "then", "turn", "twist", "grab", "again")
# When each kind of line is read is in docs/packs.md. Ours have further kinds.
LINE_KINDS = (
    "plan", "front", "back", "owner_name", "rumour", "glimpse", "faced", "lair", "breather",
    "alibi", "gesture", "calm", "getaway", "farewell", "homecoming", "rout", "gloat", "consolation",
)  # fmt: skip
WORD, LINE, YES_OR_NO = Text(40), Text(200), Choice(True, False)
ID, FITS = Field("id", WORD), Field("fits", LINE, _("Fits"))
UNLESS = Field("unless", LINE, since=2)
NEEDED = Field("needed", Choice(1, 2, 3), _("Difficulty"))
KNACK = Field("knack", Choice(*KNACKS), _("Knack"))
SUCCESS, FAILURE = Field("success", LINE, _("Success")), Field("failure", LINE, _("Failure"))


def _text(longest: int) -> Field:
    return Field("text", Text(longest), _("Text"), required=True)


TABLE = Entries(Record(ID, _text(200), Field("aloud", LINE)))
TROPE = Record(
    ID, _text(40), Field("adjectives", Entries(WORD, 4, 4, likeness), _("Adjectives"), True)
)
WAY = Record(
    _text(40),
    KNACK,
    NEEDED,
    SUCCESS,
    Field("success_leaves", LINE, _("Success leaves")),
    Field("success_ends", YES_OR_NO),
    FAILURE,
    Field("failure_leaves", LINE, _("Failure leaves")),
    Field("failure_ends", YES_OR_NO),
)
SCENE = Record(
    ID,
    FITS,
    Field("needs", LINE, _("Needs"), since=2),
    UNLESS,
    Field("act", Choice(*ACTS), _("Act")),
    Field("route", Choice("front", "back"), _("Route"), since=2),
    Field("then", WORD, since=2),
    Field("shows_owner", YES_OR_NO, since=2),
    Field("lesson", WORD),
    NEEDED,
    _text(300),
    SUCCESS,
    FAILURE,
    Field("ways", Entries(WAY, most=3), _("Ways"), since=2),
)
THREAD = Record(
    ID,
    Field("kind", Choice("friend", "prop", "trouble")),
    KNACK,
    _text(200),
    *[Field(name, LINE) for name in ("sway", "grab", "getaway", "rout", "epilogue")],
)
SPOKEN = Record(ID, Field("kind", Choice(*LINE_KINDS), required=True), FITS, UNLESS, _text(300))
ALARM = Record(FITS, Field("lines", Entries(LINE, 3, 3), required=True))
TELLING = Record(Field("fits", LINE, _("Fits"), required=True), _text(500))
SHAPE = Record(
    Field("format", Choice(PACK.name), required=True),
    Field("version", Choice(*range(1, PACK.version + 1)), required=True),
    Field("title", Text(80), _("Title"), required=True),
    Field("author", Text(80, may_be_empty=True), _("Author")),
    Field("credit", Text(300, may_be_empty=True), _("Credit")),
    Field("adds", YES_OR_NO),
    Field("owners", TABLE, _("Owners")),
    Field("moods", TABLE, _("Moods")),
    Field("places", TABLE, _("Places")),
    Field("guards", TABLE, _("Guards")),
    Field("twists", TABLE, _("Twists")),
    Field("tropes", Entries(TROPE), _("Tropes")),
    Field("threads", Entries(THREAD), _("Threads"), since=2),
    Field("scenes", Entries(SCENE, most=500), _("Scenes")),
    Field("lines", Entries(SPOKEN, most=500), since=2),
    Field("notes", TABLE),
    Field("alarms", Entries(ALARM)),
    Field("tellings", Entries(TELLING)),
)


def _texts_in(data: Any) -> list[str]:
    texts = []
    nests: list[Any] = [[data]]
    for nest in nests:
        for value in nest.values() if type(nest) is dict else nest:
            if type(value) is str:
                texts.append(value)
            elif type(value) in (list, dict):
                nests.append(value)
    return texts


def _reading(data: Any, version: int) -> Reading:
    """A pack is read again at every visit, and after the first time it has nothing to tidy."""
    return Reading(version, str if are_clean(_texts_in(data)) else clean)


def fault_in_entry(field: str, entry: Any) -> str:
    """What is wrong with one entry of a list, as a clause, or ""."""
    try:
        shapes.read(entry, SHAPE.by_name[field].shape.shape, Reading(PACK.version, clean))
    except Fault as fault:
        return fault.message
    return ""


def grouped_faults(field: str, entries: list[Any], faults: list[str]) -> list[str]:
    """A clause for each different one of its entries' `faults`, which names all that have it."""
    found = []
    for fault in sorted(set(faults) - {""}):
        names = [entry_name(n + 1, entries[n]) for n in range(len(faults)) if faults[n] == fault]
        found.append(Fault(fault, tuple(names)).message)
    try:
        if entries:
            SHAPE.by_name[field].shape.check_count(entries)
    except Fault as too_many:
        found.append(too_many.message)
    return found


def _every_fault(data: Any, first: Fault) -> str:
    """So that a long table need not be mended one entry at a time."""
    field = SHAPE.by_name.get(first.field)
    if not (field and type(field.shape) is Entries and type(data.get(field.name)) is list):
        return first.message
    entries = data[field.name][: field.shape.most]
    faults = [fault_in_entry(field.name, entry) for entry in entries]
    if len(faults) - faults.count("") < 2:
        return first.message
    return field.label + _(", ") + "; ".join(grouped_faults(field.name, entries, faults))


def read_pack(data: Any) -> Pack:
    try:
        pack: Pack = SHAPE(data, _reading(data, PACK.version_of(data)))
    except Fault as fault:
        message = _("The pack has a fault: {fault}.", fault=_every_fault(data, fault))
        raise Refusal(message, fault.field)
    if len("".join(_texts_in(pack)).encode()) > MOST_BYTES:
        raise Refusal(
            _("The pack is larger than the limit of {limit} bytes.", limit=number(MOST_BYTES))
        )
    return pack


def read_stored(text: str) -> Pack:
    return read_pack(parse(text))


def write(pack: Pack) -> str:
    return shapes.write(pack, SHAPE, "\n ") + "\n"
