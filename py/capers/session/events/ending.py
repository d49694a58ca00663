"""Events from the end of the heist to the last card."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.session.events.kind import event
from capers.session.saves import format
from capers.session.saves.format import each, seat
from capers.shapes import flag

if TYPE_CHECKING:
    from capers.session.events.kind import Event
    from capers.session.state import State


REASON = {"role": format.CARDS, "won": flag, "why": format.WHYS, "seats": [seat]}
UNDOING_AN_ACCUSATION = (_("Undo an accusation?"), _("It will have to be made again."))


@event(
    "ended", ("steal",), {"ending": ("stolen", "escalation", "trust")}, ("ending",), is_staged=True
)
def _ended(state: State, event: Event) -> None:
    state["phase"], state["ending"], state["plan"] = "accuse", event["ending"], None
    state["moment"], state["passage"], state["asked"] = "ended", [], []


@event("argued", ("accuse",), {})
def _argued(state: State, event: Event) -> None:
    state["has_argued"] = True


@event("accused", ("accuse",), {"seat": seat, "accuses": [seat]}, ("seat",), UNDOING_AN_ACCUSATION)
def _accused(state: State, event: Event) -> None:
    player = state["players"][event["seat"]]
    player["accused"], player["answered"], player["accuses"] = True, True, event["accuses"]


@event(
    "accusations_entered",
    ("accuse",),
    {"accusations": each([seat]), "answered": each(flag), "are_public": flag},
    undo_warning=UNDOING_AN_ACCUSATION,
)
def _accusations_entered(state: State, event: Event) -> None:
    """By the GM, for everyone present. Only the Detectives need have `answered`."""
    state["accusations_are_public"] = event["are_public"]
    for player, accuses, answered in zip(state["players"], event["accusations"], event["answered"]):
        if not (player["away"] or player["stand_in"]):
            player["accused"], player["answered"], player["accuses"] = True, answered, accuses


@event("accusations_reopened", ("accuse",), {})
def _accusations_reopened(state: State, event: Event) -> None:
    for player in state["players"]:
        player["accused"] = False


@event(
    "judged",
    ("accuse",),
    {"verdicts": each({"won": flag, "reasons": [REASON]}), "answered": each(flag)},
)
def _judged(state: State, event: Event) -> None:
    """`answered` says whose accusations the verdicts took into account."""
    state["phase"], state["verdicts"] = "reveal", event["verdicts"]
    for player, answered in zip(state["players"], event["answered"]):
        player["answered"], player["accuses"] = answered, player["accuses"] if answered else []


@event(
    "revealed",
    ("reveal",),
    {"seat": seat},
    public=("seat",),
    undo_warning=(_("Undo a reveal?"), _("The table has already seen that card.")),
)
def _revealed(state: State, event: Event) -> None:
    if event["seat"] not in state["revealed"]:
        state["revealed"] = state["revealed"] + [event["seat"]]


@event("closed", ("tell_epilogue",), {})
def _closed(state: State, event: Event) -> None:
    state["is_closed"] = True
