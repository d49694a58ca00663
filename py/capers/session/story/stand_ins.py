"""How a stand-in decides: from its own outlook and the moves open to it, and nothing else."""

from __future__ import annotations

import binascii
from typing import TYPE_CHECKING

from capers.rules.tokens import ESCALATION_TO_LOSE
from capers.session.story import habits, suspicion
from capers.session.story.difficulty import CLEARLY, chance_of

if TYPE_CHECKING:
    from collections.abc import Sequence

    from capers.content.cast import Temperament
    from capers.session.story.outlook import Outlook

    # A name, such as "way" or "accuse", and its numbers.
    Move = tuple[str, list[int]]

# A Traitor who looks this guilty lies low; and one who looks this guilty stops pretending, since
# all that is left to hope for is that nobody is a Detective.
WATCHED, CAUGHT = 0.4, 0.65


def _luck(outlook: Outlook, about: object) -> float:
    """From 0 up to 1. The same question in the same position gets the same answer."""
    mixed = binascii.crc32(repr([outlook["luck"], about]).encode())
    return (mixed * 2654435761 >> 16 & 0xFFFF) / 0x10000


def _is_traitor(outlook: Outlook) -> bool:
    return "traitor" in outlook["roles"]


def _chances(outlook: Outlook) -> list[float]:
    return [chance_of(pool + 1, n) for pool, n in zip(outlook["pools"], outlook["needs"])]


def _way(outlook: Outlook, temperament: Temperament, moves: Sequence[Move]) -> Move:
    chances = _chances(outlook)
    scores = [(chances[move[1][0]], _luck(outlook, move)) for move in moves]
    is_wayward = _luck(outlook, "way") < habits.poor_way(temperament, _is_traitor(outlook))
    return moves[scores.index(min(scores) if is_wayward else max(scores))]


def _heed(outlook: Outlook, temperament: Temperament, moves: Sequence[Move]) -> Move:
    """Urged to take another way, it gives in more readily if that suits its card."""
    (_insist, (own,)), (_agree, (urged,)) = moves
    gain = _chances(outlook)[urged] - _chances(outlook)[own]
    is_welcome = gain <= -CLEARLY if _is_traitor(outlook) else gain >= 0
    return moves[_luck(outlook, "heed") >= temperament.firm * (0.4 if is_welcome else 1)]


def _volunteer(outlook: Outlook, temperament: Temperament, moves: Sequence[Move]) -> Move:
    keenness = habits.volunteering(temperament, _is_traitor(outlook))
    seat = outlook["seat"]
    if outlook["is_grab"]:
        keenness += 0.3 + max(_chances(outlook))
    if (
        "friend_of_all" in outlook["roles"]
        and len(outlook["aided_by"][seat]) < len(outlook["trust"]) - 1
    ):
        keenness += 0.15
    return moves[_luck(outlook, "volunteer") >= keenness]


def _stance(outlook: Outlook, temperament: Temperament, moves: Sequence[Move]) -> Move:
    plan, seat, is_traitor = outlook["plan"], outlook["seat"], _is_traitor(outlook)
    assert plan
    pool = 1 + len(plan["adjectives"]) + len(plan["aid"]) - len(plan["hinder"])
    tense = habits.is_tense(plan["grab"], outlook["streak"])
    aid, hinder = habits.stances(temperament, is_traitor, pool, plan["needed"], tense)
    is_for_good = outlook["house_rules"]["aid"] == "spent"
    if is_for_good and not tense:
        aid, hinder = aid / 3, hinder / 2
    elif seat not in outlook["aided_by"][plan["seat"]]:
        # Anyone might be the Friend of All, so everyone is worth aiding once.
        aid += (1 - aid - hinder) * temperament.helps / 2
    is_last_token = sum(outlook["trust"]) == 1
    if is_last_token and not is_traitor:
        aid, hinder = 0 if is_for_good and not plan["grab"] else aid, 0
    elif is_traitor:
        guilt = suspicion.suspicion(outlook["deeds"], len(outlook["trust"]))[seat]
        if guilt > CAUGHT:
            aid, hinder = 0, 0.9 if hinder > temperament.slips else 0
        elif guilt > WATCHED:
            hinder = 0
    luck = _luck(outlook, plan["seat"])
    chosen = "hinder" if luck < hinder else "aid" if luck >= 1 - aid else "stand_by"
    return ([move for move in moves if move[0] == chosen] or moves)[-1]


def _pledge(outlook: Outlook, temperament: Temperament, moves: Sequence[Move]) -> Move:
    """The nearer the end, the more it offers; but nobody loyal leaves the crew with no Trust."""
    is_dire = outlook["escalation"] == ESCALATION_TO_LOSE - 1
    keenness = temperament.helps * (1 if is_dire else 0.35) * (0.5 if _is_traitor(outlook) else 1)
    tokens = len([n for n in range(2) if _luck(outlook, ["pledge", n]) < keenness])
    return moves[min(tokens, len(moves) - 1) if sum(outlook["trust"]) > 5 else 0]


def _accuse(outlook: Outlook, temperament: Temperament, moves: Sequence[Move]) -> Move:
    """A Traitor accuses as an innocent would in its place."""
    card = "straight_laced" if _is_traitor(outlook) else outlook["card"]
    found = suspicion.explanations(outlook["deeds"], len(outlook["trust"]), outlook["seat"], card)
    best = max([(chance, _luck(outlook, named), named) for chance, named in found])[2]
    return next(move for move in moves if move[1] == best)


def _any(outlook: Outlook, temperament: Temperament, moves: Sequence[Move]) -> Move:
    return moves[int(_luck(outlook, moves[0][0]) * len(moves))]


DECISIONS = {
    "way": _way,
    "insist": _heed,
    "volunteer": _volunteer,
    "aid": _stance,
    "pledge": _pledge,
    "accuse": _accuse,
}


def decide(outlook: Outlook, temperament: Temperament, moves: Sequence[Move]) -> Move:
    """The first of the moves says what the question is."""
    if len(moves) == 1:
        return moves[0]
    return DECISIONS.get(moves[0][0], _any)(outlook, temperament, moves)
