"""The play screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.ui.briefing import briefing, heist_title
from capers.ui.controls import button, link, signed
from capers.ui.layout import dock
from capers.ui.markup import Html, html, joined, remembered, tag
from capers.ui.play.crew import crew
from capers.ui.play.meters import meters
from capers.ui.play.moments import backdrop, moment_of
from capers.ui.play.roll import roll_dock
from capers.ui.play.stage import stage
from capers.ui.play.tips import is_learning, tip

if TYPE_CHECKING:
    from capers.session.views import Plan, TableView
    from capers.ui.context import Context


def _story(view: TableView, plan: Plan | None) -> Html:
    if view["news"] == "cards_corrected" and not plan:
        from capers.ui.play.corrections import after_correcting

        return joined(stage(view, True), after_correcting(view))
    shown = stage(view, plan is not None)
    if shown.text or plan:
        return shown
    before = tag('div class="obstacle opening"', briefing(view["heist"]))
    if view["story"] is None:
        return before
    from capers.ui.play.story_settings import lengths

    return joined(before, lengths(view["story"]))


def _calls(context: Context) -> list[Html]:
    """What Escalation asks of the table."""
    calls = []
    # Just after an Escalation, the dock has it.
    if context.offers("learn") and not (context.table["story"] and is_learning(context.table)):
        calls.append(link(_("Learn new adjectives"), "play/learn", "chip urgent"))
    if context.offers("buyoff"):
        calls.append(link(_("Buy off Escalation"), "play/buyoff", "chip"))
    return calls


@remembered
def _story_dock(can_skip: bool, offers_twist: bool, suggested: str) -> Html:
    """The lemon button is the one that is `suggested`: "learn", "twist", "next" or none."""
    skip_name = _("Need an obstacle? Skip to another")
    skip = button(signed("dice", _("Skip")), "story.skip", "", "tool again", name=skip_name)
    # Translators: one short verb, on a narrow button that lets the GM type a scene.
    write = link(signed("pencil", _("Write")), "play/scene", "tool")
    look = "main" if suggested == "twist" else "tool"
    twist = link(signed("eye", _("Twist")), "play/twist", look)
    onward = button(_("Next scene"), "story.next", "", "main" if suggested == "next" else "wide")
    if suggested == "learn":
        learn = link(_("Learn new adjectives"), "play/learn", "main")
        return tag('div class="dock learning"', twist if offers_twist else "", onward, learn)
    return dock(skip if can_skip else "", write, twist if offers_twist else "", onward)


def _dock(view: TableView, offer: str) -> Html:
    if view["story"] is None:
        return dock(button(signed("bulb", _("Need an obstacle?")), "story.obstacle", "", "wide"))
    scene = view["scene"]
    is_waiting = scene is not None and not view["scene_rolls"]
    suggested = "twist" if offer in ("turn", "last") else "next"
    if is_learning(view):
        suggested = "learn"
    elif is_waiting or (scene and scene["act"] == "grab"):
        suggested = ""
    return _story_dock(is_waiting or not offer, bool(offer), suggested)


def tracker(context: Context) -> Html:
    view = context.table
    plan = view["plan"]
    offer = view["story"]["twist_offer"] if view["story"] else ""
    advice = tip(view, plan, offer)
    look = "fresh " + moment_of(view) if context.is_fresh else ""
    if plan:
        look = "planning real-dice" if context.real_dice else "planning"
    return html(
        '<div class="tracker {}">{}{}<div class="story">{}{}</div>{}{}</div>',
        look,
        backdrop(view, tag("h1", heist_title(view["heist"]))),
        meters(view, open_rules=not plan),
        _story(view, plan),
        tag('p class="tip"', advice) if advice else "",
        crew(view, plan, [] if plan else _calls(context)),
        roll_dock(view, plan, context.real_dice) if plan else _dock(view, offer),
    )
