"""What is on screen: the current screen, whether its secret is showing, focus and messages."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.ui.markup import NOTHING, Html, tag
from capers.web.browser import attempt, call
from capers.web.tap import load

if TYPE_CHECKING:
    from capers.web.tap import Tap

GAME = "Capybara Capers"
SETTLE_MS = 700


class Screen:
    """While its `key` is the same, a screen is patched; a new key replaces it outright.

    The `notice` stays above it, and `awake` keeps the display on.
    """

    def __init__(self, key: str, body: Html) -> None:
        self.key = key
        self.body = body
        self.notice = NOTHING
        self.awake = False


class Stage:
    def __init__(self) -> None:
        self.passage = ""
        self.live = False
        # The rest of the address: "#play/sheet/2" has the panel ["sheet", "2"].
        self.panel: list[str] = []
        # The key of the one secret that may be drawn.
        self.uncovered = ""
        # Set for a moment after a card is covered, while the next one cannot be opened.
        self.settling = False
        # The line or the game that has its editor open.
        self.editing = ""
        self.question: Tap | None = None
        self.copying: tuple[str, str, bool] | None = None
        self.opening = True
        self._key = ""
        self._filled: dict[str, str] = {}
        self._focus: tuple[str, str] | None = None
        self._in_view: tuple[str, ...] = ()
        self._title = ""
        self._awake = False
        self._flip = False

    def show(self, passage: str, panel: list[str]) -> None:
        self.cover()
        self.clear()
        self.clear_refusal()
        self.passage, self.panel, self.editing = passage, panel, ""
        self.live = call("isLive", passage)
        call("show", passage)

    def clear(self) -> None:
        if self.live:
            call("fill", "live-" + self.passage, "")
        self._key = ""

    def is_open(self, key: str) -> bool:
        return (self.uncovered + "/").startswith(key + "/")

    def cover(self) -> None:
        if self.uncovered:
            self._fill("announcer", NOTHING)
            self._fill("toast", NOTHING)
        self.uncovered = ""
        self.close_dialog()

    def hand_over(self) -> None:
        """Cover the secret, and keep the next one shut until a stray second tap has passed."""
        self.cover()
        self.settling = True
        call("later", "page.settled", SETTLE_MS)

    def close_dialog(self) -> None:
        self.question = None
        self.copying = None
        call("closeDialog")

    def focus(self, selector: str, scroll: str = "nearest") -> None:
        """Takes effect after the next draw."""
        self._focus = (selector, scroll)

    def bring_into_view(self, *selectors: str) -> None:
        """After the next draw. Where they do not all fit, the last one wins."""
        self._in_view = selectors

    def refuse(self, message: str, field: str = "") -> None:
        from capers.ui.dialogs import refusal

        self._fill("alert", refusal(message))
        if field:
            self.focus(f'[name="{field}"]')

    def clear_refusal(self) -> None:
        self._fill("alert", NOTHING)

    def announce(self, text: str) -> None:
        """Tell a screen reader. Only ever pass what the whole table may hear."""
        self._speak("announcer", text)

    def toast(self, text: str) -> None:
        self._speak("toast", text)

    def _speak(self, region: str, text: str) -> None:
        # A live region ignores a repeat, so every other message ends in a space.
        self._flip = not self._flip
        self._fill(region, tag("p", text, "\xa0" if self._flip else ""))

    def _fill(self, region: str, content: Html) -> None:
        if self._filled.get(region, "") != content.text:
            self._filled[region] = content.text
            call("fill", region, content.text)

    def draw(self) -> None:
        screen = load("screens." + self.passage).draw(self.panel) if self.live else None
        if screen:
            fresh = screen.key != self._key
            call("fill" if fresh else "morph", "live-" + self.passage, screen.body.text)
            self._key = screen.key
            if fresh and self._focus is None:
                self.focus("#secret-start", "top")
        self._fill("notice", screen.notice if screen else NOTHING)
        self.keep_awake(bool(screen and screen.awake))
        self._set_title()
        self._move_focus()

    def keep_awake(self, awake: bool) -> None:
        if awake != self._awake:
            self._awake = awake
            attempt("keepAwake", awake)

    def _set_title(self) -> None:
        heading = call("heading")
        if heading != self._title:
            self._title = heading
            call("title", GAME if heading in ("", GAME) else f"{heading} · {GAME}")

    def _move_focus(self) -> None:
        # On arrival the reader may already be scrolling, or typing in the search box.
        if self._focus and not self.opening:
            call("focus", *self._focus)
        for selector in self._in_view:
            call("bringIntoView", selector)
        self._focus, self._in_view = None, ()


stage = Stage()
