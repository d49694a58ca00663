"""The facts that a game is made of. Each stores its outcome, so folding it decides nothing.

Only the type checker reads this file; `shapes` checks the same fields in a save.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, TypedDict

if TYPE_CHECKING:
    from capers.rules.heist import Heist
    from capers.rules.verdicts import Verdict


class Started(TypedDict):
    type: Literal["started"]
    names: list[str]
    house_rules: dict[str, str]
    heist: Heist
    trust: list[int]


class HeistChanged(TypedDict):
    type: Literal["heist_changed"]
    heist: Heist


class Sheet(TypedDict):
    """`trope` is "" until one is picked. Adjectives run: two listed, one invented, learned."""

    name: str
    character: str
    trope: str
    adjectives: list[str]


class SheetWritten(TypedDict):
    type: Literal["sheet_written"]
    seat: int
    sheet: Sheet


class Dealt(TypedDict):
    """`real` cards were dealt at the table, so nobody has a pick left to make."""

    type: Literal["dealt"]
    cards: list[str]
    picks: list[str]
    notes: list[str]
    real: bool


class Picked(TypedDict):
    type: Literal["picked"]
    seat: int
    pick: str


class Seen(TypedDict):
    type: Literal["seen"]
    seat: int


class Begun(TypedDict):
    type: Literal["begun"]


class Roll(TypedDict):
    """`faces` is empty for real dice, whose result the GM entered."""

    seat: int
    adjectives: list[str]
    aid: list[int]
    hinder: list[int]
    needed: int
    pool: int
    faces: list[int]
    successes: int
    won: bool
    grab: bool


class Rolled(TypedDict):
    type: Literal["rolled"]
    roll: Roll
    trust: list[int]
    streak: int


class Escalated(TypedDict):
    type: Literal["escalated"]
    escalation: int
    owed: list[int]


class Learned(TypedDict):
    type: Literal["learned"]
    seat: int
    adjective: str


class BoughtOff(TypedDict):
    type: Literal["bought_off"]
    paid: list[int]
    trust: list[int]
    escalation: int


class Said(TypedDict):
    type: Literal["said"]
    seat: int
    said: bool


class ObstacleDrawn(TypedDict):
    type: Literal["obstacle_drawn"]
    obstacle: str


class TwistTold(TypedDict):
    type: Literal["twist_told"]


class SeatCorrected(TypedDict):
    type: Literal["seat_corrected"]
    seat: int
    count: Literal["trust", "owed"]
    value: int


class GroupCorrected(TypedDict):
    type: Literal["group_corrected"]
    count: Literal["streak", "escalation"]
    value: int


class AidCorrected(TypedDict):
    type: Literal["aid_corrected"]
    seat: int
    aided_by: list[int]


class CardsCorrected(TypedDict):
    type: Literal["cards_corrected"]
    cards: list[str]
    picks: list[str]


class Ended(TypedDict):
    type: Literal["ended"]
    ending: str


class Accused(TypedDict):
    type: Literal["accused"]
    seat: int
    accuses: list[int]


class Judged(TypedDict):
    type: Literal["judged"]
    verdicts: list[Verdict]


class Revealed(TypedDict):
    type: Literal["revealed"]
    seat: int


Event = (
    Started | HeistChanged | SheetWritten | Dealt | Picked | Seen | Begun
    | Rolled | Escalated | Learned | BoughtOff | Said | ObstacleDrawn | TwistTold
    | SeatCorrected | GroupCorrected | AidCorrected | CardsCorrected
    | Ended | Accused | Judged | Revealed
)  # fmt: skip

# All that one tap decided, and the unit of undo.
Action = list[Event]
