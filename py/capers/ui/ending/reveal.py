"""The reveal: who accused whom, each card as the GM turns it, the winners, and the epilogues."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.rules.deck import deck_for
from capers.session.views import allows, is_finished
from capers.session.views.secrets import CARD_NAMES
from capers.ui.art import picture
from capers.ui.controls import button, link, signed
from capers.ui.ending.epilogues import epilogue
from capers.ui.ending.verdicts import accusation_line, badge, verdict, winners_line, winning_seats
from capers.ui.layout import aside, dock, heading, row
from capers.ui.markup import Html, html, joined, tag

if TYPE_CHECKING:
    from capers.session.views import TableView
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
        tile = button(face, "ending.reveal", seat, name=_("Reveal {name}’s card", name=name))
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
    if not _are_accusations_shown(view):
        advice = _("GM: tap the cards in any order. Each shows whom its holder accused.")
    return joined(aside(advice), row(slip) if may_slip else "")


def _after_the_last_card(context: Context) -> Html:
    view = context.table
    story = context.log.episodes() if view["story"] else None
    verdicts = [
        verdict(view, each, "" if story is None else epilogue(view, each, story))
        for each in reversed(view["reveals"])
    ]
    advice = aside(_("Go round the table. Each player answers a question or two."))
    return joined(
        winners(view),
        "" if story is None else advice,
        tag('div class="verdicts"', verdicts),
        dock(
            button(_("Play again"), "setup.again"),
            link(signed("share", _("Poster")), "play/poster", "tool"),
            link(_("Recap"), "play/recap", "main"),
        ),
    )


def reveals(context: Context) -> Html:
    """The cards stay where they are, and each verdict comes in below them."""
    view, shown = context.table, context.table["reveals"]
    if is_finished(view):
        below = _after_the_last_card(context)
    elif shown:
        below = tag('div class="verdicts"', [verdict(view, each) for each in reversed(shown)])
    else:
        below = _before_any_card(view)
    return joined(
        heading(
            _("Who accused whom") if _are_accusations_shown(view) and not shown else _("The reveal")
        ),
        tag('ul class="suspects"', [_seat(view, seat) for seat in range(len(view["crew"]))]),
        below,
    )
