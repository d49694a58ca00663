"""One message from the browser, and handing it to its action."""

from __future__ import annotations

import sys
from typing import Any

from capers.ui.draft import Draft


class Question(Exception):
    """The tap needs confirming. Its handler runs again from the start on a yes."""

    def __init__(self, tap: Tap, title: str, detail: str, yes: str) -> None:
        super().__init__(title)
        self.tap = tap
        self.words = (title, detail, yes)


class Tap:
    """A handler that changed nothing on screen can save a redraw by clearing `redraw`."""

    def __init__(self, message: dict[str, Any]) -> None:
        self.action: str = message["action"]
        self.arg: str = message["arg"]
        self.form: str = message.get("form", "")
        self.fields = Draft(message.get("fields", {}))
        self.by_user: bool = message.get("tap", False)
        self.confirmed = False
        self.redraw = True

    def numbers(self) -> list[int]:
        """An `arg` such as "2/-1"."""
        return [int(part) for part in self.arg.split("/")]

    def confirm(self, title: str, detail: str, yes: str) -> None:
        if not self.confirmed:
            raise Question(self, title, detail, yes)

    def run(self) -> None:
        module, name = self.action.split(".")
        getattr(load("actions." + module), "on_" + name)(self)


def load(module: str) -> Any:
    """A module of capers.web, imported when it is first needed so that start-up stays short."""
    name = "capers.web." + module
    if name not in sys.modules:
        __import__(name)
    return sys.modules[name]
