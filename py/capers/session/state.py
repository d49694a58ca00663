"""What a game's events add up to."""

from __future__ import annotations

from typing import TYPE_CHECKING, NotRequired, TypedDict

from capers.rules.deck import roles_of
from capers.session import limits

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


class Line(TypedDict):
    """Something that the table was told, and what filled the places in it."""

    kind: str
    ref: str
    # Who {name} and {other} are. In a stand-in's own words, {name} is the speaker.
    seats: NotRequired[list[int]]
    # The ref of what {place}, {guards}, {nature}, {thread}, {way} or {note} is.
    about: NotRequired[str]
    # The thread that it brings back.
    thread: NotRequired[str]


class Scene(TypedDict):
    """A scene as it was put to the table."""

    line: Line
    # Empty for the plain tracker's obstacle, which is no part of the story.
    act: str
    # The place that it takes in the story's shape, if any.
    beat: str
    # The suggested difficulty of each way, and of trying something else.
    ways: list[int]
    needed: int
    # For each way, the thread that has made it easier or harder, or "".
    sways: list[str]
    # Whose turn it is, unless the crew is to choose.
    spotlight: list[int]


class Thread(TypedDict):
    ref: str
    # Whose roll left it, and how many rolls there had then been.
    seat: int
    rolls: int
    # The kinds of line in which it has come back.
    returns: list[str]
    is_over: bool


class Pin(TypedDict):
    """A scene that was prepared for one beat and, on the way in, for one route."""

    beat: str
    route: str
    ref: str
    # The difficulty of a scene that the GM wrote, and 0 for any other.
    needed: int
    # The GM pinned it or wrote it, so the story makes room for it.
    is_firm: bool


class Bid(TypedDict):
    """A stand-in's offer to make the roll, by one of the scene's ways."""

    seat: int
    way: int
    said: list[Line]


class Plan(TypedDict):
    """A roll as it is being put together. `said` has what each helper or hinderer could say."""

    seat: int
    adjectives: list[str]
    aid: list[int]
    hinder: list[int]
    needed: int
    grab: bool
    said: list[Line]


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


class Deed(TypedDict):
    """One roll in the public record, with what everyone knew as it was made."""

    roll: Roll
    scene: Line | None
    # The ref of the way's label, and whether the roller had a clearly likelier way open.
    way: str
    is_poor_way: bool
    # The roller stepped forward, though it was someone else's turn.
    volunteered: bool
    trust: list[int]
    streak: int
    escalation: int
    stand_ins: list[str]


class Player(TypedDict):
    # Stays the same through a change of seat or of name.
    id: str
    # Which of the cast this is, or "" for a person.
    stand_in: str
    sheet: Sheet
    trust: int
    owed: int
    aided_by: list[int]
    said: bool
    # A seat for each time that they have aided it, or hindered it.
    aids: list[int]
    hinders: list[int]
    rolls: int
    # How many rolls the game had seen after their last one.
    rolled_at: int
    # What a stand-in will put towards buying off an Escalation.
    pledge: int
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
    has_gm: bool
    pack: PackRef
    heist: Heist
    # The scenes that the GM chose beforehand, by beat.
    pinned: list[Pin]
    players: list[Player]
    # How many times the cards have been dealt or corrected.
    deals: int
    # Nothing has happened on the stage since the cards were corrected.
    cards_were_corrected: bool
    # Seeds the stand-ins' own luck, so that undoing a move and making it again teaches nothing.
    luck: int
    streak: int
    escalation: int
    rolls: int
    plan: Plan | None
    last_paid: list[int]
    # The latest rolls.
    deeds: list[Deed]
    # How many times each of "aid", "hinder", "grab", "failure" and "escalation" has come up.
    tally: dict[str, int]

    # The story so far. `length` names one of its shapes, and `step` counts its scenes.
    length: int
    step: int
    beats: list[str]
    route: str
    owner_name: str
    threads: list[Thread]
    # The refs of the latest scenes and lines, so that none comes twice.
    heard: list[str]
    # The secret lines as the table was told them, which the GM may have changed since.
    told: Heist
    # A scene has dealt with the twist since it was told.
    has_turned: bool
    # How many beats there had been when the GM last held the twist back.
    held_at: int
    # The latest failures in scenes, and those that brought the last Escalation.
    failed_in: list[Deed]
    taught_by: list[Deed]

    # What is on the stage now. `moment` is the last thing that happened there.
    moment: str
    lead_in: list[Line]
    scene: Scene | None
    bids: list[Bid]
    # Whom someone who plays alone has sent to make the roll, or -1.
    chosen: int
    # The way that is chosen: its number, NO_WAY or SOMETHING_ELSE.
    way: int
    scene_rolls: int
    passage: list[Line]
    # Who has had their question at the breather, or their epilogue.
    asked: list[int]

    ending: str
    # The type of the event that brought the ending: "ended" if the GM simply said so.
    ended_by: str
    has_argued: bool
    # Otherwise each is shown only as its maker's card is turned.
    accusations_are_public: bool
    verdicts: list[Verdict]
    # Seats, in the order that their cards were turned over.
    revealed: list[int]
    is_closed: bool


NO_WAY, SOMETHING_ELSE = -1, -2


def new_state() -> State:
    return {
        "phase": "setup",
        "house_rules": {},
        "has_gm": True,
        "pack": "original",
        "heist": {},
        "pinned": [],
        "players": [],
        "deals": 0,
        "cards_were_corrected": False,
        "luck": 0,
        "streak": 0,
        "escalation": 0,
        "rolls": 0,
        "plan": None,
        "last_paid": [],
        "deeds": [],
        "tally": {},
        "length": 8,
        "step": 0,
        "beats": [],
        "route": "",
        "owner_name": "",
        "threads": [],
        "heard": [],
        "told": {},
        "has_turned": False,
        "held_at": -1,
        "failed_in": [],
        "taught_by": [],
        "moment": "",
        "lead_in": [],
        "scene": None,
        "bids": [],
        "chosen": -1,
        "way": NO_WAY,
        "scene_rolls": 0,
        "passage": [],
        "asked": [],
        "ending": "",
        "ended_by": "",
        "has_argued": False,
        "accusations_are_public": True,
        "verdicts": [],
        "revealed": [],
        "is_closed": False,
    }


def new_player(seat: int, name: str, trust: int) -> Player:
    return {
        "id": f"{seat}{name}",
        "stand_in": "",
        "sheet": {"name": name, "character": "", "trope": "", "adjectives": []},
        "trust": trust,
        "owed": 0,
        "aided_by": [],
        "said": False,
        "aids": [],
        "hinders": [],
        "rolls": 0,
        "rolled_at": 0,
        "pledge": 0,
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


def can_pay(state: State) -> list[int]:
    """The most that each seat can put towards a buy-off: for a stand-in, what it has pledged."""
    return [
        0
        if each["away"]
        else min(each["trust"], each["pledge"] if each["stand_in"] else limits.COUNT)
        for each in state["players"]
    ]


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


def plan_of(roll: Roll, said: list[Line]) -> Plan:
    return {
        "seat": roll["seat"],
        "adjectives": roll["adjectives"],
        "aid": roll["aid"],
        "hinder": roll["hinder"],
        "needed": roll["needed"],
        "grab": roll["grab"],
        "said": said,
    }


def present_seats(state: State) -> list[int]:
    return [seat for seat, player in enumerate(state["players"]) if not player["away"]]


def stand_in_seats(state: State) -> list[int]:
    """Of those who are present."""
    return [seat for seat in present_seats(state) if state["players"][seat]["stand_in"]]


def people(state: State) -> list[int]:
    """The seats of those present who are not stand-ins."""
    return [seat for seat in present_seats(state) if not state["players"][seat]["stand_in"]]


def is_alone(state: State) -> bool:
    """One person plays, with stand-ins and no GM."""
    return (
        not state["has_gm"] and [player["stand_in"] for player in state["players"]].count("") == 1
    )


def is_grab(scene: Scene | None) -> bool:
    return scene is not None and scene["act"] in ("grab", "again")


def is_waiting(state: State) -> bool:
    """A scene is before the table, and has not been rolled for."""
    return state["scene"] is not None and not state["scene_rolls"]
