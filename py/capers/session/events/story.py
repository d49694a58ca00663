"""Events of the telling: scenes, the length of the arc, and the twist."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.session.events.kind import event
from capers.session.saves import format
from capers.session.saves.format import seat

if TYPE_CHECKING:
    from capers.session.events.kind import Event
    from capers.session.state import Cue, State


# Far more than a game has, and few enough that a game which skips all night stays quick.
SCENES_REMEMBERED = 100
CUE = {
    "ref": format.SCENE_REF,
    "act": ("", "in", "guards", "turn", "twist", "grab"),
    "needed": range(1, 4),
    "calls": [seat],
}


def _show(state: State, cue: Cue) -> None:
    state["news"], state["scene"], state["scene_rolls"] = "scene_set", cue, 0
    state["scenes_used"] = state["scenes_used"][1 - SCENES_REMEMBERED :] + [cue["ref"]]
    state["plan"] = None


@event(
    "scene_set",
    ("set_scene",),
    {"scene": CUE, "step": format.COUNT},
    public=("scene", "step"),
    is_staged=True,
)
def _scene_set(state: State, event: Event) -> None:
    _show(state, event["scene"])
    state["step"] = event["step"]


def cue_of(event: Event) -> Cue:
    if event["type"] == "scene_set":
        cue: Cue = event["scene"]
        return cue
    return {"ref": event["obstacle"], "act": "", "needed": 0, "calls": [0]}


@event("obstacle_drawn", ("set_scene",), {"obstacle": format.SCENE_REF}, ("obstacle",))
def _obstacle_drawn(state: State, event: Event) -> None:
    """Only in games that were begun in save format 1."""
    _show(state, cue_of(event))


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
    state["news"], state["scene"], state["scene_rolls"] = "twist_told", None, 0
    state["told"], state["told_at"], state["plan"] = event["told"], state["step"], None


@event("twist_held", ("tell_twist",), {})
def _twist_held(state: State, event: Event) -> None:
    state["held_at"] = state["step"]
