"""The one way that games, packs and heists are kept. Each is one key, so a save is all or nothing.

Nothing is overwritten unasked: what another tab has changed meanwhile stays, beside a copy.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from capers.host import host
from capers.host.browser import BrowserError, attempt
from capers.language import _
from capers.refusal import Refusal
from capers.web.keeping.storage import LASTING, PREFIX

if TYPE_CHECKING:
    from collections.abc import Callable

    from capers.host.browser import Browser
    from capers.web.keeping.kinds import Kind
    from capers.web.keeping.outbox import Outbox
    from capers.web.keeping.storage import Storage

    # Our text, and the stored text that it is to replace.
    Unsaved = tuple[str, str | None]


class Collection:
    def __init__(
        self,
        kind: Kind,
        browser: Browser,
        storage: Storage,
        outbox: Outbox,
        new_id: Callable[[], str],
    ) -> None:
        self.kind, self.new_id = kind, new_id
        self._browser, self._storage, self._outbox = browser, storage, outbox
        self._known: dict[str, Any] = {}
        self.unsaved: dict[str, Unsaved] = {}
        # What can be brought back, the latest last: its id, its title, and what was unsaved of it.
        self._deleted: list[tuple[str, str, Unsaved | None]] = []
        self._arrival = -1
        storage.watchers.append(self._watch)
        outbox.writers.append(self._write_unsaved)

    def key(self, id_: str) -> str:
        return f"{PREFIX}{self.kind.name}:{id_}"

    def _stored(self, id_: str) -> str | None:
        return attempt(self._browser.load, LASTING, self.key(id_))

    def latest_first(self) -> list[str]:
        """The ids, by a date that a pattern finds in each stored text, so none is parsed."""
        dates = self._storage.names(self.kind.name + ":", r'"updated":\s*(-?\d+)')
        dated = sorted([(-int(dates[id_] or 0), id_) for id_ in dates if id_ not in self.unsaved])
        return sorted(self.unsaved) + [id_ for _date, id_ in dated]

    def by_title(self) -> list[str]:
        titled = sorted([(host.fold(self.title(id_)), id_) for id_ in self.latest_first()])
        return [id_ for _title, id_ in titled]

    def text(self, id_: str) -> str:
        if id_ in self.unsaved:
            return self.unsaved[id_][0]
        try:
            text = self._browser.load(LASTING, self.key(id_))
        except BrowserError:
            raise Refusal(_("It is damaged: it is too large to be a save, or cannot be read."))
        if text is None:
            raise Refusal(_("It has been deleted."))
        return text

    def read(self, id_: str) -> Any:
        """A copy of its own, which the caller may change."""
        return self.kind.read(self.text(id_))

    def get(self, id_: str) -> Any:
        """It may be the same object each time, so never change it."""
        thing = self._known.get(id_) or self.read(id_)
        if self.kind.is_cached:
            self._known[id_] = thing
        return thing

    def find(self, id_: str) -> Any:
        """None if it cannot be opened."""
        try:
            return self.get(id_)
        except Refusal:
            return None

    def title(self, id_: str) -> str:
        thing = self.find(id_)
        return self.kind.title(thing) if thing else self.kind.unreadable

    def namesakes(self, thing: Any) -> list[str]:
        title = host.fold(self.kind.title(thing))
        return [id_ for id_ in self.by_title() if host.fold(self.title(id_)) == title]

    def put(self, id_: str, thing: Any) -> str:
        """If storage refuses it, its id stays in `unsaved` and the write is tried again."""
        self._hold(id_, thing)
        self._outbox.flush()
        return id_

    def _hold(self, id_: str, thing: Any) -> None:
        self._known.pop(id_, None)
        stored = self.unsaved[id_][1] if id_ in self.unsaved else self._stored(id_)
        self.unsaved[id_] = (self.kind.write(thing), stored)

    def fork_overtaken(self) -> None:
        """What is unsaved here, and has since been saved by another tab, becomes a copy."""
        for id_ in list(self.unsaved):
            if self._stored(id_) not in (None, self.unsaved[id_][1]):
                self._hold(self.new_id(), self.kind.as_copy(self.read(id_)))
                del self.unsaved[id_]
                self._known.pop(id_, None)

    def _write_unsaved(self) -> None:
        self.fork_overtaken()
        for id_ in list(self.unsaved):
            self._browser.store(LASTING, self.key(id_), self.unsaved[id_][0])
            del self.unsaved[id_]

    def delete(self, id_: str) -> None:
        self._deleted.append((id_, self.title(id_), self.unsaved.pop(id_, None)))
        self._known.pop(id_, None)
        attempt(self._browser.set_aside, self.key(id_))
        self._outbox.flush()

    def deleted(self, arrival: int) -> list[tuple[str, str]]:
        """The id and title of each that was deleted since this `arrival` at the list."""
        if arrival != self._arrival:
            self._arrival, self._deleted = arrival, []
        kept = self.latest_first() if self._deleted else []
        return [(id_, title) for id_, title, _unsaved in self._deleted if id_ not in kept]

    def undo_delete(self, id_: str) -> None:
        """Another tab may have brought it back already, and gone on with it. That one stays."""
        unsaved = [each[2] for each in self._deleted if each[0] == id_][-1:]
        if unsaved and id_ not in self.latest_first():
            try:
                self._browser.put_back(self.key(id_))
            except BrowserError:
                if not unsaved[0]:
                    raise Refusal(_("This browser’s storage is too full to bring it back."))
            if unsaved[0]:
                self.unsaved[id_] = unsaved[0]
        self._deleted = [each for each in self._deleted if each[0] != id_]
        self._outbox.flush()

    def add_to_download(self, id_: str, inside_json: bool = False) -> None:
        if id_ in self.unsaved:
            self._browser.add_to_download(self.text(id_))
        else:
            # Straight from storage, so that even a damaged one leaves as it is.
            self._browser.add_stored_to_download(self.key(id_), inside_json)

    def _watch(self, key: str) -> None:
        for id_ in list(self._known):
            if key in ("", self.key(id_)):
                del self._known[id_]
