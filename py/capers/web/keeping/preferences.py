"""What this browser remembers from game to game: its switches, and the story that it has shown."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.session import limits
from capers.web.keeping.storage import THIS_TAB

if TYPE_CHECKING:
    from capers.web.keeping.storage import Storage


class Preferences:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        # A table that rolls real dice goes on doing so all evening, but perhaps not next week.
        self.real_dice = storage.recall(THIS_TAB, "real-dice") is True

    def switches(self) -> list[str]:
        """Those of "plain", "sound" and "vibration" that are on."""
        return self._storage.setting("switches")

    def is_plain(self) -> bool:
        return "plain" in self.switches()

    def toggle(self, switch: str) -> None:
        self._storage.set_setting("switches", sorted(set(self.switches()) ^ {switch}))

    def toggle_real_dice(self) -> None:
        self.real_dice = not self.real_dice
        self._storage.remember(THIS_TAB, "real-dice", self.real_dice)

    def seen(self) -> list[str]:
        """The refs of scenes and lines, the latest last."""
        return self._storage.setting("scenes-seen")

    def remember(self, refs: list[str]) -> None:
        if refs:
            earlier = [ref for ref in self.seen() if ref not in refs]
            self._storage.set_setting("scenes-seen", (earlier + refs)[-limits.SEEN :])
