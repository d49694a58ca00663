"""Fair draws, and counting the ways that they can fall."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import TypeVar

    T = TypeVar("T")
    Chance = Callable[[int], int]

WORD = 1 << 16


def below(bound: int, word: Callable[[], int]) -> int:
    """An unbiased integer in range(bound), made from random 16-bit words."""
    # Words past the last whole multiple of the bound would favour small results.
    fair = WORD - WORD % bound
    while True:
        value = word()
        if value < fair:
            return value % bound


def pick(options: Sequence[T], chance: Chance) -> T:
    return options[chance(len(options))]


def draw(options: Sequence[T], count: int, chance: Chance) -> list[T]:
    """Take `count` options without putting any back."""
    left = list(options)
    return [left.pop(chance(len(left))) for _ in range(count)]


def ways(total: int, chosen: int) -> int:
    """The binomial coefficient; MicroPython has no math.comb."""
    if not 0 <= chosen <= total:
        return 0
    result = 1
    for step in range(chosen):
        result = result * (total - step) // (step + 1)
    return result
