"""How likely a loyal player and a sly Traitor are to make each move.

Stand-ins move by these figures, and weigh everyone else's moves by them too.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.session.story.difficulty import chance_of

if TYPE_CHECKING:
    from capers.content.cast import Temperament

# One more die must add this much to a roll's chance to be worth a token.
WORTH_IT = 0.08
# What a Traitor does more or less often than a loyal player of the same temperament would.
SLY_HELPS_WHEN_CALM, SLY_HELPS_WHEN_TENSE = 0.85, 0.25
SLY_HINDERS_WHEN_CALM, SLY_HINDERS_WHEN_TENSE = 0.03, 0.15
SLY_WHIMS, SLY_BOLD = 0.35, 0.1


def is_tense(is_grab: bool, streak: int) -> bool:
    """The Lemon or an Escalation hangs on the roll."""
    return is_grab or streak >= 2


def stances(
    temperament: Temperament, is_traitor: bool, pool: int, needed: int, tense: bool
) -> tuple[float, float]:
    """The chances of aiding and of hindering a roll that has this pool so far."""
    chance = chance_of(pool, needed)
    # A roll that is out of reach still wants help, as others may join in.
    is_in_doubt = chance_of(pool + 1, needed) - chance >= WORTH_IT or chance < 0.5
    helps = temperament.helps if is_in_doubt else temperament.helps / 4
    if tense and is_in_doubt:
        helps += (1 - helps) / 2
    if 0 < needed - pool <= 2:
        # Everyone is likelier to aid a roll that cannot succeed without help.
        helps += (1 - helps) / 2
    slips = temperament.slips
    if is_traitor:
        # A Traitor likes to aid a roll that will fail anyway, which looks loyal.
        is_hopeless = chance_of(pool + 1, needed) < WORTH_IT
        helps *= SLY_HELPS_WHEN_TENSE if tense and not is_hopeless else SLY_HELPS_WHEN_CALM
        if chance - chance_of(pool - 1, needed) >= WORTH_IT:
            slips += SLY_HINDERS_WHEN_TENSE if tense else SLY_HINDERS_WHEN_CALM
    return helps * (1 - slips), slips


def poor_way(temperament: Temperament, is_traitor: bool) -> float:
    return temperament.whims + SLY_WHIMS * is_traitor


def volunteering(temperament: Temperament, is_traitor: bool) -> float:
    return temperament.bold + SLY_BOLD * is_traitor
