"""The GM's corrections of counts. Each one is logged, and can end the game like any other move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.rules.tokens import ESCALATION_TO_LOSE, STREAK_TO_ESCALATE
from capers.session import limits
from capers.session.commands import during, seated
from capers.session.commands.play import ending
from capers.session.refusal import Refusal
from capers.session.state import fold, trust

if TYPE_CHECKING:
    from capers.session.events import Action
    from capers.session.state import State


def _within(value: int, most: int, what: str) -> int:
    if not 0 <= value <= most:
        raise Refusal(f"{what} runs from 0 to {most}.")
    return value


def correct_count(state: State, count: str, seat: int, value: int) -> Action:
    """Set "streak" or "escalation", or one seat's "trust" or "owed" adjectives."""
    during(state, "play")
    action: Action
    if count == "streak":
        restarts = state["house_rules"]["streak"] == "restarts"
        _within(value, STREAK_TO_ESCALATE - 1 if restarts else limits.COUNT, "The streak")
        action = [{"type": "group_corrected", "count": "streak", "value": value}]
    elif count == "escalation":
        _within(value, ESCALATION_TO_LOSE, "Escalation")
        action = [{"type": "group_corrected", "count": "escalation", "value": value}]
    elif count == "trust":
        others = sum(trust(state)) - seated(state, seat)["trust"]
        _within(value, limits.COUNT - others, "That player’s Trust")
        action = [{"type": "seat_corrected", "seat": seat, "count": "trust", "value": value}]
    elif count == "owed":
        room = limits.ADJECTIVES - len(seated(state, seat)["sheet"]["adjectives"])
        _within(value, room, "The number of adjectives owed")
        action = [{"type": "seat_corrected", "seat": seat, "count": "owed", "value": value}]
    else:
        raise Refusal("There is no such count.")
    after = fold(state, action)
    return action + ending(False, trust(after), after["escalation"])


def correct_aid(state: State, seat: int, helper: int, aided: bool) -> Action:
    """Say whether `helper` has ever aided `seat`, which is what a Friend of All needs."""
    during(state, "play", "accuse")
    seated(state, helper)
    if helper == seat:
        raise Refusal("Nobody can aid themselves.")
    others = [other for other in seated(state, seat)["aided_by"] if other != helper]
    aided_by = sorted(others + [helper]) if aided else others
    return [{"type": "aid_corrected", "seat": seat, "aided_by": aided_by}]
