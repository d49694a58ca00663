"""Events of the telling: beats, scenes, ways, threads, what was read out, and the twist."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.session.events.kind import event
from capers.session.saves import format
from capers.session.saves.format import LINE, seat
from capers.session.state import NO_WAY, SOMETHING_ELSE
from capers.shapes import Text, flag

if TYPE_CHECKING:
    from capers.session.events.kind import Event
    from capers.session.state import Line, Scene, State

# Far more than a game has, and few enough that a game which skips all night stays quick.
LINES_REMEMBERED, BEATS_REMEMBERED = 300, 60
WAYS = range(SOMETHING_ELSE, 3)
SCENE = {
    "line": LINE,
    "act": format.ACTS,
    "beat": format.BEATS,
    "ways": [format.NEEDED],
    "needed": format.NEEDED,
    "sways": [Text(201, may_be_empty=True)],
    "spotlight": [seat],
}


def _bring_back(state: State, ref: str, kind: str) -> None:
    state["threads"] = [
        thread | {"returns": sorted(set(thread["returns"] + [kind]))}
        if thread["ref"] == ref
        else thread
        for thread in state["threads"]
    ]


def hear(state: State, lines: list[Line]) -> None:
    if lines:
        state["heard"] = (state["heard"] + [line["ref"] for line in lines])[-LINES_REMEMBERED:]
    for line in lines:
        if "thread" in line:
            _bring_back(state, line["thread"], line["kind"])


def _clear_stage(state: State, moment: str, beat: str, scene: Scene | None = None) -> None:
    state["moment"], state["scene"], state["scene_rolls"] = moment, scene, 0
    state["lead_in"], state["passage"], state["bids"], state["asked"] = [], [], [], []
    state["chosen"], state["way"], state["plan"] = -1, NO_WAY, None
    if beat:
        state["beats"] = state["beats"][1 - BEATS_REMEMBERED :] + [beat]


@event("beat_begun", ("set_scene",), {"beat": ("plan", "breather", "motives")}, ("beat",))
def _beat_begun(state: State, event: Event) -> None:
    """One with no roll."""
    _clear_stage(state, event["beat"], event["beat"])


@event(
    "scene_set",
    ("set_scene",),
    {"scene": SCENE, "lead_in": [LINE], "step": format.COUNT, "replaces": flag},
    public=("scene", "lead_in", "step", "replaces"),
    is_staged=True,
)
def _scene_set(state: State, event: Event) -> None:
    """One that `replaces` the waiting scene takes over its beat."""
    scene, old = event["scene"], state["scene"]
    if event["replaces"] and old and old["beat"]:
        state["beats"] = state["beats"][:-1]
    _clear_stage(state, "scene", scene["beat"], scene)
    state["step"], state["lead_in"] = event["step"], event["lead_in"]
    state["has_turned"] = state["has_turned"] or scene["act"] == "turn"
    hear(state, event["lead_in"] + [scene["line"]])
    for ref in scene["sways"]:
        if ref:
            _bring_back(state, ref, "sway")


@event("narrated", ("look",), {"lines": [LINE]}, ("lines",), is_staged=True)
def _narrated(state: State, event: Event) -> None:
    state["passage"] = state["passage"] + event["lines"]
    hear(state, event["lines"])


@event("owner_named", ("look",), {"name": format.SCENE_REF})
def _owner_named(state: State, event: Event) -> None:
    state["owner_name"] = event["name"]


@event("route_chosen", ("set_scene",), {"route": ("front", "back"), "line": LINE}, ("line",))
def _route_chosen(state: State, event: Event) -> None:
    state["route"] = event["route"]


@event("way_chosen", ("roll",), {"way": WAYS, "label": Text(41, may_be_empty=True)}, ("label",))
def _way_chosen(state: State, event: Event) -> None:
    scene = state["scene"]
    state["way"] = min(event["way"], len(scene["ways"]) - 1) if scene else NO_WAY


@event("bids_made", ("roll",), {"bids": [{"seat": seat, "way": WAYS, "said": [LINE]}]}, ("bids",))
def _bids_made(state: State, event: Event) -> None:
    ways = len(state["scene"]["ways"]) if state["scene"] else 0
    state["bids"] = [bid for bid in event["bids"] if bid["way"] < ways]
    hear(state, [line for bid in event["bids"] for line in bid["said"]])


@event("roller_sent", ("roll",), {"seat": seat}, ("seat",))
def _roller_sent(state: State, event: Event) -> None:
    state["chosen"] = event["seat"]


@event("thread_left", ("look",), {"thread": format.LINE_REF, "seat": seat}, ("thread",))
def _thread_left(state: State, event: Event) -> None:
    others = [thread for thread in state["threads"] if thread["ref"] != event["thread"]]
    state["threads"] = others + [
        {
            "ref": event["thread"],
            "seat": event["seat"],
            "rolls": state["rolls"],
            "returns": [],
            "is_over": False,
        }
    ]


@event("thread_ended", ("look",), {"thread": format.LINE_REF})
def _thread_ended(state: State, event: Event) -> None:
    state["threads"] = [
        thread | {"is_over": True} if thread["ref"] == event["thread"] else thread
        for thread in state["threads"]
    ]


@event("asked", ("set_scene", "tell_epilogue"), {"seats": [seat]}, ("seats",))
def _asked(state: State, event: Event) -> None:
    """It is their turn for a question at the breather, or for their epilogue."""
    state["asked"], state["passage"] = state["asked"] + event["seats"], []


@event("length_set", ("set_scene",), {"length": (5, 8, 12)}, ("length",))
def _length_set(state: State, event: Event) -> None:
    state["length"] = event["length"]


# Format 1 let the GM tell it during the accusations too.
@event(
    "twist_told",
    ("tell_twist", "accuse"),
    {"told": format.secret_lines},
    public=("told",),
    undo_warning=(_("Hide the twist again?"), _("The table has already heard it.")),
    is_staged=True,
)
def _twist_told(state: State, event: Event) -> None:
    """A scene that has not been rolled for stays, and is played after the telling."""
    state["told"], state["has_turned"] = event["told"], False
    if state["ending"]:
        return
    if state["scene"] and not state["scene_rolls"]:
        state["moment"], state["passage"], state["plan"] = "twist", [], None
    else:
        _clear_stage(state, "twist", "")


@event("twist_held", ("tell_twist",), {})
def _twist_held(state: State, event: Event) -> None:
    state["held_at"] = len(state["beats"])
