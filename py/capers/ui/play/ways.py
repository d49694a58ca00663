"""The story's choices: a length and a route at the start, and then ways through each scene."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _, ngettext
from capers.session.views import SOMETHING_ELSE, is_legal, scene_count
from capers.ui.controls import button, move_button
from capers.ui.markup import NOTHING, Html, html, joined, tag
from capers.ui.play.stage import line_of
from capers.ui.words import LENGTHS

if TYPE_CHECKING:
    from capers.session.views import Story, TableView
    from capers.session.views.story import BidView, WayView

# Translators: kinds of talent. Each is one short noun, shown under a way through a scene.
KNACKS = {
    "charm": _("Charm"),
    "stealth": _("Stealth"),
    "strength": _("Strength"),
    "wits": _("Wits"),
    "agility": _("Agility"),
    "nerve": _("Nerve"),
}
SWAYS = {-1: _("Easier, thanks to this: {thread}."), 1: _("Harder, thanks to this: {thread}.")}


def terms(way: WayView) -> str:
    need = _("Need {count}", count=way["needed"])
    return KNACKS[way["knack"]] + " · " + need if way["knack"] else need


def face(way: WayView, detail: str = "") -> Html:
    arrow = (
        html(' <i aria-hidden="true">{}</i>', "▲" if way["sway"] > 0 else "▼")
        if way["sway"]
        else ""
    )
    return html("<span>{}</span> <small>{}{}</small>", way["text"], detail or terms(way), arrow)


def reasons(ways: list[WayView]) -> list[str]:
    """Why a way is easier or harder than it was written."""
    swayed = [way for way in ways if way["sway"]][:1]
    return [way["why"] or SWAYS[way["sway"]].format(thread=way["thread"]) for way in swayed]


def sway_line(ways: list[WayView]) -> Html:
    return joined([tag('p class="sway"', why) for why in reasons(ways)])


def bid_line(view: TableView, bid: BidView) -> Html:
    scene = view["scene"]
    name = view["crew"][bid["seat"]]["name"]
    words = _("{name} offers to roll.", name=name)
    if scene and bid["way"] >= 0:
        words = _("{name}’s idea: {way}", name=name, way=scene["ways"][bid["way"]]["text"])
    said = [line_of(view, line) for line in bid["said"]]
    return tag('div class="bid"', said, tag("small", words))


def _open_ways(view: TableView) -> list[WayView]:
    scene = view["scene"]
    return scene["ways"] if scene and view["story"] and not view["scene_rolls"] else []


def ways(view: TableView, story: Story) -> Html:
    """As buttons. Empty where there is nothing to choose."""
    if is_legal(view, "route"):
        routes = [move_button(text, ("route", [n])) for n, text in enumerate(story["routes"])]
        return html(
            '<div class="ways" role="group" aria-label="{}">{}</div>', _("Which way in?"), routes
        )
    bids = [] if view["plan"] else [bid_line(view, bid) for bid in story["bids"]]
    if not is_legal(view, "way"):
        return joined(bids)
    chosen, open_ways = story["way"], _open_ways(view)
    buttons = [
        move_button(face(way), ("way", [n]), "chip", n == chosen) for n, way in enumerate(open_ways)
    ]
    other = move_button(
        _("Something else"), ("way", [SOMETHING_ELSE]), "chip else", chosen == SOMETHING_ELSE
    )
    group = '<div class="ways" role="group" aria-label="{}">{}{}</div>'
    return joined(
        html(group, _("What do you do?"), buttons, other),
        "" if view["plan"] else sway_line(open_ways),
        bids,
    )


def ways_on_show(view: TableView, story: Story) -> Html:
    """For the table screen, where nothing is pressed."""
    open_ways = _open_ways(view)
    faces = [face(way) for way in open_ways] or [tag("span", text) for text in story["routes"]]
    items = [
        tag('li class="chosen"' if n == story["way"] else "li", each)
        for n, each in enumerate(faces)
    ]
    bids = [] if view["plan"] else [bid_line(view, bid) for bid in story["bids"]]
    return joined(tag('ul class="ways"', items) if items else NOTHING, sway_line(open_ways), bids)


def lengths(story: Story) -> Html:
    chips = [
        button(
            html(
                "{} <small>{}</small>",
                LENGTHS[length],
                ngettext("{n} scene", "{n} scenes", scene_count(length)),
            ),
            "story.length",
            length,
            "chip",
            length == story["length"],
        )
        for length in sorted(LENGTHS)
    ]
    return html('<div class="lengths" role="group" aria-label="{}">{}</div>', _("Length"), chips)
