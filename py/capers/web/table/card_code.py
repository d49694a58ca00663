"""A player's card, to take away: a link where the page is hosted, else plain text."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.host.browser import attempt
from capers.session.saves import card_link
from capers.session.views.secrets import hand_of, kept_card, possible_hands
from capers.ui.sharing.kept_card import plain_card, qr_code

if TYPE_CHECKING:
    from capers.host.browser import Browser
    from capers.session.game import Game
    from capers.session.state import State
    from capers.ui.markup import Html


def card_address(game: Game, game_id: str, seat: int) -> str:
    """Padded to the longest card that the seat could hold, so that its size gives nothing away."""
    state, made = game.history.state, [game.updated, game.history.done]
    hands = [hand_of(state, seat)] + possible_hands(state, seat)
    cards = [kept_card(state, seat, hand, game_id, made) for hand in hands]
    size = max([len(card_link.payload(card)) for card in cards])
    return "card/" + card_link.pack(cards[0], size)


def _padded_text(state: State, seat: int) -> str:
    text = plain_card(hand_of(state, seat))
    size = max([len(plain_card(rival).encode()) for rival in possible_hands(state, seat)])
    return text + " " * (size - len(text.encode()))


def card_code(browser: Browser, state: State, seat: int, link: str) -> Html:
    cells = attempt(browser.qr, link or _padded_text(state, seat))
    return qr_code((cells or "").split(), bool(link))
