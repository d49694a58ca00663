"""Which scene fills a beat: one that fits the heist, the route and the threads, and is new."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.books import TROPE, chapter
from capers.session.state import twist_is_told
from capers.session.story import pins, shape, subjects, threads

if TYPE_CHECKING:
    from capers.content.books import Entry
    from capers.session.state import State
    from capers.session.story.teller import Ranks, Teller


def _colour(state: State) -> list[str]:
    players = state["players"]
    tropes = [TROPE + players[seat]["sheet"]["trope"] for seat in shape.in_turn(state)[:2]]
    place = subjects.place(state)
    # A place that the GM made up has the beat to itself, so that the story names it often.
    return place if "own:place" in place else place + subjects.mood(state) + tropes


def wanted_for(state: State, beat: str, played: list[str]) -> list[tuple[str, Ranks]]:
    """The acts that can fill this beat, the best first, each with its ranks of subjects."""
    place, mood, twist = subjects.place(state), subjects.mood(state), subjects.twist(state)
    guards, owner, colour = subjects.guards(state), subjects.owner(state), _colour(state)
    rest = [guards + owner + place + mood, [""]]
    if beat == "outside":
        return [("outside", [place, mood, [""]])]
    if beat == "in":
        return [("in", [place + mood if "own:place" not in place else place, mood, [""]])]
    if beat == "guard":
        return [("guards", [subjects.guards(state, played.count("guard")), guards, colour] + rest)]
    if beat == "owner":
        return [("guards", [owner, colour] + rest)]
    if beat == "grab":
        return [
            ("again" if "grab" in played else "grab", [twist, guards + owner + place + mood + [""]])
        ]
    inside = ("guards", [colour] + rest)
    if beat in ("turn", "twist") and twist_is_told(state):
        return [("twist" if state["has_turned"] else "turn", [twist, [""]]), inside]
    return [("pair", [colour + guards + owner + [""]]), inside] if beat == "pair" else [inside]


def _threads_scene(teller: Teller) -> Entry | None:
    state, ruled_out = teller.state, subjects.ruling_out(teller.state)
    found = [
        entry
        for thread in threads.held(state)
        for entry in chapter("thread_" + thread["ref"]).entries("scenes")
        if entry["id"] not in state["heard"]
        and entry["id"] not in teller.last_seen()
        and entry.get("unless") not in ruled_out
    ]
    ranks = threads.least_heard_of(threads.held(state))
    ranked = [entry | {"fits": entry["needs"]} for entry in found]
    return teller.best(ranked, dict(zip(ranks, range(len(ranks)))), True) if found else None


def draw(teller: Teller, beat: str, played: list[str]) -> Entry:
    state = teller.state
    holding = [thread["ref"] for thread in threads.held(state)] + [""]
    had = [thread["ref"] for thread in state["threads"]]
    prepared = [pin["ref"] for pin in state["pinned"] if pin["route"] in ("", state["route"])]

    def is_fit(entry: Entry) -> bool:
        on_route = entry.get("route", state["route"]) == state["route"] or not state["route"]
        return on_route and entry.get("needs", "") in holding and entry["id"] not in prepared

    def is_new_to_the_crew(entry: Entry) -> bool:
        """Rules out a scene that could leave a thread which the crew has had already."""
        return is_fit(entry) and not any(ref in had for ref in threads.left_by(entry))

    pin = pins.due(state, beat, played)
    if pin and (pin["is_firm"] or beat != "thread" or not threads.held(state)):
        return pins.entry_of(state, pin)
    wanted = wanted_for(state, beat, played)
    # A pack's scenes come before any of ours. Its "in" scenes can also fill the "outside" beat.
    acts = wanted + ([("in", wanted[0][1])] if beat == "outside" else [])
    for act, ranks in acts:
        found = teller.choose("scenes", act, ranks, is_fit, only_the_packs=True)
        if found:
            return found
    found = (
        _threads_scene(teller)
        if beat in ("thread", "twist") and _is_threads_turn(state, beat)
        else None
    )
    for fits, may_repeat in ((is_new_to_the_crew, False), (is_fit, False), (is_fit, True)):
        for act, ranks in wanted:
            # The twist's own scenes are wanted even if they have been seen.
            is_twists = act in ("turn", "twist", "grab") and twist_is_told(state)
            found = found or teller.choose("scenes", act, ranks, fits, not is_twists, may_repeat)
    assert found, "our own chapters have scenes for any heist, in every act"
    return found


def _is_threads_turn(state: State, beat: str) -> bool:
    """Whether this beat goes to a scene that brings back a thread.

    One of the twist's beats does too: the third if the twist is told, and otherwise the second.
    """
    return beat == "thread" or state["beats"].count("twist") == (2 if twist_is_told(state) else 1)
