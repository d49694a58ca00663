"""What the table is hearing now: the scene, the dice, and what came of them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _, sentences
from capers.rules.heist import lines_of
from capers.ui.art import picture, real_dice, rolled_dice
from capers.ui.briefing import briefing
from capers.ui.controls import labelled
from capers.ui.layout import note
from capers.ui.markup import NOTHING, Html, html, joined, tag
from capers.ui.words import cast_line, difficulty, help_lines, named, payment_line, successes

if TYPE_CHECKING:
    from capers.rules.heist import Heist
    from capers.session.views import TableView
    from capers.session.views.story import LineView, SceneView

GETTING_IN, INSIDE, TWIST, GRAB = (
    _("Getting in"),
    _("Past the guards"),
    _("The twist"),
    _("The grab"),
)
ACTS = {
    "outside": GETTING_IN,
    "in": GETTING_IN,
    "guards": INSIDE,
    "pair": INSIDE,
    "then": INSIDE,
    "turn": TWIST,
    "twist": TWIST,
    "grab": GRAB,
    "again": GRAB,
}
BEATS = {"plan": _("The plan"), "breather": _("A breather"), "motives": _("Nearly there")}
# What a roll brings besides its own outcome.
REMARKS = ("aided_won", "aided_lost", "hindered_won", "hindered_lost", "mishap")


def _caption(view: TableView, title: str, detail: str = "") -> Html:
    story = view["story"]
    if story and story["reader"]:
        detail = _("{name} reads", name=named(view, story["reader"]))
    return html('<p class="caption"><b>{}</b> <span>{}</span></p>', title, detail)


def line_of(view: TableView, line: LineView, look: str = "") -> Html:
    """A player's own words stand beside their face."""
    if not line["speaker"]:
        return html('<p class="{}">{}</p>', look, line["text"])
    member = view["crew"][line["speaker"][0]]
    return html(
        '<p class="speech {}">{}<span><b>{}</b> {}</span></p>',
        "against" if line["kind"] in ("hinder", "alibi") else "",
        picture(member["persona"]["portrait"]),
        member["name"],
        _("“{words}”", words=line["text"]),
    )


def scene_card(view: TableView, scene: SceneView, is_played: bool) -> Html:
    story, title = view["story"], _("Obstacle")
    if story and scene["act"]:
        message = _("{act} · {number} of {all}")
        title = message.format(act=ACTS[scene["act"]], number=story["step"], all=story["scenes"])
    lead_in, follow_up = (
        (story["lead_in"], story["follow_up"]) if story and not view["plan"] else ([], [])
    )
    hardness = labelled(difficulty(scene["needed"]), successes(scene["needed"]))
    return html(
        '<div class="obstacle {}">{}{}<p data-scene>{}</p>{}</div>',
        "played" if is_played else "new long" if lead_in or follow_up else "new",
        _caption(view, title, "" if story and scene["ways"] else hardness),
        [line_of(view, line, "lead-in") for line in lead_in if line["kind"] != "trail"],
        sentences([line["text"] for line in lead_in if line["kind"] == "trail"] + [scene["text"]]),
        [line_of(view, line, "lead-in") for line in follow_up],
    )


def handful(pool: int) -> str:
    """The class that sizes a roll's dice."""
    return "many" if pool > 7 else "several" if pool > 3 else "few" if pool else "none"


def last_roll(view: TableView) -> Html:
    roll = view["last_roll"]
    if roll is None:
        return NOTHING
    name, pool = view["crew"][roll["seat"]]["name"], roll["pool"]
    count = _(
        "{successes}, {needed} needed.",
        successes=successes(roll["successes"]),
        needed=roll["needed"],
    )
    dice = rolled_dice(roll["faces"]) if roll["faces"] else real_dice(pool, roll["successes"])
    escalation = tag("b", _("The losing streak brings an Escalation!"))
    # A new id makes new dice, which tumble in even if they match the last ones.
    return html(
        '<div class="result {}" id="result-{}"><p class="dice {}">{}</p>'
        + "<div><h2>{}</h2><p>{} {}</p></div></div>",
        "won" if roll["won"] else "lost",
        view["rolls"],
        handful(pool),
        dice if pool else _("No dice to roll"),
        _("{name} succeeds!", name=name) if roll["won"] else _("{name} fails", name=name),
        sentences([count] + help_lines(view, roll)),
        escalation if view["moment"] == "escalated" and not view["story"] else "",
    )


def outcome(view: TableView, lines: list[LineView]) -> Html:
    """A remark on who helped or hindered runs on from the outcome, as it is read."""
    shown: list[Html] = []
    for place, line in enumerate(lines):
        remarks = []
        for after in lines[place + 1 :]:
            if after["kind"] not in REMARKS:
                break
            remarks.append(after["text"])
        if line["speaker"]:
            shown.append(line_of(view, line))
        elif line["kind"] not in REMARKS or not shown:
            look = "alarm" if line["kind"] in ("alarm", "parting") else ""
            template = '<p class="outcome {}">{} <span>{}</span></p>'
            shown.append(html(template, look, line["text"], sentences(remarks)))
    return html('<div id="outcome-{}">{}</div>', view["rolls"], shown) if shown else NOTHING


def twist_card(passage: str, heist: Heist, caption: object = "") -> Html:
    """A passage says what the twist is, and then only a true location is left to name."""
    lines = lines_of(heist, ("true_location",) if passage else ("twist", "true_location"))
    return tag(
        'div class="obstacle telling"', caption, passage and tag("p", passage), briefing(lines)
    )


def threads(view: TableView) -> Html:
    held = view["story"]["threads"] if view["story"] else []
    template = '<li class="{} {}" data-thread>{}</li>'
    items = [html(template, each["kind"], "new" * each["is_new"], each["text"]) for each in held]
    return (
        html('<ul class="threads" aria-label="{}">{}</ul>', _("With you"), items)
        if held
        else NOTHING
    )


def stage(view: TableView) -> Html:
    """Empty before the first scene or roll. While a roll is planned, only the scene stays."""
    scene, story, moment = view["scene"], view["story"], view["moment"]
    passage = story["passage"] if story else []
    card = (
        scene_card(view, scene, view["scene_rolls"] > 0 and not view["plan"]) if scene else NOTHING
    )
    if view["plan"]:
        return card
    if moment == "twist":
        words, caption = sentences([line["text"] for line in passage]), _caption(view, TWIST)
        return joined(twist_card(words, view["heist"], caption if story else ""), card)
    if moment in BEATS and story:
        lines = [line_of(view, line, line["kind"].split("_")[0]) for line in passage]
        template = '<div class="obstacle new beat" id="beat-{}">{}{}</div>'
        return html(template, len(story["asked"]), _caption(view, BEATS[moment]), lines)
    news = NOTHING
    if moment == "bought_off":
        news = note(payment_line(view, view["last_paid"], view["escalation"]))
    elif moment == "joined":
        news = note(cast_line(view["crew"][-1]["persona"]))
    elif moment in ("won", "lost", "escalated"):
        news = last_roll(view)
    return joined(card, news, outcome(view, passage))
