"""The flow of a game: its phases in order, and the commands that each one allows.

Commands, panels and buttons all ask this table. Nothing else decides what may be done when.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.refusal import Refusal

if TYPE_CHECKING:
    from typing import Literal

    from capers.session.state import State

    Phase = Literal["setup", "deal", "play", "join", "accuse", "reveal"]
    Command = Literal[
        "write_sheet", "change_heist", "fill_sheets", "deal", "enter_cards", "change_crew",
        "join", "step_away", "look", "pick", "pass_on", "begin", "correct_cards",
        "roll", "learn", "buy_off", "set_scene", "tell_twist", "steal", "correct_count",
        "mark_said", "correct_aid", "accuse", "enter_accusations", "reveal", "tell_epilogue",
    ]  # fmt: skip

# fmt: off
PHASES: dict[Phase, tuple[Command, ...]] = {
    "setup": ("write_sheet", "change_heist", "fill_sheets", "change_crew", "deal", "enter_cards"),
    "deal": (
        "write_sheet", "change_heist", "look", "correct_cards", "pick", "pass_on", "begin", "join",
    ),
    "play": (
        "write_sheet", "change_heist", "look", "correct_cards", "mark_said", "correct_aid",
        "roll", "learn", "buy_off", "set_scene", "tell_twist", "steal", "correct_count",
        "join", "step_away",
    ),
    # A latecomer is being dealt in, after which play goes on.
    "join": ("write_sheet", "change_heist", "look", "pick", "pass_on", "begin"),
    "accuse": (
        "write_sheet", "change_heist", "look", "correct_cards", "mark_said", "correct_aid",
        "accuse", "enter_accusations", "reveal", "step_away",
    ),
    "reveal": ("write_sheet", "change_heist", "look", "reveal", "tell_epilogue"),
}
# fmt: on

WHY_NOT: dict[Phase, str] = {
    "setup": _("The cards have not been dealt yet."),
    "deal": _("The cards are being dealt, so that cannot be done now."),
    "play": _("The story is under way, so that cannot be done now."),
    "join": _("The new player has to see their card first."),
    "accuse": _("The heist is over. Undo the ending to play on."),
    "reveal": _("The cards are being revealed. Undo the reveals to change anything."),
}


# What only a GM may do, since it shows a secret or sets one.
FOR_THE_GM: tuple[Command, ...] = (
    "change_heist",
    "enter_cards",
    "correct_cards",
    "enter_accusations",
)


def is_allowed(phase: Phase, has_gm: bool, command: Command) -> bool:
    return command in PHASES[phase] and (has_gm or command not in FOR_THE_GM)


def require(state: State, command: Command) -> None:
    if command not in PHASES[state["phase"]]:
        raise Refusal(WHY_NOT[state["phase"]])
    if not is_allowed(state["phase"], state["has_gm"], command):
        raise Refusal(_("That needs a GM, and this game has none."))
