"""The ids, bounds and parts that a save may hold. Each event's fields are declared with it.

Nothing here is taken from the rules or from `limits`. Those may change in any release, and a save
that was sound must stay so. Only ever add.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from capers.host import host
from capers.language import _
from capers.refusal import Refusal
from capers.shapes import SHORT, Fault, Field, Record, Text, flag, not_in_the_game, read
from capers.text import is_plain

if TYPE_CHECKING:
    from capers.rules.heist import Heist, Line
    from capers.session.state import State
    from capers.shapes import Reading, Shape

MOST_ACTIONS = 2_000
MOST_ADJECTIVES = 16
MOST_TRUST = 99
CREW_SIZES = (3, 4, 5, 6)
WORD = Text(40)
TITLE = Text(40, may_be_empty=True)
NOTES = Text(10_000, may_be_empty=True)
OWN_LINE = Text(200, may_be_empty=True)
# A ref has one character more than the words that it may hold.
WORD_REF, LINE_REF, SCENE_REF = Text(41), Text(201), Text(301)
COUNT = range(MOST_TRUST + MOST_ACTIONS)
TOKENS = range(MOST_TRUST + 1)
ESCALATION = range(4)
NEEDED = range(1, 21)

# fmt: off
# The original's ids, and then the example pack's.
OWNERS = (
    "loathsome", "paranoid", "sly", "crazy", "rich", "charming",
    "marmalade", "mayor", "sweet", "bad_loser",
)
MOODS = (
    "abandoned", "tranquil", "dangerous", "creepy", "lavish", "mystical",
    "rained_off", "cut_throat", "overdecorated", "sleepy",
)
PLACES = (
    "water_park", "zoo", "village", "hideout", "jungle_base", "office",
    "veg_show", "cake_tent", "jumble_sale", "dog_show",
)
GUARDS = (
    "armed_guards", "sharks", "lasers", "nanomachines", "llamas", "magical_girls",
    "morris", "wasps", "grannies", "scarecrows",
)
TWISTS = (
    "expected", "second_location", "princess", "poison_gas", "two_lemons", "orphanage",
    "raffle", "judges", "marrow", "gale",
)
LINES = {
    "owner": (OWNERS,), "location": (MOODS, PLACES), "guards": (GUARDS, GUARDS),
    "twist": (TWISTS,), "true_location": (MOODS, PLACES),
}
PICTURES = {"owner": OWNERS[:6], "location": PLACES[:6], "guards": GUARDS[:6]}
TROPES = (
    "sheltered", "jungle", "crazy", "corporate", "scholar", "urban",
    "stowaway", "baker", "gardener", "show_pet", "busybody", "haggler",
)
PICKS = {
    "straight_laced": ("bath", "promise", "last_job"),
    "traitor": ("grudge", "bribe", "limes"),
    "detective": ("mentor", "memoir", "hunch"),
    "friend_of_all": ("lonely", "birthday", "amends"),
    "nihilist": ("void", "bet", "vow"),
    "multihat": ("detective+friend_of_all", "detective+nihilist", "traitor+nihilist"),
}
CARDS = tuple(PICKS)
HOUSE_RULES = {
    "aid": ("passes", "spent"),
    "streak": ("restarts", "continues"),
    "buy_off": ("three", "one", "never"),
}
WHYS = (
    "stolen", "solved", "no_traitors", "got_away", "aided_by_all", "silent",
    "not_stolen", "foiled", "caught", "wrongly_accused", "missed", "not_aided", "spoke",
)
# fmt: on

ANY_PICK = tuple([pick for picks in PICKS.values() for pick in picks])


def seat(value: Any, reading: Reading) -> int:
    if type(value) is not int:
        raise Fault(_("it should be a seat number"))
    if not 0 <= value < reading.seats:
        raise Fault(_("it names seat {seat}, which does not exist", seat=str(value)[:9]))
    return value


def each(shape: Shape) -> Shape:
    """A list with one entry for each seat."""

    def one_for_each_seat(value: Any, reading: Reading) -> Any:
        if type(value) is not list or len(value) != reading.seats:
            raise Fault(_("it should have one entry for each player"))
        return read(value, [shape], reading)

    return one_for_each_seat


def _is_entry(ref: str, ids: tuple[str, ...]) -> bool:
    return ref in ids or (ref[0] == "=" and len(ref) > 1)


def _trope(value: Any, reading: Reading) -> str:
    ref = "" if value == "" else WORD_REF(value, reading)
    if ref and not _is_entry(ref, TROPES):
        raise not_in_the_game()
    return ref


def pack(value: Any, reading: Reading) -> Any:
    if type(value) is not dict:
        return read(value, ("original", "example"))
    from capers.content.pack_format import read_pack

    try:
        return read_pack(value)
    except Refusal:
        raise not_in_the_game()


def heist_line(key: str) -> Shape:
    def check(value: Any, reading: Reading) -> Line:
        line: Line = read(value, {"ids": [LINE_REF], "own": OWN_LINE}, reading)
        ids, tables = line["ids"], () if line["own"] else LINES[key]
        if len(ids) != len(tables) or not all(_is_entry(*pair) for pair in zip(ids, tables)):
            raise Fault(_("it is not in the heist tables"))
        if key in PICTURES and "picture" in value:
            line["picture"] = read(value, {"picture": PICTURES[key]})["picture"]
        return line

    return check


def _lines(value: Any, *keys: str) -> Heist:
    lines: Heist = read(value, {key: heist_line(key) for key in keys})
    return lines


def secret_lines(value: Any, reading: Reading) -> Heist:
    lines = _lines(value, "twist")
    has_moved = lines["twist"]["ids"] == ["second_location"]
    return lines | _lines(value, "true_location") if has_moved else lines


def heist(value: Any, reading: Reading) -> Heist:
    return _lines(value, "owner", "location", "guards") | secret_lines(value, reading)


def crew(value: Any, reading: Reading) -> Any:
    if type(value) is not list or len(value) not in CREW_SIZES:
        raise Fault(_("a crew has 3 to 6 names"))
    return read(value, [WORD])


SHEET = {
    "name": WORD,
    "character": Text(41, may_be_empty=True),
    "trope": _trope,
    "adjectives": [WORD_REF],
}
# fmt: off
STAND_INS = ("tito", "olga", "nilo", "coco", "ines", "hugo", "mei", "zuzu")
ACTS = ("", "outside", "in", "guards", "pair", "then", "turn", "twist", "grab", "again")
BEATS = (
    "", "plan", "outside", "in", "guard", "colour", "thread", "owner", "pair", "breather", "turn",
    "twist", "motives", "grab", "added",
)
# fmt: on
# A line's ref may be a pack's longest passage.
LINE = Record(
    Field("kind", WORD, required=True),
    Field("ref", Text(501), required=True),
    Field("seats", [seat]),
    Field("about", LINE_REF),
    Field("thread", LINE_REF),
)
PIN = {
    "beat": BEATS,
    "route": ("", "front", "back"),
    "ref": SCENE_REF,
    "needed": range(4),
    "is_firm": flag,
}
_TASK = {
    "seat": seat,
    "adjectives": [WORD_REF],
    "aid": [seat],
    "hinder": [seat],
    "needed": NEEDED,
    "grab": flag,
}
PLAN = _TASK | {"said": [LINE]}
ROLL = _TASK | {
    "pool": range(SHORT + 1),
    "faces": [range(1, 7)],
    "successes": range(SHORT + 1),
    "won": flag,
}


def check_state(state: State) -> None:
    """Refuse a state that no screen could show."""
    players = state["players"]
    names = [player["sheet"]["name"] for player in players]
    if len(players) not in CREW_SIZES:
        raise Fault(_("a crew has 3 to 6 names"))
    if len({name.lower() if is_plain(name) else host.fold(name) for name in names}) != len(names):
        raise Fault(_("two players have the same name"))
    if state["escalation"] > 3:
        raise Fault(_("there are too many Escalation Tokens"))
    if state["revealed"] and not state["verdicts"]:
        raise Fault(_("a card is face up before the verdicts"))
    if all(player["stand_in"] or player["away"] for player in players):
        raise Fault(_("nobody is playing"))
    dealt, is_dealing = state["phase"] != "setup", state["phase"] in ("deal", "join")
    for player in players:
        held = len(player["sheet"]["adjectives"])
        if player["sheet"]["trope"]:
            sound = held >= 3 and 0 <= player["owed"] <= MOST_ADJECTIVES - held
        else:
            sound = not held and not dealt
        if not sound or player["trust"] > MOST_TRUST:
            raise Fault(_("a character sheet does not add up"))
        if player["pick"] and player["pick"] not in PICKS[player["card"]]:
            raise Fault(_("a player’s pick does not belong to their card"))
        may_still_pick = is_dealing and not (player["seen"] or player["real_card"])
        if player["card"] == "multihat" and not (player["pick"] or may_still_pick):
            raise Fault(_("a card is in play without its pick"))
