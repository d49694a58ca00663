"""Start-up, and the loop: a message comes in, its action runs, and the screen is redrawn."""

from __future__ import annotations

import json
import sys

from capers.session import host
from capers.session.refusal import Refusal
from capers.web import browser
from capers.web.stage import stage
from capers.web.tap import Question, Tap


def start() -> None:
    # MicroPython would search its whole path again at every `import json`.
    sys.modules["json"] = json
    host.current = browser.BrowserHost()
    browser.connect(receive)


def receive(message: str) -> None:
    try:
        _handle(Tap(json.loads(message)))
    except Exception as error:
        _crash(error)
    if stage.opening:
        stage.opening = False
        browser.call("ready")


def _handle(tap: Tap) -> None:
    if tap.form and tap.form != "search":
        from capers.web import drafts

        drafts.keep(tap.form, tap.fields.fields)
    if tap.by_user:
        stage.clear_refusal()
    try:
        tap.run()
    except Refusal as refusal:
        stage.refuse(refusal.message, refusal.field)
        tap.redraw = True
    except Question as question:
        from capers.ui import dialogs

        stage.question = question.tap
        browser.call("openDialog", dialogs.question(*question.words).text)
        return
    if tap.redraw:
        stage.draw()
    if tap.by_user:
        browser.call("keepFocus")


def _crash(error: Exception) -> None:
    """An action is saved whole or not at all, so the last save is sound."""
    import io

    stage.cover()
    stage.clear()
    details = io.StringIO()
    sys.print_exception(error, details)  # type: ignore[attr-defined]
    browser.call("crash", details.getvalue())
