"""The table screen: the table's view, staged for a TV."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.session.views import is_finished
from capers.ui.art import picture, trust_tokens
from capers.ui.briefing import briefing, heist_title
from capers.ui.controls import button, link, signed
from capers.ui.ending.accusations import what_ended_it
from capers.ui.ending.epilogues import epilogue
from capers.ui.ending.replay import replay
from capers.ui.ending.verdicts import accusation_line, verdict, winners_line
from capers.ui.layout import row, warning
from capers.ui.markup import Html, html, joined, tag
from capers.ui.opening import on_stage
from capers.ui.play.crew import flights, spotlit
from capers.ui.play.evidence import evidence
from capers.ui.play.meters import meters
from capers.ui.play.moments import backdrop, moment_of
from capers.ui.play.roll import pool_of, to_succeed
from capers.ui.play.stage import handful, line_of, stage, threads
from capers.ui.play.ways import ways_on_show
from capers.ui.words import adjectives, dice_count, ending_line

if TYPE_CHECKING:
    from capers.session.views import Plan, TableView
    from capers.session.views.evidence import Choice

WAITING = {
    "setup": _("The crew is gathering."),
    "deal": _("The cards are being dealt. No peeking."),
    "join": _("A new player is joining. No peeking."),
    "play": _("The heist is on. How do you get in?"),
}


def _stance(view: TableView, seat: int, plan: Plan | None) -> tuple[str, str]:
    """A class, and a word."""
    if view["crew"][seat]["away"]:
        return "away", _("Away")
    if plan is None:
        return "spotlit" if seat in spotlit(view) and not view["ending"] else "", ""
    if seat == plan["seat"]:
        return "rolling", _("Rolling now")
    if seat in plan["aid"]:
        return "aids", _("Aid") + " +1"
    return ("hinders", _("Hinder") + " −1") if seat in plan["hinder"] else ("", "")


def _member(view: TableView, seat: int, plan: Plan | None) -> Html:
    member = view["crew"][seat]
    persona = member["persona"]
    kind, stance = _stance(view, seat, plan)
    return html(
        '<li class="{}">{}<span><b>{}</b> <i>{}</i> <small>{}</small></span>{}{}{}</li>',
        kind,
        picture(persona["portrait"]),
        member["name"],
        persona["character"],
        adjectives(persona),
        tag("em", stance) if stance else "",
        trust_tokens(member["trust"]),
        flights(view, seat),
    )


def _planned(view: TableView, plan: Plan) -> Html:
    member, pool = view["crew"][plan["seat"]], pool_of(plan)
    words = zip(member["sheet"]["adjectives"], member["persona"]["adjectives"])
    helping = [tag("mark", text) for word, text in words if word in plan["adjectives"]]
    title = _("{name} goes for the Lemon: {dice}") if plan["grab"] else _("{name} rolls {dice}")
    return html(
        '<div class="result"><p class="dice {}" aria-hidden="true">{}</p>'
        + "<div><h2>{}</h2><p>{} {} · {}</p></div></div>",
        handful(pool),
        [Html('<span class="die unrolled"></span>')] * pool,
        title.format(name=member["name"], dice=dice_count(pool)),
        helping,
        _("Need {count}", count=plan["needed"]),
        to_succeed(plan),
    )


def _now(view: TableView, plan: Plan | None, card: int) -> Html:
    if view["ending"]:
        return joined(tag('h2 class="closing"', ending_line(view)), what_ended_it(view))
    if card >= 0:
        return on_stage(card, view)
    story = view["story"]
    shown = joined(stage(view), ways_on_show(view, story) if story else "")
    if plan:
        crew, said = view["crew"], story["said"] if story else []
        spoken = [
            line_of(view, each)
            for each in said
            if each["speaker"] and crew[each["speaker"][0]]["stand_in"]
        ]
        return joined(shown, _planned(view, plan), spoken)
    if shown.text and view["phase"] == "play":
        return shown
    if view["phase"] == "deal" and all(member["has_card"] for member in view["crew"]):
        return tag('p class="closing"', _("Everyone has a card."))
    return tag('p class="closing"', WAITING[view["phase"]])


def _in_play(view: TableView, plan: Plan | None, card: int) -> Html:
    return html(
        '<div class="stage" data-fit>{}<div class="story" aria-live="polite">{}</div></div>'
        + '<div class="wings" data-fit>{}<ul class="players">{}</ul>{}</div>'
        + '<div class="briefing" data-fit>{}</div>',
        backdrop(view),
        _now(view, plan, card),
        meters(view, False),
        [_member(view, seat, plan) for seat in range(len(view["crew"]))],
        threads(view),
        briefing(view["heist"]),
    )


def _revealing(view: TableView) -> Html:
    shown = {reveal["seat"]: reveal for reveal in view["reveals"]}
    cards = []
    for seat, member in enumerate(view["crew"]):
        accusation = tag('p class="accusation"', accusation_line(view, seat))
        down = tag(
            'div class="verdict down"', picture("card-back"), tag("h2", member["name"]), accusation
        )
        cards.append(verdict(view, shown[seat], accusation) if seat in shown else down)
    story = view["story"]
    if story and story["asked"] and view["step"]["kind"] != "finished":
        return tag('div class="showdown" data-fit aria-live="polite"', epilogue(view, story))
    headline = winners_line(view) if is_finished(view) else ending_line(view)
    return html(
        '<div class="showdown" data-fit aria-live="polite"><h2 class="closing {}">{}</h2>'
        + '<div class="verdicts">{}</div>{}</div>',
        "winners" if is_finished(view) else "",
        headline,
        cards,
        [
            replay(view, latest)
            for latest in view["reveals"][-1:]
            if view["step"]["kind"] != "finished"
        ],
    )


def table_screen(view: TableView, card: int, choices: list[list[Choice]]) -> Html:
    """`card` is the opening card being read out, or -1. With `choices`, it shows the evidence."""
    plan = view["plan"]
    if choices:
        title = tag('h2 class="closing"', _("The evidence"))
        body = tag('div class="showdown" data-fit', title, evidence(view, choices))
    else:
        body = _revealing(view) if view["accusations"] else _in_play(view, plan, card)
    return html(
        '<div class="board fresh {}"><div class="billing" data-fit><h1>{}</h1></div>{}{}</div>',
        "planning" if plan else moment_of(view),
        heist_title(view["heist"]),
        button(signed("screen", _("Full screen")), "table.full_screen", "", "quiet"),
        body,
    )


def no_game() -> Html:
    advice = _(
        "Waiting for a game in another window of this browser. In the GM’s window, choose More, "
        "then Open table screen."
    )
    return tag(
        'div class="finale"',
        picture("logo"),
        tag("h1", _("Table Screen")),
        tag("p", advice),
        row(link(_("Run the game here instead"), "play")),
    )


def lost_contact() -> Html:
    return warning(
        tag("strong", _("Lost contact with the GM’s window.")),
        " ",
        _("This may be out of date. Reopen the game there."),
    )
