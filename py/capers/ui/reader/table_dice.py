"""Rolling a table of any length fairly, with the six-sided dice that the game is played with."""

from __future__ import annotations

SIDES = 6


def dice_for(entries: int) -> int:
    dice = 1
    while SIDES**dice < entries:
        dice += 1
    return dice


def _digits(result: int, dice: int) -> str:
    return "".join([str(result // SIDES ** (dice - 1 - n) % SIDES + 1) for n in range(dice)])


def _span(first: int, last: int, dice: int) -> str:
    return _digits(first, dice) + ("–" + _digits(last, dice) if last > first else "")


def results_for(entries: int) -> tuple[list[str], str]:
    """Each entry's equal share of the results, such as "11–13"; and any that are left over."""
    dice = dice_for(entries)
    share, spare = divmod(SIDES**dice, entries)
    shares = [_span(n * share, (n + 1) * share - 1, dice) for n in range(entries)]
    return shares, _span(entries * share, SIDES**dice - 1, dice) if spare else ""
