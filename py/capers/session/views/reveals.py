"""The cards that are face up, with as much of each verdict as those cards alone explain."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypedDict

from capers.content.scenes import note_text
from capers.session.flavour import MOTIVES
from capers.session.state import roles

if TYPE_CHECKING:
    from capers.rules.verdicts import Reason
    from capers.session.state import State


class Reveal(TypedDict):
    """`won` is None, and a reason's `why` is "pending", while it hangs on a face-down card."""

    seat: int
    card: str
    roles: list[str]
    pick: str
    motive: str
    # The secrets that they were really shown. A Traitor is given the twist in place of a note.
    note: str
    knew_the_twist: bool
    accuses: list[int]
    won: bool | None
    reasons: list[Reason]


def reveals(state: State) -> list[Reveal]:
    """In the order that they were turned over."""
    shown: list[Reveal] = []
    for seat in state["revealed"]:
        player = state["players"][seat]
        reasons = [_so_far(state, seat, reason) for reason in state["verdicts"][seat]["reasons"]]
        won = any(reason["won"] for reason in reasons)
        pending = any(reason["why"] == "pending" for reason in reasons)
        shown.append(
            {
                "seat": seat,
                "card": player["card"],
                "roles": roles(player),
                "pick": player["pick"],
                "motive": MOTIVES.get(player["pick"], ""),
                "note": note_text(player["note"]) if "note" in player["has_read"] else "",
                "knew_the_twist": "twist" in player["has_read"],
                "accuses": player["accuses"],
                "won": None if pending and not won else won,
                "reasons": reasons,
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
