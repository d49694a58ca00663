"""Small pieces of English."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from capers.session.views import TableView


def listed(items: list[str]) -> str:
    """ "Ana", "Ana and Bo", "Ana, Bo and Cy"; or "nobody"."""
    if len(items) < 2:
        return items[0] if items else "nobody"
    return ", ".join(items[:-1]) + " and " + items[-1]


def named(view: TableView, seats: list[int]) -> str:
    return listed([view["crew"][seat]["name"] for seat in seats])


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def dice_count(number: int) -> str:
    return counted(number, "die", "dice")


def successes(number: int) -> str:
    return counted(number, "success", "successes")


def percent(ways: int, total: int) -> str:
    """To a tenth, but never rounded to a certainty."""
    tenths = (ways * 2000 + total) // (total * 2)
    if 0 < ways < total and tenths in (0, 1000):
        return "over 99.9%" if tenths else "under 0.1%"
    return f"{tenths // 10}.{tenths % 10}%" if tenths % 10 else f"{tenths // 10}%"


def odds(ways: int, total: int) -> str:
    """ "87.5% (7 in 8)", where the total is a power of two."""
    share = percent(ways, total)
    while ways and not ways % 2 and total > 1:
        ways, total = ways // 2, total // 2
    return f"{share} ({ways} in {total})" if ways else share
