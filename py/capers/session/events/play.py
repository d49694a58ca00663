"""Events of play: rolls, tokens, and the GM's corrections of them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.session.events.kind import event
from capers.session.events.story import hear
from capers.session.saves import format
from capers.session.saves.format import each, seat
from capers.session.state import at_hand
from capers.shapes import Text, flag, read

if TYPE_CHECKING:
    from capers.session.events.kind import Event
    from capers.session.state import Deed, State


TRUST = each(format.TOKENS)
# Several games' worth, and few enough that a game which goes on all night stays quick.
DEEDS_REMEMBERED = 40


def _set_trust(state: State, held: list[int]) -> None:
    for player, tokens in zip(state["players"], held):
        player["trust"] = tokens


def _tally(state: State, what: str) -> None:
    state["tally"] = state["tally"] | {what: state["tally"].get(what, 0) + 1}


@event(
    "planned",
    ("roll",),
    {"plan": lambda value, reading: value and read(value, format.PLAN, reading)},
)
def _planned(state: State, event: Event) -> None:
    state["plan"] = event["plan"] or None


def _record_deed(state: State, event: Event) -> None:
    """A scene stays through its rolls. An obstacle, or a roll that is not narrated, ends it."""
    roll, scene, players = event["roll"], state["scene"], state["players"]
    if scene and state["scene_rolls"] and not (scene["act"] and event["is_narrated"]):
        scene = None
    turn = scene["spotlight"] if scene and not state["scene_rolls"] else []
    deed: Deed = {
        "roll": roll,
        "scene": scene["line"] if scene else None,
        "way": event["way"],
        "is_poor_way": event["is_poor_way"],
        "volunteered": bool(turn) and roll["seat"] not in turn,
        "trust": at_hand(state),
        "streak": state["streak"],
        "escalation": state["escalation"],
        "stand_ins": [player["stand_in"] for player in players],
    }
    state["deeds"] = state["deeds"][1 - DEEDS_REMEMBERED :] + [deed]
    if roll["won"]:
        state["failed_in"] = []
    elif scene:
        state["failed_in"] = state["failed_in"][-2:] + [deed]
    state["scene"] = scene if event["is_narrated"] else None
    state["scene_rolls"] = state["scene_rolls"] + 1 if state["scene"] else 0


@event(
    "rolled",
    ("roll",),
    {
        "roll": format.ROLL,
        "trust": TRUST,
        "streak": format.COUNT,
        "way": Text(41, may_be_empty=True),
        "is_poor_way": flag,
        "is_narrated": flag,
        "said": [format.LINE],
    },
    public=("roll", "trust", "streak", "way"),
    is_staged=True,
)
def _rolled(state: State, event: Event) -> None:
    roll, players = event["roll"], state["players"]
    _record_deed(state, event)
    roller = players[roll["seat"]]
    for other in roll["aid"]:
        players[other]["aids"] = players[other]["aids"] + [roll["seat"]]
    for other in roll["hinder"]:
        players[other]["hinders"] = players[other]["hinders"] + [roll["seat"]]
    if roll["aid"]:
        roller["aided_by"] = sorted(set(roller["aided_by"] + roll["aid"]))
    for what, happened in (
        ("aid", roll["aid"]),
        ("hinder", roll["hinder"]),
        ("grab", roll["grab"]),
        ("failure", not roll["won"]),
    ):
        if happened:
            _tally(state, what)
    _set_trust(state, event["trust"])
    hear(state, event["said"])
    state["moment"], state["streak"] = "won" if roll["won"] else "lost", event["streak"]
    state["rolls"] = roller["rolled_at"] = state["rolls"] + 1
    roller["rolls"] += 1
    state["plan"], state["passage"], state["bids"], state["lead_in"] = None, [], [], []


@event(
    "escalated",
    ("roll",),
    {"escalation": format.ESCALATION, "owed": each(format.COUNT)},
    public=("escalation",),
    is_staged=True,
)
def _escalated(state: State, event: Event) -> None:
    state["moment"], state["escalation"] = "escalated", event["escalation"]
    state["taught_by"], state["failed_in"] = state["failed_in"], []
    _tally(state, "escalation")
    for player, owed in zip(state["players"], event["owed"]):
        player["owed"] = owed


@event("learned", ("learn",), {"seat": seat, "adjective": format.WORD_REF}, ("seat", "adjective"))
def _learned(state: State, event: Event) -> None:
    player = state["players"][event["seat"]]
    sheet = player["sheet"]
    player["sheet"] = sheet | {"adjectives": sheet["adjectives"] + [event["adjective"]]}
    player["owed"] -= 1


@event(
    "bought_off",
    ("buy_off",),
    {"paid": TRUST, "trust": TRUST, "escalation": format.ESCALATION},
    public=("paid", "escalation"),
    is_staged=True,
)
def _bought_off(state: State, event: Event) -> None:
    _set_trust(state, event["trust"])
    state["escalation"] = event["escalation"]
    state["moment"], state["passage"], state["last_paid"] = "bought_off", [], event["paid"]
    for player, paid in zip(state["players"], event["paid"]):
        player["pledge"] = max(0, player["pledge"] - paid)


@event("pledged", ("buy_off",), {"tokens": TRUST})
def _pledged(state: State, event: Event) -> None:
    for player, tokens in zip(state["players"], event["tokens"]):
        player["pledge"] = tokens


@event("said", ("mark_said",), {"seat": seat, "said": flag}, ("seat", "said"))
def _said(state: State, event: Event) -> None:
    state["players"][event["seat"]]["said"] = event["said"]


@event(
    "seat_corrected",
    ("correct_count",),
    {"seat": seat, "count": ("trust", "owed"), "value": format.COUNT},
    public=("seat", "count", "value"),
)
def _seat_corrected(state: State, event: Event) -> None:
    player = state["players"][event["seat"]]
    if event["count"] == "trust":
        player["trust"] = event["value"]
    else:
        player["owed"] = event["value"]


@event(
    "group_corrected",
    ("correct_count",),
    {"count": ("streak", "escalation"), "value": format.COUNT},
    public=("count", "value"),
)
def _group_corrected(state: State, event: Event) -> None:
    if event["count"] == "streak":
        state["streak"] = event["value"]
        return
    state["escalation"] = event["value"]
    if state["moment"] in ("escalated", "bought_off"):
        state["moment"], state["passage"] = "", []


@event("aid_corrected", ("correct_aid",), {"seat": seat, "aided_by": [seat]}, ("seat", "aided_by"))
def _aid_corrected(state: State, event: Event) -> None:
    state["players"][event["seat"]]["aided_by"] = event["aided_by"]
