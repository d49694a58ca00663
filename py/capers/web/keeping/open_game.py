"""The game that this tab is playing: saving it, and keeping in step with other tabs."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from capers.host.browser import attempt
from capers.language import _
from capers.refusal import Refusal
from capers.session.saves import save
from capers.web.keeping.storage import LASTING, THIS_TAB

if TYPE_CHECKING:
    from collections.abc import Callable

    from capers.host.browser import Browser
    from capers.session.game import Game
    from capers.web.keeping.collection import Collection
    from capers.web.keeping.outbox import Outbox
    from capers.web.keeping.storage import Storage

TABS_REMEMBERED = 8


class OpenGame:
    """`cover` is called when another tab has changed the game from under the screen."""

    def __init__(
        self,
        browser: Browser,
        storage: Storage,
        outbox: Outbox,
        games: Collection,
        cover: Callable[[], None],
    ) -> None:
        self._browser, self._storage, self._outbox = browser, storage, outbox
        self._games, self._cover = games, cover
        self._tab = games.new_id()[-8:]
        self.game: Game | None = None
        self.id = ""
        self.is_unsaved = False
        # Another tab has deleted it, and the GM has yet to say whether to keep it.
        self.is_deleted = False
        # Another tab changed it at the same time, which the screen says until the next move.
        self.is_a_new_copy = False
        # Why the last game could not be resumed, if it could not.
        self.problem = ""
        self.on_change: Callable[[], None] | None = None
        self._is_pointed_at = True
        storage.watchers.append(self._watch)
        outbox.writers.append(self._write)
        self._resume()

    def _resume(self) -> None:
        """Open the game that this tab last had or, failing that, any tab."""
        storage = self._storage
        id_ = storage.recall(THIS_TAB, "current") or storage.recall(LASTING, "current")
        # Watched before it is read, so that the page can export it even if reading goes wrong.
        if type(id_) is str and attempt(self._browser.watch_game, self._games.key(id_)):
            try:
                self._hold(id_, self._games.read(id_))
            except Refusal as refusal:
                message = _("Your last game cannot be opened. {cause} See Saved Games.")
                self.problem = message.format(cause=refusal.message)

    def open(self, id_: str) -> None:
        saves = self._games
        saves.fork_overtaken()
        if id_ != self.id:
            self._switch(id_, saves.read(id_))
            if saves.unsaved.pop(id_, None):
                self.save()

    def start(self, game: Game) -> None:
        self._switch(self._games.new_id(), game)
        self.save()

    def any_game(self, id_: str) -> Game:
        return self.game if self.game and id_ == self.id else self._games.read(id_)

    def put_away(self) -> None:
        """Close the game. If it is unsaved, it waits with the others that are."""
        id_, game, is_waiting = self.id, self.game, self.is_unsaved and not self.is_deleted
        self.close()
        if is_waiting:
            self._games.put(id_, game)

    def close(self) -> None:
        """Let go of the game, without saving it."""
        self.game, self.id, self.is_unsaved, self.is_deleted = None, "", False, False
        attempt(self._browser.watch_game, self._games.key(""))
        self.changed()

    def _switch(self, id_: str, game: Game) -> None:
        self.catch_up()
        self.put_away()
        self._hold(id_, game)

    def _hold(self, id_: str, game: Game) -> None:
        self.game, self.id, self.is_unsaved, self.is_deleted = game, id_, False, False
        self.is_a_new_copy = False
        attempt(self._browser.watch_game, self._games.key(id_))
        self._browser.hold_rows(0, "\n".join(game.history.rows))
        self._point()
        self.changed()

    def _point(self) -> None:
        self._storage.remember(THIS_TAB, "current", self.id)
        self._is_pointed_at = not self._storage.remember(LASTING, "current", self.id)

    def changed(self) -> None:
        """Also for a change that is not saved, which the table screen should still follow."""
        if self.on_change:
            self.on_change()

    def _saves_of(self, game: Game) -> int:
        return dict(game.savers).get(self._tab, 0)

    def save(self, new_row: bool = False) -> None:
        """The game has changed: by one `new_row`, or in some other way."""
        game = self.game
        assert game
        game.updated = int(time.time())
        others = [saver for saver in game.savers if saver[0] != self._tab]
        game.savers = others[1 - TABS_REMEMBERED :] + [(self._tab, self._saves_of(game) + 1)]
        if new_row:
            rows = game.history.rows
            self._browser.hold_rows(len(rows) - 1, rows[-1])
        self.is_unsaved, self.is_deleted, self.is_a_new_copy = True, False, False
        self._outbox.flush()
        self.changed()

    def _write(self) -> None:
        if self.game and self.is_unsaved and not self.is_deleted:
            key, head = self._games.key(self.id), save.head(self.game)
            self._browser.store_game(key, head, save.BETWEEN_ROWS, save.TAIL)
            self.is_unsaved = False
        if self.game and not self._is_pointed_at:
            self._point()

    def catch_up(self, cleared: bool = False) -> bool:
        """Take in what another tab did, and say whether the screen is now out of date."""
        change = attempt(self._browser.game_change, self._games.key(self.id)) if self.game else ""
        was_deleted, self.is_deleted = self.is_deleted, False
        if change == "changed":
            self._take_theirs()
            return True
        if change == "gone":
            # Deleting one game leaves our other keys. Without them, all storage was cleared.
            self.is_deleted = not cleared and bool(self._storage.recall(LASTING, "current"))
            if self.is_deleted:
                self._cover()
            else:
                self._point()
                self.save()
        return self.is_deleted and not was_deleted

    def _take_theirs(self) -> None:
        ours = self.game
        assert ours
        try:
            theirs = None if self.is_unsaved else self._games.read(self.id)
        except Refusal:
            theirs = None
        self._cover()
        # Theirs includes our moves if it counts all of this tab's saves. A save in format 1 has no
        # counts, and is assumed to.
        if theirs and (not theirs.savers or self._saves_of(theirs) >= self._saves_of(ours)):
            self._hold(self.id, theirs)
            return
        # Each has moves that the other lacks, or theirs cannot be read. Neither may be lost.
        ours.copy = "conflict"
        self._hold(self._games.new_id(), ours)
        self.save()
        self.is_a_new_copy = True

    def _watch(self, key: str) -> None:
        if key in ("", self._games.key(self.id)) or self.is_deleted:
            self.catch_up(cleared=not key)
