"""The card that a player keeps on their own phone, with whatever they have noted on it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers import shapes
from capers.language import _
from capers.refusal import Refusal
from capers.session.saves import format, sealed
from capers.session.saves.card_link import unpack
from capers.ui.controls import link, signed
from capers.ui.markup import NOTHING
from capers.web.keeping.storage import CARD, LASTING

if TYPE_CHECKING:
    from capers.session.views.secrets import KeptCard
    from capers.ui.sharing.own_card import Marks
    from capers.web.keeping.storage import Storage
    from capers.web.shell.display import Display

STORED = {
    "link": shapes.Text(sealed.LONGEST),
    "trust": format.TOKENS,
    "aided_by": [format.WORD],
    "suspects": [format.WORD],
    "learned": format.NOTES,
}


def _name(card: KeptCard) -> str:
    return card["hand"]["sheet"]["name"]


def _is_one_card(one: KeptCard, other: KeptCard) -> bool:
    """Links before format 3 do not say which game and seat they are for."""
    if one["holder"] and other["holder"]:
        return one["holder"] == other["holder"]
    hands = [(each["hand"]["card"], each["hand"]["note"]) for each in (one, other)]
    characters = [each["hand"]["sheet"]["character"] for each in (one, other)]
    return _name(one) == _name(other) and hands[0] == hands[1] and len(set(characters)) == 1


def _is_older(card: KeptCard, kept: KeptCard) -> bool:
    if card["made"] or kept["made"] or not _is_one_card(card, kept):
        return card["made"] < kept["made"]

    def progress(each: KeptCard) -> list[int]:
        hand = each["hand"]
        return [bool(hand["pick"]), len(hand["sheet"]["adjectives"]), len(each["others"])]

    return progress(card) < progress(kept)


def blank_marks(trust: int) -> Marks:
    return {"trust": trust, "aided_by": [], "suspects": [], "learned": ""}


def _carried_over(marks: Marks, was: KeptCard, card: KeptCard) -> Marks:
    """The marks, moved to a newer link for the same card. Ticks follow a renamed player."""
    renamed = dict(zip(was["others"], card["others"]))
    aided_by, suspects = [
        [name if name in card["others"] else renamed.get(name, name) for name in ticked]
        for ticked in (marks["aided_by"], marks["suspects"])
    ]
    return marks | {"trust": card["trust"], "aided_by": aided_by, "suspects": suspects}


class OwnCard:
    """Storage holds one card. A tab that shows another has it in memory, until asked to keep it."""

    def __init__(self, storage: Storage, display: Display) -> None:
        self._storage, self._display = storage, display
        self._link = ""
        # The link in the address. It may be older than `_link`, and is acted on only once.
        self._opened = ""
        # The link of the card that was just forgotten, which Back may yet lead to.
        self._forgotten = ""
        self.card: KeptCard | None = None
        self.marks = blank_marks(0)
        # The name on the card in storage, while this tab shows a different card.
        self.other_name = ""
        # Why storage last refused, or "".
        self.trouble = ""

    def recall(self) -> KeptCard | None:
        """The card in storage or, where storage refuses, the one that this tab has."""
        self._opened = ""
        if self.other_name or not self.card:
            self._load()
        return self.card

    def _load(self) -> None:
        try:
            stored = self._storage.recall(LASTING, CARD)
            # Earlier releases stored no suspects and no learned adjectives.
            kept = shapes.read(blank_marks(0) | stored if type(stored) is dict else stored, STORED)
            self.card, self.other_name = unpack(kept["link"]), ""
            self._link, self.marks = kept.pop("link"), kept
        except Refusal:
            # Missing or damaged, and the GM can always show the code again.
            if not self.trouble:
                self.card, self.other_name = None, ""

    def open(self, packed: str) -> KeptCard:
        if self.card and packed == self._opened:
            return self.card
        card = unpack(packed)
        self._load()
        self._opened, kept = packed, self.card
        is_same = bool(kept and _is_one_card(kept, card))
        if kept and (packed == self._link or (is_same and _is_older(card, kept))):
            return kept
        self._link, self.card = packed, card
        self.marks = (
            _carried_over(self.marks, kept, card)
            if kept and is_same
            else blank_marks(card["trust"])
        )
        if kept and not is_same and (_name(kept) != _name(card) or _is_older(card, kept)):
            self.other_name = _name(kept)
        elif packed != self._forgotten:
            self.save()
        return card

    def save(self) -> None:
        if not self.other_name:
            kept = {"link": self._link} | dict(self.marks)
            self.trouble = self._storage.remember(LASTING, CARD, kept)
            self.list_in_menu()

    def keep_instead(self) -> None:
        self.other_name = ""
        self.save()

    def forget(self) -> None:
        self._storage.forget(CARD)
        self._forgotten, self._link, self.card = self._link, "", None
        self.list_in_menu()

    def catch_up(self) -> None:
        """Each scan opens a new tab, so another may have ticked, replaced or forgotten the card."""
        if not (self.trouble or self.other_name):
            shown = (self.card, self._link, self.marks)
            self._load()
            if self._opened and shown[0] and not (self.card and _is_one_card(self.card, shown[0])):
                self.other_name = _name(self.card) if self.card else ""
                self.card, self._link, self.marks = shown
        self.list_in_menu()

    def list_in_menu(self) -> None:
        is_kept = self._storage.recall(LASTING, CARD) or (self.card and self.trouble)
        entry = link(signed("eye", _("My card")), "card") if is_kept else NOTHING
        self._display.fill("my-card", entry)
