"""The rows of Saved Games. Their order is settled first, so reading more of them moves none."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.incoming import Newer
from capers.language import _
from capers.refusal import Refusal
from capers.session.views import table_view
from capers.ui.library.lists import deleted_row
from capers.ui.setup.games import game_row

if TYPE_CHECKING:
    from capers.host.browser import Browser
    from capers.session.game import Game
    from capers.ui.draft import Draft
    from capers.ui.markup import Html
    from capers.ui.setup.games import Listing
    from capers.web.keeping.collection import Collection
    from capers.web.keeping.open_game import OpenGame
    from capers.web.keeping.storage import Storage

PAGE = 40
# MicroPython collects no garbage within one call, so a long list is read over several.
ACTIONS_AT_ONCE = 250
# A save that holds a large pack is slow to read too, so this many bytes count as an action.
BYTES_AN_ACTION = 200


class GameList:
    def __init__(
        self, browser: Browser, storage: Storage, games: Collection, open_game: OpenGame
    ) -> None:
        self._browser, self._games, self._open_game = browser, games, open_game
        self._listings: dict[str, Listing] = {}
        self._order: list[str] = []
        # How many rows are on screen, and how many there will be once this page is read.
        self._shown = 0
        self._wanted = PAGE
        self._arrival = -1
        # The title of each game that has been deleted, and can be brought back.
        self._deleted: dict[str, str] = {}
        # A file of many games: how many have been read, how many it has, and what was wrong.
        self.importing: tuple[int, int, list[str]] = (0, 0, [])
        storage.watchers.append(self._watch)

    def ids(self) -> list[str]:
        """Every game, the open one first."""
        open_id = self._open_game.id
        others = [id_ for id_ in self._games.latest_first() if id_ != open_id]
        return [open_id] + others if open_id else others

    def _settle_order(self, arrival: int) -> None:
        ids, self._deleted = self.ids(), dict(self._games.deleted(arrival))
        if self._arrival != arrival:
            self._arrival, self._order = arrival, []
            self._shown, self._wanted, self._listings = 0, PAGE, {}
        present, placed = set(ids), set(self._order)
        kept = [id_ for id_ in self._order if id_ in present or id_ in self._deleted]
        new = [id_ for id_ in ids if id_ not in placed]
        self._order = new + kept
        # One new game joins the top. After an import of many, the list is read from the top again.
        self._shown = min(self._shown + len(new), len(self._order)) if len(new) < 2 else 0

    def rows(self, rename: Draft, arrival: int) -> list[Html]:
        """Each new `arrival` at the list reads it afresh."""
        self._settle_order(arrival)
        if not self._shown:
            self._read_more()
        return self._rows(0, rename)

    def more_rows(self, rename: Draft) -> list[Html]:
        """The next batch, to add below the others."""
        first = self._shown
        self._read_more()
        return self._rows(first, rename)

    def turn_page(self) -> None:
        self._wanted += PAGE
        self._read_more()

    def beyond_this_page(self) -> int:
        return max(0, len(self._order) - self._wanted)

    def _read_more(self) -> None:
        last, budget = min(self._wanted, len(self._order)), ACTIONS_AT_ONCE
        while self._shown < last and budget > 0:
            budget -= self.listing(self._order[self._shown])["work"]
            self._shown += 1
        if self._shown < last:
            self._browser.later("games.read_more", 0)

    def _rows(self, first: int, rename: Draft) -> list[Html]:
        open_game, unsaved = self._open_game, self._games.unsaved
        copies: dict[str, int] = {}
        rows = []
        for place, id_ in enumerate(self._order[: self._shown]):
            listing = self.listing(id_)
            kin = listing["copy"] + listing["title"]
            copies[kin] = copies.get(kin, 0) + 1
            if place < first:
                continue
            if id_ in self._deleted:
                rows.append(deleted_row("game", id_, listing["title"]))
                continue
            is_open = id_ == open_game.id
            is_unsaved = open_game.is_unsaved if is_open else id_ in unsaved
            rows.append(game_row(listing, is_open, is_unsaved, copies[kin], rename))
        return rows

    def listing(self, id_: str) -> Listing:
        if id_ not in self._listings:
            try:
                self._listings[id_] = self._listed(id_, self._open_game.any_game(id_))
            except Refusal as refusal:
                self._listings[id_] = _unreadable(id_, refusal)
        return self._listings[id_]

    def _listed(self, id_: str, game: Game) -> Listing:
        view = table_view(game.history.state)
        return {
            "id": id_,
            "title": self._games.kind.title(game),
            "own_title": game.title,
            "date": self._browser.date(str(game.updated)),
            "copy": game.copy,
            "work": len(game.history.rows) + len(game.history.rows[0]) // BYTES_AN_ACTION,
            "view": view,
            "problem": "",
        }

    def forget(self, id_: str) -> None:
        self._listings.pop(id_, None)

    def _watch(self, key: str) -> None:
        self.forget(key[len(self._games.key("")) :])


def _unreadable(id_: str, refusal: Refusal) -> Listing:
    newer = isinstance(refusal, Newer)
    return {
        "id": id_,
        "title": _("A game from a newer release") if newer else _("A damaged game"),
        "own_title": "",
        "date": "",
        "copy": "",
        "work": 1,
        "view": None,
        "problem": refusal.message,
    }
