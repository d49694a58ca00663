"""What each audience may see. A view is built by listing its contents, never by deleting keys.

This module has the table's view; `secrets` has one player's and the GM's.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, TypedDict

from capers.rules.heist import PUBLIC_LINES, lines_of
from capers.session.text import isolated as isolated

if TYPE_CHECKING:
    from capers.rules.heist import Heist
    from capers.rules.verdicts import Reason
    from capers.session.events import Roll as Roll
    from capers.session.events import Sheet as Sheet
    from capers.session.state import State


class Plan(TypedDict):
    """A roll as the table sees it being put together."""

    seat: int
    adjectives: list[str]
    aid: list[int]
    hinder: list[int]
    needed: int
    grab: bool


class Member(TypedDict):
    """`name` is safe to put in a sentence; the sheet has it exactly as typed."""

    name: str
    sheet: Sheet
    trust: int
    owed: int
    aided_by: list[int]
    said: bool
    seen: bool
    accused: bool


class Obstacle(TypedDict):
    needed: int
    text: str


class Reveal(TypedDict):
    seat: int
    card: str
    roles: list[str]
    motive: str
    accuses: list[int]
    won: bool
    reasons: list[Reason]


class TableView(TypedDict):
    phase: str
    house_rules: dict[str, str]
    heist: Heist
    crew: list[Member]
    streak: int
    escalation: int
    real_cards: bool
    last_roll: Roll | None
    just_escalated: bool
    obstacle: Obstacle | None
    ending: str
    reveals: list[Reveal]


def table_view(state: State) -> TableView:
    players = state["players"]
    reveals = _reveals(state) if state["phase"] == "reveal" else []
    twist_known = state["twist_told"] or len(reveals) == len(players)
    return {
        "phase": state["phase"],
        "house_rules": state["house_rules"],
        "heist": state["heist"] if twist_known else lines_of(state["heist"], PUBLIC_LINES),
        "crew": [
            {
                "name": isolated(player["sheet"]["name"]),
                "sheet": player["sheet"],
                "trust": player["trust"],
                "owed": player["owed"],
                "aided_by": player["aided_by"],
                "said": player["said"],
                "seen": player["seen"],
                "accused": player["accuses"] is not None,
            }
            for player in players
        ],
        "streak": state["streak"],
        "escalation": state["escalation"],
        "real_cards": state["real_cards"],
        "last_roll": state["last_roll"],
        "just_escalated": state["just_escalated"],
        "obstacle": obstacle_view(state["obstacle"]) if state["obstacle"] else None,
        "ending": state["ending"],
        "reveals": reveals,
    }


def obstacle_view(obstacle: str) -> Obstacle | None:
    from capers.session.obstacles import prompt

    found = prompt(obstacle)
    return {"needed": found[0], "text": found[1]} if found else None


def _reveals(state: State) -> list[Reveal]:
    from capers.session.flavour import MOTIVES
    from capers.session.state import roles

    shown = [seat for seat, player in enumerate(state["players"]) if player["revealed"]]
    reveals: list[Reveal] = []
    for seat in shown:
        player, verdict = state["players"][seat], state["verdicts"][seat]
        reveals.append(
            {
                "seat": seat,
                "card": player["card"],
                "roles": roles(player),
                "motive": MOTIVES.get(player["pick"], ""),
                "accuses": player["accuses"] or [],
                "won": verdict["won"],
                "reasons": [_unspoiled(reason, shown) for reason in verdict["reasons"]],
            }
        )
    return reveals


def _unspoiled(reason: Reason, shown: list[int]) -> Reason:
    """A reason names a Detective or a Traitor only once their own card is face up."""
    seats = reason["seats"]
    if reason["why"] in ("caught", "missed", "solved") and not all(seat in shown for seat in seats):
        seats = []
    return {"role": reason["role"], "won": reason["won"], "why": reason["why"], "seats": seats}
