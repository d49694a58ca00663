"""Six cards to read aloud, which teach the game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.rules.dice import count_successes
from capers.ui.art import picture, rolled_dice
from capers.ui.briefing import briefing
from capers.ui.controls import button, link, signed
from capers.ui.heist_picture import heist_picture
from capers.ui.layout import aside, dock, heading, row, who
from capers.ui.markup import NOTHING, Html, html, joined, tag
from capers.ui.words import character, successes

if TYPE_CHECKING:
    from capers.rules.heist import Heist
    from capers.session.views import Member
    from capers.ui.context import Context

# Each card's title, its pictures, and its words. The heist's card has the briefing instead.
# Translators: the GM reads these six cards aloud. Keep them short, and never name the species.
CARDS = (
    (
        _("The job"),
        ("lemon",),
        _(
            "You are a crew of strangers with one goal: steal the Awesome Lemon, which makes the "
            "best bath in the world. Say what you do, and I will say what happens."
        ),
    ),
    (_("The heist"), (), ""),
    (
        _("Dice"),
        (),
        _(
            "When it is risky, roll one die, plus one for each of your adjectives that helps. "
            "Every 4, 5 or 6 is a success. Harder tasks need more of them."
        ),
    ),
    (
        _("Trust"),
        ("trust", "trust"),
        _(
            "You each have two Trust Tokens. When someone else rolls, give them one to add a "
            "die. Or hinder them: that takes a die away, and your token is gone for good."
        ),
    ),
    (
        _("Traitors"),
        ("traitor", "detective"),
        _(
            "Why hinder? Because some of you may be Traitors, who want the heist to fail. Or "
            "none of you. Your secret card says how you win. At the end, Detectives accuse."
        ),
    ),
    (
        _("How to lose"),
        ("escalation",) * 3,
        _(
            "Three failed rolls in a row bring an Escalation, and teach you each an adjective. "
            "At three Escalations, the heist fails. It also fails if no Trust is left. So get "
            "that Lemon first!"
        ),
    ),
)
HEIST_CARD, DICE_CARD, LAST = 1, 2, len(CARDS) - 1
FACES = [1, 2, 3, 4, 5, 6]


def _dice_to_try(faces: list[int]) -> Html:
    again = button(signed("dice", _("Try a roll")), "story.try_dice", "", "again")
    count = successes(count_successes(faces)) if faces else ""
    # A new id makes new dice, which tumble in.
    return html(
        '<div class="try fresh"><p class="dice" id="try-{}">{}</p><p role="status">{}</p>{}</div>',
        "".join([str(face) for face in faces]),
        rolled_dice(faces or FACES),
        count,
        again,
    )


def _introductions(crew: list[Member]) -> Html:
    cast = [who(member, character(member["persona"])) for member in crew]
    return joined(
        tag("p", _("First, go round: who are you playing?")), tag('div class="cast"', cast)
    )


def _card(number: int, heist: Heist, faces: list[int], crew: list[Member]) -> Html:
    title, pictures, words = CARDS[number]
    art, text = tag('p class="emblems"', [picture(name) for name in pictures]), tag("p", words)
    if crew and not number:
        art, text = NOTHING, joined(text, _introductions(crew))
    if number == HEIST_CARD:
        art, text = heist_picture(heist), briefing(heist)
    return html(
        '<div class="lesson"><h2>{} <small>{}</small></h2>{}<div class="words">{}</div></div>',
        title,
        _("{count} of {most}", count=number + 1, most=len(CARDS)),
        _dice_to_try(faces) if number == DICE_CARD else art,
        text,
    )


def on_stage(number: int, heist: Heist) -> Html:
    """A card as the table screen shows it, while the GM reads it out."""
    title, pictures, words = CARDS[min(number, LAST)]
    art = rolled_dice(FACES) if number == DICE_CARD else [picture(name) for name in pictures]
    text = briefing(heist) if number == HEIST_CARD else tag("p", words)
    return tag('div class="obstacle opening"', tag("h2", title, tag("span", art)), text)


def _turning(address: str, number: int, leave: Html, finish: Html) -> Html:
    if number == LAST:
        return dock(finish)
    return dock(leave, button(_("Next card"), "story.turn_card", f"{address}/{number + 1}", "main"))


def opening(context: Context) -> Html:
    """Before the story begins, or read again during it."""
    number, view = min(max(context.number, 0), LAST), context.table
    if view["phase"] == "play":
        back = _("Back to the game")
        leave, finish = link(back, "play"), link(back, "play", "main")
    else:
        begin = _("Begin the story")
        leave, finish = button(begin, "deal.begin"), button(begin, "deal.begin", "", "main")
    is_handed_over = context.number < 0
    secrets = link(signed("eye", _("See the cards and the twist")), "play/secrets", "quiet")
    return joined(
        heading(_("Pass to the GM") if is_handed_over else _("Read this out")),
        aside(_("Read these cards out, or skip them.")) if is_handed_over else "",
        _card(number, view["heist"], context.tried, view["crew"]),
        row(secrets) if is_handed_over else "",
        _turning("play/opening", number, leave, finish),
    )


def in_a_minute(number: int, heist: Heist, faces: list[int]) -> Html:
    """The same cards, for someone who has no game yet."""
    number = min(max(number, 0), LAST)
    summary = link(_("Summary"), "summary")
    return joined(
        heading(_("Learn it in a minute")),
        _card(number, heist, faces, []),
        _turning(
            "play/minute",
            number,
            summary,
            joined(summary, link(_("Start playing"), "play", "main")),
        ),
    )
