"""The page itself: navigation, covers and dialogs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.web import router
from capers.web.browser import attempt, call
from capers.web.stage import stage
from capers.web.tap import load

if TYPE_CHECKING:
    from capers.web.tap import Tap

# The GM leaves the window to fill these in, and on Android a drop-down counts as leaving.
KEPT_ON_BLUR = ("messages", "cards", "accusations")


def on_open(tap: Tap) -> None:
    router.arrive()
    attempt("listen")


def on_travel(tap: Tap) -> None:
    router.arrive()


def on_link(tap: Tap) -> None:
    router.go(tap.arg)


def on_skip(tap: Tap) -> None:
    stage.focus("h1", "top")


def on_redraw(tap: Tap) -> None:
    """The draft was kept on the way here; the redraw shows what follows from it."""


def on_typed(tap: Tap) -> None:
    tap.redraw = False


def on_uncover(tap: Tap) -> None:
    router.uncover(tap.arg)


def on_cover(tap: Tap) -> None:
    tap.redraw = bool(stage.uncovered or stage.copying)
    if stage.uncovered:
        stage.focus("h1", "top")
    if tap.redraw:
        stage.cover()
        stage.clear_refusal()


def on_blur(tap: Tap) -> None:
    if stage.uncovered in KEPT_ON_BLUR or stage.editing in ("twist", "true_location"):
        tap.redraw = False
    else:
        on_cover(tap)


def on_settled(tap: Tap) -> None:
    stage.settling = False


def on_wake(tap: Tap) -> None:
    """A hidden page loses its wake lock, and may have missed another tab's saves."""
    stage.keep_awake(False)
    if stage.passage in ("play", "games"):
        from capers.web.shelf import shelf

        shelf.catch_up()


def on_stored(tap: Tap) -> None:
    from capers.web import storage

    tap.redraw = tap.arg.startswith(storage.PREFIX)
    if tap.redraw:
        for watcher in storage.watchers:
            watcher(tap.arg)


def on_rule(tap: Tap) -> None:
    from capers.ui import dialogs

    passage = tap.arg.split("/")[0]
    call("openDialog", dialogs.rule(call("markup", f'[data-chapter="{passage}"]')).text)


def on_close(tap: Tap) -> None:
    stage.close_dialog()


def on_confirm(tap: Tap) -> None:
    question = stage.question
    stage.close_dialog()
    if question:
        question.confirmed = True
        question.run()


def on_dismiss(tap: Tap) -> None:
    """Any tap clears the refusal."""


def on_print(tap: Tap) -> None:
    call("print")


def on_copied(tap: Tap) -> None:
    load("clipboard").copied()


def on_copy_denied(tap: Tap) -> None:
    load("clipboard").denied()
