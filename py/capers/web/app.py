"""The one object that holds the page's parts, and its loop: a message, its action, a redraw.

Actions and screens are given the `App`. A part is given only the other parts that it uses.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from capers.refusal import Refusal
from capers.ui.markup import NOTHING
from capers.web.keeping.storage import Storage
from capers.web.shell.covers import Covers
from capers.web.shell.device import Device
from capers.web.shell.dialogs import Dialogs
from capers.web.shell.display import Display, Screen
from capers.web.shell.drafts import Drafts
from capers.web.shell.feedback import Feedback
from capers.web.shell.router import Router
from capers.web.shell.tap import Question, Tap, find

if TYPE_CHECKING:
    from capers.host.browser import Browser
    from capers.web.keeping.collection import Collection
    from capers.web.keeping.game_list import GameList
    from capers.web.keeping.open_game import OpenGame
    from capers.web.keeping.outbox import Outbox
    from capers.web.keeping.own_card import OwnCard
    from capers.web.keeping.packs import Packs
    from capers.web.keeping.preferences import Preferences
    from capers.web.prep.generator import Generator
    from capers.web.prep.pack_editor import PackEditor
    from capers.web.prep.scene_changes import SceneChanges
    from capers.web.prep.scene_editor import SceneEditor
    from capers.web.prep.solo_offer import SoloOffer
    from capers.web.shell.clipboard import Clipboard
    from capers.web.table.copied_messages import CopiedMessages
    from capers.web.table.table_link import Follower, Leader


class App:
    # Each of these is made by `parts` when first used, so that a screen waits only for its own.
    outbox: Outbox
    games: Collection
    library: Collection
    packs: Packs
    open_game: OpenGame
    game_list: GameList
    generator: Generator
    pack_editor: PackEditor
    scene_changes: SceneChanges
    scene_editor: SceneEditor
    own_card: OwnCard
    preferences: Preferences
    clipboard: Clipboard
    copied_messages: CopiedMessages
    leader: Leader
    follower: Follower

    def __init__(self, browser: Browser) -> None:
        self.browser = browser
        self.device = Device(browser)
        self.chance = self.device.chance
        self.storage = Storage(browser)
        self.display = Display(browser)
        self.feedback = Feedback(self.display)
        self.router = Router(browser, self.display)
        self.dialogs = Dialogs(browser, self.router)
        self.covers = Covers(self.router, self.dialogs, self.feedback)
        self.drafts = Drafts(self.storage, self.router)
        self.router.on_leaving = self._leave_screen
        # The faces of the dice that were last tried on an opening card.
        self.practice_dice: list[int] = []
        self.solo_offer: SoloOffer | None = None

    # Hidden from the type checker, which would otherwise accept any misspelt part.
    if not TYPE_CHECKING:

        def __getattr__(self, name):
            setattr(self, name, find("web.parts", name)(self))
            return getattr(self, name)

    def receive(self, text: str) -> None:
        message = json.loads(text)
        tap = Tap(message)
        if tap.form.name:
            self.drafts.keep(tap.form.name, tap.form.fields, message.get("before"))
        if tap.by_user:
            self.feedback.clear_refusal()
        address = self.router.address
        try:
            self.run(tap)
        except Refusal as refusal:
            self.feedback.refuse(refusal.message, refusal.field)
            tap.redraw = True
        except Question as question:
            self.dialogs.ask(question)
            tap.redraw = False
        if tap.by_user and not tap.action.startswith("history."):
            self.drafts.pass_over_offer(address)
        if tap.redraw:
            self.display.draw(self._screen(), tap.by_user)
        self.display.mark_ready()

    def run(self, tap: Tap) -> None:
        module, name = tap.action.split(".")
        find("web.actions." + module, "on_" + name)(self, tap)

    def where_is(self, address: str, owner: str) -> str:
        """Where a form that was at this address can be opened now, or "" if it cannot."""
        return str(find("web.screens.play", "where_is")(self, address, owner)) if owner else address

    def _screen(self) -> Screen:
        if not self.display.live:
            return Screen("", NOTHING)
        screen: Screen = find("web.screens." + self.display.live, "draw")(self)
        if self.drafts.after_drawing(self.where_is):
            screen.offer = find("ui.dialogs", "left_unsaved")()
        return screen

    def _leave_screen(self) -> None:
        self.covers.cover()
        self.feedback.clear_refusal()
