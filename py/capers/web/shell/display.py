"""Putting the current screen into the page, with its title, its focus and its wake lock."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.host.browser import attempt
from capers.ui.markup import NOTHING, Html

if TYPE_CHECKING:
    from capers.host.browser import Browser, Scroll

GAME = "Capybara Capers"


class Screen:
    """While its `key` is the same, a screen is patched; a new key replaces it outright."""

    def __init__(self, key: str, body: Html) -> None:
        self.key = key
        self.body = body
        # These two stand above and below the body, and stay put when it is replaced.
        self.notice = NOTHING
        self.toolbar = NOTHING
        # Offers back typing that was left unsaved, beside the notice.
        self.offer = NOTHING
        self.awake = False
        # It covers or shows a secret, so a tap that was meant for the last screen must not count.
        self.guarded = False
        # What the stylesheet makes room for: "panel" and "tracker" have a toolbar, and a "board"
        # must fit the window. Asking with :has() would restyle the page at every tap.
        self.look = ""


class Display:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._is_ready = False
        # The live passage that is showing, or "" for one that was rendered at build time.
        self.live = ""
        self._key = ""
        self._regions: dict[str, str] = {}
        self._focus: tuple[str, Scroll] | None = None
        self._in_view: tuple[str, ...] = ()
        self._title = self._look = ""
        self._awake = False
        # The next draw is for a move that has just been made, and may animate it.
        self.has_news = False

    def show(self, passage: str) -> None:
        self.clear()
        self.live = passage if self._browser.is_live(passage) else ""
        self._browser.show(passage)

    def clear(self) -> None:
        if self.live:
            self._browser.fill("live-" + self.live, "")
        self._key = ""

    def focus(self, selector: str, scroll: Scroll = "nearest") -> None:
        """Takes effect after the next draw."""
        self._focus = (selector, scroll)

    def focus_button(self, action: str, arg: object = "") -> None:
        self.focus(f'[id="{action}:{arg}"]')

    def bring_into_view(self, *selectors: str) -> None:
        """After the next draw. Where they do not all fit, the last one wins."""
        self._in_view = selectors

    def fill(self, region: str, content: Html, patch: bool = False) -> None:
        """A region outside the screen's body, such as the toast."""
        if self._regions.get(region, "") != content.text:
            self._regions[region] = content.text
            (self._browser.morph if patch else self._browser.fill)(region, content.text)

    def draw(self, screen: Screen, after_tap: bool) -> None:
        if self.live:
            self._draw_body(screen, after_tap)
        if screen.offer.text not in self._regions.get("notice", ""):
            # Back returns to where the last screen was scrolled, which may be far below.
            self.bring_into_view("#left-unsaved")
        self.fill("notice", Html(screen.notice.text + screen.offer.text))
        self.fill("toolbar", screen.toolbar, patch=True)
        if screen.look != self._look:
            self._look = screen.look
            self._browser.set_look(screen.look)
        if screen.look == "board":
            self._browser.fit_text()
        if screen.awake != self._awake:
            self._awake = screen.awake
            attempt(self._browser.keep_awake, screen.awake)
        self.has_news = False
        self._set_title()
        self._move_focus()
        if after_tap:
            self._browser.keep_focus()

    def mark_ready(self) -> None:
        if not self._is_ready:
            self._is_ready = True
            self._browser.ready()

    def _draw_body(self, screen: Screen, after_tap: bool) -> None:
        region = "live-" + self.live
        if screen.key == self._key:
            self._browser.morph(region, screen.body.text)
            return
        self._key = screen.key
        self._browser.fill(region, screen.body.text)
        if screen.guarded and after_tap:
            self._browser.hold_controls(region)
        if self._focus is None:
            self.focus("#secret-start", "top")

    def _set_title(self) -> None:
        heading = self._browser.heading()
        if heading != self._title:
            self._title = heading
            self._browser.set_title(GAME if heading in ("", GAME) else f"{heading} · {GAME}")

    def _move_focus(self) -> None:
        # At start-up the reader may already be scrolling, or typing in the search box.
        if self._focus and self._is_ready:
            self._browser.focus(*self._focus)
        for selector in self._in_view:
            self._browser.bring_into_view(selector)
        self._focus, self._in_view = None, ()
