"""A pack as the fields of its form, and back."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from capers.content import built_in
from capers.content.tables import TABLES
from capers.content.typed_entries import line_of
from capers.incoming import PACK

if TYPE_CHECKING:
    from capers.content.pack_format import Pack

ABOUT = ("title", "author", "credit")
LISTS = tuple([table + "s" for table in TABLES]) + ("tropes", "scenes")


def copy_of(pack: Pack, is_built_in: bool) -> Pack:
    """A GM's pack with the same content. Built-in adjectives are ids, so they are worded."""
    if not is_built_in:
        return dict(pack)
    words = built_in.words()
    copy = dict(pack)
    copy["tropes"] = [
        trope | {"adjectives": [words.get(word, word) for word in trope["adjectives"]]}
        for trope in pack["tropes"]
    ]
    if "scenes" in pack:
        copy["scenes"] = [
            s | {"lesson": words.get(s["lesson"], s["lesson"])} for s in pack["scenes"]
        ]
    return copy


def lines_of(name: str, entries: list[Any]) -> str:
    return "\n".join([line_of(name, entry) for entry in entries])


def fields_of(pack: Pack) -> dict[str, str]:
    fields = {name: pack.get(name, "") for name in ABOUT}
    return fields | {name: lines_of(name, pack.get(name, [])) for name in LISTS}


def pack_in(fields: dict[str, str], lists: dict[str, list[Any]], adds: bool, before: Pack) -> Pack:
    """Not checked yet. Parts that the form does not show stay as they were."""
    pack = {key: before[key] for key in before if key not in ABOUT + ("adds",) and key not in lists}
    pack.update({"format": PACK.name, "version": PACK.version})
    pack.update({name: fields[name] for name in ABOUT if name == "title" or fields[name].strip()})
    pack.update({name: lists[name] for name in lists if lists[name]})
    return pack | {"adds": True} if adds else pack
