"""Bringing an action of save format 2 up to format 3.

`upgrade_action` comes before the check, and leaves whatever is not as expected for that to name.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from capers.content.books import book_of, chapter_about, find_scene, part_ref

if TYPE_CHECKING:
    from capers.session.events import Action
    from capers.session.state import Line, State

NEW_FIELDS: dict[str, dict[str, Any]] = {
    "started": {"has_gm": True, "stand_ins": [], "pinned": []},
    "dealt": {"luck": 0},
    "rolled": {"way": "", "is_poor_way": False, "is_narrated": True, "said": []},
}
# That format's scenes past the guards, in order, as today's beats.
PAST_THE_GUARDS = ("guard", "guard", "owner", "colour", "thread")
BEATS = {"in": "in", "turn": "twist", "twist": "twist", "grab": "grab"}


def _entered_at_once(events: list[dict[str, Any]], state: State) -> dict[str, Any]:
    """That format stored a blank as an accusation of nobody, and could not tell them apart."""
    by_seat = [
        [event.get("accuses") for event in events if event.get("seat") == seat][-1:]
        for seat in range(len(state["players"]))
    ]
    return {
        "type": "accusations_entered",
        "accusations": [(answer or [[]])[0] for answer in by_seat],
        "answered": [bool(answer) for answer in by_seat],
        "are_public": [[]] not in by_seat,
    }


def _scene_set(old: Any, step: Any, state: State) -> dict[str, Any]:
    """With no choice of ways, so that its outcomes are the ones that it had."""
    old = old if type(old) is dict else {}
    ref, act, calls, waiting = old.get("ref"), old.get("act"), old.get("calls"), state["scene"]
    replaces = bool(
        act and waiting and waiting["act"] and not state["scene_rolls"] and step == state["step"]
    )
    inside = [beat for beat in state["beats"] if beat in PAST_THE_GUARDS]
    beat = PAST_THE_GUARDS[min(len(inside), 4)] if act == "guards" else BEATS.get(str(act), "")
    entry = find_scene(state["pack"], ref) if type(ref) is str else {}
    is_typed = type(ref) is str and ref[:1] == "=" and book_of(state["pack"]).find(ref) is None
    scene = {
        "line": {"kind": "written" if is_typed else "scene", "ref": ref, "seats": calls},
        "act": act,
        "beat": waiting["beat"] if replaces and waiting else beat,
        "ways": [],
        "needed": old.get("needed", entry.get("ways", [entry])[0].get("needed", 1)),
        "sways": [],
        "spotlight": calls,
    }
    return {"type": "scene_set", "scene": scene, "lead_in": [], "step": step, "replaces": replaces}


def _upgraded(event: dict[str, Any], state: State) -> dict[str, Any]:
    kind = event["type"]
    if kind == "scene_set":
        return _scene_set(event.get("scene"), event.get("step"), state)
    if kind == "obstacle_drawn":
        return _scene_set(
            {"ref": event.get("obstacle"), "act": "", "calls": [0]}, state["step"], state
        )
    if kind == "judged":
        # These verdicts passed over the accusation of anyone who had left.
        return event | {"answered": [not player["away"] for player in state["players"]]}
    return event | NEW_FIELDS.get(kind, {})


def upgrade_action(events: list[dict[str, Any]], state: State) -> list[dict[str, Any]]:
    """`state` is the game just before the action."""
    if len(events) > 1 and all(event["type"] == "accused" for event in events):
        return [_entered_at_once(events, state)]
    return [_upgraded(event, state) for event in events]


def _first(state: State, kind: str, subjects: list[str]) -> list[Line]:
    for fits in subjects:
        for book in (book_of(state["pack"]), chapter_about(fits or "anywhere")):
            for entry in book.group("lines", kind):
                if entry.get("fits", "") == fits:
                    return [{"kind": kind.rstrip("123"), "ref": entry["id"]}]
    return []


def _outcome(state: State) -> list[Line]:
    scene, roll, rolls = state["scene"], state["deeds"][-1]["roll"], state["scene_rolls"]
    if not scene or state["ending"] not in ("", "stolen"):
        return []
    line, outcome = scene["line"], "success" if roll["won"] else "failure"
    entry = find_scene(state["pack"], line["ref"])
    ref = part_ref(line["ref"], entry, ("0:" if "ways" in entry else "") + outcome)
    if ref and roll["grab"] == (scene["act"] == "grab") and (roll["won"] or rolls == 1):
        return [{"kind": outcome, "ref": ref, "seats": line.get("seats", [])}]
    if roll["grab"]:
        return [] if roll["won"] else [{"kind": "miss", "ref": f"outcomes/miss_{rolls % 4}"}]
    return [{"kind": "prompt", "ref": "outcomes/worked" if roll["won"] else "outcomes/cost"}]


def narration(action: Action, state: State) -> Action:
    """What that release showed after this action, which it worked out and did not record."""
    kinds = [event["type"] for event in action]
    lines = _outcome(state) if "rolled" in kinds else []
    if "escalated" in kinds or ("ended" in kinds and state["ending"] == "escalation"):
        guards = state["heist"]["guards"]["ids"]
        in_turn = guards if state["escalation"] % 2 else guards[1:] + guards[:1]
        lines += _first(state, f"alarm{state['escalation']}", in_turn + [""])
    elif "ended" in kinds and state["ending"] == "trust":
        lines.append({"kind": "parting", "ref": "outcomes/parting"})
    elif "twist_told" in kinds and not state["ending"]:
        lines += _first(state, "telling", state["told"]["twist"]["ids"])
    elif kinds == ["bought_off"]:
        lines.append({"kind": "prompt", "ref": "outcomes/calm"})
    elif "joined" in kinds and state["phase"] == "join":
        lines.append({"kind": "arrival", "ref": "outcomes/arrival"})
    return [{"type": "narrated", "lines": lines}] if lines else []
