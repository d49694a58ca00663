"""How a game refers to a piece of content.

A ref is the id of something built in, which each edition words in its own language, or "=" and
then someone's own words. So a save or a link never needs the pack that its words came from.
"""

from __future__ import annotations

from capers.content import built_in
from capers.language import isolated

MARK = "="


def ref_to(text: str) -> str:
    return MARK + text if text else ""


def own_words(ref: str) -> str:
    """Empty for something built in."""
    return ref[1:] if ref.startswith(MARK) else ""


def word(ref: str) -> str:
    """An adjective or a character's name. The id of a built-in one is its English."""
    return own_words(ref) or built_in.words().get(ref, ref)


def word_text(ref: str) -> str:
    """The same, ready to be put in a sentence."""
    return isolated(own_words(ref)) or word(ref)


def word_ref(text: str, known: list[str]) -> str:
    """What a form's field holds: one of the `known` refs, if it was left as that reads."""
    for ref in known:
        if word(ref) == text:
            return ref
    return ref_to(text)
