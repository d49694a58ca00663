"""Events that set a game up: its heist, its characters and its cards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.rules.characters import LISTED_ADJECTIVES
from capers.rules.deck import knows_twist
from capers.session.events.kind import event
from capers.session.saves import format
from capers.session.saves.format import each, seat
from capers.session.state import new_player, roles, twist_is_told
from capers.shapes import flag

if TYPE_CHECKING:
    from capers.session.events.kind import Event
    from capers.session.state import Player, State


HANDS = {"cards": each(format.CARDS), "picks": each(format.ANY_PICK + ("",))}
PART_OF_THE_DEAL = _("Undo part of the deal?")


@event(
    "started",
    (),
    {
        "names": format.crew,
        "house_rules": format.HOUSE_RULES,
        "pack": format.pack,
        "heist": format.heist,
        "trust": [format.TOKENS],
        "has_gm": flag,
        "stand_ins": [format.STAND_INS + ("",)],
        "pinned": [format.PIN],
    },
)
def _started(state: State, event: Event) -> None:
    state["house_rules"] = event["house_rules"]
    state["pack"], state["heist"] = event["pack"], event["heist"]
    state["players"] = [
        new_player(n, *pair) for n, pair in enumerate(zip(event["names"], event["trust"]))
    ]
    state["has_gm"], state["pinned"] = event["has_gm"], event["pinned"]
    for player, stand_in in zip(state["players"], event["stand_ins"]):
        player["stand_in"] = stand_in


@event("heist_changed", ("change_heist",), {"heist": format.heist})
def _heist_changed(state: State, event: Event) -> None:
    state["heist"] = event["heist"]
    if state["moment"] == "twist" and not twist_is_told(state):
        state["moment"], state["passage"] = "", []


@event("sheet_written", ("write_sheet",), {"seat": seat, "sheet": format.SHEET}, ("sheet",))
def _sheet_written(state: State, event: Event) -> None:
    player, plan = state["players"][event["seat"]], state["plan"]
    if plan and plan["seat"] == event["seat"]:
        # A typed adjective that changes is most likely being respelt, so it keeps its tick.
        typed = [
            each["adjectives"][LISTED_ADJECTIVES:] for each in (player["sheet"], event["sheet"])
        ]
        respelt = dict(zip(*typed))
        state["plan"] = plan | {"adjectives": [respelt.get(w, w) for w in plan["adjectives"]]}
    player["sheet"] = event["sheet"]


@event(
    "dealt",
    ("deal",),
    HANDS | {"notes": each(format.LINE_REF), "real": flag, "luck": range(1 << 16)},
    public=("real",),
    undo_warning=(
        _("Undo the deal?"),
        _("Everyone loses their card, and the next deal will differ."),
    ),
)
def _dealt(state: State, event: Event) -> None:
    """`real` cards were dealt at the table, so nobody has a pick left to make."""
    state["phase"], state["deals"], state["luck"] = "deal", 1, event["luck"]
    for number, player in enumerate(state["players"]):
        player["card"], player["pick"] = event["cards"][number], event["picks"][number]
        player["note"], player["real_card"] = event["notes"][number], event["real"]


def _read_secret(player: Player) -> None:
    secret = "twist" if knows_twist(roles(player)) else "note"
    player["has_looked"], player["has_read"] = True, sorted(set(player["has_read"] + [secret]))


@event(
    "picked",
    ("pick",),
    {"seat": seat, "pick": format.ANY_PICK},
    public=("seat",),
    undo_warning=(PART_OF_THE_DEAL, _("That player will pick again.")),
)
def _picked(state: State, event: Event) -> None:
    player = state["players"][event["seat"]]
    player["pick"] = event["pick"]
    _read_secret(player)


@event(
    "seen",
    ("pass_on",),
    {"seat": seat},
    public=("seat",),
    undo_warning=(PART_OF_THE_DEAL, _("The device goes back to the last player.")),
)
def _seen(state: State, event: Event) -> None:
    player = state["players"][event["seat"]]
    player["seen"] = True
    _read_secret(player)
    if state["phase"] == "join":
        state["phase"] = "play"


@event("notes_skipped", ("begin",), {})
def _notes_skipped(state: State, event: Event) -> None:
    for player in state["players"]:
        player["seen"] = player["seen"] or player["real_card"]


@event("looked", ("look",), {"seat": seat}, ("seat",), is_final=True)
def _looked(state: State, event: Event) -> None:
    _read_secret(state["players"][event["seat"]])


@event("cards_corrected", ("correct_cards",), HANDS)
def _cards_corrected(state: State, event: Event) -> None:
    state["cards_were_corrected"], state["deals"] = True, state["deals"] + 1
    for player, card, pick in zip(state["players"], event["cards"], event["picks"]):
        # For everyone, so that the log's record of who looks again points at nobody.
        player["card"], player["pick"], player["has_looked"] = card, pick, False


@event("begun", ("begin",), {})
def _begun(state: State, event: Event) -> None:
    state["phase"] = "play"
