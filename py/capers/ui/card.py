"""A Win Condition card. All have one layout, one set of colours and about as many words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.books import note_text
from capers.language import _, sentences
from capers.rules.deck import COMBINATIONS
from capers.session.views.secrets import CARD_NAMES, options_for, pick_text
from capers.ui.art import picture
from capers.ui.briefing import briefing_lines
from capers.ui.controls import labelled, move_button
from capers.ui.layout import secret_heading
from capers.ui.markup import Html, html, tag

if TYPE_CHECKING:
    from capers.session.views.secrets import Hand

# Translators: keep all nine about as long as each other, so that reading time gives nothing away.
GOALS = {
    "straight_laced": _(
        "You win if the crew steals the Lemon. There is no catch and no small print. Take the way "
        "that suits you, volunteer for what you are good at, and aid the rolls that matter."
    ),
    "traitor": _(
        "You win if the heist fails and no Detective names you at the end. Hindering gets noticed. "
        "Choosing a poor way, volunteering for the wrong job and holding back a token may not."
    ),
    "detective": _(
        "You win if the crew steals the Lemon and you then name every Traitor, or rightly say "
        "that there are none. Watch who hinders, who picks long shots, and who sits on tokens."
    ),
    "friend_of_all": _(
        "You win if the crew steals the Lemon and every other player has aided you at least once. "
        "Volunteer for hard rolls, ask everyone nicely, and pass on the Trust that you are given."
    ),
    "nihilist": _(
        "You win if you never say the name of your own species once the story has begun. The heist "
        "is nothing to you. Talk as much as anyone, and have another word ready, such as "
        "“colleague”."
    ),
    "multihat": _(
        "You get two ways to win, and you need only one of them. Pick a pair of roles now, and "
        "this card will spell out what each asks of you. Play so as to keep both open."
    ),
    "detective+friend_of_all": _(
        "First the crew must steal the Lemon. Then you win if you name every Traitor and nobody "
        "else, or if every other player has aided you. Ask for help, and watch who refuses."
    ),
    "detective+nihilist": _(
        "You win if you never name your species in the story. If you slip, you still win if the "
        "Lemon is stolen and you name every Traitor and nobody else. Watch who picks long shots."
    ),
    "traitor+nihilist": _(
        "You win if you never name your species in the story. If you slip, you still win if the "
        "heist fails and no Detective names you. Poor ways, wrong jobs and held tokens go unseen."
    ),
}


def goal(hand: Hand) -> str:
    return GOALS.get(hand["pick"], GOALS[hand["card"]])


def pick_label(hand: Hand) -> str:
    return _("Your hats") if hand["card"] == "multihat" else _("Your motive")


def secret_note(hand: Hand) -> str:
    return sentences(briefing_lines(hand["twist"])) or note_text(hand["note"])


def _face(hand: Hand, lower_half: Html) -> Html:
    return html(
        '<div class="face-up">{}{}<p class="goal">{}</p>{}</div>',
        picture(hand["card"]),
        secret_heading(CARD_NAMES[hand["card"]]),
        goal(hand),
        lower_half,
    )


def card_to_pick_from(hand: Hand, seat: int) -> Html:
    options = [
        move_button(text, ("pick", [seat, index])) for index, text in enumerate(options_for(hand))
    ]
    title = tag("h3", _("{what}: pick one", what=pick_label(hand)))
    return _face(hand, tag('div class="options"', title, options))


def card_with_note(hand: Hand) -> Html:
    return _face(
        hand,
        html(
            '<dl><dt>{}</dt><dd class="pick">{}</dd><dt>{}</dt><dd>{}</dd></dl>',
            pick_label(hand),
            pick_text(hand["pick"]) if hand["pick"] else _("Whatever you like"),
            _("Your secret"),
            secret_note(hand),
        ),
    )


def card_lines(hand: Hand) -> list[str]:
    """The card as plain text, for a message or a QR code."""
    lines = [_("Your card: {card}", card=CARD_NAMES[hand["card"]]), goal(hand)]
    if hand["pick"]:
        lines.append(labelled(pick_label(hand), pick_text(hand["pick"])))
    return lines + [labelled(_("Your secret"), secret_note(hand))]


def options_in_full(hand: Hand) -> list[str]:
    """For a message, which cannot change once a Multihat has picked: how each pair would win."""
    if hand["card"] != "multihat":
        return options_for(hand)
    return [labelled(pick_text(pair), GOALS[pair]) for pair in COMBINATIONS]
