"""The saved games, and the one that is open. Each is a single key, so a save is all or nothing."""

from __future__ import annotations

import json
import time
from typing import TYPE_CHECKING

from capers.session import save
from capers.session.refusal import Refusal
from capers.web import drafts, storage
from capers.web.browser import BrowserError, attempt, call, chance
from capers.web.stage import stage
from capers.web.storage import LASTING, THIS_TAB

if TYPE_CHECKING:
    from collections.abc import Callable

GAMES = storage.PREFIX + "game:"
RETRY_MS = 3000
# The drafts that mean nothing in another game.
GAME_DRAFTS = ("roll", "sheet", "learn", "buy-off", "line", "notes", drafts.SECRET)


def now() -> int:
    return int(time.time())


def _cause(error: BrowserError) -> str:
    return "full" if "quota" in error.args[0].lower() else "blocked"


def _stored(id_: str) -> str | None:
    text: str | None = attempt("load", LASTING, GAMES + id_)
    return text


def _new_id() -> str:
    return "".join([f"{chance(1 << 16):04x}" for _ in range(4)])


class Shelf:
    def __init__(self) -> None:
        self.game: save.Game | None = None
        self.id = ""
        # Why storage refuses: "", "blocked" or "full".
        self.trouble = ""
        self.on_change: Callable[[], None] | None = None
        self._dirty = False
        self._retrying = False
        # Games other than the open one that storage has refused: our text, and the stored text
        # that it is to replace.
        self._waiting: dict[str, tuple[str, str | None]] = {}

    def ids(self) -> list[str]:
        keys = json.loads(attempt("keys", LASTING, GAMES) or "[]")
        ids = {key[len(GAMES) :] for key in keys} | set(self._waiting) | {self.id}
        return sorted([id_ for id_ in ids if id_])

    def text(self, id_: str) -> str:
        if self.game and id_ == self.id:
            return save.write(self.game)
        if id_ in self._waiting:
            return self._waiting[id_][0]
        try:
            text = call("load", LASTING, GAMES + id_)
        except BrowserError:
            raise Refusal("It is damaged: it is too large to be a save, or cannot be read.")
        if text is None:
            raise Refusal("It has been deleted.")
        return str(text)

    def in_memory(self, id_: str) -> bool:
        return id_ == self.id or id_ in self._waiting

    def resume(self) -> None:
        """Open the game that this tab last had or, failing that, any tab."""
        try:
            call("load", LASTING, storage.PREFIX + "current")
        except BrowserError as error:
            self.trouble = _cause(error)
        id_ = storage.recall(THIS_TAB, "current") or storage.recall(LASTING, "current")
        if type(id_) is str and id_ in self.ids():
            try:
                # First, so that the page can export the game even if reading it goes wrong.
                attempt("watchGame", GAMES + id_)
                self._hold(id_, save.read(self.text(id_)))
            except Refusal as refusal:
                stage.refuse(f"Your last game cannot be opened. {refusal.message} See Saved Games.")

    def open(self, id_: str) -> None:
        self._fork_overtaken()
        if id_ != self.id:
            self._switch(id_, save.read(self.text(id_)))
            if self._waiting.pop(id_, None):
                self.store()

    def start(self, game: save.Game) -> None:
        self._switch(_new_id(), game)
        self.store()

    def add(self, game: save.Game) -> str:
        """Shelve a game under a new id, without opening it."""
        id_ = _new_id()
        self.put(id_, game)
        return id_

    def put(self, id_: str, game: save.Game) -> None:
        """Write a game that is not the open one."""
        self._wait(id_, game)
        self.flush()

    def _wait(self, id_: str, game: save.Game) -> None:
        stored = self._waiting[id_][1] if id_ in self._waiting else _stored(id_)
        self._waiting[id_] = (save.write(game), stored)

    def _fork_overtaken(self) -> None:
        """A waiting game that another tab has saved in the meantime becomes a copy."""
        for id_ in list(self._waiting):
            if _stored(id_) not in (None, self._waiting[id_][1]):
                self._waiting[_new_id()] = (self._waiting.pop(id_)[0], None)

    def delete(self, id_: str) -> None:
        attempt("remove", LASTING, GAMES + id_)
        self._waiting.pop(id_, None)
        if id_ == self.id:
            self.game, self.id, self._dirty = None, "", False
            attempt("watchGame", GAMES)
            self._changed()
        self.flush()

    def _switch(self, id_: str, game: save.Game) -> None:
        self.catch_up()
        if self.game and self._dirty:
            self._wait(self.id, self.game)
        drafts.drop(*GAME_DRAFTS)
        self._hold(id_, game)

    def _hold(self, id_: str, game: save.Game) -> None:
        self.game, self.id, self._dirty = game, id_, False
        attempt("watchGame", GAMES + id_)
        call("holdRows", 0, "\n".join(game.history.rows))
        self._point()
        self._changed()

    def _point(self) -> None:
        for area in (THIS_TAB, LASTING):
            storage.remember(area, "current", self.id)

    def _changed(self) -> None:
        if self.on_change:
            self.on_change()

    def store(self, new_row: bool = False) -> None:
        """Save the open game, which has changed: by one `new_row`, or in some other way."""
        assert self.game
        self.game.updated = now()
        if new_row:
            rows = self.game.history.rows
            call("holdRows", len(rows) - 1, rows[-1])
        self._dirty = True
        self.flush()
        self._changed()

    def flush(self) -> None:
        """Write whatever is unsaved. If storage refuses, keep it and try again shortly."""
        was = self.trouble
        self._fork_overtaken()
        try:
            if self.game and self._dirty:
                call(
                    "storeGame", GAMES + self.id, save.head(self.game), save.BETWEEN_ROWS, save.TAIL
                )
                self._dirty = False
            for id_ in list(self._waiting):
                call("store", LASTING, GAMES + id_, self._waiting[id_][0])
                del self._waiting[id_]
            self.trouble = ""
        except BrowserError as error:
            self.trouble = _cause(error)
            if not self._retrying:
                self._retrying = True
                call("later", "games.retry", RETRY_MS)
        if self.trouble or was:
            call("warnOnLeaving", bool(self.trouble))
        if was and not self.trouble and self.game:
            self._point()

    def retry(self) -> None:
        self._retrying = False
        self.catch_up()
        self.flush()

    def catch_up(self) -> bool:
        """Take in what another tab saved, and say whether there was anything."""
        if not self.game or not attempt("gameChanged", GAMES + self.id):
            return False
        try:
            theirs = None if self._dirty else save.read(call("load", LASTING, GAMES + self.id))
        except (Refusal, BrowserError):
            theirs = None
        stage.cover()
        if theirs:
            drafts.drop(drafts.SECRET)
            self._hold(self.id, theirs)
        else:
            # Both have changes, or theirs cannot be read. Neither may be lost.
            self._hold(_new_id(), self.game)
            self.store()
            stage.toast("This game was changed elsewhere, so this tab carries on with a copy.")
        return True

    def watch(self, key: str) -> None:
        if key == GAMES + self.id:
            self.catch_up()


shelf = Shelf()
shelf.resume()
storage.watchers.append(shelf.watch)
