"""Six cards to read aloud, which teach the game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.books import text_for
from capers.language import _, sentences
from capers.rules.dice import count_successes
from capers.rules.rulings import DEFAULT_HOUSE_RULES
from capers.ui.art import picture, rolled_dice
from capers.ui.briefing import briefing
from capers.ui.controls import button, icon_button, link, signed
from capers.ui.heist_picture import heist_picture
from capers.ui.layout import aside, dock, heading, row, who
from capers.ui.markup import NOTHING, Html, html, joined, tag
from capers.ui.words import character, successes

if TYPE_CHECKING:
    from capers.rules.heist import Heist
    from capers.session.views import Member, TableView
    from capers.ui.context import Context

# Each card's title and its pictures. Its words are in the story's chapter "opening".
CARDS = (
    (_("The job"), ("lemon",)),
    (_("The heist"), ()),
    (_("Dice"), ()),
    (_("Trust"), ("trust", "trust")),
    (_("Traitors"), ("traitor", "detective")),
    (_("How to lose"), ("escalation",) * 3),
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
    cast = [who(member, member["stand_in"] or character(member["persona"])) for member in crew]
    return joined(
        tag("p", _("First, go round: who are you playing?")), tag('div class="cast"', cast)
    )


def _words(number: int, view: TableView | None) -> str:
    """By this game's house rules; or by the usual ones, with no game."""
    rules = view["house_rules"] if view else DEFAULT_HOUSE_RULES
    ids: tuple[list[str], ...] = (
        ["job_no_gm" if view and not view["has_gm"] else "job"],
        [],
        ["dice"] + (["dice_paper"] if view else []),
        ["trust_" + rules["aid"]] + (["trust_coins"] if view else []),
        ["traitors"],
        ["streak_" + rules["streak"], "buy_off_" + rules["buy_off"], "losing"],
    )
    return sentences([text_for("opening/" + id_) for id_ in ids[number]])


def _card(number: int, heist: Heist, faces: list[int], view: TableView | None) -> Html:
    title, pictures = CARDS[number]
    art = tag('p class="emblems"', [picture(name) for name in pictures])
    text = tag("p", _words(number, view))
    if view and not number:
        art, text = NOTHING, joined(text, _introductions(view["crew"]))
    if number == HEIST_CARD:
        art, text = heist_picture(heist), briefing(heist)
    return html(
        '<div class="lesson"><h2>{} <small>{}</small></h2>{}<div class="words">{}</div></div>',
        title,
        _("{count} of {most}", count=number + 1, most=len(CARDS)),
        _dice_to_try(faces) if number == DICE_CARD else art,
        text,
    )


def on_stage(number: int, view: TableView) -> Html:
    """A card as the table screen shows it, while it is read out."""
    number = min(number, LAST)
    title, pictures = CARDS[number]
    art = rolled_dice(FACES) if number == DICE_CARD else [picture(name) for name in pictures]
    text = briefing(view["heist"]) if number == HEIST_CARD else tag("p", _words(number, view))
    return tag('div class="obstacle opening"', tag("h2", title, tag("span", art)), text)


def _turning(address: str, number: int, leave: Html, finish: Html) -> Html:
    last = icon_button("back", _("Previous card"), "story.turn_card", f"{address}/{number - 1}")
    onward = button(_("Next card"), "story.turn_card", f"{address}/{number + 1}", "main")
    return dock(last if number else "", finish if number == LAST else joined(leave, onward))


def opening(context: Context) -> Html:
    """Before the story begins, or read again during it."""
    number, view = min(max(context.number, 0), LAST), context.table
    if view["phase"] == "play":
        back = _("Back to the game")
        leave, finish = link(back, "play"), link(back, "play", "main")
    else:
        leave, finish = [
            button(_("Begin the story"), "deal.begin", "", kind, move="begin")
            for kind in ("", "main")
        ]
    is_handed_over = context.number < 0 and view["has_gm"]
    secrets = link(signed("eye", _("See the cards and the twist")), "play/secrets", "quiet")
    title = _("Read this out") if view["has_gm"] else _("Take turns to read")
    return joined(
        heading(_("Pass to the GM") if is_handed_over else title),
        aside(_("Read these cards out, or skip them.")) if is_handed_over else "",
        _card(number, view["heist"], context.tried, view),
        row(secrets) if is_handed_over else "",
        _turning("play/opening", number, leave, finish),
    )


def in_a_minute(number: int, heist: Heist, faces: list[int]) -> Html:
    """The same cards, for someone who has no game yet."""
    number = min(max(number, 0), LAST)
    summary = link(_("Summary"), "summary")
    finish = joined(summary, link(_("Start playing"), "play", "main"))
    return joined(
        heading(_("Learn it in a minute")),
        _card(number, heist, faces, None),
        _turning("play/minute", number, summary, finish),
    )
