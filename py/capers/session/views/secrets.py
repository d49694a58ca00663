"""The views that sit behind a cover: one player's, and the GM's."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypedDict

from capers.rules.deck import CARDS, roles_of
from capers.rules.heist import SECRET_LINES, lines_of
from capers.session.flavour import MOTIVES, NOTES, PICKS
from capers.session.views import obstacle_view, table_view

if TYPE_CHECKING:
    from capers.rules.heist import Heist
    from capers.session.state import State
    from capers.session.views import Obstacle, Sheet, TableView


class Hand(TypedDict):
    """One player's own secrets. `twist` is empty for all but a Traitor, who has no `note`."""

    sheet: Sheet
    card: str
    pick: str
    note: str
    twist: Heist


class PlayerView(TypedDict):
    table: TableView
    seat: int
    hand: Hand


class GmView(TypedDict):
    table: TableView
    heist: Heist
    hands: list[Hand]
    accusations: list[list[int]]
    obstacles: list[Obstacle]
    notes: str


def hand_of(state: State, seat: int) -> Hand:
    player = state["players"][seat]
    traitor = "traitor" in roles_of(player["card"], player["pick"])
    return {
        "sheet": player["sheet"],
        "card": player["card"],
        "pick": player["pick"],
        "note": "" if traitor else player["note"],
        "twist": lines_of(state["heist"], SECRET_LINES) if traitor else {},
    }


def possible_hands(state: State, seat: int) -> list[Hand]:
    """The wordiest hand of every card and pick that the seat might have held in this heist."""
    sheet = state["players"][seat]["sheet"]
    notes = {max(NOTES, key=len), max(NOTES, key=lambda note: len(NOTES[note]))}
    twist = lines_of(state["heist"], SECRET_LINES)
    return [
        {"sheet": sheet, "card": card, "pick": pick, "note": note, "twist": {} if note else twist}
        for card in PICKS
        for pick in PICKS[card] + ("",)
        for note in ([""] if "traitor" in roles_of(card, pick) else notes)
    ]


def player_view(state: State, seat: int) -> PlayerView:
    return {"table": table_view(state), "seat": seat, "hand": hand_of(state, seat)}


def gm_view(state: State, notes: str) -> GmView:
    from capers.session.obstacles import secret_obstacles

    # Once the table knows the twist, its prompts are drawn with all the others.
    unseen = [] if state["twist_told"] else secret_obstacles(state["heist"])
    obstacles = [obstacle_view(obstacle) for obstacle in unseen]
    return {
        "table": table_view(state),
        "heist": state["heist"],
        "hands": [hand_of(state, seat) for seat in range(len(state["players"]))],
        "accusations": [player["accuses"] or [] for player in state["players"]],
        "obstacles": [obstacle for obstacle in obstacles if obstacle],
        "notes": notes,
    }


def pick_text(pick: str) -> str:
    return MOTIVES.get(pick) or " and ".join([CARDS[role] for role in roles_of("multihat", pick)])


def options_for(hand: Hand) -> list[str]:
    return [pick_text(pick) for pick in PICKS[hand["card"]]]


def option_picked(hand: Hand) -> int | None:
    return PICKS[hand["card"]].index(hand["pick"]) if hand["pick"] else None


def note_text(hand: Hand) -> str:
    return NOTES.get(hand["note"], "")
