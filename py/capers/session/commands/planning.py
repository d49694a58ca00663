"""Putting a roll together, a tap at a time. Each function gives the plan as it then stands."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.refusal import Refusal
from capers.rules.tokens import spenders
from capers.session import limits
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


def toggle_adjective(state: State, index: int) -> Plan:
    plan = planned(state)
    word = state["players"][plan["seat"]]["sheet"]["adjectives"][index]
    return plan | {"adjectives": sorted(set(plan["adjectives"]) ^ {word})}


def with_stance(plan: Plan, seat: int, stance: str) -> Plan:
    """`stance` is "aid", "hinder" or "stand_by". What they were saying goes with their old one."""
    aid, hinder = set(plan["aid"]) - {seat}, set(plan["hinder"]) - {seat}
    return plan | {
        "aid": sorted(aid | {seat} if stance == "aid" else aid),
        "hinder": sorted(hinder | {seat} if stance == "hinder" else hinder),
        "said": [line for line in plan["said"] if line.get("seats", [])[:1] != [seat]],
    }


def set_needed(state: State, needed: int) -> Plan:
    return planned(state) | {"needed": max(1, min(needed, limits.NEEDED))}


def toggle_grab(state: State) -> Plan:
    plan = planned(state)
    return plan | {"grab": not plan["grab"]}
