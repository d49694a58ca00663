"""The pack that is being typed at #packs/edit/<id> or #packs/copy/<id>."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.pack_format import fault_in, read_pack
from capers.content.tables import EXAMPLE, ORIGINAL, Tables
from capers.content.typed_pack import LISTS, TypedList, copy_of, fields_of, pack_in
from capers.language import _
from capers.refusal import Refusal
from capers.rules.heist import LINE_TABLES
from capers.session.heists import generate
from capers.ui.briefing import briefing
from capers.ui.library.pack_form import editor, list_report

if TYPE_CHECKING:
    from capers.content.pack_format import Pack
    from capers.rules.chance import Chance
    from capers.rules.heist import Heist
    from capers.ui.markup import Html
    from capers.web.keeping.packs import Packs
    from capers.web.shell.drafts import Drafts

FORM = "form-pack"
NEW = "new"
# A prime, and a multiplier that visits every number below it.
SEEDS, STRIDE = 32_749, 219
LINE_OF = {
    "owner": "owner", "mood": "location", "place": "location", "guard": "guards", "twist": "twist",
}  # fmt: skip


class PackEditor:
    def __init__(self, packs: Packs, drafts: Drafts, chance: Chance) -> None:
        self._packs, self._drafts, self._chance = packs, drafts, chance
        self._lists: dict[str, TypedList] = {}
        self._seed = 0
        self._before: Pack = {}
        self._fields: dict[str, str] = {}

    def open(self, how: str, id_: str) -> Html:
        before = {} if id_ == NEW else self._packs.pack(id_)
        if how == "copy":
            title = _("{title} (copy)", title=before["title"][:70])
            before = copy_of(before, id_ in (ORIGINAL, EXAMPLE)) | {"title": title}
        self._before, self._fields = before, fields_of(before)
        self._lists = {name: TypedList(name, before.get(name, [])) for name in LISTS}
        self._seed = self._seed or self._new_seed()
        draft = self._drafts.open(FORM, [how, id_], lifetime="browser")
        reports, sample = self.preview(LISTS)
        is_new = self.is_new(how, id_)
        return editor(draft, self._typed(), self._adds(), reports, sample, is_new)

    def is_new(self, how: str, id_: str) -> bool:
        return how == "copy" or id_ == NEW

    def _typed(self) -> dict[str, str]:
        draft = self._drafts.get(FORM)
        return {name: draft.text(name, text) for name, text in self._fields.items()}

    def _adds(self) -> bool:
        return bool(self._drafts.get(FORM).all("adds", ["1"] if self._before.get("adds") else []))

    def _unchecked(self) -> Pack:
        typed = self._typed()
        for name in LISTS:
            self._lists[name].read(typed[name])
        lists = {name: self._lists[name].entries for name in LISTS}
        return pack_in(typed, lists, self._adds(), self._before)

    def pack(self) -> Pack:
        if not self._typed()["title"].strip():
            raise Refusal(_("Give the pack a title."), "title")
        return read_pack(self._unchecked())

    def _new_seed(self) -> int:
        return 1 + self._chance(SEEDS - 1)

    def reroll(self) -> None:
        self._seed = self._new_seed()

    def _sample(self, tables: Tables) -> Heist:
        """The same dice every time, so that it does not flicker as the GM types."""
        state = [self._seed]

        def chance(bound: int) -> int:
            state[0] = state[0] * STRIDE % SEEDS
            return state[0] * bound // SEEDS

        return generate(tables, chance)

    def preview(self, names: tuple[str, ...]) -> tuple[dict[str, Html], Html]:
        """What is made of each of these lists, and a sample heist."""
        tables = Tables(self._unchecked())
        heist = self._sample(tables)
        return {name: self._report(name, tables, heist) for name in names}, briefing(heist)

    def _report(self, name: str, tables: Tables, heist: Heist) -> Html:
        entries, table = self._lists[name].entries, name[:-1]
        # The sample's line with the last entry in it, where a phone's keyboard cannot hide it.
        example: Heist = {}
        if entries and table in LINE_OF:
            key = LINE_OF[table]
            ids = list(heist[key]["ids"])
            ids[LINE_TABLES[key].index(table)] = tables.entries[table][-1][0]
            example[key] = {"ids": ids, "own": ""}
        fault = fault_in(name, entries) if entries else ""
        return list_report(entries, self._lists[name].left_out, fault, example)
