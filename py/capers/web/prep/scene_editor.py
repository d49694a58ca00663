"""The scene that is being written. Its form stands in for the pack's, at the same address."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from capers.content.pack_format import SHAPE
from capers.content.refs import word
from capers.content.tables import TABLES, label, text_of
from capers.content.typed_scene import (
    check_scene,
    new_threads,
    scene_fields,
    scene_from,
    whole,
    without_way,
)
from capers.language import _, without_isolates
from capers.rules.characters import SPARE_NAMES
from capers.ui.library.scene_form import scene_form, scene_preview
from capers.web.keeping.storage import LASTING

if TYPE_CHECKING:
    from capers.content.pack_format import Pack
    from capers.ui.markup import Html
    from capers.web.keeping.storage import Storage
    from capers.web.prep.pack_editor import PackEditor
    from capers.web.shell.drafts import Drafts

FORM = "form-scene"
# Where the half-written scene is stored, so that it outlasts its tab as its pack does.
UNFINISHED = "unfinished-scene"


class SceneEditor:
    def __init__(self, pack_editor: PackEditor, drafts: Drafts, storage: Storage) -> None:
        self._editor, self._drafts, self._storage = pack_editor, drafts, storage
        self._subject: list[str] = []
        # The rest of the pack cannot change while this form is showing, so it is read only once.
        self._pack: Pack = {}
        self._before: Any = ""
        self._threads: list[Any] = []
        self._fillings: dict[str, str] = {}

    def form(self, address: str) -> Html:
        key, heist = self._editor.open_scene(), self._editor.sample_heist()
        items = self._editor.typed_list("scenes").items
        self._before = ([item.entry for item in items if item.key == key] or [""])[0]
        self._pack = self._editor.unchecked()
        self._threads = self._pack.get("threads", [])
        self._fillings = {"name": word(SPARE_NAMES[0]), "other": word(SPARE_NAMES[1])}
        for place, table, line in (("place", "place", "location"), ("guards", "guard", "guards")):
            self._fillings[place] = without_isolates(label(table, heist[line]["ids"][-1]))
        self._subject = [address, key]
        if not self._drafts.open(FORM, self._subject, lifetime="tab").fields:
            self._recall()
        draft = self._drafts.get(FORM)
        fields, scene = self.fields(), self._scene()
        scenes, threads = self._editor.scenes_with(key, scene), self._threads_with(scene)
        # No scene can leave a thread for itself.
        others = [each for each in scenes if each is not scene]
        checks = self._editor.checks(self._pack | {"scenes": others, "threads": threads})
        subjects = self._subjects(checks.subjects(), fields["fits"])
        why_never = checks.why_never(scene)
        return scene_form(draft, fields, subjects, self._threads, why_never, self.preview())

    def _recall(self) -> None:
        stored = self._storage.recall(LASTING, UNFINISHED)
        if type(stored) is dict and stored.get("of") == self._subject:
            self._set({name: text for name, text in stored.items() if type(text) is str})

    def remember(self) -> None:
        self._storage.remember(LASTING, UNFINISHED, self.fields() | {"of": self._subject})

    def _subjects(
        self, known: dict[str, tuple[str, str]], chosen: str
    ) -> list[tuple[str, list[tuple[str, str]]]]:
        """Each list's entries, by a name that "fits" can use: an id, which outlasts rewording."""
        found = []
        for table in ("place", "guard", "mood", "owner", "twist", "trope"):
            own = [whole(entry) for entry in self._pack.get(table + "s", ())]
            names = {entry["text"]: entry.get("id", entry["text"]) for entry in own}
            ours = sorted([(known[n][1], n) for n in known if known[n][0] == table])
            ours = [(text, name) for text, name in ours if text not in names]
            for text, name in ours:
                names[text] = name if table not in TABLES else text
            if known.get(chosen, ("", ""))[0] == table:
                names[known[chosen][1]] = chosen
            texts = [text_of(entry) for entry in own] + sorted({text for text, _name in ours})
            options = [(names[text], text[:60]) for text in texts]
            found.append((SHAPE.by_name[table + "s"].label, options))
        return found

    def fields(self) -> dict[str, str]:
        draft = self._drafts.get(FORM)
        first = scene_fields(self._before, self._threads)
        return {name: "".join(draft.all(name, [first[name]])[:1]) for name in first}

    def is_changed(self) -> bool:
        return self.fields() != scene_fields(self._before, self._threads)

    def _scene(self) -> dict[str, Any]:
        return scene_from(self.fields(), self._before, self._threads)

    def _threads_with(self, scene: dict[str, Any]) -> list[Any]:
        return self._threads + new_threads([scene], self._threads)

    def preview(self) -> Html:
        scene = self._scene()
        return scene_preview(scene, self._threads_with(scene), self._fillings)

    def _set(self, fields: dict[str, str]) -> None:
        self._drafts.keep(FORM, {name: [fields[name]] for name in fields})
        self.remember()

    def add_way(self) -> int:
        """Gives the new way's number."""
        count = int(self.fields()["ways"])
        self._set({"ways": str(count + 1)})
        return count

    def remove_way(self, number: int) -> None:
        self._set(without_way(self.fields(), number))

    def keep(self) -> int:
        """Gives the scene's place in the list."""
        scene, key = self._scene(), self._editor.open_scene()
        check_scene(scene, _("Before you save: {fault}."))
        place = self._editor.scenes_with(key, scene).index(scene)
        self._editor.put_scene(key, scene)
        self.close()
        return place

    def close(self) -> None:
        self._drafts.drop(FORM)
        self._storage.forget(UNFINISHED)
        self._editor.show_scene("")
