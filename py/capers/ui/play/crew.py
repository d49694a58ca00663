"""The crew on the play screen. It is also the form for a roll, so it never leaves the screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.session.views import is_legal
from capers.ui.art import picture, trust_tokens
from capers.ui.controls import labelled, move_button
from capers.ui.markup import NOTHING, Html, html, joined, remembered, tag
from capers.ui.words import COMMA

if TYPE_CHECKING:
    from capers.session.views import Member, Plan, TableView


def flights(view: TableView, seat: int) -> Html:
    """The last roll's tokens, which drop in on the roller for aid, and fly off for hindrance."""
    roll = view["last_roll"]
    if roll is None or view["moment"] not in ("won", "lost", "escalated"):
        return NOTHING
    kind = (
        "to-gm"
        if seat in roll["hinder"]
        else "to-roller"
        if seat == roll["seat"] and roll["aid"]
        else ""
    )
    template = '<span class="flight {}" id="flight-{}-{}">{}</span>'
    return html(template, kind, view["rolls"], seat, picture("trust")) if kind else NOTHING


def spotlit(view: TableView) -> list[int]:
    """Whoever the scene calls on, or whose turn it is. At the grab it is nobody."""
    scene, story = view["scene"], view["story"]
    if story is None:
        return scene["calls"] if scene else []
    return [bid["seat"] for bid in story["bids"]] or story["spotlight"]


@remembered
def _who(
    seat: int,
    name: str,
    art: str,
    trust: int,
    alias: str,
    words: tuple[tuple[str, bool], ...],
    rolling: bool,
    away: bool,
) -> Html:
    """`words` has each adjective, and whether it suits the way that is chosen."""
    listing = [
        joined(COMMA if n else "", tag("mark", w) if suits else w)
        for n, (w, suits) in enumerate(words)
    ]
    label = html(
        "{}<b>{}</b> {} <i>{}</i> <small>{}</small>",
        picture(art),
        name,
        trust_tokens(trust),
        alias,
        _("Away") if away else listing,
    )
    return move_button(label, ("roller", [seat]), "who", rolling, away)


@remembered
def _stances(seat: int, name: str, aids: bool, hinders: bool, is_fixed: bool) -> Html:
    # Translators: verbs, on buttons that are as narrow as a thumb.
    aid, hinder = _("Aid"), _("Hinder")
    return tag(
        'span class="chips"',
        move_button(aid, ("aid", [seat]), "chip", aids, is_fixed, labelled(aid, name)),
        move_button(
            hinder, ("hinder", [seat]), "chip against", hinders, is_fixed, labelled(hinder, name)
        ),
    )


def _member(view: TableView, seat: int, plan: Plan | None, is_lit: bool) -> Html:
    member, story = view["crew"][seat], view["story"]
    persona, name, away = member["persona"], member["name"], member["away"]
    rolling = plan is not None and plan["seat"] == seat
    if plan is None:
        beside = flights(view, seat)
    elif rolling or away:
        beside = _adjectives(member, plan) if rolling else NOTHING
    else:
        is_fixed = not is_legal(view, "aid", seat)
        beside = _stances(seat, name, seat in plan["aid"], seat in plan["hinder"], is_fixed)
    suited = story["suited"][seat] if story and not plan else []
    words = tuple(
        zip(persona["adjectives"], [ref in suited for ref in member["sheet"]["adjectives"]])
    )
    return html(
        '<li id="member-{}" class="{}">{}{}</li>',
        seat,
        "rolling" if rolling else "spotlit" if is_lit else "",
        _who(
            seat,
            name,
            persona["portrait"],
            member["trust"],
            persona["character"],
            words,
            rolling,
            away,
        ),
        beside,
    )


def _adjectives(roller: Member, plan: Plan) -> Html:
    words = zip(roller["sheet"]["adjectives"], roller["persona"]["adjectives"])
    chips = [
        move_button(text, ("adjective", [index]), "chip", word in plan["adjectives"])
        for index, (word, text) in enumerate(words)
    ]
    return html(
        '<div class="adjectives" role="group" aria-labelledby="which-help">'
        + '<small id="which-help">{}</small>{}</div>',
        _("Which adjectives help?"),
        chips,
    )


def _hint(view: TableView, lit: list[int]) -> str:
    scene = view["scene"]
    if not scene or view["scene_rolls"]:
        return ""
    if not lit:
        return _("The crew chooses") if scene["act"] and not scene["spotlight"] else ""
    persona = view["crew"][lit[0]]["persona"]
    if lit == scene["calls"] and persona["character"]:
        return _("{character} is {name}", character=persona["character"], name=persona["name"])
    return _("{name}’s turn", name=persona["name"]) if lit == scene["spotlight"] else ""


def crew(view: TableView, calls: list[Html]) -> Html:
    """Any `calls` share the heading's row, as a phone has no other to spare."""
    members, plan = view["crew"], view["plan"]
    lit = [] if plan else spotlit(view)
    # Adjectives matter while a roller is being chosen, and make way for the outcome afterwards.
    is_choosing = view["step"]["kind"] in ("scene", "plain") or not view["moment"]
    return html(
        '<div class="crew {}"><div class="heading"><h2 id="who-rolls">{}</h2><small>{}</small>{}'
        + '</div><ul class="of-{}">{}</ul></div>',
        "choosing" if is_choosing else "",
        _("Who rolls?"),
        "" if plan else _hint(view, lit),
        calls,
        len(members),
        [_member(view, seat, plan, seat in lit) for seat in range(len(members))],
    )
