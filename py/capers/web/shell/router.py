"""Addresses, and the history of them.

An address is a passage, an anchor in one, or a live passage and its parts: "play/sheet/2".
A secret or a dialog gets a history entry of its own, a layer, so that Back closes it and goes no
further.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.host.browser import attempt

if TYPE_CHECKING:
    from collections.abc import Callable

    from capers.host.browser import Browser, Scroll
    from capers.web.shell.display import Display

HOME = "start"


def number_in(parts: list[str]) -> int:
    """The 2 of "play/sheet/2", or -1."""
    digits = "".join(parts[1:2])
    return int(digits) if digits.isdigit() and len(digits) < 5 else -1


class Router:
    def __init__(self, browser: Browser, display: Display) -> None:
        self._browser, self._display = browser, display
        self.on_leaving: Callable[[], None] = lambda: None
        self._on_layer = False
        # How many screens have been gone to, so that one can tell an arrival from a redraw.
        self.arrivals = 0
        self.address = ""
        self.passage = ""
        self.parts: list[str] = []

    def arrive(self) -> bool:
        """Follow the address bar. False if the screen is the same, and only a layer was left."""
        address = self._browser.address()
        was_on_layer, self._on_layer = self._on_layer, self._browser.on_layer()
        if address == self.address and was_on_layer:
            return False
        self._show(address, "kept")
        return True

    def pass_empty_layer(self) -> None:
        """Go back once more: Back has only left the entry of a dialog that was closed already."""
        if not self._on_layer:
            attempt(self._browser.go_back)

    def go(self, address: str, replace: bool = False) -> None:
        """With `replace`, Back skips the screen being left: a form that is done with, say."""
        if replace and self._on_layer and address != self.address:
            # Only the layer can be replaced, and the screen has another entry beneath that.
            attempt(self._browser.skip_entry_beneath)
        if replace or self._on_layer or address == self.address:
            attempt(self._browser.replace_address, address)
        else:
            attempt(self._browser.push_address, address, False)
        self._on_layer = False
        self._show(address, "top")

    def number(self) -> int:
        return number_in(self.parts)

    def drop_parts(self) -> None:
        """For a screen that finds the rest of its address out of date."""
        attempt(self._browser.replace_address, self.passage)
        self.address, self.parts, self._on_layer = self.passage, [], False

    def open_layer(self) -> None:
        if not self._on_layer:
            attempt(self._browser.push_address, self.address, True)
            self._on_layer = True

    def is_live(self, address: str) -> bool:
        return self._browser.is_live(self._browser.passage_of(address.split("/")[0]))

    def _show(self, address: str, scroll: Scroll) -> None:
        anchor, *parts = address.split("/")
        passage = self._browser.passage_of(anchor) if anchor else ""
        live = self._browser.is_live(passage)
        if not passage or (parts and not live):
            passage, anchor, parts = HOME, HOME, []
        self.address, self.passage, self.parts = address, passage, parts
        self.arrivals += 1
        self.on_leaving()
        self._display.show(passage)
        if anchor == passage or live:
            self._display.focus("h1", scroll)
        else:
            self._display.focus(f'[id="{anchor}"]', "start" if scroll == "top" else scroll)
