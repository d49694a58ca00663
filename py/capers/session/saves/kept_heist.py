"""A heist with a name, notes, scenes and its pack: in the library, in a file or in a link."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypedDict

from capers import incoming, shapes
from capers.host import host
from capers.incoming import HEIST, parse_import
from capers.language import _
from capers.refusal import Refusal
from capers.session.saves import format, sealed

if TYPE_CHECKING:
    from capers.content.tables import PackRef
    from capers.rules.heist import Heist
    from capers.session.state import Pin

SHAPE = {"title": format.WORD, "notes": format.NOTES, "heist": format.heist}
PREPARED = {"scenes": [format.PIN], "pack": format.pack}
# With the twelve of a usual game, these fill the longest list that can be read back.
MOST_ADDED = 20
# What chats and mail carry without cutting it.
LONGEST_LINK = 8_000
LINK = r"#heists/shared/([\w-]*(?:\.[\w-]+)*)"


class KeptHeist(TypedDict):
    title: str
    notes: str
    heist: Heist
    scenes: list[Pin]
    # Empty for one from format 1, which is played with the pack in use.
    pack: PackRef


def from_data(data: Any) -> KeptHeist:
    is_prepared = HEIST.version_of(data) > 1 and any(name in data for name in PREPARED)
    try:
        fields = shapes.read(data, SHAPE | PREPARED if is_prepared else SHAPE)
        if [pin["beat"] for pin in fields.get("scenes", [])].count("added") > MOST_ADDED:
            raise shapes.Fault(_("it should be a short list"))
    except shapes.Fault as fault:
        raise Refusal(_("It is damaged: {fault}.", fault=fault.message))
    kept: KeptHeist = {"scenes": [], "pack": ""} | fields
    return kept


def read_stored(text: str) -> KeptHeist:
    return from_data(incoming.parse(text))


def write(kept: KeptHeist) -> str:
    fields = {name: value for name, value in kept.items() if kept["pack"] or name in SHAPE}
    return host.write_json({"format": HEIST.name, "version": HEIST.version} | fields)


def with_pack(kept: KeptHeist, pack_ref: PackRef) -> KeptHeist:
    """Scenes were drawn for their pack, so with another only the pinned and written ones stay."""
    is_same = kept["pack"] == pack_ref
    scenes = [pin for pin in kept["scenes"] if is_same or pin["is_firm"]]
    return kept | {"pack": pack_ref, "scenes": scenes}


def parse(text: str) -> KeptHeist:
    """A file's text, or a link."""
    link = host.match(LINK, text[: 2 * LONGEST_LINK].replace("\0", ""))
    # A file's notes may hold a link to some other heist.
    return unpack(link[1]) if link and HEIST.name not in text else from_data(parse_import(text))


def fits_a_link(kept: KeptHeist) -> bool:
    return len(sealed.seal(HEIST.version, write(kept).encode())) <= LONGEST_LINK


def pack(kept: KeptHeist) -> str:
    if not fits_a_link(kept):
        raise Refusal(_("This heist is too long for a link. Share it as a file."))
    return sealed.seal(HEIST.version, write(kept).encode())


def unpack(packed: str) -> KeptHeist:
    try:
        return from_data(sealed.unseal(packed))
    except (ValueError, RuntimeError):
        raise Refusal(_("This link is damaged or cut short. Ask for it again."))
