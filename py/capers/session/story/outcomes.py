"""What is told after something has happened: a roll, a buy-off, the twist, the ending."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.books import find_scene, part_ref
from capers.session.state import NO_WAY, is_alone, is_grab, people, present_seats
from capers.session.story import scenes, subjects, threads

if TYPE_CHECKING:
    from capers.content.books import Entry
    from capers.session.state import Line, Roll, State
    from capers.session.story.teller import Teller

# One unhindered failure in this many gets a line that blames a random bystander: a red herring.
MISHAPS = 3


def way_taken(state: State) -> tuple[Entry, str]:
    """What holds the next roll's outcomes, and its path in the scene. A scene that was set with no
    choice of ways has those of its first."""
    scene = state["scene"]
    if not scene or state["scene_rolls"] or scene["line"]["kind"] == "written":
        return {}, ""
    entry = find_scene(state["pack"], scene["line"]["ref"])
    number = state["way"] if scene["ways"] else 0
    ways = entry.get("ways", [])
    return (ways[number], f"{number}:") if NO_WAY < number < len(ways) else (entry, "")


def _outcome(teller: Teller, before: State, roll: Roll) -> None:
    scene, (way, path) = before["scene"], way_taken(before)
    outcome = "success" if roll["won"] else "failure"
    # The grab's own lines fit only a roll for the Lemon, and no others do.
    is_as_written = scene is not None and roll["grab"] == is_grab(scene) and bool(way)
    if scene and is_as_written:
        line = scene["line"]
        ref = part_ref(line["ref"], find_scene(before["pack"], line["ref"]), path + outcome)
        if ref:
            teller.tell([teller.line_for(outcome, ref, way[outcome], line.get("seats", []))])
        threads.leave(teller, way, outcome, line.get("thread", ""), roll["seat"])
        if ref:
            return
    if roll["grab"]:
        teller.tell(teller.line("snatched" if roll["won"] else "miss"))
        return
    act = scene["act"] if scene and not before["scene_rolls"] else ""
    if scene and act == "in" and scene["beat"] == "outside" and not scenes.is_in_already(teller):
        # A pack's first way in has another to follow it, so the crew is not in yet.
        act = "outside"
    kind, twist = "worked" if roll["won"] else "cost", subjects.twist(before)
    teller.tell(
        teller.line(kind, twist, is_fit=lambda entry: entry.get("act") == act)
        or teller.line(kind, is_fit=lambda entry: "act" not in entry)
    )


def _aftermath(teller: Teller, roll: Roll) -> list[Line]:
    seat, how = roll["seat"], "_won" if roll["won"] else "_lost"
    lines = teller.line("aided" + how, (), [seat] + roll["aid"]) if roll["aid"] else []
    if roll["hinder"]:
        return lines + teller.line("hindered" + how, (), [seat] + roll["hinder"])
    others = [other for other in present_seats(teller.state) if other != seat]
    is_quiet = teller.state["moment"] == "lost" and len(roll["aid"]) < len(others)
    if is_quiet and not teller.chance(MISHAPS):
        idle = [other for other in others if other not in roll["aid"]]
        lines += teller.line("mishap", (), [seat, idle[teller.chance(len(idle))]])
    return lines


def after_roll(teller: Teller, before: State, roll: Roll) -> None:
    if before["scene"]:
        teller.shown.append(before["scene"]["line"]["ref"])
    teller.shown += [line["ref"] for line in before["plan"]["said"]] if before["plan"] else []
    if is_alone(before) and before["plan"]:
        # The dice fell as soon as they had chosen, so their own words have not been shown yet.
        teller.tell([line for line in before["plan"]["said"] if line["seats"] == people(before)])
    _outcome(teller, before, roll)
    teller.tell(_aftermath(teller, roll))


def roused(state: State) -> list[str]:
    """The guards of the latest Escalation. The two kinds take turns."""
    return subjects.guards(state, state["tally"].get("escalation", 1) - 1)


def alarm(teller: Teller) -> None:
    """Tell the guards' reaction to an Escalation."""
    state = teller.state
    kind = f"alarm{state['escalation']}"
    fits = teller.choose("lines", kind, [roused(state), subjects.guards(state), [""]])
    if fits:
        teller.shown.append(fits["id"])
        teller.tell([teller.line_for("alarm", fits["id"], fits["text"])])


def way_out(teller: Teller) -> None:
    """A getaway or a rout, told from the threads. The owner and the twist have the last words."""
    state = teller.state
    place, owner, twist = subjects.place(state), subjects.owner(state), subjects.twist(state)
    if state["ending"] == "stolen":
        teller.tell(teller.line("getaway", place) + teller.line("outrun", subjects.own(state)))
        teller.tell(teller.line("farewell", owner))
        threads.tie_up(teller, "getaway")
        teller.tell(teller.line("homecoming", twist))
        return
    if state["ending"] == "trust":
        teller.tell(teller.line("parting") + teller.line("seen_off", subjects.own(state)))
    else:
        alarm(teller)
    teller.tell(teller.line("rout", place))
    threads.tie_up(teller, "rout")
    teller.tell(teller.line("gloat", owner) + teller.line("consolation", twist))
