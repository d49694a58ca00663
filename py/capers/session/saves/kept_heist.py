"""A heist with a name and the GM's prep notes: in the library, in a file or in a link."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypedDict

from capers import incoming, shapes
from capers.host import host
from capers.incoming import HEIST, parse_import
from capers.language import _
from capers.refusal import Refusal
from capers.session.saves import format, sealed

if TYPE_CHECKING:
    from capers.rules.heist import Heist

SHAPE = {"title": format.WORD, "notes": format.NOTES, "heist": format.heist}
# What chats and mail carry without cutting it.
LONGEST_LINK = 8_000
LINK = r"#heists/shared/([\w-]*(?:\.[\w-]+)*)"


class KeptHeist(TypedDict):
    title: str
    notes: str
    heist: Heist


def from_data(data: Any) -> KeptHeist:
    HEIST.version_of(data)
    try:
        kept: KeptHeist = shapes.read(data, SHAPE)
    except shapes.Fault as fault:
        raise Refusal(_("It is damaged: {fault}.", fault=fault.message))
    return kept


def read_stored(text: str) -> KeptHeist:
    return from_data(incoming.parse(text))


def write(kept: KeptHeist) -> str:
    return host.write_json({"format": HEIST.name, "version": HEIST.version} | dict(kept))


def parse(text: str) -> KeptHeist:
    """A file's text, or a link."""
    link = host.match(LINK, text[: 2 * LONGEST_LINK].replace("\0", ""))
    # A file's notes may hold a link to some other heist.
    return unpack(link[1]) if link and HEIST.name not in text else from_data(parse_import(text))


def pack(kept: KeptHeist) -> str:
    packed = sealed.seal(HEIST.version, write(kept).encode())
    if len(packed) > LONGEST_LINK:
        raise Refusal(_("These notes are too long for a link. Share the heist as a file."))
    return packed


def unpack(packed: str) -> KeptHeist:
    try:
        return from_data(sealed.unseal(packed))
    except (ValueError, RuntimeError):
        raise Refusal(_("This link is damaged or cut short. Ask for it again."))
