"""The views that sit behind a cover: one player's, and the GM's."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypedDict

from capers.content.books import book_of, chapter_about, note_refs, note_text
from capers.host import host
from capers.language import listed
from capers.rules.deck import knows_twist, roles_of
from capers.rules.heist import PUBLIC_LINES, SECRET_LINES, lines_of
from capers.session.flavour import CARD_NAMES as CARD_NAMES
from capers.session.flavour import MOTIVES, PICKS
from capers.session.state import names, roles, twist_is_told
from capers.session.story.shape import in_turn
from capers.session.views.story import worded

if TYPE_CHECKING:
    from capers.content.books import Entry
    from capers.rules.heist import Heist
    from capers.session.state import State
    from capers.session.views import Sheet


class Hand(TypedDict):
    """One player's own secrets. `twist` is empty for all but a Traitor, who has no `note`."""

    sheet: Sheet
    card: str
    pick: str
    note: str
    twist: Heist


class KeptCard(TypedDict):
    """What a player takes away on their own phone. All but the hand is public."""

    hand: Hand
    heist: Heist
    others: list[str]
    trust: int
    # Names one seat in one game. Empty in a link of an early format, like `made`.
    holder: str
    # When the game last changed, and how many actions it had: a later link has a greater pair.
    made: list[int]


class PlayerView(TypedDict):
    seat: int
    hand: Hand
    accuses: list[int]


class GmView(TypedDict):
    heist: Heist
    telling: str
    hands: list[Hand]
    # None for anyone who has given no answer.
    accusations: list[list[int] | None]
    # The ref and the words of each.
    obstacles: list[tuple[str, str]]
    notes: str


def hand_of(state: State, seat: int) -> Hand:
    player = state["players"][seat]
    knows = knows_twist(roles(player))
    return {
        "sheet": player["sheet"],
        "card": player["card"],
        "pick": player["pick"],
        "note": "" if knows else player["note"],
        "twist": lines_of(state["heist"], SECRET_LINES) if knows else {},
    }


def possible_hands(state: State, seat: int) -> list[Hand]:
    """The wordiest hand of every card and pick that the seat might have held in this heist."""
    sheet = state["players"][seat]["sheet"]
    refs = [ref for refs in note_refs(state["pack"]) for ref in refs]
    # A link holds a note's ref, and plain text its words.
    notes = {
        max(refs, key=lambda ref: len(host.write_json(ref).encode())),
        max(refs, key=lambda ref: len(note_text(ref).encode())),
    }
    twist = lines_of(state["heist"], SECRET_LINES)
    return [
        {"sheet": sheet, "card": card, "pick": pick, "note": note, "twist": {} if note else twist}
        for card in PICKS
        for pick in PICKS[card] + ("",)
        for note in ([""] if knows_twist(roles_of(card, pick)) else notes)
    ]


def kept_card(state: State, seat: int, hand: Hand, game_id: str, made: list[int]) -> KeptCard:
    return {
        "hand": hand,
        "heist": lines_of(state["heist"], PUBLIC_LINES),
        "others": [name for other, name in enumerate(names(state)) if other != seat],
        "trust": state["players"][seat]["trust"],
        "holder": f"{game_id[:8]}{seat}",
        "made": made,
    }


def player_view(state: State, seat: int) -> PlayerView:
    accuses = state["players"][seat]["accuses"]
    return {"seat": seat, "hand": hand_of(state, seat), "accuses": accuses}


def _about_the_twist(state: State, field: str, *names: str) -> list[Entry]:
    return [
        entry
        for twist in state["heist"]["twist"]["ids"]
        for book in (book_of(state["pack"]), chapter_about(twist))
        for name in names
        for entry in book.group(field, name)
        if entry.get("fits") == twist
    ]


def _telling(state: State) -> str:
    found = _about_the_twist(state, "lines", "telling")
    return worded(state, {"kind": "telling", "ref": found[0]["id"]}) if found else ""


def _twist_obstacles(state: State) -> list[tuple[str, str]]:
    """Once the table knows the twist, these are drawn like any others."""
    found = [] if twist_is_told(state) else _about_the_twist(state, "scenes", "turn", "twist")
    return [
        (
            entry["id"],
            worded(state, {"kind": "scene", "ref": entry["id"], "seats": in_turn(state)[:1]}),
        )
        for entry in found
        if entry["id"] not in state["heard"]
    ]


def gm_view(state: State, notes: str) -> GmView:
    return {
        "heist": state["heist"],
        "telling": _telling(state),
        "hands": [hand_of(state, seat) for seat in range(len(state["players"]))],
        "accusations": [each["accuses"] if each["answered"] else None for each in state["players"]],
        "obstacles": _twist_obstacles(state),
        "notes": notes,
    }


def pick_text(pick: str) -> str:
    return MOTIVES.get(pick) or listed([CARD_NAMES[role] for role in roles_of("multihat", pick)])


def options_for(hand: Hand) -> list[str]:
    return [pick_text(pick) for pick in PICKS[hand["card"]]]


def option_picked(hand: Hand) -> int | None:
    return PICKS[hand["card"]].index(hand["pick"]) if hand["pick"] else None
