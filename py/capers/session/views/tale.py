"""The night as it was really told, paragraph by paragraph, for the recap."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from capers.session.views.story import lines_view, scene_view, worded

if TYPE_CHECKING:
    from capers.session.events import Event
    from capers.session.history import History
    from capers.session.state import Line, State

    # One of ("line", a LineView), ("route", its label), ("roll", (a Roll, its way's label, why that
    # was easier or harder)), ("twist", the lines told) and ("bought_off", None).
    Happening = tuple[str, Any]

# What is said to the table, and is no part of the tale.
ASIDES = ("prompt", "slip", "motives", "honest", "dodge", "confide")
OUTCOMES = (
    "success", "failure", "snatched", "worked", "cost", "gesture", "alibi", "aided_won",
    "hindered_won",
)  # fmt: skip


def _heard(state: State, lines: list[Line]) -> list[Happening]:
    return [("line", line) for line in lines_view(state, lines) if line["kind"] not in ASIDES]


def _roll(state: State, event: Event, scene: Event | None) -> list[Happening]:
    """A person may or may not have used the line that was offered, but a stand-in said theirs."""
    way = event["way"] and worded(state, {"kind": "way", "ref": event["way"]})
    ways = scene_view(state, scene["scene"])["ways"] if scene and way else []
    why = "".join([each["why"] for each in ways if each["text"] == way])
    excuses = [line for line in event["said"] if line["kind"] == "hinder"]
    return _heard(state, excuses) + [("roll", (event["roll"], way, why))]


def _opening(state: State, scene: Event) -> list[Happening]:
    before = [line for line in scene["lead_in"] if "thread" not in line]
    lines = before + [scene["scene"]["line"]] + scene["lead_in"][len(before) :]
    return [("scene", scene)] + _heard(state, lines)


def _without(state: State, paragraph: list[Happening], scene: Event) -> list[Happening]:
    """Whatever was told while a skipped scene waited, such as a buy-off, was heard all the same."""
    return paragraph[len(_opening(state, scene)) :] if ("scene", scene) in paragraph else paragraph


def paragraphs(history: History) -> list[list[Happening]]:
    """A scene that was skipped never happened, and nothing after the way out belongs here."""
    state = history.state
    found: list[list[Happening]] = [[]]
    scene: Event | None = None
    for index in range(history.done):
        action = history.action(index)
        for event in action:
            kind = event["type"]
            if kind == "scene_set":
                if event["replaces"] and scene:
                    found = [_without(state, each, scene) for each in found]
                scene = event
                found.append(_opening(state, event))
            elif kind in ("beat_begun", "twist_told", "ended"):
                found.append([("twist", event["told"])] if kind == "twist_told" else [])
                scene = scene if kind == "twist_told" else None
            elif kind == "route_chosen":
                found[-1].append(("route", worded(state, event["line"])))
            elif kind == "rolled":
                # A roll that no scene was waiting for is not told as part of one.
                kinds = {what for what, _detail in found[-1]}
                is_in_scene = scene and ("roll" not in kinds or event["is_narrated"])
                if not is_in_scene and kinds != {"roll"}:
                    found.append([])
                found[-1] += _roll(state, event, scene)
            elif kind == "bought_off":
                found[-1].append(("bought_off", None))
            elif kind == "narrated":
                # The last roll's own outcome is told with the ending, and belongs before it.
                for line in _heard(state, event["lines"]):
                    is_outcome = line[1]["kind"] in OUTCOMES and len(found) > 1 and not found[-1]
                    found[-2 if is_outcome else -1].append(line)
        if any(event["type"] == "ended" for event in action):
            break
    return [[each for each in paragraph if each[0] != "scene"] for paragraph in found if paragraph]
