"""What the page says back: refusals, toasts, and announcements for screen readers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.ui.markup import NOTHING, tag

if TYPE_CHECKING:
    from capers.web.shell.display import Display


class Feedback:
    def __init__(self, display: Display) -> None:
        self._display = display
        self._padded = False

    def refuse(self, message: str, field: str = "") -> None:
        from capers.ui.dialogs import refusal

        self._display.fill("alert", refusal(message))
        if field:
            self._display.focus(f'[name="{field}"]')

    def clear_refusal(self) -> None:
        self._display.fill("alert", NOTHING)

    def announce(self, text: str) -> None:
        """Tell a screen reader. Only ever pass what the whole table may hear."""
        self._speak("announcer", text)

    def toast(self, text: str) -> None:
        """A few words only: it stands in the bar, where it covers no control."""
        self._speak("toast", text)

    def hush(self) -> None:
        self.clear_refusal()
        self._display.fill("announcer", NOTHING)
        self._display.fill("toast", NOTHING)

    def _speak(self, region: str, text: str) -> None:
        # A live region ignores a repeat, so every other message ends in a space.
        self._padded = not self._padded
        self._display.fill(region, tag("p", text, "\xa0" if self._padded else ""))
