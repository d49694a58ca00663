"""How each of the `App`'s later parts is made, and so all that it may touch.

Imports wait inside the functions because a screen should load only the parts that it needs.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from capers.web.app import App
    from capers.web.keeping.collection import Collection


def outbox(app: App) -> object:
    from capers.web.keeping.outbox import Outbox

    return Outbox(app.browser, app.storage)


def _collection(app: App, name: str) -> Collection:
    from capers.web.keeping.collection import Collection
    from capers.web.keeping.kinds import KINDS

    return Collection(KINDS[name], app.browser, app.storage, app.outbox, app.device.new_id)


def games(app: App) -> object:
    return _collection(app, "game")


def library(app: App) -> object:
    return _collection(app, "heist")


def packs(app: App) -> object:
    from capers.web.keeping.packs import Packs

    return Packs(app.storage, _collection(app, "pack"))


def open_game(app: App) -> object:
    from capers.web.keeping.open_game import OpenGame

    game = OpenGame(app.browser, app.storage, app.outbox, app.games, app.covers.cover)
    if game.problem:
        app.feedback.refuse(game.problem)
    return game


def game_list(app: App) -> object:
    from capers.web.keeping.game_list import GameList

    return GameList(app.browser, app.storage, app.games, app.open_game)


def generator(app: App) -> object:
    from capers.web.prep.generator import Generator

    return Generator(app.storage, app.packs, app.library, app.chance)


def pack_editor(app: App) -> object:
    from capers.web.prep.pack_editor import PackEditor

    return PackEditor(app.packs, app.drafts, app.chance)


def scene_changes(app: App) -> object:
    from capers.web.prep.scene_changes import SceneChanges

    return SceneChanges(app.library)


def scene_editor(app: App) -> object:
    from capers.web.prep.scene_editor import SceneEditor

    return SceneEditor(app.pack_editor, app.drafts, app.storage)


def own_card(app: App) -> object:
    from capers.web.keeping.own_card import OwnCard

    return OwnCard(app.storage, app.display)


def preferences(app: App) -> object:
    from capers.web.keeping.preferences import Preferences

    return Preferences(app.storage)


def clipboard(app: App) -> object:
    from capers.web.shell.clipboard import Clipboard

    return Clipboard(app.browser, app.dialogs, app.feedback)


def copied_messages(app: App) -> object:
    from capers.web.table.copied_messages import CopiedMessages

    return CopiedMessages(app.storage)


def leader(app: App) -> object:
    from capers.web.table.table_link import Leader

    return Leader(app.browser, app.router, app.open_game, app.preferences, app.chance(1 << 16))


def follower(app: App) -> object:
    from capers.web.table.table_link import Follower

    return Follower(app.browser)
