"""#play with no game, and #play/new. A player who keeps a card here is offered that first."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.tables import ORIGINAL
from capers.refusal import Refusal
from capers.rules.heist import PUBLIC_LINES, lines_of
from capers.session.pasted_crew import readings
from capers.ui.reader.generator import source
from capers.ui.setup.new_game import new_game
from capers.ui.setup.notices import may_not_last
from capers.web.shell.display import Screen

if TYPE_CHECKING:
    from capers.web.app import App


def draw(app: App) -> Screen:
    card = None if app.router.parts else app.own_card.recall()
    if card:
        from capers.ui.sharing.own_card import card_first

        return Screen("card-first", card_first(card))
    draft = app.drafts.open("new-game", lifetime="tab")
    try:
        found = readings(draft.text("players"))
    except Refusal:
        found = readings("")
    here = app.device.surroundings()
    hint = may_not_last(here["framed"], here["file"] and here["firefox"])
    kept = app.generator
    heist = lines_of(kept.heist, PUBLIC_LINES)
    has_packs = kept.pack() != ORIGINAL or bool(app.packs.own.latest_first())
    origin = source(kept.tables(), kept.title(), has_packs, bool(app.library.latest_first()))
    return Screen("new", new_game(draft, found, heist, origin, hint))
