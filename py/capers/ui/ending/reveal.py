"""The reveal: who accused whom, each card as the GM turns it, the winners, and the epilogues."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _, sentences
from capers.rules.deck import deck_for
from capers.session.views import allows, is_alone, is_finished
from capers.session.views.secrets import CARD_NAMES
from capers.ui.art import picture
from capers.ui.controls import button, link, move_button, signed
from capers.ui.ending.replay import replay
from capers.ui.ending.verdicts import accusation_line, badge, verdict, winners_line, winning_seats
from capers.ui.layout import aside, box, dock, dock_below, heading, row
from capers.ui.markup import NOTHING, Html, html, joined, tag
from capers.ui.words import named

if TYPE_CHECKING:
    from capers.session.views import TableView
    from capers.session.views.reveals import Reveal
    from capers.ui.context import Context


def _seat(view: TableView, seat: int) -> Html:
    name = view["crew"][seat]["name"]
    shown = [reveal for reveal in view["reveals"] if reveal["seat"] == seat]
    if shown:
        card = shown[0]["card"]
        face = joined(picture(card), tag("b", name), tag("small", CARD_NAMES[card]))
        tile = html('<div class="turned" id="turned-{}">{}{}</div>', seat, face, badge(shown[0]))
    else:
        face = joined(picture("card-back"), tag("b", name))
        tile = move_button(face, ("reveal", [seat]), name=_("Reveal {name}’s card", name=name))
    return tag("li", tile, tag("p", accusation_line(view, seat)))


def winners(view: TableView) -> Html:
    faces = [picture(view["crew"][seat]["persona"]["portrait"]) for seat in winning_seats(view)]
    return tag(
        'div class="winners"', tag('p class="emblems"', faces), tag("h2", winners_line(view))
    )


def _are_accusations_shown(view: TableView) -> bool:
    return any(accused is not None for accused in view["accusations"])


def _before_any_card(view: TableView) -> Html:
    slip = link(_("For the Nihilist: did anyone name their species?"), "play/said", "quiet")
    may_slip = allows(view, "mark_said") and "nihilist" in deck_for(len(view["crew"]))
    advice = _("GM: read out the accusations. Then tap the cards in any order, for all to see.")
    if not view["has_gm"]:
        advice = _("Here is who accused whom. Now turn the cards, one at a time.")
    elif not _are_accusations_shown(view):
        advice = _("GM: tap the cards in any order. Each shows whom its holder accused.")
    return joined(aside(advice), row(slip) if may_slip else "")


def _your_accusation(view: TableView) -> Html:
    """Whatever their card, someone alone learns whether they were right."""
    seat = [member["stand_in"] for member in view["crew"]].index("")
    traitors = sorted(
        [
            each["seat"]
            for each in view["reveals"]
            if "traitor" in each["roles"] and each["seat"] != seat
        ]
    )
    if view["accusations"][seat] == traitors:
        return tag('p class="closing"', _("Your accusation was exactly right."))
    truth = _("The right answer was {names}.", names=named(view, traitors) or _("nobody"))
    return tag('p class="closing"', sentences([_("Your accusation was not quite right."), truth]))


def _keepsakes(view: TableView, is_last_screen: bool) -> list[Html]:
    again = _("Another heist") if is_alone(view) else _("Play again")
    looks = ("", "tool", "main") if is_last_screen else ("quiet",) * 3
    if is_alone(view) and is_last_screen:
        looks = ("main", "tool", "")
    return [
        button(again, "setup.again", "", looks[0]),
        link(signed("share", _("Poster")), "play/poster", looks[1]),
        link(_("Recap"), "play/recap", looks[2]),
    ]


def _with_friends() -> Html:
    advice = _(
        "It is best with people. One phone does for up to six, with a GM or without, and stand-ins "
        "fill any empty seats."
    )
    return box(tag("p", advice), row(link(signed("crew", _("Play with friends")), "play/new")))


def _board(view: TableView) -> Html:
    return tag('ul class="suspects"', [_seat(view, seat) for seat in range(len(view["crew"]))])


def _verdicts(view: TableView, shown: list[Reveal]) -> Html:
    return tag('div class="verdicts"', [verdict(view, each, replay(view, each)) for each in shown])


def reveals(context: Context) -> Html:
    """The cards stay where they are, and the latest verdict comes in below them."""
    view, shown, step = (
        context.table,
        list(reversed(context.table["reveals"])),
        context.table["step"],
    )
    is_before = _are_accusations_shown(view) and not shown
    if is_finished(view):
        onward = move_button(_("Epilogues"), ("epilogue", []), "main")
        yours = _your_accusation(view) if is_alone(view) else ""
        # With no GM, the same spot has just turned each card, so the verdict must come first.
        foot = dock(onward) if view["has_gm"] else dock_below(onward)
        below = joined(winners(view), yours, foot, row(_keepsakes(view, False)))
    elif view["has_gm"]:
        below = NOTHING
    else:
        (seat,) = step["moves"][0][1]
        label = _("Turn {name}’s card", name=view["crew"][seat]["name"])
        below = dock_below(button(label, "move.make", f"reveal/{seat}/", "main", move="reveal"))
    return joined(
        heading(_("Who accused whom") if is_before else _("The reveal")),
        _board(view),
        _verdicts(view, shown[:1]) if shown else _before_any_card(view),
        below,
        _verdicts(view, shown[1:]),
    )


def finished(context: Context) -> Html:
    view = context.table
    return tag(
        'div class="finished" data-finished',
        heading(_("The end")),
        winners(view),
        _with_friends() if is_alone(view) else "",
        _board(view),
        _verdicts(view, list(reversed(view["reveals"]))),
        dock(_keepsakes(view, True)),
    )
