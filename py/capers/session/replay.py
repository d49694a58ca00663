"""Rebuilding a history from outside data.

Moves are not checked against the rules again, so a corrected rule never spoils an old game. What
is checked is that each event has its fields, comes in its phase, and leaves a state fit to show.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from capers.rules.characters import STARTING_ADJECTIVES
from capers.rules.deck import CARD_IDS, COMBINATIONS, MAX_PLAYERS, MIN_PLAYERS
from capers.rules.rulings import HOUSE_RULE_IDS, answers
from capers.rules.tokens import ENDINGS, ESCALATION_TO_LOSE
from capers.rules.verdicts import WHYS
from capers.session import limits
from capers.session.flavour import MOTIVES, NOTES, PICKS
from capers.session.history import History
from capers.session.refusal import Refusal
from capers.session.shapes import LONGEST_LIST, SHEET, conform, fault, flag, heist, word
from capers.session.state import apply, names, roles
from capers.session.text import likeness

if TYPE_CHECKING:
    from collections.abc import Callable

    from capers.session.events import Action, Event
    from capers.session.state import State

    Schema = dict[str, tuple[tuple[str, ...], dict[str, Any]]]

ANY_TIME = ("setup", "deal", "play", "accuse", "reveal")
PLAY = ("play",)
UNJUDGED = ("play", "accuse")


def _schema(players: int) -> Schema:
    """For each type of event: the phases that it can come in, and its fields."""

    def seat(value: Any, field: str) -> int:
        if type(value) is not int:
            raise fault(field, "should be a seat number")
        if not 0 <= value < players:
            raise fault(field, f"names seat {str(value)[:9]}, which does not exist")
        return value

    def each(shape: Any) -> Callable[[Any, str], Any]:
        def one_for_each_seat(value: Any, field: str) -> Any:
            if type(value) is not list or len(value) != players:
                raise fault(field, "should have one entry for each player")
            return conform(value, [shape], field)

        return one_for_each_seat

    tidied: dict[str, str] = {}

    def adjective(value: Any, field: str) -> str:
        """The same few come back in every roll, so each is cleaned once."""
        if type(value) is not str or value not in tidied:
            tidy = word(value, field)
            tidied[value] = tidy
        return tidied[value]

    count = range(limits.COUNT + limits.ACTIONS)
    dice = range(LONGEST_LIST + 1)
    trust = each(range(limits.COUNT + 1))
    escalation = range(ESCALATION_TO_LOSE + 1)
    pick = tuple(MOTIVES) + COMBINATIONS
    cards = {"cards": each(CARD_IDS), "picks": each(pick + ("",))}
    house_rules = {rule: tuple(answers(rule)) for rule in HOUSE_RULE_IDS}
    roll = {
        "seat": seat, "adjectives": [adjective], "aid": [seat], "hinder": [seat],
        "needed": range(1, limits.NEEDED + 1), "pool": dice, "faces": [range(1, 7)],
        "successes": dice, "won": flag, "grab": flag,
    }  # fmt: skip
    reason = {"role": CARD_IDS, "won": flag, "why": WHYS, "seats": [seat]}
    start = {"names": each(word), "house_rules": house_rules, "heist": heist, "trust": trust}
    return {
        "started": (("new",), start),
        "heist_changed": (ANY_TIME, {"heist": heist}),
        "sheet_written": (ANY_TIME, {"seat": seat, "sheet": SHEET}),
        "dealt": (("setup",), cards | {"notes": each(tuple(NOTES)), "real": flag}),
        "picked": (("deal",), {"seat": seat, "pick": pick}),
        "seen": (("deal",), {"seat": seat}),
        "begun": (("deal",), {}),
        "rolled": (PLAY, {"roll": roll, "trust": trust, "streak": count}),
        "escalated": (PLAY, {"escalation": escalation, "owed": each(count)}),
        "learned": (PLAY, {"seat": seat, "adjective": word}),
        "bought_off": (PLAY, {"paid": trust, "trust": trust, "escalation": escalation}),
        "said": (UNJUDGED, {"seat": seat, "said": flag}),
        "obstacle_drawn": (PLAY, {"obstacle": word}),
        "twist_told": (UNJUDGED, {}),
        "seat_corrected": (PLAY, {"seat": seat, "count": ("trust", "owed"), "value": count}),
        "group_corrected": (PLAY, {"count": ("streak", "escalation"), "value": count}),
        "aid_corrected": (UNJUDGED, {"seat": seat, "aided_by": [seat]}),
        "cards_corrected": (("deal",) + UNJUDGED, cards),
        "ended": (PLAY, {"ending": ENDINGS}),
        "accused": (("accuse",), {"seat": seat, "accuses": [seat]}),
        "judged": (("accuse",), {"verdicts": each({"won": flag, "reasons": [reason]})}),
        "revealed": (("reveal",), {"seat": seat}),
    }


def _crew_size(actions: list[Any]) -> int:
    first = actions[0][0] if actions and type(actions[0]) is list and actions[0] else None
    names = first.get("names") if type(first) is dict else None
    if type(names) is not list or not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
        raise Refusal("it does not begin with a crew of 3 to 6 names")
    return len(names)


def _event(raw: Any, schema: Schema, phase: str) -> Event:
    kind = raw.get("type") if type(raw) is dict else None
    if type(kind) is not str or kind not in schema:
        raise Refusal("an event is of no known type")
    phases, fields = schema[kind]
    if phase not in phases:
        raise fault(kind, "comes at the wrong point in the game")
    event: Any = conform(raw, fields, kind)
    event["type"] = kind
    checked: Event = event
    return checked


def _check_state(state: State) -> None:
    if state["escalation"] > ESCALATION_TO_LOSE:
        raise Refusal("there are too many Escalation Tokens")
    if len({likeness(name) for name in names(state)}) != len(state["players"]):
        raise Refusal("two players have the same name")
    dealt = state["phase"] != "setup"
    for player in state["players"]:
        held = len(player["sheet"]["adjectives"])
        if player["sheet"]["trope"]:
            sound = held >= STARTING_ADJECTIVES and 0 <= player["owed"] <= limits.ADJECTIVES - held
        else:
            sound = not held and not dealt
        if not sound or player["trust"] > limits.COUNT:
            raise Refusal("a character sheet does not add up")
        if player["pick"] and player["pick"] not in PICKS[player["card"]]:
            raise Refusal("a player’s pick does not belong to their card")
        may_still_pick = state["phase"] == "deal" and not (player["seen"] or state["real_cards"])
        if dealt and not roles(player) and not may_still_pick:
            raise Refusal("a card is in play without its pick")


def replay(actions: list[Any]) -> History:
    """The history that these actions make. A refusal's message is a clause that names the fault."""
    if len(actions) > limits.ACTIONS:
        raise Refusal(f"it has more than the limit of {limits.ACTIONS:,} actions")
    schema = _schema(_crew_size(actions))
    history = History()
    state = history.state
    for number, events in enumerate(actions, 1):
        try:
            if type(events) is not list or not 0 < len(events) <= LONGEST_LIST:
                raise Refusal("there should be a short list of events")
            action: Action = []
            for raw in events:
                action.append(_event(raw, schema, state["phase"]))
                apply(state, action[-1])
            # Rolls are most of a game, and their fields alone keep the state sound.
            if len(action) > 1 or action[0]["type"] != "rolled":
                _check_state(state)
            history.record_applied(action)
        except Refusal as refusal:
            raise Refusal(f"in action {number}, {refusal.message}")
    return history
