"""Everything that is one step away from the play screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.rules.rulings import HOUSE_RULE_IDS
from capers.session.views import allows, is_alone, is_finished
from capers.ui.art import picture
from capers.ui.briefing import briefing
from capers.ui.controls import button, link, signed
from capers.ui.house_rules import ANSWERS, QUESTIONS
from capers.ui.layout import aside, box, panel
from capers.ui.markup import Html, joined, tag

if TYPE_CHECKING:
    from capers.ui.context import Context

RULES = (
    ("mech", _("Rolling")),
    ("trusttokens", _("Trust")),
    ("escalation", _("Escalation")),
    ("win", _("Win Conditions")),
    ("resolution", _("Endings")),
    ("summary", _("Summary")),
)


def _tiles(title: str, tiles: list[Html]) -> Html:
    return joined(tag("h2", title), tag('div class="tiles"', tiles))


def more(context: Context) -> Html:
    view = context.table
    game = [
        link(signed(icon, title), "play/" + name)
        for name, title, icon in context.panels("")
        if icon
    ]
    if allows(view, "steal") and not is_alone(view):
        game.insert(0, button(joined(picture("lemon"), _("The Lemon is stolen")), "story.steal"))
    beyond = [
        button(signed("screen", _("Open table screen")), "table.open"),
        link(signed("copy", _("Voice chat")), "play/chat"),
    ]
    # With no GM, the library would be a way to read the twist.
    if view["has_gm"] or is_finished(view):
        beyond.append(button(signed("save", _("Keep this heist")), "library.keep_played"))
    beyond.append(link(signed("plus", _("New game")), "play/new"))
    if view["has_gm"]:
        beyond.append(link(signed("bulb", _("Help for the GM")), "guide"))
    return panel(
        context.title,
        _tiles(_("This game"), game),
        box(briefing(view["heist"])),
        _tiles(_("Beyond this screen"), beyond[2:] if is_alone(view) else beyond),
    )


def rules(context: Context) -> Html:
    buttons = [button(signed("help", name), "page.rule", route) for route, name in RULES]
    house_rules = [
        aside(QUESTIONS[rule], " ", tag("b", ANSWERS[context.table["house_rules"][rule]]))
        for rule in HOUSE_RULE_IDS
    ]
    return panel(
        context.title,
        tag('div class="tiles"', buttons),
        tag("h2", _("This game’s house rules")),
        house_rules,
    )
