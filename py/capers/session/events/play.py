"""Events of play: rolls, tokens, and the GM's corrections of them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.session.events.kind import event
from capers.session.saves import format
from capers.session.saves.format import each, seat
from capers.shapes import flag

if TYPE_CHECKING:
    from capers.session.events.kind import Event
    from capers.session.state import Roll, State


TRUST = each(format.TOKENS)


def _set_trust(state: State, held: list[int]) -> None:
    for player, tokens in zip(state["players"], held):
        player["trust"] = tokens


def _tally(state: State, what: str) -> None:
    state["tally"] = state["tally"] | {what: state["tally"].get(what, 0) + 1}


def _roll_in_scene(state: State, roll: Roll) -> None:
    """A scene stays through its rolls. An obstacle is over after one."""
    scene = state["scene"]
    if scene and state["scene_rolls"] and not scene["act"]:
        scene = state["scene"] = None
    state["scene_rolls"] = state["scene_rolls"] + 1 if scene else 0
    if roll["won"]:
        state["failed_in"] = []
    elif scene:
        state["failed_in"] = state["failed_in"][-2:] + [(roll["seat"], scene)]


@event(
    "rolled",
    ("roll",),
    {"roll": format.ROLL, "trust": TRUST, "streak": format.COUNT},
    public=("roll", "trust", "streak"),
    is_staged=True,
)
def _rolled(state: State, event: Event) -> None:
    roll = event["roll"]
    roller = state["players"][roll["seat"]]
    if roll["aid"]:
        roller["aided_by"] = sorted(set(roller["aided_by"] + roll["aid"]))
        _tally(state, "aid")
    if roll["hinder"]:
        _tally(state, "hinder")
    if roll["grab"]:
        _tally(state, "grab")
    if not roll["won"]:
        _tally(state, "failure")
    _set_trust(state, event["trust"])
    _roll_in_scene(state, roll)
    state["news"], state["last_roll"], state["streak"] = "rolled", roll, event["streak"]
    state["rolls"] = roller["rolled_at"] = state["rolls"] + 1
    state["plan"] = None


@event(
    "escalated",
    ("roll",),
    {"escalation": format.ESCALATION, "owed": each(format.COUNT)},
    public=("escalation",),
    is_staged=True,
)
def _escalated(state: State, event: Event) -> None:
    state["news"], state["escalation"] = "escalated", event["escalation"]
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
    state["news"], state["last_paid"] = "bought_off", event["paid"]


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
    if state["news"] in ("escalated", "bought_off"):
        state["news"] = "rolled"


@event("aid_corrected", ("correct_aid",), {"seat": seat, "aided_by": [seat]}, ("seat", "aided_by"))
def _aid_corrected(state: State, event: Event) -> None:
    state["players"][event["seat"]]["aided_by"] = event["aided_by"]
