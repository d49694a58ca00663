"""Getting a Win Condition to each player."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.rules.chance import draw
from capers.rules.deck import CARD_IDS, CARDS, COMBINATIONS, deal, deck_for
from capers.session.commands import during, name_of, seated
from capers.session.flavour import NOTES, PICKS
from capers.session.refusal import Refusal

if TYPE_CHECKING:
    from capers.rules.chance import Chance
    from capers.session.events import Action
    from capers.session.state import State


def deal_cards(state: State, chance: Chance) -> Action:
    count = len(state["players"])
    return _dealt(state, deal(count, chance), [""] * count, False, chance)


def enter_cards(state: State, hands: list[str], chance: Chance) -> Action:
    """Record real cards. A hand is a card or, for the Multihat, its combination."""
    cards, picks = _checked(state, hands)
    return _dealt(state, cards, picks, True, chance)


def correct_cards(state: State, hands: list[str]) -> Action:
    during(state, "deal", "play", "accuse")
    cards, picks = _checked(state, hands)
    for seat, player in enumerate(state["players"]):
        if player["card"] == cards[seat] and not picks[seat]:
            picks[seat] = player["pick"]
    return [{"type": "cards_corrected", "cards": cards, "picks": picks}]


def _dealt(state: State, cards: list[str], picks: list[str], real: bool, chance: Chance) -> Action:
    during(state, "setup")
    for player in state["players"]:
        if not player["sheet"]["trope"]:
            raise Refusal(f"{name_of(player)} needs a character before the deal.")
    notes = draw(sorted(NOTES), len(cards), chance)
    return [{"type": "dealt", "cards": cards, "picks": picks, "notes": notes, "real": real}]


def _checked(state: State, hands: list[str]) -> tuple[list[str], list[str]]:
    players = state["players"]
    if len(hands) != len(players):
        raise Refusal("Every player needs one card.")
    for seat, hand in enumerate(hands):
        if hand not in COMBINATIONS and (hand not in CARDS or hand == "multihat"):
            raise Refusal(f"Choose the card that {name_of(players[seat])} holds.", f"hand{seat}")
    cards = ["multihat" if hand in COMBINATIONS else hand for hand in hands]
    deck = deck_for(len(players))
    for card in CARD_IDS:
        if cards.count(card) > deck.count(card):
            raise Refusal(
                f"The deck for {len(players)} players has {deck.count(card)} × {CARDS[card]}, "
                + f"but you entered {cards.count(card)}."
            )
    return cards, [hand if hand in COMBINATIONS else "" for hand in hands]


def make_pick(state: State, seat: int, option: int) -> Action:
    """Take the first, second or third of a card's options. It can change until the story begins."""
    during(state, "deal")
    options = PICKS[seated(state, seat)["card"]]
    if not 0 <= option < len(options):
        raise Refusal("Pick one of the three.")
    return [{"type": "picked", "seat": seat, "pick": options[option]}]


def pass_on(state: State, seat: int) -> Action:
    during(state, "deal")
    player = seated(state, seat)
    if player["seen"] or not (player["pick"] or state["real_cards"]):
        raise Refusal("It is not time to pass the device on.")
    return [{"type": "seen", "seat": seat}]


def begin(state: State) -> Action:
    during(state, "deal")
    # Asking for everyone's pick, not only the Multihat's, keeps the refusal from naming it.
    for player in state["players"]:
        if not (player["seen"] or player["pick"] or state["real_cards"]):
            raise Refusal(f"{name_of(player)} has not made a pick yet.")
    return [{"type": "begun"}]
