"""Putting a roll together, a tap at a time. Each function gives the plan as it then stands."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.refusal import Refusal
from capers.rules.tokens import spenders
from capers.session import limits
from capers.session.commands import present
from capers.session.phases import require
from capers.session.state import at_hand

if TYPE_CHECKING:
    from capers.session.state import Plan, State


def current_plan(state: State) -> Plan | None:
    """Less whatever the game no longer allows, after a correction say."""
    plan = state["plan"]
    if plan is None or state["phase"] != "play":
        return None
    able = spenders(at_hand(state), plan["seat"])
    held = state["players"][plan["seat"]]["sheet"]["adjectives"]
    return plan | {
        "adjectives": [word for word in held if word in plan["adjectives"]],
        "aid": [seat for seat in able if seat in plan["aid"]],
        "hinder": [seat for seat in able if seat in plan["hinder"]],
    }


def planned(state: State) -> Plan:
    require(state, "roll")
    plan = current_plan(state)
    if plan is None:
        raise Refusal(_("Choose who rolls first."))
    return plan


def choose_roller(state: State, seat: int) -> Plan | None:
    """Choosing the same player again calls the roll off. Another takes on the same task."""
    require(state, "roll")
    present(state, seat)
    plan, scene = state["plan"], state["scene"]
    if plan and plan["seat"] == seat:
        return None
    needed, grab = (scene["needed"] or 1, scene["act"] == "grab") if scene else (1, False)
    if plan:
        needed, grab = plan["needed"], plan["grab"]
    return {"seat": seat, "adjectives": [], "aid": [], "hinder": [], "needed": needed, "grab": grab}


def toggle_adjective(state: State, index: int) -> Plan:
    plan = planned(state)
    word = state["players"][plan["seat"]]["sheet"]["adjectives"][index]
    return plan | {"adjectives": sorted(set(plan["adjectives"]) ^ {word})}


def toggle_aid(state: State, seat: int) -> Plan:
    plan = planned(state)
    hinder = [other for other in plan["hinder"] if other != seat]
    return plan | {"aid": sorted(set(plan["aid"]) ^ {seat}), "hinder": hinder}


def toggle_hinder(state: State, seat: int) -> Plan:
    plan = planned(state)
    aid = [other for other in plan["aid"] if other != seat]
    return plan | {"aid": aid, "hinder": sorted(set(plan["hinder"]) ^ {seat})}


def set_needed(state: State, needed: int) -> Plan:
    return planned(state) | {"needed": min(needed, limits.NEEDED)}


def toggle_grab(state: State) -> Plan:
    plan = planned(state)
    return plan | {"grab": not plan["grab"]}
