"""What a game's events add up to."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypedDict

from capers.rules.deck import roles_of

if TYPE_CHECKING:
    from capers.content.tables import PackRef
    from capers.rules.heist import Heist
    from capers.rules.verdicts import Verdict
    from capers.session.phases import Phase


class Sheet(TypedDict):
    """All but `name` are refs. Adjectives run: two listed, one invented, and any learned."""

    name: str
    character: str
    trope: str
    adjectives: list[str]


class Plan(TypedDict):
    """A roll as it is being put together."""

    seat: int
    adjectives: list[str]
    aid: list[int]
    hinder: list[int]
    needed: int
    grab: bool


class Roll(TypedDict):
    """`faces` is empty for real dice, whose result the GM entered."""

    seat: int
    adjectives: list[str]
    aid: list[int]
    hinder: list[int]
    needed: int
    grab: bool
    pool: int
    faces: list[int]
    successes: int
    won: bool


class Cue(TypedDict):
    """A scene as it was put to the table. `calls` has the seat that it names, if it names one."""

    ref: str
    # "" for an obstacle that is no part of the arc.
    act: str
    needed: int
    calls: list[int]


class Player(TypedDict):
    # Stays the same through a change of seat or of name.
    id: str
    sheet: Sheet
    trust: int
    owed: int
    aided_by: list[int]
    said: bool
    # How many rolls the game had seen after their last one.
    rolled_at: int
    card: str
    pick: str
    note: str
    # Their card is a paper one, so they make no pick on screen.
    real_card: bool
    # The deal has been past them.
    seen: bool
    # They have looked at their card since the cards last changed.
    has_looked: bool
    # Which of their "note" and the "twist" they have been shown.
    has_read: list[str]
    away: bool
    # They were away when the heist ended or, until it has, they are now.
    missed_the_end: bool
    # They have had their turn in this round of accusations.
    accused: bool
    # They have given an answer, in this round or an earlier one. It stands even if they leave.
    answered: bool
    accuses: list[int]


class State(TypedDict):
    phase: Phase
    house_rules: dict[str, str]
    pack: PackRef
    heist: Heist
    players: list[Player]
    # How many times the cards have been dealt or corrected.
    deals: int
    streak: int
    escalation: int
    # The type of the last event that the play screen has something to say about.
    news: str
    rolls: int
    plan: Plan | None
    last_roll: Roll | None
    last_paid: list[int]
    # How many times each of "aid", "hinder", "grab", "failure" and "escalation" has come up.
    tally: dict[str, int]
    # The scenes in the arc, and how many of them have begun.
    length: int
    step: int
    scene: Cue | None
    scene_rolls: int
    scenes_used: list[str]
    # The seat and scene of the latest failures, and of those that brought the last Escalation.
    failed_in: list[tuple[int, Cue]]
    taught_by: list[tuple[int, Cue]]
    # The secret lines as the table was told them, which the GM may have changed since.
    told: Heist
    told_at: int
    held_at: int
    ending: str
    # The type of the event that brought the ending: "ended" if the GM simply said so.
    ended_by: str
    # Otherwise each is shown only as its maker's card is turned.
    accusations_are_public: bool
    verdicts: list[Verdict]
    # Seats, in the order that their cards were turned over.
    revealed: list[int]


def new_state() -> State:
    return {
        "phase": "setup",
        "house_rules": {},
        "pack": "original",
        "heist": {},
        "players": [],
        "deals": 0,
        "streak": 0,
        "escalation": 0,
        "news": "",
        "rolls": 0,
        "plan": None,
        "last_roll": None,
        "last_paid": [],
        "tally": {},
        "length": 8,
        "step": 0,
        "scene": None,
        "scene_rolls": 0,
        "scenes_used": [],
        "failed_in": [],
        "taught_by": [],
        "told": {},
        "told_at": 0,
        "held_at": -1,
        "ending": "",
        "ended_by": "",
        "accusations_are_public": True,
        "verdicts": [],
        "revealed": [],
    }


def new_player(seat: int, name: str, trust: int) -> Player:
    return {
        "id": f"{seat}{name}",
        "sheet": {"name": name, "character": "", "trope": "", "adjectives": []},
        "trust": trust,
        "owed": 0,
        "aided_by": [],
        "said": False,
        "rolled_at": 0,
        "card": "",
        "pick": "",
        "note": "",
        "real_card": False,
        "seen": False,
        "has_looked": False,
        "has_read": [],
        "away": False,
        "missed_the_end": False,
        "accused": False,
        "answered": False,
        "accuses": [],
    }


def copy_of(state: State) -> State:
    """Two levels deep is enough, because events replace lists and sheets and never edit them."""
    copy = state.copy()
    copy["players"] = [player.copy() for player in state["players"]]
    return copy


def names(state: State) -> list[str]:
    return [player["sheet"]["name"] for player in state["players"]]


def trust(state: State) -> list[int]:
    return [player["trust"] for player in state["players"]]


def at_hand(state: State) -> list[int]:
    """Each seat's Trust Tokens that can be spent now."""
    return [0 if player["away"] else player["trust"] for player in state["players"]]


def is_being_dealt(state: State, seat: int) -> bool:
    """Everyone is, at the deal; later, only a latecomer."""
    is_last = seat == len(state["players"]) - 1
    return state["phase"] == "deal" or (state["phase"] == "join" and is_last)


def roles(player: Player) -> list[str]:
    return roles_of(player["card"], player["pick"])


def twist_is_told(state: State) -> bool:
    """A twist that was changed after its telling is a secret again."""
    told = state["told"]
    return bool(told) and all(state["heist"].get(key) == told[key] for key in told)


def plan_of(roll: Roll) -> Plan:
    return {
        "seat": roll["seat"],
        "adjectives": roll["adjectives"],
        "aid": roll["aid"],
        "hinder": roll["hinder"],
        "needed": roll["needed"],
        "grab": roll["grab"],
    }
