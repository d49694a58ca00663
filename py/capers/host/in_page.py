"""The host in the page."""

from __future__ import annotations

import json

from capers.host.bridge import connected
from capers.host.browser import BrowserError

_browser = connected()


def compose(text: str) -> str:
    return _browser.compose(text)


def fold(text: str) -> str:
    return _browser.fold(text)


def unescape(text: str) -> str:
    return _browser.unescape(text)


def replace(pattern: str, replacement: str, text: str) -> str:
    return _browser.replace(pattern, replacement, text)


def match(pattern: str, text: str) -> list[str]:
    groups: list[str] = json.loads(_browser.match(pattern, text))
    return groups


def rows(text: str, delimiter: str) -> list[list[str]]:
    found: list[list[str]] = json.loads(_browser.rows(text, delimiter))
    return found


def reads_quotes() -> bool:
    return _browser.reads_quotes()


def parse_json(text: str) -> object:
    # MicroPython's parser accepts broken JSON and splits escaped emoji. NUL would cut the text
    # short on its way over, so it is swapped for a character that is just as illegal.
    try:
        return json.loads(_browser.strict_json(text.replace("\0", "\1")))
    except BrowserError as error:
        raise ValueError if error.args[0] == "SyntaxError" else RuntimeError


def write_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def listed(code: str, items: list[str]) -> str:
    return _browser.listed(code, json.dumps(items))


def number(code: str, value: int) -> str:
    return _browser.number(code, str(value))


def percentage(code: str, tenths: int) -> str:
    return _browser.percentage(code, tenths)
