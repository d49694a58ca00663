"""A player's card on their own phone. Until it is turned over, nothing depends on which it is."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypedDict

from capers.language import _, isolated
from capers.rules.heist import PUBLIC_LINES
from capers.session.views import persona
from capers.ui.art import picture, trust_tokens
from capers.ui.briefing import briefing, heist_title
from capers.ui.card import card_with_note
from capers.ui.controls import button, field, form, link, signed, stepper
from capers.ui.draft import Draft
from capers.ui.heist_picture import heist_picture
from capers.ui.layout import aside, box, captioned, dock, heading, row, secret, warning
from capers.ui.markup import Html, html, joined, tag
from capers.ui.setup.notices import why_storage_refuses
from capers.ui.words import adjectives, character

if TYPE_CHECKING:
    from capers.host.browser import ActionName
    from capers.session.views.secrets import KeptCard

COVER = "card"
# True under every house rule, as the link names none.
RULES = (
    _("Say what you do. If it is risky, roll one die, and one more for each adjective that fits."),
    _("Each 4, 5 or 6 is a success. The GM says how many you need."),
    _("Spend a Trust Token on another player’s roll: aid adds a die, and hindering takes one."),
    _("Three failures in a row bring an Escalation Token."),
    _("The heist ends with the Lemon stolen, no Trust left, or a third Escalation Token."),
)


class Marks(TypedDict):
    """What the player has noted on their card. None of it follows the GM's game."""

    trust: int
    aided_by: list[str]
    suspects: list[str]
    learned: str


def _title(card: KeptCard) -> Html:
    return heading(_("{name}’s card", name=isolated(card["hand"]["sheet"]["name"])))


def _portrait(card: KeptCard) -> Html:
    sheet = persona(card["hand"]["sheet"])
    # A link of format 1 has no heist, and so gets the neutral picture.
    heist = card["heist"] or {key: {"ids": [], "own": ""} for key in PUBLIC_LINES}
    who = captioned(sheet["portrait"], character(sheet), adjectives(sheet))
    return tag('div class="own-portrait"', heist_picture(heist), who)


def _checklist(question: str, action: ActionName, others: list[str], ticked: list[str]) -> Html:
    ticks = [
        button(signed("tick", isolated(name)), action, place, "chip", name in ticked)
        for place, name in enumerate(others)
    ]
    template = '<h2 id="ticks">{}</h2><div class="row ticks" role="group" aria-labelledby="ticks">'
    return html(template + "{}</div>", question, ticks)


def _aid(others: list[str], aided_by: list[str]) -> Html:
    if not others:
        return aside(_("Scan your code again to get the heist and a checklist of the crew."))
    return joined(
        _checklist(_("Who has aided you?"), "card.tick", others, aided_by),
        aside(_("Everyone keeps this list, so that a Friend of All does not stand out.")),
    )


def _learned(text: str) -> Html:
    learned = field(_("Adjectives that you have learned"), "learned", text)
    return box(form(Draft("form-learned", {}), learned, on_input="card.learned"))


def _not_the_kept_card(other_name: str) -> Html:
    words = _(
        "This phone keeps another card, {name}’s. This one is not kept.", name=isolated(other_name)
    )
    keep = button(_("Keep this one instead"), "card.keep_instead")
    return tag('div class="note offer"', tag("p", words), keep)


def face_down(card: KeptCard, marks: Marks, trouble: str, other_name: str) -> Html:
    """`other_name` is on the card that this phone keeps, if that is not this one."""
    heist, tokens, trust = card["heist"], _("Your Trust"), marks["trust"]
    counter = stepper(tokens, "card.count", "trust", trust)
    loss = _("A reload will lose your ticks and your count.")
    return joined(
        _title(card),
        warning(why_storage_refuses(trouble), " ", loss) if trouble else "",
        _not_the_kept_card(other_name) if other_name else "",
        tag(
            'div class="own-card"',
            _portrait(card),
            box(
                tag('div class="own-trust"', tag("h2", tokens), trust_tokens(trust), counter),
                _aid(card["others"], marks["aided_by"]),
            ),
            _learned(marks["learned"]),
            box(tag("h2", heist_title(heist)), briefing(heist)) if heist else "",
            box(tag("h2", _("How to play")), tag("ul", [tag("li", rule) for rule in RULES])),
        ),
        row(
            link(_("The rules in a minute"), "summary", "quiet"),
            "" if other_name else button(_("Forget this card"), "card.forget", "", "quiet"),
        ),
        dock(
            captioned("card-back", _("How you win"), _("Keep it secret")),
            button(_("Show my card"), "page.uncover", COVER, "main"),
        ),
    )


def face_up(card: KeptCard, marks: Marks) -> Html:
    suspects = _checklist(
        _("Whom do you suspect?"), "card.suspect", card["others"], marks["suspects"]
    )
    return joined(
        _title(card),
        secret(card_with_note(card["hand"]), box(suspects) if card["others"] else ""),
        dock(button(_("Cover my card"), "page.cover", "", "main")),
    )


def card_first(card: KeptCard) -> Html:
    """Stands before the GM's set-up."""
    return joined(
        _title(card),
        _portrait(card),
        row(link(signed("crew", _("I’m the GM: start a game")), "play/new", "quiet")),
        dock(link(_("Open my card"), "card", "main")),
    )


def no_card(fault: str = "") -> Html:
    advice = _("No card is kept here. Ask your GM to show your code, and scan it.")
    return joined(
        heading(_("Your card")),
        tag('p class="note bad" role="alert"', fault) if fault else tag("p", advice),
        "" if fault else tag('div class="face-down"', picture("card-back")),
    )
