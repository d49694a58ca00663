"""A Win Condition card. All have one layout, one set of colours and about as many words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.rules.deck import CARDS, COMBINATIONS
from capers.session.views.secrets import note_text, option_picked, options_for, pick_text
from capers.ui.art import picture
from capers.ui.briefing import briefing_lines
from capers.ui.controls import button
from capers.ui.markup import Html, html, tag

if TYPE_CHECKING:
    from capers.session.views.secrets import Hand

GOALS = {
    "straight_laced": "You win if the crew steals the Lemon. There is no catch and no small print. "
    + "Roll well, spend your Trust wisely, and watch for anyone who keeps getting in the way.",
    "traitor": "You win if the heist fails and no Detective names you at the end. "
    + "Hinder rolls, waste Trust and fail with style, but always have an innocent excuse.",
    "detective": "You win if the crew steals the Lemon and you then name every Traitor, "
    + "or rightly say that there are none. Watch who hinders, and who never helps.",
    "friend_of_all": "You win if the crew steals the Lemon and every other player has aided you "
    + "with a Trust Token at least once. Take on hard rolls, and ask everyone nicely.",
    "nihilist": "You win if you never say the name of your own species once the story has begun. "
    + "It does not matter to you what becomes of the heist, or of anything else.",
    "multihat": "Either hat can win. Detective: get the Lemon, name the Traitors. Friend: get it, "
    + "aided by all. Traitor: foil it, unnamed. Nihilist: never name your species.",
    COMBINATIONS[0]: "You win if the crew steals the Lemon and either you name every Traitor "
    + "(or rightly say that there are none), or every other player has aided you.",
    COMBINATIONS[1]: "You win if you never say the name of your species once the story begins, "
    + "or if the crew steals the Lemon and you name exactly the Traitors, if any.",
    COMBINATIONS[2]: "You win if you never say the name of your species once the story begins, "
    + "or if the heist fails and no Detective names you as a Traitor at the end.",
}


def goal(hand: Hand) -> str:
    return GOALS.get(hand["pick"], GOALS[hand["card"]])


def pick_label(hand: Hand) -> str:
    return "Your hats" if hand["card"] == "multihat" else "Your motive"


def secret_note(hand: Hand) -> str:
    return " ".join(briefing_lines(hand["twist"])) or note_text(hand)


def _face(hand: Hand, lower_half: Html) -> Html:
    return html(
        '<div class="face-up">{}<h2 id="secret-start">{}</h2><p class="goal">{}</p>{}</div>',
        picture(hand["card"]),
        CARDS[hand["card"]],
        goal(hand),
        lower_half,
    )


def card_to_pick_from(hand: Hand, seat: int) -> Html:
    options = [
        button(text, "deal.pick", f"{seat}/{index}") for index, text in enumerate(options_for(hand))
    ]
    title = tag("h3", pick_label(hand) + ": pick one")
    return _face(hand, tag('div class="options"', title, options))


def card_with_note(hand: Hand) -> Html:
    return _face(
        hand,
        html(
            '<dl><dt>{}</dt><dd class="pick">{}</dd><dt>Your secret</dt><dd>{}</dd></dl>',
            pick_label(hand),
            pick_text(hand["pick"]) if hand["pick"] else "Whatever you like",
            secret_note(hand),
        ),
    )


def card_lines(hand: Hand) -> list[str]:
    """The card as plain text, for a message or a QR code."""
    lines = [f"Your card: {CARDS[hand['card']]}", goal(hand)]
    if option_picked(hand) is not None:
        lines.append(f"{pick_label(hand)}: {pick_text(hand['pick'])}")
    return lines + ["Your secret: " + secret_note(hand)]
