"""One line for a new table: each rule the first time that it matters, and what to do next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.session.views import allows
from capers.ui.controls import link
from capers.ui.layout import note
from capers.ui.markup import NOTHING, Html, tag

if TYPE_CHECKING:
    from capers.session.views import Plan, Story, TableView


def _while_planning(view: TableView, tally: dict[str, int], plan: Plan) -> str:
    if plan["hinder"] and "hinder" not in tally:
        return _("Hindering takes a die away. The token is gone for good.")
    if plan["aid"] and "aid" not in tally:
        if view["house_rules"]["aid"] == "spent":
            return _("Aid adds a die. The token is gone for good.")
        return _("Aid adds a die, and the roller keeps the token.")
    if plan["grab"] and "grab" not in tally:
        return _("Success steals the Lemon, and ends the game.")
    if plan["aid"] or plan["hinder"]:
        return ""
    if not (view["has_gm"] or view["rolls"]):
        return _("The table may change the ticks and the difficulty. Does anyone aid or hinder?")
    return _("Ask the table: “Does anyone aid or hinder?”")


def _after_a_roll(view: TableView, story: Story) -> str:
    roll, suggested = view["last_roll"], view["step"]["suggested"]
    if suggested == "learn":
        return _("Everyone learns an adjective. A third Escalation ends the heist.")
    if suggested == "tell" and story["twist_offer"] == "turn":
        return _("The story turns here. Tell the twist, or hold it back.")
    if suggested == "tell":
        return _("The grab is next. This is the last good moment for the twist.")
    if view["moment"] not in ("won", "lost"):
        return ""
    if roll and not roll["won"] and story["tally"]["failure"] == 1:
        return _("Three failures in a row bring an Escalation. Play on!")
    return _("Each 4, 5 or 6 is a success. Read on, then move on.") if view["rolls"] == 1 else ""


def tip(view: TableView) -> str:
    story, kind, scene = view["story"], view["step"]["kind"], view["scene"]
    if story is None:
        return ""
    if view["plan"]:
        return _while_planning(view, story["tally"], view["plan"])
    if kind == "route":
        return _("Read it out, and let the crew choose. The story is ours, and changes no rule.")
    if kind == "question" and story["asked"]:
        return _("They may let their secret slip, or make one up.")
    if kind == "scene" and scene and not view["rolls"]:
        if scene["ways"]:
            return _("Read it out. Tap the way that the crew takes, and then whoever tries it.")
        return _("Read it out. Ask “What do you do?”, and tap whoever tries.")
    return _after_a_roll(view, story) if kind == "onward" else ""


def after_correcting(view: TableView) -> Html:
    """The same words whatever was corrected, because the table can read them."""
    if not view["cards_were_corrected"]:
        return NOTHING
    if allows(view, "accuse"):
        return note(
            _(
                "The cards were corrected. Everyone accuses after that, so that no Detective is "
                "missed."
            )
        )
    return tag(
        'div class="note offer"',
        tag(
            "p", _("The cards were corrected. Show any new Traitor the twist: it is on their card.")
        ),
        link(_("Look at a card"), "play/look"),
    )
