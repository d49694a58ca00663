"""Our corner of web storage. Other apps may share the origin, so every key has our prefix."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

from capers.session import host
from capers.web.browser import attempt

if TYPE_CHECKING:
    from collections.abc import Callable

PREFIX = "capybara-capers:"
LASTING = "localStorage"
THIS_TAB = "sessionStorage"

# Each is called with the key, when another tab has changed it.
watchers: list[Callable[[str], None]] = []


def recall(area: str, name: str) -> Any:
    """A small value that the page can do without: None if it is missing, blocked or damaged."""
    text = attempt("load", area, PREFIX + name)
    try:
        return host.current.parse_json(text) if text else None
    except (ValueError, RuntimeError):
        return None


def remember(area: str, name: str, value: object) -> None:
    attempt("store", area, PREFIX + name, json.dumps(value))
