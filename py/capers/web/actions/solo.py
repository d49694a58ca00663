"""Starting a game alone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content import cast
from capers.content.refs import word
from capers.rules.rulings import DEFAULT_HOUSE_RULES
from capers.session.commands import setup
from capers.session.story import director
from capers.web.keeping.storage import LASTING
from capers.web.screens.solo import LAST
from capers.web.table.moves import record, start_game, state_of, teller_for

if TYPE_CHECKING:
    from capers.web.app import App
    from capers.web.shell.tap import Tap


def on_start(app: App, tap: Tap) -> None:
    """The player goes by their character's name, and the cards are dealt at once."""
    offer, app.solo_offer = app.solo_offer, None
    if offer is None:
        return
    sheet = offer.sheets[int(tap.arg)]
    name = word(sheet["character"])
    stand_ins = cast.filling([name], app.chance)
    action = setup.start([name], offer.heist, DEFAULT_HOUSE_RULES, offer.pack, stand_ins, False)
    action.append(
        {"type": "sheet_written", "seat": 0, "sheet": sheet | {"name": name, "character": ""}}
    )
    start_game(app, action)
    teller = teller_for(app, state_of(app))
    director.play(teller, ("deal", []))
    record(app, teller)
    app.storage.remember(LASTING, LAST, app.open_game.id)
