"""The play screen for someone alone: one passage, and then a few large choices."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.refs import word_text
from capers.language import _, ngettext, sentences
from capers.rules.dice import success_ways
from capers.rules.verdicts import yet_to_aid
from capers.session.views.secrets import CARD_NAMES
from capers.ui.art import picture, trust_tokens
from capers.ui.briefing import heist_title
from capers.ui.controls import move_button
from capers.ui.markup import Html, html, joined, tag
from capers.ui.play.meters import meters
from capers.ui.play.moments import backdrop, moment_of
from capers.ui.play.roll import stakes, throw_button
from capers.ui.play.stage import line_of, stage, threads
from capers.ui.play.ways import KNACKS, bid_line, face, sway_line
from capers.ui.words import dice_count, named, percent

if TYPE_CHECKING:
    from capers.session.views import Move, Plan, Story, TableView
    from capers.session.views.story import Alone
    from capers.ui.context import PlayerContext

# Translators: how guilty the player's moves have made them look, from not at all to very.
SUSPICION = (
    _("The crew trusts you"),
    _("The crew has noticed you"),
    _("The crew is watching you"),
    _("The crew is sure that it is you"),
)
REPLIES = (_("Answer honestly"), _("Change the subject"), _("Let a secret slip"))
STANCES = {"aid": _("Aid"), "hinder": _("Hinder"), "stand_by": _("Stand by")}


def _odds(pool: int, needed: int) -> str:
    pool = max(0, pool)
    return dice_count(pool) + " · " + percent(success_ways(pool, needed), 1 << pool)


def _task(pool: int, needed: int) -> str:
    """With no chance given, as nobody has aided yet."""
    return dice_count(pool) + " · " + _("Need {count}", count=needed)


def _two_lines(label: object, detail: object) -> Html:
    return html("<span>{}</span> <small>{}</small>", label, detail)


def _way(view: TableView, alone: Alone, number: int) -> Html:
    scene, pool = view["scene"], alone["pools"][alone["roller"]][number]
    assert scene
    if not scene["ways"]:
        return _two_lines(_("Go for it"), _task(pool, scene["needed"]))
    way = scene["ways"][number]
    knack = KNACKS[way["knack"]] + " · " if way["knack"] else ""
    return face(way, knack + _task(pool, way["needed"]))


def _send(view: TableView, alone: Alone, seat: int) -> Html:
    scene, member = view["scene"], view["crew"][seat]
    assert scene
    needs = [way["needed"] for way in scene["ways"]] or [scene["needed"]]
    best = max(
        [(success_ways(p, n) / (1 << p), p - n, p, n) for p, n in zip(alone["pools"][seat], needs)]
    )
    label = _("Do it yourself") if seat == alone["seat"] else _("Send {name}", name=member["name"])
    return _two_lines(label, _task(best[2], best[3]))


def _buy_off(view: TableView, alone: Alone, payers: list[int]) -> Html:
    yours = payers.count(alone["seat"])
    others = named(view, sorted(set(payers) - {alone["seat"]}))
    price = ngettext("You pay {n} token.", "You pay {n} tokens.", yours) if yours else ""
    chipping_in = _("Chipping in: {names}.", names=others) if others else ""
    return _two_lines(_("Buy off Escalation"), sentences([price, chipping_in]))


def _label(view: TableView, story: Story, alone: Alone, move: Move) -> object:
    name, numbers = move
    plan = view["plan"]
    if plan:
        pool = 1 + len(plan["adjectives"]) + len(set(plan["aid"]) - {alone["seat"]})
        pool -= len(set(plan["hinder"]) - {alone["seat"]})
        return _two_lines(
            STANCES[name], _odds(pool + (name == "aid") - (name == "hinder"), plan["needed"])
        )
    if name == "way":
        return _way(view, alone, numbers[0])
    if name == "send":
        return _send(view, alone, numbers[0])
    if name == "buy_off":
        return _buy_off(view, alone, numbers)
    if name == "route":
        return story["routes"][numbers[0]]
    if name == "learn":
        return word_text(alone["lessons"][numbers[1]])
    return REPLIES[numbers[0]] if name == "reply" else _("Go on")


def _plan(view: TableView, story: Story, alone: Alone, plan: Plan) -> Html:
    scene, roller = view["scene"], view["crew"][plan["seat"]]
    way = scene["ways"][story["way"]]["text"] if scene and story["way"] >= 0 else _("Go for it")
    words = zip(roller["sheet"]["adjectives"], roller["persona"]["adjectives"])
    helping = [tag("mark", text + " +1") for ref, text in words if ref in plan["adjectives"]]
    title = _("{name} tries: {way}", name=roller["name"], way=way)
    marks = {"aid": "+1", "gesture": "+1", "hinder": "−1", "alibi": "−1"}
    said = [
        tag('div class="stance"', line_of(view, line), tag("b", marks.get(line["kind"], "")))
        for line in story["said"]
        if line["speaker"] != [alone["seat"]]
    ]
    need = tag("mark", _("Need {count}", count=plan["needed"]))
    attempt = tag('p class="attempt"', tag("b", title), " ", need, helping)
    return joined(attempt, said, stakes(view, plan))


def _question(view: TableView, story: Story, alone: Alone) -> str:
    """What is being asked, with its rule the first time that it matters."""
    kind, tally, roll = view["step"]["kind"], story["tally"], view["last_roll"]
    if kind == "scene" and alone["roller"] != alone["seat"]:
        is_grab = view["scene"] and view["scene"]["act"] in ("grab", "again")
        has_offered = any(bid["said"] for bid in story["bids"])
        is_overruled = is_grab and has_offered and alone["suspicion"] == len(SUSPICION) - 1
        reason = _("The crew no longer lets you choose who goes.") if is_overruled else ""
        has_ways = view["scene"] and view["scene"]["ways"]
        return sentences([reason, _("Which way do you urge?") if has_ways else ""])
    if kind == "scene":
        rule = _("You roll one die, and one more for each adjective that suits the way.")
        return sentences([_("Your turn. What do you do?"), "" if view["rolls"] else rule])
    if kind == "stance" and not view["crew"][alone["seat"]]["trust"]:
        return _("You have no Trust Token to spend.")
    if kind == "stance" and not (view["crew"][alone["seat"]]["aids"] or view["rolls"] > 2):
        return _(
            "Aid gives them your token, and a die. Hinder spends the token to take a die away."
        )
    if kind == "throw" and not view["rolls"]:
        return _(
            "Each 4, 5 or 6 is a success. Anyone who aids you adds a die, and you keep the token."
        )
    if kind == "who":
        return _("Who goes? Success steals the Lemon, and ends the game.")
    if kind == "learn":
        return _("Three failures in a row! Learn an adjective. A third Escalation ends the heist.")
    if view["moment"] == "lost" and roll and tally["failure"] == 1:
        return _("Three failures in a row bring an Escalation. Play on!")
    return ""


def _standing(view: TableView, alone: Alone, card: str) -> Html:
    """How the night is going: a Friend of All wants aid, and anyone else wants to be trusted."""
    seat = alone["seat"]
    if card != "friend_of_all":
        return html(
            '<span class="level-{}">{}</span>', alone["suspicion"], SUSPICION[alone["suspicion"]]
        )
    aloof = yet_to_aid(seat, view["crew"][seat]["aided_by"], [False] * len(view["crew"]))
    if aloof:
        return tag("span", _("Yet to aid you: {names}", names=named(view, aloof)))
    return tag("span", _("Everyone has aided you"))


def _company(view: TableView, alone: Alone, card: str) -> Html:
    members = [
        html(
            '<li class="{}">{}<b>{}</b>{}</li>',
            "you" * (seat == alone["seat"]),
            picture(member["persona"]["portrait"]),
            member["name"],
            trust_tokens(member["trust"]),
        )
        for seat, member in enumerate(view["crew"])
    ]
    name = view["crew"][alone["seat"]]["name"]
    return html(
        '<ul class="company">{}</ul><p class="standing"><span>{}</span> {}</p>',
        members,
        _("You are {name}: {card}", name=name, card=CARD_NAMES[card]),
        _standing(view, alone, card),
    )


def gamebook(context: PlayerContext) -> Html:
    view = context.table
    story, plan, step, scene = view["story"], view["plan"], view["step"], view["scene"]
    assert story and story["alone"]
    alone = story["alone"]
    passage = [stage(view)]
    if plan:
        passage.append(_plan(view, story, alone, plan))
    else:
        bids = [bid for bid in story["bids"] if alone["roller"] in (-1, bid["seat"])]
        passage.append(threads(view))
        if step["kind"] == "who":
            passage += [line_of(view, line) for bid in bids for line in bid["said"]]
        elif scene and step["kind"] == "scene":
            passage += [sway_line(scene["ways"])] + [bid_line(view, bid) for bid in bids]
    choices = [
        throw_button(plan, can_change=False)
        if plan and move[0] == "throw"
        else move_button(
            _label(view, story, alone, move), move, "main" * (move[0] == step["suggested"])
        )
        for move in step["moves"]
    ]
    question = _question(view, story, alone)
    return html(
        '<div class="tracker gamebook {}">{}{}{}'
        + '<div class="story" id="passage" tabindex="-1">{}</div>'
        + '<div class="dock below {}">{}{}</div></div>',
        "fresh " + moment_of(view) if context.is_fresh else "",
        backdrop(view, tag("h1", heist_title(view["heist"]))),
        meters(view, True, ("evidence",)),
        _company(view, alone, context.player["hand"]["card"]),
        passage,
        "to-" + step["kind"],
        tag('p class="tip"', question) if question else "",
        choices,
    )
