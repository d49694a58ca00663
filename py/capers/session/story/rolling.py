"""Putting a roll together: its way, its roller, and everyone's aid and hindrance."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.books import find_scene, part_ref
from capers.session.commands import play, present
from capers.session.commands.planning import current_plan, planned, with_stance
from capers.session.state import is_grab, is_waiting, stand_in_seats
from capers.session.story import alone, choices, difficulty, subjects, turns
from capers.session.story.outlook import chances_of, open_ways

if TYPE_CHECKING:
    from capers.session.events import Action
    from capers.session.state import Line, Plan, State
    from capers.session.story.teller import Teller


def _plan(teller: Teller, plan: Plan | None) -> None:
    """Only the plan as it finally stands is recorded."""
    teller.action = [event for event in teller.action if event["type"] != "planned"]
    teller.add({"type": "planned", "plan": plan})


def _label(state: State, way: int) -> str:
    scene = state["scene"]
    if not (scene and 0 <= way < len(scene["ways"])):
        return ""
    ref = scene["line"]["ref"]
    return part_ref(ref, find_scene(state["pack"], ref), f"{way}:text")


def _words_for(teller: Teller, seat: int, stance: str) -> list[Line]:
    """A stand-in says how it happened. A person is offered a line, in case they are stuck."""
    state, plan = teller.state, planned(teller.state)
    if teller.plain or stance == "stand_by":
        return []
    said = [line["ref"] for line in plan["said"]]
    scene = state["scene"] and find_scene(state["pack"], state["scene"]["line"]["ref"])
    # At the turn, the crew may be on its way from one place to another.
    about = [] if scene and scene.get("act") == "turn" else subjects.place(state)
    about += [fits for fits in subjects.guards(state) if scene and scene.get("fits") == fits]
    own = teller.voice(stance, seat) if state["players"][seat]["stand_in"] else []
    kind = "gesture" if stance == "aid" else "alibi"
    return own or teller.line(kind, about, [seat], lambda entry: entry["id"] not in said, True)


def take_stance(teller: Teller, seat: int, stance: str) -> None:
    plan = with_stance(planned(teller.state), seat, stance)
    _plan(teller, plan | {"said": plan["said"] + _words_for(teller, seat, stance)})


def toggle_stance(teller: Teller, seat: int, stance: str) -> None:
    plan = planned(teller.state)
    is_taken = seat in (plan["aid"] if stance == "aid" else plan["hinder"])
    take_stance(teller, seat, "stand_by" if is_taken else stance)


def _begin(teller: Teller, seat: int, old: Plan | None, said: list[Line]) -> None:
    """A new plan for this roller. Each stand-in then says where it stands, and says it once."""
    state, scene = teller.state, teller.state["scene"]
    present(state, seat)
    ways = open_ways(state) if is_waiting(state) and not teller.plain else []
    way = state["way"] if scene and scene["ways"] else 0
    plan: Plan = {
        "seat": seat,
        "adjectives": [],
        "aid": [],
        "hinder": [],
        "needed": scene["needed"] if scene else 1,
        "grab": is_grab(scene) and not teller.plain,
        "said": said,
    }
    if 0 <= way < len(ways):
        plan["adjectives"], plan["needed"] = (
            difficulty.fitting(state, seat, ways[way][0]),
            ways[way][1],
        )
    if old and old["seat"] != seat:
        plan["needed"], plan["grab"] = old["needed"], old["grab"]
    elif old:
        # Changing the way keeps people's aid and hindrance. Stand-ins decide again.
        for other in old["aid"] + old["hinder"]:
            if other not in stand_in_seats(state):
                plan["aid" if other in old["aid"] else "hinder"].append(other)
                plan["said"] += [
                    line for line in old["said"] if line.get("seats", [])[:1] == [other]
                ]
    _plan(teller, plan)
    for other in stand_in_seats(state):
        if other != seat:
            take_stance(
                teller, other, turns.decided(teller.state, other, choices.stances(state, other))[0]
            )


def choose_roller(teller: Teller, seat: int) -> None:
    """Choosing the same player again calls the roll off. Another takes on the same task."""
    old = current_plan(teller.state)
    if old and old["seat"] == seat:
        _plan(teller, None)
    else:
        _begin(teller, seat, old, [])


def choose_way(
    teller: Teller, way: int, seat: int | None = None, said: list[Line] | None = None
) -> None:
    """With a `seat`, that player is to roll it."""
    state, old = teller.state, current_plan(teller.state)
    if way != state["way"] and state["scene"] and state["scene"]["ways"]:
        teller.add({"type": "way_chosen", "way": way, "label": _label(state, way)})
    if seat is not None:
        _begin(teller, seat, None, said or [])
    elif old:
        _begin(teller, old["seat"], old, [])


def send(teller: Teller, seat: int) -> None:
    """In a solo game, choose who rolls. A stand-in who had not offered says how it would."""
    teller.add({"type": "roller_sent", "seat": seat})
    if seat != alone.you(teller.state) and not alone.bid_of(teller.state):
        teller.add({"type": "bids_made", "bids": [turns.bid_of(teller, seat) | {"said": []}]})


def urge(teller: Teller, way: int) -> None:
    """In a solo game, choose your own way, or suggest one to a stand-in, which may refuse."""
    state, bid = teller.state, alone.bid_of(teller.state)
    seat, said = alone.roller_of(state), []
    if bid and 0 <= bid["way"] != way:
        answer, (way,) = turns.decided(state, seat, [("insist", [bid["way"]]), ("agree", [way])])
        said = teller.voice(answer, seat)
    choose_way(teller, way, seat, said)


def thrown(teller: Teller, real_successes: int | None) -> Action:
    """The roll, with its part in the story."""
    state, plan = teller.state, planned(teller.state)
    action = play.roll(state, plan, teller.chance, real_successes)
    if not teller.plain:
        label = _label(state, state["way"]) if is_waiting(state) else ""
        chances = chances_of(state, plan["seat"]) if label else []
        is_poor = bool(label) and max(chances) - chances[state["way"]] >= difficulty.CLEARLY
        action[0] |= {
            "way": label,
            "is_poor_way": is_poor,
            "is_narrated": True,
            "said": plan["said"],
        }
    return action
