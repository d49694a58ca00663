"""The crew on the play screen. It is also the form for a roll, so it never leaves the screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.rules.deck import MAX_PLAYERS
from capers.ui.art import picture, trust_tokens
from capers.ui.controls import button, labelled, rule
from capers.ui.markup import NOTHING, Html, html, joined, remembered, tag
from capers.ui.words import adjectives

if TYPE_CHECKING:
    from capers.session.views import Member, Plan, TableView


def flights(view: TableView, seat: int) -> Html:
    """The last roll's tokens, which fly to the roller for aid, and off to the GM for hindrance."""
    roll = view["last_roll"]
    if roll is None or view["news"] not in ("rolled", "escalated"):
        return NOTHING
    paths = [("to-gm", 0)] if seat in roll["hinder"] else []
    if seat == roll["seat"]:
        paths += [("to-roller", helper - seat) for helper in roll["aid"]]
    template = '<span class="flight {0}" id="flight-{1}-{2}{3}" style="--seats:{3}">{4}</span>'
    return joined(
        [
            html(template, kind, view["rolls"], seat, seats, picture("trust"))
            for kind, seats in paths
        ]
    )


def spotlit(view: TableView) -> list[int]:
    """Whoever the scene calls on or, failing that, has waited longest."""
    scene, story = view["scene"], view["story"]
    called = scene["calls"] if scene and not view["scene_rolls"] else []
    return called or (story["spotlight"] if story else [])


@remembered
def _who(
    seat: int, name: str, art: str, trust: int, alias: str, detail: str, rolling: bool, away: bool
) -> Html:
    label = html(
        "{}<b>{}</b> {} <i>{}</i> <small>{}</small>",
        picture(art),
        name,
        trust_tokens(trust),
        _("Away") if away else alias,
        detail,
    )
    return button(label, "roll.who", seat, "who", rolling, away)


@remembered
def _stances(seat: int, name: str, aids: bool, hinders: bool, broke: bool) -> Html:
    # Translators: verbs, on buttons that are as narrow as a thumb.
    aid, hinder = _("Aid"), _("Hinder")
    return tag(
        'span class="chips"',
        button(aid, "roll.aid", seat, "chip", aids, broke, labelled(aid, name)),
        button(hinder, "roll.hinder", seat, "chip against", hinders, broke, labelled(hinder, name)),
    )


def _member(view: TableView, seat: int, plan: Plan | None, is_lit: bool) -> Html:
    member = view["crew"][seat]
    persona, name, trust, away = member["persona"], member["name"], member["trust"], member["away"]
    rolling = plan is not None and plan["seat"] == seat
    if plan is None:
        beside = flights(view, seat)
    elif rolling or away:
        beside = rule("mech", _("Rules: rolling")) if rolling else NOTHING
    else:
        beside = _stances(seat, name, seat in plan["aid"], seat in plan["hinder"], not trust)
    art, alias = persona["portrait"], persona["character"]
    return html(
        '<li id="member-{}" class="{}">{}{}</li>',
        seat,
        "rolling" if rolling else "spotlit" if is_lit else "",
        _who(seat, name, art, trust, alias, adjectives(persona), rolling, away),
        beside,
    )


def _adjectives(roller: Member, plan: Plan) -> Html:
    words = zip(roller["sheet"]["adjectives"], roller["persona"]["adjectives"])
    chips = [
        button(text, "roll.adjective", index, "chip", word in plan["adjectives"])
        for index, (word, text) in enumerate(words)
    ]
    return html(
        '<div class="adjectives" role="group" aria-labelledby="which-help">'
        + '<small id="which-help">{}</small>{}</div>',
        _("Which adjectives help?"),
        chips,
    )


def crew(view: TableView, plan: Plan | None, calls: list[Html]) -> Html:
    """Any `calls` share the heading's row, as a phone has no other to spare."""
    members, scene = view["crew"], view["scene"]
    lit = [] if plan else spotlit(view)
    hint = ""
    if scene and scene["calls"] and lit == scene["calls"] and members[lit[0]]["sheet"]["character"]:
        persona = members[lit[0]]["persona"]
        hint = _("{character} is {name}", character=persona["character"], name=persona["name"])
    elif lit and calls:
        hint = _("Next: {name}", name=members[lit[0]]["name"])
    elif lit:
        hint = _("{name} has waited longest", name=members[lit[0]]["name"])
    return html(
        '<div class="crew"><div class="heading {}">'
        + '<h2 id="who-rolls">{}</h2><small>{}</small>{}</div>'
        + '<ul class="{}">{}</ul>{}</div>',
        "crowded" if len(calls) > 1 else "",
        _("Who rolls?"),
        hint,
        "" if plan else calls or rule("mech", _("Rules: rolling")),
        "six" if len(members) == MAX_PLAYERS else "",
        [_member(view, seat, plan, seat in lit) for seat in range(len(members))],
        _adjectives(members[plan["seat"]], plan) if plan else "",
    )
