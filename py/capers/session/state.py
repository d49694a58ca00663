"""What the events add up to."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypedDict

from capers.rules.deck import roles_of

if TYPE_CHECKING:
    from capers.rules.heist import Heist
    from capers.rules.verdicts import Verdict
    from capers.session.events import Action, Event, Roll, Sheet


class Player(TypedDict):
    sheet: Sheet
    trust: int
    owed: int
    aided_by: list[int]
    said: bool
    card: str
    pick: str
    note: str
    seen: bool
    accuses: list[int] | None
    revealed: bool


class State(TypedDict):
    """`phase` runs: new, setup, deal, play, accuse, reveal."""

    phase: str
    house_rules: dict[str, str]
    heist: Heist
    players: list[Player]
    streak: int
    escalation: int
    real_cards: bool
    last_roll: Roll | None
    just_escalated: bool
    obstacle: str
    obstacles_drawn: list[str]
    twist_told: bool
    ending: str
    verdicts: list[Verdict]


def new_state() -> State:
    return {
        "phase": "new",
        "house_rules": {},
        "heist": {},
        "players": [],
        "streak": 0,
        "escalation": 0,
        "real_cards": False,
        "last_roll": None,
        "just_escalated": False,
        "obstacle": "",
        "obstacles_drawn": [],
        "twist_told": False,
        "ending": "",
        "verdicts": [],
    }


def _new_player(name: str, trust: int) -> Player:
    return {
        "sheet": {"name": name, "character": "", "trope": "", "adjectives": []},
        "trust": trust,
        "owed": 0,
        "aided_by": [],
        "said": False,
        "card": "",
        "pick": "",
        "note": "",
        "seen": False,
        "accuses": None,
        "revealed": False,
    }


def names(state: State) -> list[str]:
    return [player["sheet"]["name"] for player in state["players"]]


def trust(state: State) -> list[int]:
    return [player["trust"] for player in state["players"]]


def roles(player: Player) -> list[str]:
    return roles_of(player["card"], player["pick"])


def copy_of(state: State) -> State:
    """Two levels deep is enough, because `apply` replaces lists and sheets and never edits them."""
    copy = state.copy()
    copy["players"] = [player.copy() for player in state["players"]]
    return copy


def fold(state: State, action: Action) -> State:
    """The state after an action; the one passed in is left as it was."""
    after = copy_of(state)
    for event in action:
        apply(after, event)
    return after


def _set_trust(state: State, held: list[int]) -> None:
    for player, tokens in zip(state["players"], held):
        player["trust"] = tokens


def apply(state: State, event: Event) -> None:
    """Record one event in place."""
    players = state["players"]
    if event["type"] == "rolled":
        roll = event["roll"]
        roller = players[roll["seat"]]
        if roll["aid"]:
            roller["aided_by"] = sorted(set(roller["aided_by"] + roll["aid"]))
        _set_trust(state, event["trust"])
        state["streak"] = event["streak"]
        state["last_roll"] = roll
        state["just_escalated"] = False
        state["obstacle"] = ""
    elif event["type"] == "started":
        state["phase"] = "setup"
        state["house_rules"] = event["house_rules"]
        state["heist"] = event["heist"]
        state["players"] = [_new_player(*pair) for pair in zip(event["names"], event["trust"])]
    elif event["type"] == "heist_changed":
        state["heist"] = event["heist"]
    elif event["type"] == "sheet_written":
        players[event["seat"]]["sheet"] = event["sheet"]
    elif event["type"] == "dealt":
        state["phase"] = "deal"
        for player, card, pick, note in zip(
            players, event["cards"], event["picks"], event["notes"]
        ):
            player["card"], player["pick"], player["note"] = card, pick, note
        state["real_cards"] = event["real"]
    elif event["type"] == "picked":
        players[event["seat"]]["pick"] = event["pick"]
    elif event["type"] == "seen":
        players[event["seat"]]["seen"] = True
    elif event["type"] == "begun":
        state["phase"] = "play"
    elif event["type"] == "escalated":
        state["escalation"] = event["escalation"]
        state["just_escalated"] = True
        for player, owed in zip(players, event["owed"]):
            player["owed"] = owed
    elif event["type"] == "learned":
        player = players[event["seat"]]
        sheet = player["sheet"].copy()
        sheet["adjectives"] = sheet["adjectives"] + [event["adjective"]]
        player["sheet"] = sheet
        player["owed"] -= 1
    elif event["type"] == "bought_off":
        _set_trust(state, event["trust"])
        state["escalation"] = event["escalation"]
    elif event["type"] == "said":
        players[event["seat"]]["said"] = event["said"]
    elif event["type"] == "obstacle_drawn":
        state["obstacle"] = event["obstacle"]
        state["obstacles_drawn"] = state["obstacles_drawn"] + [event["obstacle"]]
    elif event["type"] == "twist_told":
        state["twist_told"] = True
        # The twist takes the stage.
        state["last_roll"], state["obstacle"] = None, ""
    elif event["type"] == "seat_corrected":
        players[event["seat"]][event["count"]] = event["value"]
    elif event["type"] == "group_corrected":
        state[event["count"]] = event["value"]
    elif event["type"] == "aid_corrected":
        players[event["seat"]]["aided_by"] = event["aided_by"]
    elif event["type"] == "cards_corrected":
        for player, card, pick in zip(players, event["cards"], event["picks"]):
            player["card"], player["pick"] = card, pick
    elif event["type"] == "ended":
        state["phase"] = "accuse"
        state["ending"] = event["ending"]
    elif event["type"] == "accused":
        players[event["seat"]]["accuses"] = event["accuses"]
    elif event["type"] == "judged":
        state["phase"] = "reveal"
        state["verdicts"] = event["verdicts"]
    else:
        assert event["type"] == "revealed"
        players[event["seat"]]["revealed"] = True
