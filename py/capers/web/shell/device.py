"""What the page can tell of where it runs, and its source of luck."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

from capers.rules.chance import below

if TYPE_CHECKING:
    from capers.host.browser import Browser


class Device:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser

    def chance(self, bound: int) -> int:
        return below(bound, self._browser.random_word)

    def new_id(self) -> str:
        return "".join([f"{self._browser.random_word():04x}" for _part in range(4)])

    def surroundings(self) -> dict[str, Any]:
        """The page's "address", and whether it is "framed", a "file", or in "firefox"."""
        found: dict[str, Any] = json.loads(self._browser.surroundings())
        return found

    def link_to(self, address: str) -> str:
        """A link that works on another device, or "" where the page has no such address."""
        here = self.surroundings()
        return "" if here["file"] or here["framed"] else here["address"] + "#" + address
