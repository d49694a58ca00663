"""Changing a library heist's scenes. Each change is saved at once, and can be undone."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from capers.session.state import Pin
    from capers.web.keeping.collection import Collection

STEPS_BACK = 40


class SceneChanges:
    def __init__(self, library: Collection) -> None:
        self._library = library
        self._earlier: list[list[Pin]] = []
        # The heist that was last changed here, and its scenes after that.
        self._last: tuple[str, list[Pin]] = ("", [])

    def earlier(self, id_: str) -> list[list[Pin]]:
        """What undo goes back through, the latest last. A change in another tab ends it."""
        return self._earlier if self._last == (id_, self._library.get(id_)["scenes"]) else []

    def _put(self, id_: str, scenes: list[Pin], earlier: list[list[Pin]]) -> None:
        self._earlier, self._last = earlier, (id_, scenes)
        self._library.put(id_, self._library.get(id_) | {"scenes": scenes})

    def change(self, id_: str, scenes: list[Pin]) -> None:
        before = self._library.get(id_)["scenes"]
        self._put(id_, scenes, self.earlier(id_)[1 - STEPS_BACK :] + [before])

    def undo(self, id_: str) -> None:
        earlier = self.earlier(id_)
        if earlier:
            self._put(id_, earlier[-1], earlier[:-1])
