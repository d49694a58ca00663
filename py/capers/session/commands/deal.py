"""Getting a Win Condition to each player."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.books import note_refs
from capers.language import _
from capers.refusal import Refusal
from capers.rules.chance import draw
from capers.rules.deck import CARD_IDS, COMBINATIONS, deal, deck_for
from capers.session.commands import name_of, seated
from capers.session.flavour import CARD_NAMES, PICKS
from capers.session.phases import require
from capers.session.state import is_alone, is_being_dealt

if TYPE_CHECKING:
    from capers.rules.chance import Chance
    from capers.session.events import Action
    from capers.session.state import State


def deal_cards(state: State, chance: Chance) -> Action:
    count = len(state["players"])
    return _dealt(state, deal(count, chance), [""] * count, False, chance)


def enter_cards(state: State, hands: list[str], chance: Chance) -> Action:
    """Record real cards. A hand is a card or, for the Multihat, its combination."""
    require(state, "enter_cards")
    cards, picks = _checked(state, hands)
    return _dealt(state, cards, picks, True, chance)


def correct_cards(state: State, hands: list[str]) -> Action:
    """No action at all, if those are the cards that are held."""
    require(state, "correct_cards")
    players = state["players"]
    cards, picks = _checked(state, hands)
    for seat, player in enumerate(players):
        if player["card"] == cards[seat] and not picks[seat]:
            picks[seat] = player["pick"]
    if [(player["card"], player["pick"]) for player in players] == list(zip(cards, picks)):
        return []
    action: Action = [{"type": "cards_corrected", "cards": cards, "picks": picks}]
    # A new Detective must be asked, and asking them alone would give them away.
    if any(player["accused"] for player in players):
        action.append({"type": "accusations_reopened"})
    return action


def _dealt(state: State, cards: list[str], picks: list[str], real: bool, chance: Chance) -> Action:
    require(state, "deal")
    for player in state["players"]:
        if not player["sheet"]["trope"]:
            raise Refusal(_("{name} needs a character before the deal.", name=name_of(player)))
    notes = secret_notes(state, len(cards), chance)
    return [
        {
            "type": "dealt",
            "cards": cards,
            "picks": picks,
            "notes": notes,
            "real": real,
            "luck": chance(1 << 16),
        }
    ]


def secret_notes(state: State, count: int, chance: Chance) -> list[str]:
    """Notes that nobody holds: the pack's own, and then ours."""
    notes = [player["note"] for player in state["players"] if player["note"]]
    wanted = len(notes) + count
    for refs in note_refs(state["pack"]):
        free = sorted(set(refs) - set(notes))
        notes += draw(free, min(len(free), wanted - len(notes)), chance)
    return notes[-count:]


def _checked(state: State, hands: list[str]) -> tuple[list[str], list[str]]:
    players = state["players"]
    for seat, player in enumerate(players):
        hand = hands[seat]
        if hand not in COMBINATIONS and (hand not in CARD_IDS or hand == "multihat"):
            message = _("Choose the card that {name} holds.", name=name_of(player))
            raise Refusal(message, f"hand{seat}")
    cards = ["multihat" if hand in COMBINATIONS else hand for hand in hands]
    deck = deck_for(len(players))
    for card in CARD_IDS:
        if cards.count(card) > deck.count(card):
            raise Refusal(
                _(
                    "The deck for {players} players has {stock} × {card}, but you entered {count}.",
                    players=len(players),
                    stock=deck.count(card),
                    card=CARD_NAMES[card],
                    count=cards.count(card),
                )
            )
    return cards, [hand if hand in COMBINATIONS else "" for hand in hands]


def make_pick(state: State, seat: int, option: int) -> Action:
    """Take the first, second or third of a card's options. It can change until the story begins."""
    require(state, "pick")
    card = seated(state, seat)["card"]
    if not is_being_dealt(state, seat):
        raise Refusal(_("That pick can no longer be changed."))
    return [{"type": "picked", "seat": seat, "pick": PICKS[card][option]}]


def pass_on(state: State, seat: int) -> Action:
    require(state, "pass_on")
    player = seated(state, seat)
    has_picked = player["pick"] or player["real_card"]
    if player["seen"] or not (has_picked and is_being_dealt(state, seat)):
        raise Refusal(_("It is not time to pass the device on."))
    return [{"type": "seen", "seat": seat}]


def begin(state: State) -> Action:
    require(state, "begin")
    # Asking for everyone's pick, not only the Multihat's, keeps the refusal from naming it.
    for seat, player in enumerate(state["players"]):
        is_ready = player["seen"] or player["pick"] or player["real_card"]
        if is_being_dealt(state, seat) and not is_ready:
            raise Refusal(_("{name} has not made a pick yet.", name=name_of(player)))
    return [{"type": "begun"}]


def skip_notes(state: State) -> Action:
    """Whoever holds a real card goes without the secret note that would go with it."""
    require(state, "begin")
    return [{"type": "notes_skipped"}]


def look(state: State, seat: int) -> Action:
    """A player is shown their card again. It is logged if it may be news to them, and always
    where no GM watches over the device."""
    require(state, "look")
    player = seated(state, seat)
    if not state["has_gm"]:
        if player["stand_in"]:
            raise Refusal(_("That needs a GM, and this game has none."))
        return [] if is_alone(state) else [{"type": "looked", "seat": seat}]
    is_picking = is_being_dealt(state, seat) and not player["real_card"]
    return [] if player["has_looked"] or is_picking else [{"type": "looked", "seat": seat}]
