"""The six Capybara Tropes and their adjectives."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.rules.chance import draw, pick

if TYPE_CHECKING:
    from capers.rules.chance import Chance

# MicroPython's dicts keep no order, so the order of the book is a tuple of its own.
TROPE_IDS = ("sheltered", "jungle", "crazy", "corporate", "scholar", "urban")
TROPES = {
    "sheltered": ("Cute", "Behaved", "Popular", "Neat"),
    "jungle": ("Hardy", "Intimidating", "Vigilant", "Athletic"),
    "crazy": ("Creative", "Energetic", "Unpredictable", "Tricky"),
    "corporate": ("Savvy", "Eloquent", "Cunning", "Impressive"),
    "scholar": ("Cultured", "Steady", "Trustworthy", "Diligent"),
    "urban": ("Sneaky", "Adaptive", "Dexterous", "Small"),
}
LISTED_ADJECTIVES = 2
STARTING_ADJECTIVES = 3

# Ours, not the author's: for players who would rather be surprised.
SPARE_ADJECTIVES = (
    "Buoyant", "Unflappable", "Damp", "Dramatic", "Hungry", "Lucky", "Nosy", "Polite",
    "Round", "Stubborn", "Slippery", "Musical", "Fearless", "Drowsy", "Glamorous", "Handy",
    "Loud", "Patient", "Bendy", "Forgettable", "Toothy", "Hefty", "Dapper", "Soothing",
    "Speedy", "Reckless", "Wise", "Muddy", "Suspicious", "Cheerful",
)  # fmt: skip
SPARE_NAMES = (
    "Biscuit", "Yuzu", "Puddle", "Baron Nibbles", "Mango", "Duchess", "Pebble", "Two-Towels",
    "Clementine", "Loaf", "Agent Moss", "Noodle", "Big Soak", "Kumquat", "Professor Damp", "Pip",
)  # fmt: skip


def trope_name(trope: str) -> str:
    """The name without its "Capybara", which is safe to say aloud during play."""
    return trope[:1].upper() + trope[1:]


def random_adjectives(trope: str, chance: Chance) -> list[str]:
    """Two adjectives from the trope's list, and a third from outside it."""
    return draw(TROPES[trope], LISTED_ADJECTIVES, chance) + [pick(SPARE_ADJECTIVES, chance)]
