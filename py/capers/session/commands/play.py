"""Rolls, tokens, and what follows from them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.refusal import Refusal
from capers.rules.dice import count_successes, pool_size, roll_dice
from capers.rules.tokens import (
    buy_off_cost,
    ending_for,
    lessons_for,
    spenders,
    streak_after,
    trust_after,
)
from capers.session import limits
from capers.session.commands import name_of, present, seated
from capers.session.phases import require
from capers.session.state import can_pay, trust
from capers.text import clean

if TYPE_CHECKING:
    from capers.rules.chance import Chance
    from capers.session.events import Action, Event
    from capers.session.state import Plan, Roll, State


# What a roll records if the story has no part in it.
UNTOLD: Event = {"way": "", "is_poor_way": False, "is_narrated": False, "said": []}


def ending(stolen: bool, held: list[int], escalation: int) -> Action:
    """The ending that these counts bring, if any."""
    how = ending_for(stolen, held, escalation)
    return [{"type": "ended", "ending": how}] if how else []


def _check_plan(state: State, plan: Plan) -> None:
    require(state, "roll")
    roller = present(state, plan["seat"])
    adjectives, spending = plan["adjectives"], plan["aid"] + plan["hinder"]
    if len(set(adjectives) & set(roller["sheet"]["adjectives"])) != len(adjectives):
        message = _("Only the adjectives of {name} count, and each only once.")
        raise Refusal(message.format(name=name_of(roller)))
    if plan["seat"] in spending:
        raise Refusal(_("Nobody can aid or hinder their own roll."))
    if len(set(spending)) != len(spending):
        raise Refusal(_("Each player may aid or hinder a roll only once."))
    for seat in spending:
        name = name_of(present(state, seat))
        if seat not in spenders(trust(state), plan["seat"]):
            raise Refusal(_("{name} has no Trust Token to spend.", name=name))
    if not 1 <= plan["needed"] <= limits.NEEDED:
        raise Refusal(_("A task needs from 1 to {most} successes.", most=limits.NEEDED))


def roll(state: State, plan: Plan, chance: Chance, real_successes: int | None = None) -> Action:
    """Roll the planned pool or, given `real_successes`, record what real dice showed."""
    _check_plan(state, plan)
    pool = pool_size(len(plan["adjectives"]), len(plan["aid"]), len(plan["hinder"]))
    if real_successes is None:
        faces = roll_dice(pool, chance)
        successes = count_successes(faces)
    elif 0 <= real_successes <= pool:
        faces, successes = [], real_successes
    else:
        message = _("A pool of {pool} cannot show {count} successes.")
        raise Refusal(message.format(pool=pool, count=real_successes))
    won = successes >= plan["needed"]
    result: Roll = {
        "seat": plan["seat"],
        "adjectives": plan["adjectives"],
        "aid": plan["aid"],
        "hinder": plan["hinder"],
        "needed": plan["needed"],
        "pool": pool,
        "faces": faces,
        "successes": successes,
        "won": won,
        "grab": plan["grab"],
    }
    house_rules = state["house_rules"]
    held = trust_after(trust(state), plan["seat"], plan["aid"], plan["hinder"], house_rules)
    streak, escalates = streak_after(state["streak"], won, house_rules)
    action: Action = [{"type": "rolled", "roll": result, "trust": held, "streak": streak} | UNTOLD]
    escalation = state["escalation"] + int(escalates)
    if escalates:
        lessons = lessons_for(escalation)
        owed = [
            min(
                player["owed"] + (0 if player["away"] else lessons),
                limits.ADJECTIVES - len(player["sheet"]["adjectives"]),
            )
            for player in state["players"]
        ]
        action.append({"type": "escalated", "escalation": escalation, "owed": owed})
    return action + ending(won and plan["grab"], held, escalation)


def learn(state: State, adjectives: list[str], suggested: list[str] | None = None) -> Action:
    """One adjective for each seat, as typed or as we `suggested`; "" for those still thinking."""
    from capers.session.commands.sheets import new_adjective

    require(state, "learn")
    action: Action = []
    for seat, text in enumerate(adjectives):
        if not clean(text):
            continue
        player = present(state, seat)
        if not player["owed"]:
            raise Refusal(_("{name} is not owed an adjective.", name=name_of(player)))
        adjective = new_adjective(
            text, player["sheet"]["adjectives"], suggested or [], f"learn{seat}"
        )
        action.append({"type": "learned", "seat": seat, "adjective": adjective})
    if not action:
        raise Refusal(_("Type a new adjective for at least one player."))
    return action


def buy_off(state: State, paid: list[int]) -> Action:
    """Remove one Escalation Token, with `paid` Trust Tokens from each seat."""
    require(state, "buy_off")
    cost = buy_off_cost(state["house_rules"])
    if cost is None:
        raise Refusal(_("This game’s house rules do not allow buying off Escalation."))
    if not state["escalation"]:
        raise Refusal(_("There is no Escalation Token to remove."))
    if sum(paid) != cost:
        message = _("The price in Trust Tokens is {cost}, and the crew offers {offer}.")
        raise Refusal(message.format(cost=cost, offer=sum(paid)))
    for player, tokens, most in zip(state["players"], paid, can_pay(state)):
        if not 0 <= tokens <= most:
            raise Refusal(_("{name} cannot pay {tokens}.", name=name_of(player), tokens=tokens))
    held = [had - tokens for had, tokens in zip(trust(state), paid)]
    left = state["escalation"] - 1
    action: Action = [{"type": "bought_off", "paid": paid, "trust": held, "escalation": left}]
    return action + ending(False, held, left)


def mark_said(state: State, seat: int, said: bool) -> Action:
    require(state, "mark_said")
    seated(state, seat)
    return [{"type": "said", "seat": seat, "said": said}]


def steal(state: State) -> Action:
    require(state, "steal")
    return ending(True, trust(state), state["escalation"])
