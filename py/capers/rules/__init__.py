"""The rules of Capybara Capers, on CPython or MicroPython, with no other package.

Seats are numbered from 0. Whatever is random takes a `chance`: a function such as
`secrets.randbelow` that returns an integer from 0 up to, but not including, its argument.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from capers.rules.characters import TROPES, random_adjectives
    from capers.rules.deck import CARDS, COMBINATIONS, deal, deck_for, holding_chance, roles_of
    from capers.rules.dice import count_successes, pool_size, roll_dice, success_chance
    from capers.rules.heist import TABLES, describe, roll_heist
    from capers.rules.rulings import DEFAULT_HOUSE_RULES, HOUSE_RULES
    from capers.rules.tokens import buy_off_cost, streak_after, trust_after
    from capers.rules.verdicts import Seat, Verdict, judge

__all__ = [
    "CARDS",
    "COMBINATIONS",
    "DEFAULT_HOUSE_RULES",
    "HOUSE_RULES",
    "TABLES",
    "TROPES",
    "Seat",
    "Verdict",
    "buy_off_cost",
    "count_successes",
    "deal",
    "deck_for",
    "describe",
    "holding_chance",
    "judge",
    "pool_size",
    "random_adjectives",
    "roles_of",
    "roll_dice",
    "roll_heist",
    "streak_after",
    "success_chance",
    "trust_after",
]


def __getattr__(name: str) -> object:
    """Import on demand, so that a screen that needs one rule does not wait for them all."""
    if name in __all__:
        for part in ("characters", "deck", "dice", "heist", "rulings", "tokens", "verdicts"):
            module = __import__("capers.rules." + part, None, None, [name])
            if hasattr(module, name):
                return getattr(module, name)
    raise AttributeError(name)
