"""A scene as the fields of its form, and back.

A scene without ways uses the first way's fields for its own difficulty and outcomes, so that they
become that way's when one is added.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from capers.content import built_in
from capers.content.pack_format import SCENE, WAY
from capers.content.tables import text_of
from capers.content.typed_entries import with_plain_signs
from capers.refusal import Refusal
from capers.shapes import Fault, Reading, read
from capers.text import clean, likeness

if TYPE_CHECKING:
    Fields = dict[str, str]

MOST_WAYS = 3
OUTCOMES = ("success", "failure")
OWN = ("text", "act", "fits", "needs")
WITHOUT_WAYS = ("needed", "success", "failure")
WAY_FIELDS = tuple([field.name for field in WAY.fields])
# What a new thread is, by the outcome that first leaves it.
KINDS = {"success": "prop", "failure": "trouble"}


def whole(entry: Any) -> dict[str, Any]:
    return entry if type(entry) is dict else {"text": entry}


def way_field(number: int, key: str) -> str:
    return f"way{number}-{key}"


def thread_named(name: str, threads: list[Any]) -> dict[str, Any]:
    """By its id, or its text in any case. Empty if there is none."""
    for thread in map(whole, threads):
        if name == thread.get("id") or likeness(name) == likeness(thread["text"]):
            return thread
    return {}


def scene_fields(entry: Any, threads: list[Any]) -> Fields:
    """A thread is shown by its text, and never by its id."""
    scene = whole(entry)
    ways = [whole(way) for way in scene.get("ways", ())]
    fields = {key: scene.get(key, "") for key in OWN}
    fields.update({"act": scene.get("act", "guards"), "ways": str(len(ways))})
    plain = {key: scene[key] for key in WITHOUT_WAYS if key in scene}
    for number in range(MOST_WAYS):
        way = (ways or [plain])[number] if number < max(1, len(ways)) else {}
        for key in WAY_FIELDS:
            value = way.get(key, scene.get(key, 1) if key == "needed" else "")
            if value and key.endswith("_leaves"):
                value = thread_named(value, threads).get("text", value)
            fields[way_field(number, key)] = str(int(value) if type(value) is bool else value)
    return fields


def without_way(fields: Fields, number: int) -> Fields:
    """The only way leaves its difficulty and outcomes to the scene."""
    count, changed = int(fields["ways"]), dict(fields)
    for place in range(number, count):
        for key in WAY_FIELDS:
            if count > 1 or key not in WITHOUT_WAYS:
                blank = "1" if key == "needed" else ""
                changed[way_field(place, key)] = fields.get(way_field(place + 1, key), blank)
    return changed | {"ways": str(count - 1)}


def _way(fields: Fields, number: int, threads: list[Any]) -> dict[str, Any]:
    way: dict[str, Any] = {"text": ""}
    for key in WAY_FIELDS:
        value = with_plain_signs(clean(fields[way_field(number, key)]))
        if key.endswith("_ends"):
            way.update({key: True} if value == "1" and fields["needs"] else {})
        elif value and key.endswith("_leaves"):
            thread = thread_named(value, threads)
            way[key] = thread.get("id", thread.get("text", value))
        elif value:
            way[key] = int(value) if key == "needed" else value
    return way


def scene_from(fields: Fields, before: Any, threads: list[Any]) -> dict[str, Any]:
    """Not checked yet. What the form does not show stays as it was."""
    old, count = whole(before), int(fields["ways"])
    shown = OWN + ("ways",) + (() if count and "ways" in old else WITHOUT_WAYS)
    scene = {key: old[key] for key in old if key not in shown}
    scene.update({key: fields[key] for key in OWN if fields[key]})
    scene["text"] = with_plain_signs(clean(fields["text"]))
    ways = [_way(fields, number, threads) for number in range(max(1, count))]
    if count:
        return scene | {"ways": ways}
    return scene | {key: ways[0][key] for key in WITHOUT_WAYS if key in ways[0]}


def check_scene(scene: dict[str, Any], message: str) -> None:
    """Refuses with a `message` about the {fault}, and names the form's field that has it."""
    try:
        read(scene, SCENE, Reading(2))
    except Fault as fault:
        field = way_field(0, fault.field) if fault.field in WITHOUT_WAYS else fault.field
        for number, way in enumerate(scene["ways"] if field == "ways" else ()):
            try:
                read(way, WAY)
            except Fault as inner:
                field = way_field(number, inner.field)
                break
        raise Refusal(message.format(fault=fault.message), field)


def new_threads(scenes: list[Any], threads: list[Any]) -> list[dict[str, str]]:
    """To write what an outcome leaves is to make that thread. It has its way's knack."""
    made: list[dict[str, str]] = []
    names = {name for each in threads for name in (text_of(each), whole(each).get("id"))}
    for way in [whole(way) for scene in scenes for way in scene.get("ways", ())]:
        for outcome in OUTCOMES:
            name = way.get(outcome + "_leaves")
            if name and name not in names and not built_in.chapter("thread_" + name):
                names.add(name)
                knack = {"knack": way["knack"]} if "knack" in way else {}
                made.append({"kind": KINDS[outcome], "text": name} | knack)
    return made
