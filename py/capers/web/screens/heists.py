"""#heists: the library, one heist in it, or one that was shared as a link."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content import built_in
from capers.content.tables import ORIGINAL, tables_of
from capers.language import CLOSE, OPEN
from capers.refusal import Refusal
from capers.session import limits
from capers.session.saves import kept_heist
from capers.ui.briefing import heist_title
from capers.ui.draft import Draft
from capers.ui.library import heists
from capers.ui.library.lists import deleted_row, unreadable_row
from capers.ui.markup import NOTHING
from capers.ui.setup.notices import not_kept
from capers.web.keeping.adding import NOT_SAVED
from capers.web.shell.display import Screen

if TYPE_CHECKING:
    from capers.content.tables import PackRef
    from capers.rules.heist import Heist
    from capers.session.saves.kept_heist import KeptHeist
    from capers.ui.markup import Html
    from capers.web.app import App

FORM, SECRETS = "form-kept-heist", "kept-heist"


def suggested_name(heist: Heist) -> str:
    return heist_title(heist).replace(OPEN, "").replace(CLOSE, "")[: limits.NAME]


def from_generator(app: App) -> KeptHeist:
    kept = app.generator.as_kept()
    return kept | {"title": kept["title"] or suggested_name(kept["heist"])}


def _row(app: App, id_: str) -> Html:
    try:
        return heists.heist_row(id_, app.library.get(id_), id_ in app.library.unsaved)
    except Refusal as refusal:
        return unreadable_row("heist", id_, app.library.kind.unreadable, refusal.message)


def _with_cover(app: App, name: str, body: Html) -> Screen:
    lifted = app.covers.is_lifted(SECRETS)
    screen = Screen(f"{name}/{lifted}", body)
    screen.guarded = True
    if lifted:
        app.display.bring_into_view(".secret", "#secret-start")
    return screen


def _keeping(app: App) -> Screen:
    draft, lifted = app.drafts.open(FORM, "keep"), app.covers.is_lifted(SECRETS)
    return _with_cover(app, "keep", heists.keeping(from_generator(app), draft, SECRETS, lifted))


def _pack_line(app: App, id_: str, pack: PackRef) -> Html:
    if pack in ("", ORIGINAL):
        return NOTHING
    if isinstance(pack, str) or pack == built_in.bundled():
        return heists.pack_line(id_, tables_of(pack).pack["title"], False, False)
    own = [app.packs.own.find(each) for each in app.packs.own.namesakes(pack)]
    return heists.pack_line(id_, pack["title"], not own, bool(own) and pack not in own)


def _one(app: App, id_: str, kept: KeptHeist) -> Screen:
    draft, lifted = app.drafts.open(FORM, id_), app.covers.is_lifted(SECRETS)
    if id_ in app.library.unsaved and not draft.text("fault"):
        draft = Draft(FORM, draft.fields | {"fault": [NOT_SAVED]})
    hosted, pack = bool(app.device.link_to("")), _pack_line(app, id_, kept["pack"])
    body = heists.one_heist(id_, kept, draft, SECRETS, lifted, hosted, pack)
    return _with_cover(app, id_, body)


def draw(app: App) -> Screen:
    library = app.library
    first, rest = (app.router.parts + ["", ""])[:2]
    if first == "keep":
        return _keeping(app)
    if first == "shared":
        try:
            return _one(app, "", kept_heist.unpack(rest))
        except Refusal as refusal:
            return Screen("damaged", heists.damaged_link(refusal.message))
    if rest == "scenes" and library.find(first):
        # Only now, as it brings in the whole story.
        from capers.web.screens.run_through import screen_for

        screen = screen_for(app, first, library.get(first))
    elif first and library.find(first):
        screen = _one(app, first, library.get(first))
    else:
        rows = [_row(app, id_) for id_ in library.by_title()]
        deleted = [deleted_row("heist", *each) for each in library.deleted(app.router.arrivals)]
        screen = Screen("library", heists.library(deleted + rows, not rows))
    screen.notice = not_kept(app.outbox.trouble)
    return screen
