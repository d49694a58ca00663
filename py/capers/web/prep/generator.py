"""The generator's heist and its locks, kept apart from any game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from capers.content.tables import tables_of
from capers.refusal import Refusal
from capers.rules.heist import LINE_TABLES
from capers.session.heists import generate, mended
from capers.web.keeping.storage import LASTING, PREFIX

if TYPE_CHECKING:
    from capers.content.tables import PackRef, Tables
    from capers.rules.chance import Chance
    from capers.rules.heist import Heist
    from capers.session.saves.kept_heist import KeptHeist
    from capers.web.keeping.collection import Collection
    from capers.web.keeping.packs import Packs
    from capers.web.keeping.storage import Storage

    # The library's id for a heist; a copy that serves if the library has no such heist, as with one
    # that came in a link; and whether it is still to be played with its own pack.
    Origin = tuple[str, KeptHeist, bool]

NAME = "heist"
VERSION = 1
STEPS_BACK = 20
UNKEPT: KeptHeist = {"title": "", "notes": "", "heist": {}, "scenes": [], "pack": ""}
NO_ORIGIN = ("", UNKEPT, False)


class Generator:
    def __init__(self, storage: Storage, packs: Packs, library: Collection, chance: Chance) -> None:
        self._storage, self._packs, self._library, self._chance = storage, packs, library, chance
        self._name = NAME + packs.edition
        self.heist: Heist = {}
        self.locked: list[str] = []
        self._origin: Origin = NO_ORIGIN
        # What undo goes back through, the latest last.
        self.earlier: list[tuple[Heist, list[str], Origin]] = []
        # The last heist went into a game, and nothing has been changed here since.
        self.was_played = False
        self.trouble = ""
        storage.watchers.append(self._watch)
        if not self._recall():
            self._keep(generate(self.tables(), chance), [])

    def _recall(self) -> bool:
        stored = self._storage.recall(LASTING, self._name)
        if type(stored) is not dict:
            return False
        # Only now, as a first visit has nothing to check.
        from capers import shapes
        from capers.session.saves import format

        origin = {"kept_as": format.TITLE, "title": format.TITLE, "notes": format.NOTES}
        shape: dict[str, Any] = {"heist": format.heist, "locked": [tuple(LINE_TABLES)]}
        try:
            kept = shapes.read(dict.fromkeys(origin, "") | stored, shape | origin)
            prepared = (
                shapes.read(stored, {"scenes": [format.PIN], "pack": format.pack})
                if "pack" in stored
                else {}
            )
        except Refusal:
            return False
        self.heist, self.locked = kept["heist"], kept["locked"]
        copy: Any = UNKEPT | {"title": kept["title"], "notes": kept["notes"]}
        self._origin = (kept["kept_as"], copy | prepared, stored.get("brings_pack") is True)
        self.was_played = stored.get("was_played") is True
        return True

    def _keep(self, heist: Heist, locked: list[str], was_played: bool = False) -> None:
        self.heist, self.was_played = heist, was_played
        self.locked = [key for key in locked if key in heist]
        kept = {"version": VERSION, "heist": heist, "locked": self.locked, "was_played": was_played}
        id_, copy, brings_pack = self._origin
        kept.update(
            {
                "kept_as": id_,
                "title": copy["title"],
                "notes": copy["notes"],
                "brings_pack": brings_pack,
            }
        )
        # A pack may be large, so it is stored a second time only if the library does not have it.
        if copy["pack"] and not id_:
            kept.update({"scenes": copy["scenes"], "pack": copy["pack"]})
        self.trouble = self._storage.remember(LASTING, self._name, kept)

    def _note_for_undo(self) -> None:
        self.earlier = self.earlier[1 - STEPS_BACK :] + [(self.heist, self.locked, self._origin)]

    def _source(self) -> KeptHeist:
        id_, copy, _brings_pack = self._origin
        kept: KeptHeist | None = self._library.find(id_) if id_ else None
        return kept or copy

    def title(self) -> str:
        """Of the library heist that this is, if it is one."""
        return self._source()["title"]

    def pack(self) -> PackRef:
        """A library heist brings its own, until the GM chooses another."""
        return (self._source()["pack"] if self._origin[2] else "") or self._packs.in_use()

    def as_kept(self) -> KeptHeist:
        """With the name, and the latest notes and scenes, of the library heist that it is."""
        from capers.session.saves.kept_heist import with_pack

        return with_pack(self._source() | {"heist": self.heist}, self.pack())

    def has_unkept_typing(self) -> bool:
        if not any(line["own"] for line in self.heist.values()):
            return False
        kept = [self._library.find(id_) for id_ in self._library.latest_first()]
        return self.heist not in [each["heist"] for each in kept if each]

    def change(self, heist: Heist) -> None:
        self._note_for_undo()
        self._keep(heist, self.locked)

    def tables(self) -> Tables:
        return tables_of(self.pack())

    def roll(self) -> None:
        """Every line that is not locked. That makes it no longer a library heist."""
        heist = generate(tables_of(self._packs.in_use()), self._chance, self.heist, self.locked)
        if heist != self.heist:
            self._note_for_undo()
            self._origin = NO_ORIGIN
            self._keep(heist, self.locked)

    def change_pack(self, is_an_edit: bool = False, was_chosen: bool = True) -> None:
        """A library heist stays: the GM has chosen it, and is now choosing tropes and scenes."""
        if self._origin != NO_ORIGIN:
            if was_chosen and not is_an_edit:
                self._origin = (self._origin[0], self._origin[1], False)
                self._keep(self.heist, self.locked)
            return
        follow = self._mend if is_an_edit else self.roll
        try:
            follow()
        except Refusal:
            # The pack has no first location but the true one, which is locked.
            return

    def _mend(self) -> None:
        heist = mended(self.heist, self.locked, self.tables(), self._chance)
        if heist != self.heist:
            self.change(heist)

    def take(self, id_: str, kept: KeptHeist) -> None:
        """From the library or, with no id, from a link."""
        is_new = kept["heist"] != self.heist
        if is_new:
            self._note_for_undo()
        self._origin = (id_, kept, True)
        self._keep(kept["heist"], [] if is_new else self.locked)

    def undo(self) -> None:
        if self.earlier:
            heist, locked, self._origin = self.earlier.pop()
            self._keep(heist, locked)

    def lock(self, key: str, on: bool) -> None:
        # A true location cannot outlast its twist, so it is locked only while the twist is.
        tied = {("true_location", True): "twist", ("twist", False): "true_location"}
        keys = {key, tied.get((key, on), key)}
        self._keep(self.heist, sorted(set(self.locked) | keys if on else set(self.locked) - keys))

    def hand_over(self) -> None:
        """Once a game has the heist, the generator must not give its twist away, or reuse it."""
        self.earlier, self._origin = [], NO_ORIGIN
        self._keep(generate(self.tables(), self._chance), [], was_played=True)

    def _watch(self, key: str) -> None:
        if key == PREFIX + self._name and self._recall():
            self.earlier = []
