"""#card/…: one player's card, on their own phone, and #card: the one kept there. No game opens."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.refusal import Refusal
from capers.ui.sharing.own_card import COVER, face_down, face_up, no_card
from capers.web.shell.display import Screen

if TYPE_CHECKING:
    from capers.web.app import App


def draw(app: App) -> Screen:
    own, packed = app.own_card, "/".join(app.router.parts)
    try:
        card = own.open(packed) if packed else own.recall()
    except Refusal as refusal:
        return Screen("damaged", no_card(refusal.message))
    if not card:
        return Screen("none", no_card())
    if app.covers.is_lifted(COVER):
        screen = Screen("up", face_up(card, own.marks))
    else:
        screen = Screen("down", face_down(card, own.marks, own.trouble, own.other_name))
    screen.guarded = True
    return screen
