"""Remembering the results of slow functions. An argument is never changed in place."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    Key = TypeVar("Key")
    Result = TypeVar("Result")

# More than the cells of a pack at its limits.
MOST_TEXTS = 4000


def last_few(make: Callable[[Key], Result], count: int) -> Callable[[Key], Result]:
    """For arguments that cannot be hashed, or are too large to compare. Text goes by equality."""
    made: list[tuple[Key, Result]] = []

    def recall(key: Key) -> Result:
        for known, result in made:
            if known is key or (type(known) is str and known == key):
                return result
        made[:] = made[1 - count :] + [(key, make(key))]
        return made[-1][1]

    return recall


def by_text(make: Callable[[str], Result]) -> Callable[[str], Result]:
    """For the cells of a list that is read again as it is typed."""
    made: dict[str, Result] = {}

    def recall(text: str) -> Result:
        if text not in made:
            if len(made) >= MOST_TEXTS:
                made.clear()
            made[text] = make(text)
        return made[text]

    return recall
