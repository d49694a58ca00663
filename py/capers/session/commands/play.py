"""The story: rolls, tokens, and what follows from them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.rules.chance import pick
from capers.rules.dice import count_successes, pool_size, roll_dice
from capers.rules.tokens import (
    ESCALATION_TO_LOSE,
    buy_off_cost,
    ending_for,
    streak_after,
    trust_after,
)
from capers.session import limits
from capers.session.commands import during, name_of, seated
from capers.session.refusal import Refusal
from capers.session.state import trust

if TYPE_CHECKING:
    from capers.rules.chance import Chance
    from capers.session.events import Action, Roll
    from capers.session.state import State
    from capers.session.views import Plan


def ending(stolen: bool, held: list[int], escalation: int) -> Action:
    """The ending that these counts bring, if any."""
    how = ending_for(stolen, held, escalation)
    return [{"type": "ended", "ending": how}] if how else []


def _check_plan(state: State, plan: Plan) -> None:
    during(state, "play")
    roller = seated(state, plan["seat"])
    adjectives, spenders = plan["adjectives"], plan["aid"] + plan["hinder"]
    if len(set(adjectives) & set(roller["sheet"]["adjectives"])) != len(adjectives):
        raise Refusal(f"Only the adjectives of {name_of(roller)} count, and each only once.")
    if plan["seat"] in spenders:
        raise Refusal("Nobody can aid or hinder their own roll.")
    if len(set(spenders)) != len(spenders):
        raise Refusal("Each player may aid or hinder a roll only once.")
    for seat in spenders:
        if not seated(state, seat)["trust"]:
            raise Refusal(f"{name_of(seated(state, seat))} has no Trust Token to spend.")
    if not 1 <= plan["needed"] <= limits.NEEDED:
        raise Refusal(f"A task needs from 1 to {limits.NEEDED} successes.")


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
        raise Refusal(f"A pool of {pool} cannot show {real_successes} successes.")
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
    action: Action = [{"type": "rolled", "roll": result, "trust": held, "streak": streak}]
    escalation = state["escalation"] + int(escalates)
    if escalates:
        lessons = int(escalation < ESCALATION_TO_LOSE)
        owed = [
            min(player["owed"] + lessons, limits.ADJECTIVES - len(player["sheet"]["adjectives"]))
            for player in state["players"]
        ]
        action.append({"type": "escalated", "escalation": escalation, "owed": owed})
    return action + ending(won and plan["grab"], held, escalation)


def learn(state: State, adjectives: list[str]) -> Action:
    """One adjective for each seat, or "" for those who are still thinking."""
    from capers.session.commands.setup import new_adjective

    during(state, "play")
    action: Action = []
    for seat, text in enumerate(adjectives):
        if not text.strip():
            continue
        player = seated(state, seat)
        if not player["owed"]:
            raise Refusal(f"{name_of(player)} is not owed an adjective.")
        adjective = new_adjective(text, player["sheet"]["adjectives"], f"learn{seat}")
        action.append({"type": "learned", "seat": seat, "adjective": adjective})
    if not action:
        raise Refusal("Type a new adjective for at least one player.")
    return action


def buy_off(state: State, paid: list[int]) -> Action:
    """Remove one Escalation Token, with `paid` Trust Tokens from each seat."""
    during(state, "play")
    cost = buy_off_cost(state["house_rules"])
    if cost is None:
        raise Refusal("This game’s house rules do not allow buying off Escalation.")
    if not state["escalation"]:
        raise Refusal("There is no Escalation Token to remove.")
    if len(paid) != len(state["players"]) or sum(paid) != cost:
        raise Refusal(f"The price in Trust Tokens is {cost}, and the crew offers {sum(paid)}.")
    for player, tokens in zip(state["players"], paid):
        if not 0 <= tokens <= player["trust"]:
            raise Refusal(f"{name_of(player)} cannot pay {tokens}.")
    held = [had - tokens for had, tokens in zip(trust(state), paid)]
    left = state["escalation"] - 1
    action: Action = [{"type": "bought_off", "paid": paid, "trust": held, "escalation": left}]
    return action + ending(False, held, left)


def mark_said(state: State, seat: int, said: bool) -> Action:
    during(state, "play", "accuse")
    seated(state, seat)
    return [{"type": "said", "seat": seat, "said": said}]


def draw_obstacle(state: State, chance: Chance) -> Action:
    from capers.session.obstacles import open_obstacles

    during(state, "play")
    left = open_obstacles(state["heist"], state["twist_told"], state["obstacles_drawn"])
    if not left:
        raise Refusal("That was every obstacle for this heist. The Lemon must be close!")
    return [{"type": "obstacle_drawn", "obstacle": pick(left, chance)}]


def tell_twist(state: State) -> Action:
    during(state, "play", "accuse")
    if state["twist_told"]:
        raise Refusal("The table knows the twist already.")
    return [{"type": "twist_told"}]


def steal(state: State) -> Action:
    during(state, "play")
    return ending(True, trust(state), state["escalation"])
