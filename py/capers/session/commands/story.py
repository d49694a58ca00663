"""Scenes and the twist: what the GM tells the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.refs import own_words, ref_to
from capers.content.scenes import TROPE, find_scene
from capers.language import _
from capers.refusal import Refusal
from capers.rules.deck import MAX_PLAYERS, MIN_PLAYERS
from capers.rules.heist import SECRET_LINES, lines_of
from capers.session import limits
from capers.session.arc import ARCS, act_at, next_step, waiting_longest
from capers.session.phases import require
from capers.session.scene_choice import choose_scene, wishes_for
from capers.session.state import twist_is_told
from capers.text import typed

if TYPE_CHECKING:
    from capers.rules.chance import Chance
    from capers.session.events import Action
    from capers.session.state import Cue, State


def _suggested(needed: int, act: str, players: int) -> int:
    """A small crew has little Trust to aid with, and a large one plenty. See docs/story.md."""
    if act == "grab":
        return 3 if players == MAX_PLAYERS else needed
    return max(1, needed - 1) if act and players <= MIN_PLAYERS else needed


def cue_for(state: State, ref: str, act: str) -> Cue:
    """A scene that names a character calls on whoever has waited longest, of its trope if any."""
    scene, players = find_scene(state["pack"], ref), state["players"]
    waiting = waiting_longest(state)
    suited = [s for s in waiting if scene["fits"] == TROPE + players[s]["sheet"]["trope"]]
    names_one = "{name}" in scene["text"] + scene["success"] + scene["failure"]
    calls = (suited + waiting)[:1] if names_one else []
    # A GM's own difficulties stand.
    needed = scene["needed"] if own_words(ref) else _suggested(scene["needed"], act, len(waiting))
    return {"ref": ref, "act": act, "needed": needed, "calls": calls}


def _set(state: State, cue: Cue, step: int) -> Action:
    require(state, "set_scene")
    return [{"type": "scene_set", "scene": cue, "step": step}]


def _drawn(state: State, step: int, seen: list[str], chance: Chance) -> Action:
    require(state, "set_scene")
    act = act_at(state, step)
    ref = choose_scene(state, wishes_for(state, act, step), seen, chance)
    return _set(state, cue_for(state, ref, act), step)


def _step_to_replace(state: State) -> int:
    """A scene that has been rolled for has happened, so it is followed and not replaced."""
    scene = state["scene"]
    is_waiting = scene and scene["act"] and not state["scene_rolls"]
    return state["step"] if is_waiting else next_step(state)


def next_scene(state: State, seen: list[str], chance: Chance) -> Action:
    return _drawn(state, next_step(state), seen, chance)


def skip_scene(state: State, seen: list[str], chance: Chance) -> Action:
    return _drawn(state, _step_to_replace(state), seen, chance)


def own_scene(state: State, text: str, needed: int) -> Action:
    text = typed(text, limits.SCENE, "scene")
    if not text:
        raise Refusal(_("Type what stands in the crew’s way."), "scene")
    step = _step_to_replace(state)
    cue: Cue = {"ref": ref_to(text), "act": act_at(state, step), "needed": needed, "calls": []}
    return _set(state, cue, step)


def draw_obstacle(state: State, seen: list[str], chance: Chance) -> Action:
    """For the plain tracker: a scene that belongs to no arc."""
    require(state, "set_scene")
    act = "twist" if twist_is_told(state) else "guards" if state["rolls"] else "in"
    wishes = wishes_for(state, act, len(state["scenes_used"]) + 1)
    return use_obstacle(state, choose_scene(state, wishes, seen, chance))


def use_obstacle(state: State, ref: str) -> Action:
    return _set(state, cue_for(state, ref, ""), state["step"])


def set_length(state: State, length: int) -> Action:
    """No action at all, if that is the length already."""
    require(state, "set_scene")
    if length not in ARCS:
        raise Refusal(_("A game is short, usual or long."))
    return [] if length == state["length"] else [{"type": "length_set", "length": length}]


def tell_twist(state: State) -> Action:
    require(state, "tell_twist")
    if twist_is_told(state):
        raise Refusal(_("The table knows the twist already."))
    return [{"type": "twist_told", "told": lines_of(state["heist"], SECRET_LINES)}]


def hold_twist(state: State) -> Action:
    require(state, "tell_twist")
    return [{"type": "twist_held"}]
