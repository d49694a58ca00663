"""Copying text. The browser answers later, with page.copied or page.copy_denied."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.host.browser import attempt
from capers.language import _
from capers.ui import dialogs

if TYPE_CHECKING:
    from capers.host.browser import Browser
    from capers.ui.markup import Html
    from capers.web.shell.dialogs import Dialogs
    from capers.web.shell.feedback import Feedback


class Clipboard:
    def __init__(self, browser: Browser, dialogs: Dialogs, feedback: Feedback) -> None:
        self._browser, self._dialogs, self._feedback = browser, dialogs, feedback
        self._what = ""
        self._parts = [""]
        self._part = 0
        self._discreet = False

    def copy(self, what: str, parts: list[str], discreet: bool = False) -> None:
        """`discreet` text has secrets and no cover, so it shows only if nothing else will do."""
        self._what, self._parts, self._discreet = what, parts, discreet
        self.copy_part(0)

    def copy_part(self, part: int) -> None:
        self._part = part
        self._browser.copy(self._parts[part])

    def copied(self) -> None:
        if self._part + 1 < len(self._parts):
            self._dialogs.open(self._between_parts(), in_its_place=self._between_parts())
        else:
            self._dialogs.close()
            self._feedback.toast(_("Copied: {what}", what=self._what))

    def _between_parts(self) -> Html:
        return dialogs.part_copied(self._what, self._part, len(self._parts))

    def denied(self) -> None:
        part = self._part
        box = dialogs.text_to_copy(self._what, self._parts[part], part, len(self._parts))
        is_last = part + 1 == len(self._parts)
        self._dialogs.open(box, True, None if is_last else self._between_parts())
        # The old way of copying still works in frames that deny the new one.
        if not attempt(self._browser.copy_selected, "to-copy"):
            self._browser.fill("copy-outcome", _("The clipboard is off. Copy it from this box."))
        elif self._discreet:
            self.copied()
        else:
            self._browser.fill(
                "copy-outcome", _("Copied. If it will not paste, copy it from this box.")
            )
