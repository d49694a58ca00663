"""Our corner of web storage. Other apps may share the origin, so every key has our prefix."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

from capers.host import host
from capers.host.browser import BrowserError, attempt
from capers.recall import by_text

if TYPE_CHECKING:
    from collections.abc import Callable

    from capers.host.browser import Area, Browser

PREFIX = "capybara-capers:"
# The name under which a player's own card is stored.
CARD = "card"
LASTING: Area = "localStorage"
THIS_TAB: Area = "sessionStorage"


def cause_of(error: BrowserError) -> str:
    """Why storage refused: "full" or "blocked"."""
    return "full" if "quota" in error.args[0].lower() else "blocked"


_escaped = by_text(lambda line: json.dumps(line)[1:-1])


def _json(value: Any) -> str:
    """A line at a time, as MicroPython is slow to write a long text such as a pack's draft."""
    if type(value) is dict:
        return (
            "{" + ",".join([json.dumps(str(key)) + ":" + _json(value[key]) for key in value]) + "}"
        )
    if type(value) is list and len(value) == 1:
        return "[" + _json(value[0]) + "]"
    if type(value) is str and "\n" in value:
        return '"' + "\\n".join(map(_escaped, value.split("\n"))) + '"'
    return json.dumps(value)


class Storage:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        # Each is called with the key that another tab has changed, or "" if it cleared them all.
        self.watchers: list[Callable[[str], None]] = [self._forget_settings]
        self._settings: dict[str, list[str]] = {}

    def recall(self, area: Area, name: str) -> Any:
        """A value that the page can do without: None if it is missing, blocked or damaged."""
        text = attempt(self._browser.load, area, PREFIX + name)
        try:
            return host.parse_json(text) if text else None
        except (ValueError, RuntimeError):
            return None

    def remember(self, area: Area, name: str, value: object) -> str:
        """Gives the cause, if storage refuses."""
        try:
            self._browser.store(area, PREFIX + name, _json(value))
        except BrowserError as error:
            return cause_of(error)
        return ""

    def forget(self, name: str) -> None:
        attempt(self._browser.remove, PREFIX + name)

    def names(self, start: str, pattern: str = "^()") -> dict[str, str]:
        """The rest of each name that starts so, and what the pattern's group finds in its text."""
        return dict(
            json.loads(attempt(self._browser.first_matches, PREFIX + start, pattern) or "[]")
        )

    def setting(self, name: str) -> list[str]:
        """Some words that are read once. Where storage refuses, they last as long as the page."""
        if name not in self._settings:
            stored = self.recall(LASTING, name)
            words = stored if type(stored) is list else []
            self._settings[name] = [word for word in words if type(word) is str]
        return self._settings[name]

    def set_setting(self, name: str, words: list[str]) -> None:
        self._settings[name] = words
        self.remember(LASTING, name, words)

    def _forget_settings(self, key: str) -> None:
        self._settings.pop(key[len(PREFIX) :], None)

    def is_blocked(self) -> bool:
        try:
            self._browser.load(LASTING, PREFIX + "current")
        except BrowserError:
            return True
        return False
