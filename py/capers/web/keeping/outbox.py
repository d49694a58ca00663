"""Writing what is kept. Whatever storage refuses waits here, and is tried again and again."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.host.browser import BrowserError
from capers.web.keeping.storage import cause_of

if TYPE_CHECKING:
    from collections.abc import Callable

    from capers.host.browser import Browser
    from capers.web.keeping.storage import Storage

RETRY_MS = 3000


class Outbox:
    def __init__(self, browser: Browser, storage: Storage) -> None:
        self._browser = browser
        self._is_retrying = False
        # Each writes what it has waiting, or raises BrowserError.
        self.writers: list[Callable[[], None]] = []
        # Why storage refuses: "", "blocked" or "full".
        self.trouble = "blocked" if storage.is_blocked() else ""

    def flush(self) -> None:
        was, self.trouble = self.trouble, ""
        for write in self.writers:
            try:
                write()
            except BrowserError as error:
                self.trouble = cause_of(error)
        if self.trouble and not self._is_retrying:
            self._is_retrying = True
            self._browser.later("kept.retry", RETRY_MS)
        if self.trouble or was:
            self._browser.warn_on_leaving(bool(self.trouble))

    def retry(self) -> None:
        self._is_retrying = False
        self.flush()
