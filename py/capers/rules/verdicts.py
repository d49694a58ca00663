"""Who won, and why."""

from __future__ import annotations

from typing import NotRequired, TypedDict


class Seat(TypedDict):
    roles: list[str]
    accuses: list[int]
    aided_by: list[int]
    said_capybara: bool
    # Away when the heist ended.
    away: NotRequired[bool]
    # They made their accusation in person, so it stands even if they are `away`.
    has_accused: NotRequired[bool]


class Reason(TypedDict):
    """How one role fared: `why` is one of WHYS, and `seats` are the players it is about."""

    role: str
    won: bool
    why: str
    seats: list[int]


class Verdict(TypedDict):
    won: bool
    reasons: list[Reason]


WINNING = ("stolen", "solved", "no_traitors", "got_away", "aided_by_all", "silent")
WHYS = WINNING + (
    "not_stolen", "foiled", "caught", "wrongly_accused", "missed", "not_aided", "spoke",
)  # fmt: skip


def judge(stolen: bool, seats: list[Seat]) -> list[Verdict]:
    """A verdict for each seat, with one reason for each of its roles."""
    verdicts: list[Verdict] = []
    for number, seat in enumerate(seats):
        reasons: list[Reason] = []
        for role in seat["roles"]:
            why, about = _why(role, number, stolen, seats)
            reasons.append({"role": role, "won": why in WINNING, "why": why, "seats": about})
        verdicts.append({"won": any(reason["won"] for reason in reasons), "reasons": reasons})
    return verdicts


def _why(role: str, number: int, stolen: bool, seats: list[Seat]) -> tuple[str, list[int]]:
    seat = seats[number]
    if role == "nihilist":
        return ("spoke" if seat["said_capybara"] else "silent"), []
    if role == "traitor":
        if stolen:
            return "foiled", []
        caught_by = [n for n in _playing("detective", seats) if number in accusation(seats[n])]
        return ("caught" if caught_by else "got_away"), caught_by
    if role not in ("straight_laced", "detective", "friend_of_all"):
        raise ValueError(f"{role!r} is not a role. A Multihat lists the two roles that it picked.")
    if not stolen:
        return "not_stolen", []
    if role == "detective":
        return _deduction(accusation(seat), _playing("traitor", seats))
    if role == "friend_of_all":
        aloof = yet_to_aid(number, seat["aided_by"], [each.get("away", False) for each in seats])
        return ("not_aided" if aloof else "aided_by_all"), aloof
    return "stolen", []


def yet_to_aid(seat: int, aided_by: list[int], away: list[bool]) -> list[int]:
    """The seats whose aid a Friend of All still needs. Nobody who is away is among them."""
    return [
        other for other, gone in enumerate(away) if not (gone or other == seat or other in aided_by)
    ]


def accusation(seat: Seat) -> list[int]:
    """Whoever is away, and has not come back to accuse, accuses nobody."""
    return [] if seat.get("away") and not seat.get("has_accused") else seat["accuses"]


def _deduction(accused: list[int], traitors: list[int]) -> tuple[str, list[int]]:
    innocent = sorted({n for n in accused if n not in traitors})
    if innocent:
        return "wrongly_accused", innocent
    missed = [n for n in traitors if n not in accused]
    if missed:
        return "missed", missed
    return ("solved" if traitors else "no_traitors"), traitors


def _playing(role: str, seats: list[Seat]) -> list[int]:
    return [number for number, seat in enumerate(seats) if role in seat["roles"]]
