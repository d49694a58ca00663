"""The story of the night, to read, copy or print."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.refs import word_text
from capers.language import _, listed, ngettext, sentences
from capers.rules.heist import PUBLIC_LINES, lines_of
from capers.session.views.secrets import CARD_NAMES
from capers.ui.briefing import briefing_lines, heist_title
from capers.ui.controls import button, link, signed
from capers.ui.ending.verdicts import winners_line
from capers.ui.heist_picture import heist_picture
from capers.ui.layout import credit, dock, panel
from capers.ui.markup import Html, html, tag
from capers.ui.words import (
    cast_line,
    chance_of,
    dice_count,
    ending_line,
    help_lines,
    longest_shot,
    named,
    percent_of,
    quoted,
)

if TYPE_CHECKING:
    from capers.session.views import Roll, TableView
    from capers.session.views.log import Log
    from capers.session.views.tale import Happening
    from capers.ui.context import Context


def _attempt(view: TableView, roll: Roll, way: str, times: int) -> list[str]:
    name, words = named(view, [roll["seat"]]), [word_text(word) for word in roll["adjectives"]]
    if way and roll["won"]:
        line = _("{name} chose “{way}”, and it worked.", name=name, way=way)
    elif way:
        line = _("{name} chose “{way}”, and it went wrong.", name=name, way=way)
    elif not roll["won"]:
        line = ngettext(
            "{name} tried, and failed.", "{name} tried {n} times, and failed.", times, name=name
        )
    elif words:
        line = _("{name} pulled it off ({adjectives}).", name=name, adjectives=listed(words))
    else:
        line = _("{name} pulled it off.", name=name)
    return [line] + help_lines(view, roll)


def _lone_failure(happening: Happening) -> object:
    """Equal for rolls that are told as one: a player's failures in a row, with nothing between."""
    roll, way, _why = happening[1] if happening[0] == "roll" else (None, "", "")
    return roll and not (way or roll["won"] or roll["aid"] or roll["hinder"]) and (roll["seat"],)


def _paragraph(view: TableView, happenings: list[Happening]) -> str:
    lines, times = [], 1
    for place, (kind, detail) in enumerate(happenings):
        after = happenings[place + 1 : place + 2]
        if kind == "line":
            lines.append(quoted(view, detail))
        elif kind == "route":
            lines.append(_("The crew chose: “{way}”.", way=detail))
        elif kind == "twist" and not after:
            lines += briefing_lines(lines_of(detail, ("twist",)), False)
        elif kind == "bought_off":
            lines.append(_("The crew spent Trust to buy off an Escalation."))
        elif (
            after
            and _lone_failure(after[0])
            and _lone_failure(after[0]) == _lone_failure((kind, detail))
        ):
            times += 1
        elif kind == "roll":
            lines += _attempt(view, detail[0], detail[1], times) + [detail[2]]
            times = 1
    if happenings[0][0] == "twist":
        lines += briefing_lines(lines_of(happenings[0][1], ("true_location",)), False)
    return sentences(lines)


def _notable(view: TableView, label: str, roll: Roll) -> str:
    if roll["won"]:
        message = _("{label}: {name} succeeded with {dice}, needing {needed} (chance: {chance}).")
    else:
        message = _("{label}: {name} failed with {dice}, needing {needed} (chance: {chance}).")
    return message.format(
        label=label,
        name=named(view, [roll["seat"]]),
        dice=dice_count(roll["pool"]),
        needed=roll["needed"],
        chance=percent_of(roll),
    )


def _key_rolls(view: TableView, rolls: list[Roll]) -> list[str]:
    if not rolls:
        return [_("Not one die was rolled.")]
    won = len([roll for roll in rolls if roll["won"]])
    lines = [
        ngettext(
            "{n} roll: {won} won, {lost} lost.",
            "{n} rolls: {won} won, {lost} lost.",
            len(rolls),
            won=won,
            lost=len(rolls) - won,
        )
    ]
    lucky = longest_shot(rolls)
    unlucky = [roll for roll in rolls[:-1] if not roll["won"] and chance_of(roll) >= 0.5]
    if lucky:
        lines.append(_notable(view, _("Longest shot"), lucky))
    if unlucky:
        lines.append(_notable(view, _("Worst luck"), max(unlucky, key=chance_of)))
    last = _("The grab") if rolls[-1]["grab"] else _("Last roll")
    return lines + [_notable(view, last, rolls[-1])]


def _unmasked(view: TableView, rolls: list[Roll]) -> list[str]:
    paragraphs = []
    for reveal in view["reveals"]:
        seat = reveal["seat"]
        victims = sorted({roll["seat"] for roll in rolls if seat in roll["hinder"]})
        lines = []
        # A Multihat may lose with one role and win with the other.
        for won in (False, True):
            frame = _("{name} won as {card}.") if won else _("{name} lost as {card}.")
            roles = [CARD_NAMES[why["role"]] for why in reveal["reasons"] if why["won"] == won]
            if roles:
                lines.append(frame.format(name=named(view, [seat]), card=listed(roles)))
        if reveal["motive"]:
            lines.append(_("Motive: “{motive}.”", motive=reveal["motive"]))
        if victims:
            lines.append(_("Hindered {names}.", names=named(view, victims)))
        if reveal["accuses"]:
            lines.append(_("Accused {names}.", names=named(view, reveal["accuses"])))
        paragraphs.append(sentences(lines))
    return paragraphs + [winners_line(view)]


def chapters(view: TableView, log: Log) -> list[tuple[str, list[str]]]:
    """Each has a title and its paragraphs."""
    rolls, tale = log.rolls(), [each for each in log.tale() if each] if view["story"] else []
    night = [text for text in [_paragraph(view, each) for each in tale] if text]
    # A twist that was told has its place in the story.
    heist = (
        lines_of(view["heist"], PUBLIC_LINES)
        if night and "twist" in view["as_told"]
        else view["heist"]
    )
    return [
        (_("The heist"), [sentences(briefing_lines(heist, False))]),
        (_("The crew"), [cast_line(member["persona"]) for member in view["crew"]]),
        (_("What happened"), night + [ending_line(view)]),
        (_("Key rolls"), _key_rolls(view, rolls)),
        (_("The verdicts"), _unmasked(view, rolls)),
    ]


def recap(context: Context) -> Html:
    view = context.table
    story = [
        html("<div><h2>{}</h2>{}</div>", title, [tag("p", line) for line in lines])
        for title, lines in chapters(view, context.log)
    ]
    return panel(
        heist_title(view["heist"]),
        heist_picture(view["as_told"], view["escalation"], view["ending"]),
        tag('div class="recap"', story, credit()),
        dock(
            button(signed("print", _("Print")), "page.print", "", "tool"),
            link(signed("share", _("Poster")), "play/poster", "tool"),
            button(signed("copy", _("Copy the recap")), "chat.recap", "", "main"),
        ),
    )
