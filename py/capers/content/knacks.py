"""Knacks: the kinds of talent that a way calls for, and which adjectives have each."""

from __future__ import annotations

import binascii

from capers.content import KNACKS, built_in
from capers.content.refs import own_words
from capers.text import likeness

# fmt: off
ADJECTIVES = {
    "charm": (
        "Cute", "Behaved", "Popular", "Eloquent", "Impressive", "Cultured", "Trustworthy",
        "Dramatic", "Polite", "Musical", "Glamorous", "Dapper", "Soothing", "Cheerful", "Fluffy",
        "Fragrant", "Generous", "Gentle", "Honest", "Humble", "Persuasive", "Sparkly", "Tactful",
        "Bossy", "Loyal", "Warm", "Glossy", "Chatty", "Nurturing", "Vain", "Hopeful",
    ),
    "stealth": (
        "Behaved", "Neat", "Vigilant", "Tricky", "Cunning", "Sneaky", "Small", "Damp", "Patient",
        "Forgettable", "Slippery", "Muddy", "Drowsy", "Light-footed", "Quiet", "Wary", "Humble",
        "Poker-faced", "Streetwise", "Gentle", "Foldable", "Hushed", "Earthy", "Obedient",
        "Floury",
    ),
    "strength": (
        "Hardy", "Intimidating", "Athletic", "Energetic", "Steady", "Diligent", "Impressive",
        "Buoyant", "Hungry", "Round", "Stubborn", "Toothy", "Hefty", "Loud", "Firm", "Fireproof",
        "Sticky", "Thick-skinned", "Tough", "Waterproof", "Well-padded", "Weatherproof", "Strong",
        "Tireless", "Pushy", "Earthy",
    ),
    "wits": (
        "Vigilant", "Creative", "Savvy", "Cunning", "Cultured", "Diligent", "Adaptive", "Nosy",
        "Handy", "Wise", "Suspicious", "Focused", "Numerate", "Observant", "Organised", "Precise",
        "Punctual", "Thrifty", "Wide-awake", "Streetwise", "Well-travelled", "Exact", "Shrewd",
        "Well-informed",
    ),
    "agility": (
        "Neat", "Athletic", "Energetic", "Unpredictable", "Tricky", "Adaptive", "Dexterous",
        "Small", "Lucky", "Slippery", "Bendy", "Speedy", "Handy", "Buoyant", "Aerodynamic",
        "Bouncy", "Light-footed", "Precise", "Punctual", "Sure-footed", "Foldable", "Poised",
        "Quick",
    ),
    "nerve": (
        "Popular", "Hardy", "Intimidating", "Unpredictable", "Savvy", "Steady", "Creative",
        "Unflappable", "Dramatic", "Lucky", "Stubborn", "Fearless", "Loud", "Reckless", "Patient",
        "Bossy", "Decisive", "Firm", "Focused", "Loyal", "Poker-faced", "Shameless", "Hopeful",
        "Thick-skinned", "Competitive", "Pushy", "Poised",
    ),
}
# fmt: on
_ours: dict[str, str] = {}


def any_knack(text: str, skip: int = 0) -> str:
    """For words that we know nothing of. The same words always get the same knack."""
    return KNACKS[(binascii.crc32(text.encode()) >> skip) % len(KNACKS)]


def _as_ours(typed: str) -> str:
    """The built-in adjective that someone has typed, in this edition's language, or ""."""
    if not _ours:
        words = built_in.words()
        english = sorted({word for knack in KNACKS for word in ADJECTIVES[knack]})
        _ours.update(
            zip(likeness("|".join([words.get(w, w) for w in english])).split("|"), english)
        )
    return _ours.get(likeness(typed), "")


def suits(adjective: str, knack: str, guess: bool) -> bool:
    """An invented adjective is left to the GM. With none to ask, we `guess` two knacks for it."""
    typed = own_words(adjective)
    ours = _as_ours(typed) if typed else adjective
    if ours:
        return ours in ADJECTIVES.get(knack, ())
    return guess and knack in (any_knack(typed), any_knack(typed, 8))
