"""What is allowed in a pack, but cannot be what its writer meant: misspelt fields, and scenes that
can never be drawn. The page and `--pack` both say so, in the words of the scene form.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from capers.content import built_in
from capers.content.books import TROPE, subjects_in
from capers.content.pack_format import SHAPE, read_pack
from capers.content.tables import TABLES, Tables, text_of
from capers.incoming import parse_import
from capers.language import _, isolated
from capers.shapes import Entries, Fault, Record, entry_name
from capers.text import likeness

if TYPE_CHECKING:
    from capers.content.pack_format import Pack

ACT_NAMES = {
    "outside": _("Outside"),
    "in": _("Getting in"),
    "guards": _("Past the guards"),
    "pair": _("First of two scenes"),
    "then": _("Second of two scenes"),
    "turn": _("As the twist is told"),
    "twist": _("After the twist"),
    "grab": _("The grab"),
    "again": _("After a failed grab"),
}
# The tables whose entries each act looks for, as `wanted_for` in session/story/drawing.py does.
_WAY_IN, _INSIDE = ("place", "mood"), ("place", "mood", "guard", "owner", "trope")
ACT_TABLES = {
    "outside": _WAY_IN,
    "in": _WAY_IN,
    "guards": _INSIDE,
    "pair": _INSIDE,
    "turn": ("twist",),
    "twist": ("twist",),
    "grab": TABLES,
    "again": TABLES,
}
# What "fits" may say to mean any entry that is not the original's.
ANY_OWN = {"own:place": "place", "own:guards": "guard", "own:nature": "owner"}
LEAVES = ("success_leaves", "failure_leaves")


def _names(entries: Any) -> dict[str, str]:
    """The text of each entry, by its text and by its id."""
    names = {text_of(entry): text_of(entry) for entry in entries}
    return names | {
        each["id"]: each["text"] for each in entries if type(each) is dict and "id" in each
    }


def _hint(name: str, known: Any) -> str:
    """For a name that differs from a known one by its capitals, or by a letter or two."""
    typed = likeness(name)
    near = [each for each in sorted(known) if abs(len(each) - len(name)) < 2]
    for is_same in (True, False):
        for each, folded in zip(near, likeness("|".join(near)).split("|")):
            is_slip = (
                len(typed) > 3 and typed[0] == folded[:1] and len(set(typed) ^ set(folded)) < 2
            )
            if folded == typed or (is_slip and not is_same):
                return " " + _("Did you mean “{name}”?", name=isolated(each))
    return ""


class SceneChecks:
    """`former` is the pack before it was edited, which has the words for an id that has gone."""

    def __init__(self, pack: Pack, former: Pack | None = None) -> None:
        self._pack, self._former = pack, former or {}
        scenes = [scene for scene in pack.get("scenes", ()) if type(scene) is dict]
        self._threads = _names(pack.get("threads", ()))
        ways = [way for scene in scenes for way in scene.get("ways", ()) if type(way) is dict]
        self._left = {self._threads.get(way[key]) for way in ways for key in LEAVES if key in way}
        self._followers = {scene["then"] for scene in scenes if "then" in scene}
        self._subjects: dict[str, tuple[str, str]] = {}

    def subjects(self) -> dict[str, tuple[str, str]]:
        """For all that "fits" may say, the table and the text of the entry that it means."""
        if not self._subjects:
            tables = Tables(self._pack)
            found = {ref: (table, text) for table in TABLES for ref, text in tables.entries[table]}
            tropes = built_in.pack("original")["tropes"] + self._pack.get("tropes", [])
            texts = {each.get("id", ""): each["text"] for each in tropes}
            for trope in tables.tropes():
                found[TROPE + trope["ref"]] = ("trope", texts.get(trope["ref"], trope["ref"][1:]))
            named = subjects_in(self._pack)
            self._subjects = found | {
                name: found[named[name]] for name in named if named[name] in found
            }
        return self._subjects

    def why_never(self, scene: Any) -> str:
        """Why this scene can never be drawn, or ""."""
        if type(scene) is not dict:
            return ""
        if scene.get("act") == "then":
            is_named = scene["text"] in self._followers or scene.get("id") in self._followers
            return "" if is_named else _("It is the second of two scenes, and has no first.")
        return self._why_unfit(scene) or self._why_unmet(scene)

    def _why_unfit(self, scene: dict[str, Any]) -> str:
        fits, act = scene.get("fits"), scene.get("act", "guards")
        if not fits:
            return ""
        table, text = (
            (ANY_OWN[fits], fits) if fits in ANY_OWN else self.subjects().get(fits, ("", ""))
        )
        if not table:
            return self._missing(fits) + _hint(fits, self.subjects())
        if self.subjects().get(scene.get("unless", "")) == (table, text):
            return _("It both fits “{entry}” and is ruled out by it.", entry=isolated(text))
        if table in ACT_TABLES[act]:
            return ""
        return _(
            "It fits “{entry}”, but the act “{act}” never looks at {table}. Try the act “{other}”.",
            entry=isolated(text),
            act=ACT_NAMES[act],
            table=SHAPE.by_name[table + "s"].label,
            other=ACT_NAMES["twist" if table == "twist" else "guards"],
        )

    def _missing(self, fits: str) -> str:
        entries = [
            each for table in TABLES + ("trope",) for each in self._former.get(table + "s", ())
        ]
        entry = isolated(_names(entries).get(fits, fits))
        return _("It fits “{entry}”, which is in none of this pack’s lists.", entry=entry)

    def _is_a_thread(self, name: str) -> bool:
        return name in self._threads or bool(built_in.chapter("thread_" + name))

    def _why_unmet(self, scene: dict[str, Any]) -> str:
        needs = scene.get("needs")
        if not needs:
            return ""
        thread = isolated(self._threads.get(needs, needs))
        if scene.get("act") == "outside":
            return _("It needs “{thread}”, but no scene comes before it.", thread=thread)
        is_left = (
            self._threads[needs] in self._left
            if needs in self._threads
            else self._is_a_thread(needs)
        )
        if is_left:
            return ""
        hint = "" if needs in self._threads else _hint(needs, self._threads)
        return _("It needs “{thread}”, which no way leaves.", thread=thread) + hint

    def warning(self, position: int, scene: Any) -> str:
        """The sentences about one scene, if it needs any."""
        if type(scene) is not dict:
            return ""
        why = self.why_never(scene)
        if why:
            said = _("Scene {number} (“{start}”) can never be drawn. {why}")
        else:
            said = _("Scene {number} (“{start}”) has a loose end. {why}")
            why = self._loose_end(scene)
        start = isolated(scene["text"][:30] + ("…" if scene["text"][30:] else "")) if why else ""
        return why and said.format(number=position, start=start, why=why)

    def _loose_end(self, scene: dict[str, Any]) -> str:
        ways = [way for way in scene.get("ways", ()) if type(way) is dict]
        for name in [way[key] for way in ways for key in LEAVES if key in way]:
            if not self._is_a_thread(name):
                said = _("It leaves “{thread}”, which is not a thread.", thread=isolated(name))
                return said + _hint(name, self._threads)
        if "then" in scene and scene["then"] not in _names(self._pack["scenes"]):
            return _("It leads to “{scene}”, which is not a scene.", scene=isolated(scene["then"]))
        return ""


def scene_warnings(pack: Pack, former: Pack | None = None) -> list[str]:
    checks = SceneChecks(pack, former)
    found = [checks.warning(n, scene) for n, scene in enumerate(pack.get("scenes", ()), 1)]
    return [warning for warning in found if warning]


def _passed_over(value: Any, shape: Any, version: int, where: tuple[str, ...]) -> list[str]:
    found = []
    if type(shape) is Entries:
        for position, entry in enumerate(value, 1):
            if type(entry) is dict and _passed_over(entry, shape.shape, version, ()):
                place = where + (entry_name(position, entry),)
                found += _passed_over(entry, shape.shape, version, place)
    elif type(shape) is Record:
        for name in sorted(value):
            field = shape.by_name.get(name)
            if field and field.since <= version:
                found += _passed_over(value[name], field.shape, version, where + (field.label,))
            elif name != "$schema":
                said = _("“{field}” was passed over, as there is no such field.")
                if field:
                    said = _("“{field}” was passed over, as it needs “version”: 2.")
                hint = "" if field else _hint(name, shape.by_name)
                found.append(Fault(said.format(field=isolated(name[:40])) + hint, where).message)
    return found


def parse_and_check(text: str) -> tuple[Pack, list[str]]:
    """The pack in a file or a paste, and a sentence or two for each doubt about it."""
    data = parse_import(text)
    pack = read_pack(data)
    return pack, _passed_over(data, SHAPE, pack["version"], ()) + scene_warnings(pack)
