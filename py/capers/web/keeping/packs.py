"""The packs in this browser, and which of them is in use."""

from __future__ import annotations

import binascii
from typing import TYPE_CHECKING

from capers.content import built_in
from capers.content.tables import EXAMPLE, ORIGINAL
from capers.web.keeping.storage import LASTING, PREFIX

if TYPE_CHECKING:
    from capers.content.pack_format import Pack
    from capers.content.tables import PackRef
    from capers.web.keeping.collection import Collection
    from capers.web.keeping.storage import Storage

BUNDLED = "bundled"


class Packs:
    def __init__(self, storage: Storage, own: Collection) -> None:
        self._storage, self.own = storage, own
        bundled = built_in.bundled()
        self.fixed = [BUNDLED, ORIGINAL, EXAMPLE] if bundled else [ORIGINAL, EXAMPLE]
        # Files can share one storage, and an edition that has a pack inside should start with it.
        # So its choice of pack, and its generator, have keys that end in this.
        self.edition = f"-{binascii.crc32(bundled['title'].encode()):08x}" if bundled else ""
        self._choice = "pack" + self.edition
        self._chosen = storage.recall(LASTING, self._choice)
        storage.watchers.append(self._watch)

    def chosen(self) -> str:
        id_ = self._chosen
        return (
            id_ if type(id_) is str and (id_ in self.fixed or self.own.find(id_)) else self.fixed[0]
        )

    def choose(self, id_: str) -> None:
        self._chosen = id_
        self._storage.remember(LASTING, self._choice, id_)

    def pack(self, id_: str) -> Pack:
        if id_ in (ORIGINAL, EXAMPLE):
            return built_in.pack(id_)
        pack: Pack = (id_ == BUNDLED and built_in.bundled()) or self.own.get(id_)
        return pack

    def in_use(self) -> PackRef:
        """As a game stores it: a built-in pack's name, or the whole of a GM's pack."""
        id_ = self.chosen()
        return id_ if id_ in (ORIGINAL, EXAMPLE) else self.pack(id_)

    def _watch(self, key: str) -> None:
        if key in ("", PREFIX + self._choice):
            self._chosen = self._storage.recall(LASTING, self._choice)
