"""The one dialog over the screen: a question, a rule, or text that is being copied."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from capers.host.browser import Browser
    from capers.ui.markup import Html
    from capers.web.shell.router import Router
    from capers.web.shell.tap import Question, Tap


class Dialogs:
    def __init__(self, browser: Browser, router: Router) -> None:
        self._browser, self._router = browser, router
        self.is_open = False
        # It shows text to copy, which may be secret.
        self.holds_text = False
        # A dialog with no secret that replaces this one when the page is hidden, so that the GM can
        # paste one part of a message elsewhere and come back for the next.
        self.in_its_place: Html | None = None
        # The tap that is waiting for a yes.
        self.question: Tap | None = None

    def open(
        self, content: Html, holds_text: bool = False, in_its_place: Html | None = None
    ) -> None:
        self._router.open_layer()
        self.is_open, self.holds_text, self.question = True, holds_text, None
        self.in_its_place = in_its_place
        self._browser.open_dialog(content.text)

    def close(self) -> None:
        if self.is_open:
            self.is_open, self.holds_text, self.question = False, False, None
            self.in_its_place = None
            self._browser.close_dialog()

    def ask(self, question: Question) -> None:
        from capers.ui import dialogs

        self.open(dialogs.question(*question.words))
        self.question = question.tap
