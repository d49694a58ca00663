"""#solo, which resumes an unfinished game alone, or else starts one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.rules.heist import PUBLIC_LINES, lines_of
from capers.session.state import is_alone
from capers.session.views import persona
from capers.ui.setup.solo import who_will_you_be
from capers.web.keeping.storage import LASTING
from capers.web.prep.solo_offer import SoloOffer
from capers.web.screens import play
from capers.web.shell.display import Screen

if TYPE_CHECKING:
    from capers.session.game import Game
    from capers.web.app import App

# The name under which the id of the last game alone is stored.
LAST = "solo"


def _is_unfinished(game: Game | None) -> bool:
    return game is not None and is_alone(game.history.state) and not game.history.state["is_closed"]


def _resume(app: App) -> bool:
    id_ = app.storage.recall(LASTING, LAST)
    if (
        not _is_unfinished(app.open_game.game)
        and type(id_) is str
        and _is_unfinished(app.games.find(id_))
    ):
        app.open_game.open(id_)
    return _is_unfinished(app.open_game.game)


def draw(app: App) -> Screen:
    if app.router.parts != ["new"] and _resume(app):
        app.router.go("play", replace=True)
        return play.draw(app)
    pack = app.packs.in_use()
    if app.solo_offer is None or app.solo_offer.pack != pack:
        game = app.open_game.game
        app.solo_offer = SoloOffer(pack, game.history.state["heist"] if game else {}, app.chance)
    offer = app.solo_offer
    personas = [persona(sheet) for sheet in offer.sheets]
    return Screen("solo", who_will_you_be(lines_of(offer.heist, PUBLIC_LINES), personas))
