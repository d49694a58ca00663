"""The play screen at a table. The director says which moves it offers, and which is next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.rules.deck import deck_for
from capers.session.views import is_legal
from capers.ui.briefing import briefing, heist_title
from capers.ui.controls import link, move_button, signed
from capers.ui.layout import dock
from capers.ui.markup import NOTHING, Html, html, joined, tag
from capers.ui.play.crew import crew
from capers.ui.play.meters import meters
from capers.ui.play.moments import backdrop, moment_of
from capers.ui.play.roll import roll_dock
from capers.ui.play.stage import line_of, stage, threads
from capers.ui.play.tips import after_correcting, tip
from capers.ui.play.ways import lengths, ways

if TYPE_CHECKING:
    from capers.session.views import Story, TableView
    from capers.ui.context import Context


def _excuses(view: TableView, story: Story) -> Html:
    """A stand-in speaks for itself. The last person to aid or hinder is offered a line."""
    crew, lines = view["crew"], [line for line in story["said"] if line["speaker"]]
    shown = [line_of(view, line) for line in lines if crew[line["speaker"][0]]["stand_in"]]
    for line in [line for line in lines if not crew[line["speaker"][0]]["stand_in"]][-1:]:
        question = _("{name}, how do you help?")
        if line["kind"] == "alibi":
            question = _("{name}, how does that happen?")
        offer = _("If stuck: “{words}”", words=line["text"])
        name = crew[line["speaker"][0]]["name"]
        shown.append(tag('p class="excuse"', tag("b", question.format(name=name)), " ", offer))
    return joined(shown)


def _story(view: TableView) -> Html:
    story, shown = view["story"], stage(view)
    if not (shown.text or view["plan"]):
        shown = tag('div class="obstacle opening"', briefing(view["heist"]))
    corrected = NOTHING if view["plan"] else after_correcting(view)
    if story is None:
        return joined(shown, corrected)
    is_starting = not (story["step"] or view["rolls"] or view["plan"])
    return joined(
        shown,
        ways(view, story),
        _excuses(view, story) if view["plan"] else threads(view),
        lengths(story) if is_starting else "",
        corrected,
    )


def _calls(context: Context) -> list[Html]:
    """What Escalation asks of the table."""
    calls = []
    # Just after an Escalation, the dock has it.
    if context.offers("learn") and context.table["step"]["suggested"] != "learn":
        calls.append(link(_("Learn new adjectives"), "play/learn", "chip urgent"))
    if context.offers("buyoff"):
        calls.append(link(_("Buy off Escalation"), "play/buyoff", "chip"))
    return calls


def _dock(view: TableView, story: Story) -> Html:
    """The lemon button is the move that the director suggests, if it suggests one."""
    suggested = view["step"]["suggested"]
    onward = move_button(_("Next scene"), ("next", []), "main" if suggested == "next" else "wide")
    twist = NOTHING
    if is_legal(view, "tell"):
        twist = link(
            signed("eye", _("Twist")), "play/twist", "main" if suggested == "tell" else "tool"
        )
    if suggested in ("learn", "ask"):
        main = link(_("Learn new adjectives"), "play/learn", "main")
        if suggested == "ask":
            label = _("Next question") if story["asked"] else _("Ask the first question")
            main = move_button(label, ("ask", []), "main")
        return tag('div class="dock detour"', twist, onward, main)
    skip = NOTHING
    if is_legal(view, "skip") and (view["step"]["kind"] == "scene" or not twist.text):
        name = _("Need an obstacle? Skip to another")
        skip = move_button(signed("dice", _("Skip")), ("skip", []), "tool again", name=name)
    if suggested == "accept":
        label = _("Let {name} try", name=view["crew"][story["bids"][0]["seat"]]["name"])
        onward = move_button(label, ("accept", [0]), "main")
    # Translators: one short verb, on a narrow button that lets the GM type a scene.
    write = link(signed("pencil", _("Write")), "play/scene", "tool")
    return dock(skip, write, twist, onward)


def table_links(view: TableView) -> tuple[str, ...]:
    may_have_a_nihilist = "nihilist" in deck_for(len(view["crew"]))
    return (("evidence",) if view["story"] else ()) + (("said",) if may_have_a_nihilist else ())


def tracker(context: Context) -> Html:
    view = context.table
    plan, story, advice = view["plan"], view["story"], tip(view)
    look = "fresh " + moment_of(view) if context.is_fresh else ""
    if plan:
        look = "planning real-dice" if context.real_dice else "planning"
        foot = roll_dock(view, plan, context.real_dice)
    elif story:
        foot = _dock(view, story)
    else:
        foot = dock(move_button(signed("bulb", _("Need an obstacle?")), ("obstacle", []), "wide"))
    return html(
        '<div class="tracker {} {}">{}{}<div class="story">{}{}</div>{}{}</div>',
        look,
        "crowded" if len(view["crew"]) > 4 else "",
        backdrop(view, tag("h1", heist_title(view["heist"]))),
        meters(view, not plan, table_links(view)),
        _story(view),
        tag('p class="tip"', advice) if advice else "",
        crew(view, [] if plan else _calls(context)),
        foot,
    )
