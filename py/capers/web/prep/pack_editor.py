"""The pack that is being typed at #packs/edit/<id> or #packs/copy/<id>.

All that the GM has done is in the form's draft, so it outlasts a reload. Beside the form's own
fields, that holds how each list is to be read, the rows that were removed or restored, and the
scenes that were written in the scene form.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

from capers.content.pack_checks import SceneChecks, scene_warnings
from capers.content.pack_format import grouped_faults, read_pack
from capers.content.tables import EXAMPLE, ORIGINAL, Tables, text_of
from capers.content.typed_entries import SCENE_CELLS, line_of
from capers.content.typed_list import AS_A_TABLE, AS_TYPED, REMOVED, TypedList
from capers.content.typed_pack import LISTS, copy_of, fields_of, lines_of, pack_in
from capers.content.typed_scene import new_threads
from capers.host import host
from capers.language import _
from capers.refusal import Refusal
from capers.session.heists import generate
from capers.ui.briefing import briefing
from capers.ui.library.list_report import entry_row, list_report
from capers.ui.library.pack_form import editor

if TYPE_CHECKING:
    from capers.content.pack_format import Pack
    from capers.content.typed_list import Item
    from capers.rules.chance import Chance
    from capers.rules.heist import Heist
    from capers.ui.draft import Draft
    from capers.ui.markup import Html
    from capers.web.keeping.packs import Packs
    from capers.web.shell.drafts import Drafts

FORM = "form-pack"
NEW = "new"
# The draft's own fields. The first two are followed by a list's name.
HOW, CHOICES, WRITTEN, OPEN_SCENE = "how-", "choices-", "written-scenes", "open-scene"
# How many entries are shown without asking: of a list that is being typed, and of a saved one.
SHOWN, SHOWN_IF_SAVED = 100, 20
# A prime, and a multiplier that visits every number below it.
SEEDS, STRIDE = 32_749, 219


class PackEditor:
    def __init__(self, packs: Packs, drafts: Drafts, chance: Chance) -> None:
        self._packs, self._drafts, self._chance = packs, drafts, chance
        self._lists: dict[str, TypedList] = {}
        self._seed = 0
        self._opened: tuple[str, str, object] = ("", "", None)
        self._before: Pack = {}
        self._fields: dict[str, str] = {}
        self._written: tuple[list[str], list[Any]] = ([], [])
        self._rows: dict[str, tuple[Item, Html]] = {}
        self.shown_whole: list[str] = []

    def open(self, how: str, id_: str) -> None:
        saved = None if id_ == NEW else self._packs.pack(id_)
        if self._opened != (how, id_, saved):
            before = saved or {}
            if how == "copy":
                title = _("{title} (copy)", title=before["title"][:70])
                before = copy_of(before, id_ in (ORIGINAL, EXAMPLE)) | {"title": title}
            self._opened, self._before, self._fields = (how, id_, saved), before, fields_of(before)
            self._lists = {name: TypedList(name, before.get(name, [])) for name in LISTS}
            self._written, self._rows, self.shown_whole = ([], []), {}, []
        self._seed = self._seed or self._new_seed()
        self._drafts.open(FORM, [how, id_], lifetime="browser")

    def form(self) -> Html:
        reports = {name: self.report(name) for name in LISTS}
        is_new = self.is_new(*self._opened[:2])
        return editor(self._draft(), self._typed(), self._adds(), reports, self.sample(), is_new)

    def is_new(self, how: str, id_: str) -> bool:
        return how == "copy" or id_ == NEW

    def _draft(self) -> Draft:
        return self._drafts.get(FORM)

    def _typed(self) -> dict[str, str]:
        draft = self._draft()
        return {name: draft.text(name, text) for name, text in self._fields.items()}

    def _adds(self) -> bool:
        return bool(self._draft().all("adds", ["1"] if self._before.get("adds") else []))

    def _written_scenes(self) -> list[Any]:
        written = self._draft().all(WRITTEN)
        if written != self._written[0]:
            self._written = (written, [json.loads(scene) for scene in written])
            lines = {line_of("scenes", scene) for scene in self._written[1]}
            saved = self._before.get("scenes", [])
            known = [s for s in saved if line_of("scenes", s) not in lines] + self._written[1]
            self._lists["scenes"] = TypedList("scenes", known)
        return self._written[1]

    def typed_list(self, name: str) -> TypedList:
        """A saved list is read as a table only once it is typed in, or the GM asks."""
        self._written_scenes()
        draft, typed, saved = self._draft(), self._lists[name], self._fields[name]
        text = draft.text(name, saved)
        how = draft.text(HOW + name, AS_TYPED if saved and text == saved else AS_A_TABLE)
        typed.read(text, how, tuple(draft.all(CHOICES + name)))
        return typed

    def typed_in(self, name: str) -> None:
        """What was chosen for a table is forgotten with it."""
        draft = self._draft()
        if not draft.text(name).strip():
            self._drafts.keep(FORM, {HOW + name: [AS_A_TABLE], CHOICES + name: []})
        elif self._fields[name] and HOW + name not in draft.fields:
            self._drafts.keep(FORM, {HOW + name: [AS_A_TABLE]})

    def read_as(self, name: str, how: str) -> None:
        self._drafts.keep(FORM, {HOW + name: [how]}, before=self.typed_list(name).how)

    def choose(self, name: str, choices: list[str]) -> None:
        """Restoring what was removed only takes that choice back."""
        made = list(self._draft().all(CHOICES + name))
        for choice in choices:
            if REMOVED + choice[1:] in made and choice[0] != REMOVED:
                made.remove(REMOVED + choice[1:])
            elif choice not in made:
                made.append(choice)
        self._drafts.keep(FORM, {CHOICES + name: made}, before="")

    def open_scene(self) -> str:
        """The key of the scene whose form is showing, or NEW, or ""."""
        return self._draft().text(OPEN_SCENE)

    def show_scene(self, key: str) -> None:
        self._drafts.keep(FORM, {OPEN_SCENE: [key]})

    def scenes_with(self, key: str, scene: Any) -> list[Any]:
        items = self.typed_list("scenes").items
        scenes = [scene if item.key == key else item.entry for item in items]
        return scenes if key in [item.key for item in items] else scenes + [scene]

    def put_scene(self, key: str, scene: Any) -> None:
        """The box is written afresh, a line for each scene that it has now."""
        scenes = self.scenes_with(key, scene)
        saved = {id(each) for each in self._before.get("scenes", ())}
        new = [each for each in scenes if type(each) is dict and id(each) not in saved]
        # Scenes that share a line are kept together, as only their order tells them apart.
        lines = {line_of("scenes", each) for each in new if set(each) - set(SCENE_CELLS)}
        written = [each for each in scenes if line_of("scenes", each) in lines]
        self._drafts.keep(FORM, {WRITTEN: [host.write_json(each) for each in written]}, before="")
        box = {"scenes": [lines_of("scenes", scenes)], HOW + "scenes": [AS_A_TABLE]}
        self._drafts.keep(FORM, box | {CHOICES + "scenes": []})

    def unchecked(self) -> Pack:
        lists = {name: self.typed_list(name).entries for name in LISTS}
        threads = self._before.get("threads", [])
        if self._written_scenes():
            saved = {id(each) for each in self._before.get("scenes", ())}
            written = [s for s in lists["scenes"] if type(s) is dict and id(s) not in saved]
            threads = threads + new_threads(written, threads)
        return pack_in(self._typed(), lists | {"threads": threads}, self._adds(), self._before)

    def checks(self, pack: Pack) -> SceneChecks:
        return SceneChecks(pack, self._before)

    def pack(self) -> Pack:
        if not self._typed()["title"].strip():
            raise Refusal(_("Give the pack a title."), "title")
        return read_pack(self.unchecked())

    def _new_seed(self) -> int:
        return 1 + self._chance(SEEDS - 1)

    def reroll(self) -> None:
        self._seed = self._new_seed()

    def sample_heist(self) -> Heist:
        """The same dice every time, so that it does not flicker as the GM types."""
        state = [self._seed]

        def chance(bound: int) -> int:
            state[0] = state[0] * STRIDE % SEEDS
            return state[0] * bound // SEEDS

        return generate(Tables(self.unchecked()), chance)

    def sample(self) -> Html:
        return briefing(self.sample_heist())

    def doubts(self) -> list[str]:
        return scene_warnings(self.unchecked(), self._before)

    def _row(self, typed: TypedList, item: Item) -> Html:
        was = self._rows.get(typed.name + item.key)
        if not (was and was[0].entry is item.entry and was[0].wrapped == item.wrapped):
            was = (item, entry_row(typed.name, item, bool(typed.checked(item.entry)[0])))
            self._rows[typed.name + item.key] = was
        return was[1]

    def shown(self, name: str) -> int:
        """How many of its entries a list's report shows."""
        if name in self.shown_whole:
            return len(self.typed_list(name).items)
        is_saved = self._fields[name] and HOW + name not in self._draft().fields
        return SHOWN_IF_SAVED if is_saved else SHOWN

    def report(self, name: str) -> Html:
        typed = self.typed_list(name)
        shown = typed.items[: self.shown(name)]
        checked = [typed.checked(entry) for entry in typed.entries]
        faults = grouped_faults(name, typed.entries, [fault for fault, _slip in checked])
        slips = [text_of(entry) for entry, found in zip(typed.entries, checked) if found[1]]
        doubts = self.doubts() if name == "scenes" and typed.entries else []
        return list_report(typed, [self._row(typed, item) for item in shown], faults, doubts, slips)
