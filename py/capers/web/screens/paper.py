"""#paper, and what it prints."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.tables import tables_of
from capers.rules.deck import COPIES
from capers.session.views import table_view
from capers.ui.reader import paper
from capers.ui.reader.gm_sheet import gm_sheet
from capers.web.shell.display import Screen

if TYPE_CHECKING:
    from capers.web.app import App


def draw(app: App) -> Screen:
    address, game = "/".join(app.router.parts), app.open_game.game
    if address in [f"deck/{players}" for players in COPIES]:
        body = paper.deck(int(app.router.parts[1]))
    elif address == "sheets/filled" and game:
        crew = table_view(game.history.state)["crew"]
        body = paper.character_sheets([member["persona"] for member in crew])
    elif address == "sheets":
        body = paper.character_sheets([])
    elif address == "tokens":
        body = paper.tokens()
    elif address == "gm":
        body = gm_sheet(tables_of(app.packs.in_use()))
    else:
        body = paper.paper_menu(game is not None)
    return Screen("paper/" + address, body)
