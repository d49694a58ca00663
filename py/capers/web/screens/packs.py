"""#packs, and its editor."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _, isolated
from capers.refusal import Refusal
from capers.ui.library.lists import deleted_row, unfinished_row, unreadable_row
from capers.ui.library.packs import pack_row, packs
from capers.ui.setup.notices import not_kept
from capers.web.shell.display import Screen

if TYPE_CHECKING:
    from capers.ui.markup import Html
    from capers.web.app import App


def _row(app: App, id_: str) -> Html:
    try:
        pack = app.packs.pack(id_)
    except Refusal as refusal:
        return unreadable_row("pack", id_, app.packs.own.kind.unreadable, refusal.message)
    is_editable = id_ not in app.packs.fixed
    return pack_row(id_, pack, is_editable, id_ == app.packs.chosen(), id_ in app.packs.own.unsaved)


def draw(app: App) -> Screen:
    own = app.packs.own
    how, id_ = (app.router.parts + ["", ""])[:2]
    is_fixed, exists = id_ in app.packs.fixed, bool(id_ and own.find(id_))
    if (how == "edit" and (exists or id_ == "new")) or (how == "copy" and (exists or is_fixed)):
        app.pack_editor.open(how, id_)
        if app.pack_editor.open_scene():
            return Screen("scene", app.scene_editor.form(app.router.address))
        return Screen("editor", app.pack_editor.form())
    rows = [
        unfinished_row(address, isolated(draft.text("title")) or _("New pack"))
        for address, draft in app.drafts.unfinished("packs/")
    ]
    rows += [deleted_row("pack", *each) for each in own.deleted(app.router.arrivals)]
    rows += [_row(app, id_) for id_ in own.by_title() + app.packs.fixed]
    screen = Screen("packs", packs(rows))
    screen.notice = not_kept(app.outbox.trouble)
    return screen
