"""The only door to JavaScript. The functions behind it are in page/bridge."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

from js import capersBridge

from capers.session.host import Host

if TYPE_CHECKING:
    from collections.abc import Callable

_call = capersBridge.call


class BrowserError(Exception):
    """The browser threw; the argument is the name of its error."""


def call(name: str, *arguments: str | int | bool) -> Any:
    result = _call(name, *arguments)
    if result is None or type(result) in (str, int, bool):
        return result
    raise BrowserError(result.error)


def attempt(name: str, *arguments: str | int | bool) -> Any:
    """For what the page can do without. Gives None where the browser refuses."""
    try:
        return call(name, *arguments)
    except BrowserError:
        return None


def connect(receiver: Callable[[str], None]) -> None:
    capersBridge.connect(receiver)


def surroundings() -> dict[str, Any]:
    """The page's "address", and whether it is "framed", a "file", or in "firefox"."""
    found: dict[str, Any] = json.loads(call("surroundings"))
    return found


def chance(bound: int) -> int:
    from capers.rules.chance import below

    return below(bound, lambda: call("randomWord"))


class BrowserHost(Host):
    def compose(self, text: str) -> str:
        return str(call("compose", text))

    def fold(self, text: str) -> str:
        return str(call("fold", text))

    def parse_json(self, text: str) -> object:
        # MicroPython's parser accepts broken JSON and splits escaped emoji. NUL would cut the
        # text short on its way over, so it is swapped for a character that is just as illegal.
        try:
            return json.loads(call("strictJson", text.replace("\0", "\1")))
        except BrowserError as error:
            raise ValueError if error.args[0] == "SyntaxError" else RuntimeError

    def write_json(self, value: object) -> str:
        return json.dumps(value, separators=(",", ":"))
