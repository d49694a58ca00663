"""The epilogues, one player at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.session.views.secrets import CARD_NAMES
from capers.ui.art import picture
from capers.ui.controls import move_button
from capers.ui.ending.verdicts import badge
from capers.ui.layout import aside, dock_below, heading, progress
from capers.ui.markup import Html, html, joined, tag

if TYPE_CHECKING:
    from capers.session.views import Story, TableView
    from capers.ui.context import Context


def epilogue(view: TableView, story: Story) -> Html:
    seat = story["asked"][-1]
    member, reveal = (
        view["crew"][seat],
        next(each for each in view["reveals"] if each["seat"] == seat),
    )
    return html(
        '<div class="epilogue" id="epilogue-{}"><p class="emblems">{}{}</p><h2>{}</h2>{}{}{}</div>',
        seat,
        picture(member["persona"]["portrait"]),
        picture(reveal["card"]),
        _("{name}: {card}", name=member["name"], card=CARD_NAMES[reveal["card"]]),
        badge(reveal),
        aside(_("Motive: “{motive}.”", motive=reveal["motive"])) if reveal["motive"] else "",
        [tag('p class="lead"', line["text"]) for line in story["passage"]],
    )


def epilogues(context: Context) -> Html:
    view, story = context.table, context.table["story"]
    assert story
    move = view["step"]["moves"][0]
    return joined(
        heading(_("Epilogue")),
        progress(view["crew"], [seat in story["asked"] for seat in range(len(view["crew"]))]),
        epilogue(view, story),
        dock_below(
            move_button(_("Next epilogue") if move[0] == "epilogue" else _("The end"), move, "main")
        ),
    )
