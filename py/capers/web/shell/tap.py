"""One message from the browser."""

from __future__ import annotations

import sys
from typing import Any

from capers.ui.draft import Draft


class Question(Exception):
    """The tap needs confirming. Unless it is cancelled, its handler runs again from the start."""

    def __init__(self, tap: Tap, title: str, detail: str, yes: str, other: str) -> None:
        super().__init__(title)
        self.tap = tap
        self.words = (title, detail, yes, other)


class Tap:
    """A handler that changed nothing on screen can save a redraw by clearing `redraw`."""

    def __init__(self, message: dict[str, Any]) -> None:
        self.action: str = message["action"]
        self.arg: str = message["arg"]
        # The form that it came from, if any: all of it, or for a keystroke just that field.
        self.form = Draft(message.get("form", ""), message.get("fields", {}))
        self.by_user: bool = message.get("tap", False)
        # To its question: "yes", "other", or "" if it has not been asked one.
        self.answer = ""
        self.redraw = True

    def numbers(self) -> list[int]:
        """An `arg` such as "2/-1"."""
        return [int(part) for part in self.arg.split("/")]

    def confirm(self, title: str, detail: str, yes: str, other: str = "") -> bool:
        """Returns only once the user has answered: True for `yes`, and False for the `other`."""
        if not self.answer:
            raise Question(self, title, detail, yes, other)
        return self.answer == "yes"


def find(module: str, name: str) -> Any:
    """Something in a module of `capers`, imported when first needed so that start-up is short."""
    path = "capers." + module
    if path not in sys.modules:
        __import__(path)
    return getattr(sys.modules[path], name)
