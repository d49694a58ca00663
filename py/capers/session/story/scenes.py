"""Putting the next beat of the story before the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.books import TROPE, find_scene
from capers.content.refs import own_words, ref_to
from capers.language import _
from capers.refusal import Refusal
from capers.session import limits
from capers.session.state import is_grab, is_waiting, twist_is_told
from capers.session.story import breather, difficulty, pins, shape, subjects, threads
from capers.session.story.drawing import draw, wanted_for
from capers.text import typed

if TYPE_CHECKING:
    from capers.content.books import Entry
    from capers.session.state import Line, Scene, State
    from capers.session.story.teller import Teller


def _trail(teller: Teller, beat: str, entry: Entry) -> list[Line]:
    """A line that names the setting which the GM made up, for a scene that does not."""
    state, own = teller.state, subjects.own(teller.state)
    names_it = own_words(entry["id"]) or any(
        "{" + f + "}" in entry["text"] for f in subjects.FRAMES
    )
    # Nothing comes between the twist and the scene that answers it.
    if not own or names_it or entry.get("act") == "turn":
        return []
    has_missed_one = state["beats"].count("twist") == 1
    # A thread's scene could be anywhere, and a pair is two scenes with one lead-in.
    is_due = state["step"] % 2 == 0 or has_missed_one or beat in ("thread", "pair")
    return teller.line("trail", own) if is_due else []


def _lead_in(teller: Teller, beat: str, entry: Entry, played: list[str]) -> list[Line]:
    """Lines to read before a scene: about the mood, the owner, or a thread at the grab."""
    state, owner = teller.state, subjects.owner(teller.state)
    if beat == "grab":
        is_first = "grab" not in played
        lines = (
            teller.line("lair" if entry.get("shows_owner") else "faced", owner) if is_first else []
        )
        for ref in threads.least_heard_of(threads.held(state)):
            returning = threads.returning(teller, ref, "grab")
            if returning:
                return lines + returning
        return lines
    # A glimpse ends with the owner leaving, so it comes well before the owner's own scene.
    if played.count("guard") == 1 and played[-1] == "guard":
        return teller.line("glimpse", owner)
    # The mood may get no scene of its own, so it has a line as soon as the crew is in.
    is_just_in = beat == "guard" and played[-1:] == ["in"]
    return teller.line("air", subjects.mood(state)) if is_just_in else []


def _sways(state: State, entry: Entry, lead_in: list[Line]) -> list[str]:
    """For each way, the ref of the thread that makes it easier or harder, or "".

    At the grab, one thread sways every way. Before it, a thread sways ways of its own knack, once.
    """
    ways = entry.get("ways", [])
    if entry.get("act") in ("grab", "again"):
        return ["".join([line.get("thread", "") for line in lead_in])] * len(ways)
    for thread in [] if "needs" in entry else threads.held(state):
        knack = threads.entry_of(state, thread["ref"]).get("knack", "none")
        sways = [thread["ref"] if way.get("knack") == knack else "" for way in ways]
        if any(sways) and "sway" not in thread["returns"]:
            return sways
    return [""] * len(ways)


def _cast(state: State, entry: Entry) -> list[int]:
    """Whose turn it is, and who is next. A trope's scene is for a character of that trope."""
    waiting, players = shape.in_turn(state), state["players"]
    if entry.get("act") == "then" and state["scene"]:
        second, first = (state["scene"]["line"].get("seats", []) + waiting + waiting)[1::-1]
        if second in waiting:
            return [second, first]
    suited = [n for n in waiting if entry.get("fits") == TROPE + players[n]["sheet"]["trope"]]
    return (suited[:1] + [n for n in waiting if n not in suited[:1]] + waiting)[:2]


def scene_for(teller: Teller, entry: Entry, beat: str, lead_in: list[Line], act: str) -> Scene:
    state, ways = teller.state, entry.get("ways", []) if act else []
    at_grab, cast = act in ("grab", "again"), _cast(state, entry)
    words = "".join(
        [entry["text"]]
        + [
            each.get(key, "")
            for each in entry.get("ways", [entry])
            for key in ("success", "failure")
        ]
    )
    named = cast if "{other}" in words else cast[:1] if "{name}" in words else []
    line = teller.line_for("scene", entry["id"], words, named)
    if "needs" in entry:
        line["thread"] = entry["needs"]

    def needed(written: int) -> int:
        """A GM's own difficulties stand."""
        is_ours = act and not own_words(entry["id"])
        return difficulty.suggested(state, written, at_grab) if is_ours else written

    written = [way.get("needed", entry.get("needed", 1)) for way in entry.get("ways", [entry])]
    sways = _sways(state, entry, lead_in) if ways else []
    swayed = [
        needed(n) + (threads.sway_of(threads.entry_of(state, ref)) if ref else 0)
        for n, ref in zip(written, sways)
    ]
    # A built-in way never needs more successes than the crew could have dice.
    most = [
        limits.NEEDED if own_words(entry["id"]) else difficulty.within_reach(state, way)
        for way in ways
    ]
    return {
        "line": line,
        "act": act,
        "beat": beat,
        "ways": [min(max(1, n), top) for n, top in zip(swayed, most)],
        "needed": needed(max(written) if ways else written[0]),
        # Leaves out a thread whose change to the difficulty was cancelled by those limits.
        "sways": [ref * (0 < n <= top) for ref, n, top in zip(sways, swayed, most)],
        "spotlight": [] if at_grab or not act else cast[:1],
    }


def _set(teller: Teller, scene: Scene, lead_in: list[Line], replaces: bool) -> None:
    state = teller.state
    is_same_step = replaces or scene["act"] in ("", "then") or "grab" in state["beats"]
    step = state["step"] + (not is_same_step)
    teller.add(
        {
            "type": "scene_set",
            "scene": scene,
            "lead_in": lead_in,
            "step": step,
            "replaces": replaces,
        }
    )


def _stage(teller: Teller, beat: str, replaces: bool) -> None:
    state = teller.state
    played = state["beats"][:-1] if replaces else state["beats"]
    entry = draw(teller, beat, played)
    lead_in = state["lead_in"]
    if not replaces:
        lead_in = _trail(teller, beat, entry) + _lead_in(teller, beat, entry, played)
    act = entry.get("act", "guards")
    if beat == "grab" and act != "again":
        act = "grab"
    _set(teller, scene_for(teller, entry, beat, lead_in, act), lead_in, replaces)


def is_in_already(teller: Teller) -> bool:
    """Whether to skip the "in" beat, as a pack's only "in" scene has just filled "outside"."""
    scene = teller.state["scene"]
    if not (scene and scene["act"] == "in") or pins.due(teller.state, "in", []):
        return False
    ranks = wanted_for(teller.state, "in", [])[0][1]
    return teller.choose("scenes", "in", ranks, only_the_packs=True) is None


def go_on(teller: Teller) -> None:
    """To the next beat, whatever it is."""
    state = teller.state
    if is_waiting(state) and state["scene"]:
        teller.shown.append(state["scene"]["line"]["ref"])
    if shape.second_half(state):
        entry = find_scene(state["pack"], shape.second_half(state))
        _set(teller, scene_for(teller, entry, "", [], "then"), [], False)
        return
    beat = shape.next_beat(state)
    if beat == "in" and is_in_already(teller):
        beat = "guard"
    if beat not in shape.NO_ROLL:
        _stage(teller, beat, False)
        return
    teller.add({"type": "beat_begun", "beat": beat})
    place = subjects.place(state)
    if beat == "plan":
        teller.name_the_owner()
        teller.tell(teller.line("plan", place) + teller.line("rumour", subjects.owner(state)))
        teller.tell(teller.line("front", place) + teller.line("back", place))
    elif beat == "breather":
        breather.begin(teller)
    else:
        teller.tell(teller.line("motives"))


def swap(teller: Teller, beat: str) -> None:
    """Another scene in place of the one that is waiting."""
    _stage(teller, beat, True)


def write(teller: Teller, text: str, needed: int, as_grab: bool) -> None:
    """The GM's own scene takes the place of one of ours, but is the grab only if they say so."""
    text, state = typed(text, limits.SCENE, "scene"), teller.state
    if not text:
        raise Refusal(_("Type what stands in the crew’s way."), "scene")
    old = state["scene"]
    replaces = bool(old and old["act"] and is_waiting(state))
    beats = [beat for beat in shape.beats_left(state) if beat != "plan"]
    beat = old["beat"] if old and replaces else beats[0]
    if as_grab or beat in ("breather", "motives", "grab"):
        beat = "grab" if as_grab else ""
    scene: Scene = {
        "line": {"kind": "written", "ref": ref_to(text)},
        "act": "grab" if as_grab else beat if beat in ("outside", "in", "turn") else "guards",
        "beat": beat,
        "ways": [],
        "needed": needed,
        "sways": [],
        "spotlight": [] if as_grab else shape.in_turn(state)[:1],
    }
    keeps_lead_in = replaces and as_grab == is_grab(old)
    _set(teller, scene, state["lead_in"] if keeps_lead_in else [], replaces)


def set_obstacle(teller: Teller, ref: str = "") -> None:
    """Set a scene that fills no beat, as the plain tracker does: `ref`, or any that fits."""
    state = teller.state
    played = ["guard"] * len(state["heard"])
    prepared = [
        pins.entry_of(state, pin)
        for pin in state["pinned"]
        if pin["is_firm"] and pin["beat"] in shape.INSIDE
    ]
    prepared = [
        each for each in prepared if each["id"] not in state["heard"] and pins.fits(state, each)
    ]
    if ref:
        entry = find_scene(state["pack"], ref)
    elif prepared and state["rolls"]:
        entry = prepared[0]
    elif twist_is_told(state):
        entry = teller.choose("scenes", "twist", [subjects.twist(state), [""]]) or draw(
            teller, "guard", played
        )
    else:
        entry = draw(
            teller, ("guard", "colour")[len(played) % 3 // 2] if state["rolls"] else "in", played
        )
    teller.shown.append(entry["id"])
    _set(teller, scene_for(teller, entry, "", [], ""), [], False)
