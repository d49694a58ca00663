"""The page itself: navigation, covers and dialogs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.host.browser import attempt
from capers.language import _
from capers.web.keeping.storage import CARD, LASTING, PREFIX

if TYPE_CHECKING:
    from capers.web.app import App
    from capers.web.shell.tap import Tap


def on_open(app: App, tap: Tap) -> None:
    app.router.arrive()
    attempt(app.browser.listen_to_windows)
    if app.storage.recall(LASTING, CARD):
        app.own_card.list_in_menu()
    if app.router.passage == "play":
        app.browser.later("move.warm_up", 100)


def on_travel(app: App, tap: Tap) -> None:
    if app.router.arrive():
        return
    if app.covers.lifted and not app.dialogs.is_open:
        # Back gives up a secret form's choices, or they would later pass for what is saved.
        app.drafts.discard(typed_too=False)
    if app.covers.lifted or app.dialogs.is_open:
        app.covers.cover()
    elif app.router.passage == "packs" and app.router.parts and app.pack_editor.open_scene():
        tap.action = "scene.cancel"
        app.run(tap)
    else:
        app.router.pass_empty_layer()


def on_link(app: App, tap: Tap) -> None:
    if app.router.is_live(tap.arg) and app.drafts.would_lose_typing(tap.arg):
        detail = _("What you typed here has not been saved.")
        tap.confirm(_("Leave without saving?"), detail, _("Leave"))
        app.drafts.discard(typed_too=True)
    app.router.go(tap.arg)


def on_take_back(app: App, tap: Tap) -> None:
    app.drafts.take_back(app.where_is)


def on_skip(app: App, tap: Tap) -> None:
    app.display.focus("h1", "top")


def on_redraw(app: App, tap: Tap) -> None:
    """The draft was kept on the way here; the redraw shows what follows from it."""


def on_typed(app: App, tap: Tap) -> None:
    tap.redraw = False


def on_uncover(app: App, tap: Tap) -> None:
    app.covers.lift(tap.arg)


def on_cover(app: App, tap: Tap) -> None:
    tap.redraw = bool(app.covers.lifted)
    app.covers.cover()
    if tap.redraw:
        app.display.focus("h1", "top")


def on_away(app: App, tap: Tap) -> None:
    """Cover any secret, as the page is hidden or, with an `arg`, has only lost focus."""
    showing = app.covers.lifted or app.dialogs.holds_text
    if showing and not (tap.arg and app.covers.outlasts_blur):
        next_dialog = app.dialogs.in_its_place
        on_cover(app, tap)
        if next_dialog:
            app.dialogs.open(next_dialog, in_its_place=next_dialog)
    else:
        tap.redraw = False


def on_wake(app: App, tap: Tap) -> None:
    """A hidden page may have missed another tab's saves."""
    if app.router.passage in ("play", "games"):
        app.open_game.catch_up()
    elif app.router.passage == "card":
        app.own_card.catch_up()


def on_stored(app: App, tap: Tap) -> None:
    tap.redraw = tap.arg.startswith(PREFIX) or not tap.arg
    if tap.redraw:
        for watcher in app.storage.watchers:
            watcher(tap.arg)
        if tap.arg in ("", PREFIX + CARD):
            app.own_card.catch_up()


def on_rule(app: App, tap: Tap) -> None:
    from capers.ui import dialogs

    passage = tap.arg.split("/")[0]
    app.dialogs.open(dialogs.rule(app.browser.chapter(passage), app.browser.rulings(passage)))


def on_close(app: App, tap: Tap) -> None:
    app.dialogs.close()


def on_confirm(app: App, tap: Tap) -> None:
    question = app.dialogs.question
    app.dialogs.close()
    if question:
        question.answer = tap.arg
        app.run(question)


def on_dismiss(app: App, tap: Tap) -> None:
    """Any tap clears the refusal."""


def on_print(app: App, tap: Tap) -> None:
    app.browser.print_page()


def on_copied(app: App, tap: Tap) -> None:
    app.clipboard.copied()


def on_copy_denied(app: App, tap: Tap) -> None:
    app.clipboard.denied()


def on_copy_part(app: App, tap: Tap) -> None:
    app.clipboard.copy_part(int(tap.arg))
