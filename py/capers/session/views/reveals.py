"""The cards that are face up, with as much of each verdict as those cards alone explain."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypedDict

from capers.content.books import chapter_about
from capers.session.flavour import MOTIVES
from capers.session.state import roles
from capers.session.views.evidence import telling_moments
from capers.session.views.story import worded

if TYPE_CHECKING:
    from capers.rules.verdicts import Reason
    from capers.session.state import State
    from capers.session.views.evidence import Moment


class Reveal(TypedDict):
    """`won` is None, and a reason's `why` is "pending", while it hangs on a face-down card."""

    seat: int
    card: str
    roles: list[str]
    motive: str
    accuses: list[int]
    won: bool | None
    reasons: list[Reason]
    # What really happened: a Traitor's doings, or what clears someone who has been accused.
    moments: list[Moment]
    is_cleared: bool
    # A stand-in's own account, and the moment that most made it think so of each suspect.
    belief: list[str]
    grounds: list[tuple[int, Moment]]


def _belief(state: State, seat: int) -> list[str]:
    player = state["players"][seat]
    kind = (
        "confess" if "traitor" in roles(player) else "suspects" if player["accuses"] else "trusts"
    )
    book = chapter_about("cast:" + player["stand_in"])
    return [
        worded(state, {"kind": kind, "ref": entry["id"], "seats": [seat] + player["accuses"]})
        for entry in book.group("lines", kind)
    ]


def reveals(state: State, accusations: list[list[int] | None]) -> list[Reveal]:
    """In the order that they were turned over. `accusations` are those that the table knows."""
    shown: list[Reveal] = []
    for seat in state["revealed"]:
        player = state["players"][seat]
        reasons = [_so_far(state, seat, reason) for reason in state["verdicts"][seat]["reasons"]]
        won = any(reason["won"] for reason in reasons)
        pending = any(reason["why"] == "pending" for reason in reasons)
        is_traitor = "traitor" in roles(player)
        is_cleared = not is_traitor and any(seat in (named or []) for named in accusations)
        suspects = player["accuses"] if player["stand_in"] else []
        shown.append(
            {
                "seat": seat,
                "card": player["card"],
                "roles": roles(player),
                "motive": MOTIVES.get(player["pick"], ""),
                "accuses": player["accuses"],
                "won": None if pending and not won else won,
                "reasons": reasons,
                "moments": telling_moments(state, seat, is_traitor)
                if is_traitor or is_cleared
                else [],
                "is_cleared": is_cleared,
                "belief": _belief(state, seat) if player["stand_in"] else [],
                "grounds": [
                    (n, each) for n in suspects for each in telling_moments(state, n, True, 1)
                ],
            }
        )
    return shown


def _so_far(state: State, seat: int, reason: Reason) -> Reason:
    """Even a bare "won" can give a card away, once the table has heard who accused whom."""
    players, up = state["players"], state["revealed"]
    if len(up) == len(players):
        return reason

    def lost(why: str, seats: list[int]) -> Reason:
        return {"role": reason["role"], "won": False, "why": why, "seats": seats}

    def face_up(role: str) -> list[int]:
        return sorted([other for other in up if role in roles(players[other])])

    if reason["why"] in ("caught", "got_away"):
        accusers = [other for other, player in enumerate(players) if seat in player["accuses"]]
        caught_by = [other for other in face_up("detective") if other in accusers]
        if caught_by:
            return lost("caught", caught_by)
        is_safe = state["accusations_are_public"] and all(other in up for other in accusers)
        return reason if is_safe else lost("pending", [])
    if reason["why"] in ("solved", "no_traitors", "wrongly_accused", "missed"):
        accused, traitors = players[seat]["accuses"], face_up("traitor")
        innocent = [other for other in accused if other in up and other not in traitors]
        missed = [other for other in traitors if other not in accused]
        if innocent:
            return lost("wrongly_accused", innocent)
        return lost("missed", missed) if missed else lost("pending", [])
    return reason
