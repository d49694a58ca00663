"""Events about who is playing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.session.events.kind import event
from capers.session.saves import format
from capers.session.saves.format import seat
from capers.session.state import new_player
from capers.shapes import flag

if TYPE_CHECKING:
    from capers.session.events.kind import Event
    from capers.session.state import State


@event("player_added", ("change_crew",), {"name": format.WORD, "trust": format.TOKENS}, ("name",))
def _player_added(state: State, event: Event) -> None:
    state["players"].append(new_player(len(state["players"]), event["name"], event["trust"]))


@event("player_removed", ("change_crew",), {"seat": seat, "name": format.WORD}, ("name",))
def _player_removed(state: State, event: Event) -> None:
    """The name is for the log, in which that seat is soon someone else's."""
    del state["players"][event["seat"]]


@event("seats_swapped", ("change_crew",), {"seat": seat, "other": seat})
def _seats_swapped(state: State, event: Event) -> None:
    players, one, other = state["players"], event["seat"], event["other"]
    players[one], players[other] = players[other], players[one]


@event(
    "joined",
    ("join",),
    {"sheet": format.SHEET, "trust": format.TOKENS, "card": format.CARDS, "note": format.LINE_REF},
    public=("sheet",),
    undo_warning=(_("Undo the arrival?"), _("The new player loses their card.")),
)
def _joined(state: State, event: Event) -> None:
    """After the deal. The story waits until they have seen their card."""
    player = new_player(len(state["players"]), event["sheet"]["name"], event["trust"])
    player["sheet"], player["card"], player["note"] = event["sheet"], event["card"], event["note"]
    state["players"].append(player)
    if state["phase"] == "play":
        state["phase"], state["moment"], state["passage"] = "join", "joined", []


@event("stepped_away", ("step_away",), {"seat": seat, "away": flag}, ("seat", "away"))
def _stepped_away(state: State, event: Event) -> None:
    player, plan = state["players"][event["seat"]], state["plan"]
    player["away"] = event["away"]
    if not state["ending"]:
        player["missed_the_end"] = event["away"]
    if plan and plan["seat"] == event["seat"]:
        state["plan"] = None
    scene = state["scene"]
    if scene and event["away"]:
        # The scene no longer waits for them.
        state["bids"] = [bid for bid in state["bids"] if bid["seat"] != event["seat"]]
        scene = scene.copy()
        scene["spotlight"] = [each for each in scene["spotlight"] if each != event["seat"]]
        state["scene"] = scene
