"""What is done alike to a game, a pack or a heist. An `arg` is its kind, a slash and its id."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.web.keeping.files import file_name

if TYPE_CHECKING:
    from capers.web.app import App
    from capers.web.keeping.collection import Collection
    from capers.web.shell.tap import Tap


def _found(app: App, tap: Tap) -> tuple[Collection, str]:
    kind, id_ = tap.arg.split("/")
    return app.games if kind == "game" else app.library if kind == "heist" else app.packs.own, id_


def on_delete(app: App, tap: Tap) -> None:
    collection, id_ = _found(app, tap)
    if collection.kind.delete_question:
        title = collection.title(id_)
        detail = _("You can bring “{title}” back until you leave this list.", title=title)
        tap.confirm(collection.kind.delete_question, detail, _("Delete"))
    pack = app.packs.chosen()
    if collection is app.games and id_ == app.open_game.id:
        app.open_game.put_away()
    collection.delete(id_)
    _follow_pack(app, pack)
    app.display.focus_button("kept.undo_delete", tap.arg)


def on_undo_delete(app: App, tap: Tap) -> None:
    collection, id_ = _found(app, tap)
    pack = app.packs.chosen()
    collection.undo_delete(id_)
    _follow_pack(app, pack)


def _follow_pack(app: App, was_in_use: str) -> None:
    if app.packs.chosen() != was_in_use:
        app.generator.change_pack(was_chosen=False)


def on_export(app: App, tap: Tap) -> None:
    collection, id_ = _found(app, tap)
    kind, thing = collection.kind, collection.find(id_)
    if collection is app.games and id_ == app.open_game.id:
        thing = app.open_game.game
    if thing:
        app.browser.add_to_download(kind.write(thing))
    else:
        collection.add_to_download(id_)
    title = kind.title(thing) if thing else ""
    app.browser.download(file_name(title if kind.name == "game" else f"{kind.name} {title}"))
    app.feedback.toast(kind.exported)


def on_discard(app: App, tap: Tap) -> None:
    """`arg` is the address of an unfinished form."""
    tap.confirm(_("Discard what you typed?"), _("It cannot be brought back."), _("Discard"))
    app.drafts.forget_unfinished(tap.arg)


def on_retry(app: App, tap: Tap) -> None:
    before = (app.outbox.trouble, app.open_game.id)
    app.open_game.catch_up()
    app.outbox.retry()
    tap.redraw = (app.outbox.trouble, app.open_game.id) != before
    if before[0] and not app.outbox.trouble:
        app.feedback.toast(_("Saving again."))
