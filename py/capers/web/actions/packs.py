"""Choosing, making and exchanging packs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content import pack_format
from capers.content.tables import EXAMPLE, ORIGINAL
from capers.content.typed_pack import LISTS, copy_of
from capers.language import _, isolated
from capers.ui.words import some_of
from capers.web.keeping.adding import add, report
from capers.web.keeping.files import file_name, imported
from capers.web.prep.pack_editor import FORM

if TYPE_CHECKING:
    from capers.web.app import App
    from capers.web.shell.tap import Tap


def _use(app: App, id_: str) -> str:
    title = isolated(app.packs.pack(id_)["title"])
    app.packs.choose(id_)
    app.generator.change_pack()
    return _("New heists use {title}.", title=title)


def _point_to(app: App, id_: str) -> None:
    app.display.focus_button("packs.use", id_)
    app.display.bring_into_view("#pack-row-" + id_)


def on_use(app: App, tap: Tap) -> None:
    app.feedback.toast(_use(app, tap.arg))


def on_edit(app: App, tap: Tap) -> None:
    app.router.go("packs/edit/" + tap.arg)


def on_copy(app: App, tap: Tap) -> None:
    app.router.go("packs/copy/" + tap.arg)


def on_typed(app: App, tap: Tap) -> None:
    """Only what follows from this field is redrawn, because the form can be very long."""
    tap.redraw = False
    if tap.arg in LISTS + ("adds",):
        _preview(app, (tap.arg,) if tap.arg in LISTS else ())


def _preview(app: App, names: tuple[str, ...]) -> None:
    reports, sample = app.pack_editor.preview(names)
    for name in names:
        app.browser.fill("report-" + name, reports[name].text)
    app.browser.fill("pack-sample", sample.text)


def on_sample(app: App, tap: Tap) -> None:
    tap.redraw = False
    app.pack_editor.reroll()
    _preview(app, ())


def on_save(app: App, tap: Tap) -> None:
    """A pack that was just made is put to use, as that is what it was made for."""
    pack, (how, id_) = app.pack_editor.pack(), app.router.parts[:2]
    is_new = app.pack_editor.is_new(how, id_)
    own = app.packs.own
    id_ = add(own, pack, tap) if is_new else own.put(id_, pack)
    app.drafts.drop(FORM)
    app.router.go("packs", replace=True)
    done = _("Saved.")
    if is_new:
        done = _use(app, id_)
    elif id_ == app.packs.chosen():
        app.generator.change_pack(is_an_edit=True)
    report(own, id_, app.feedback, done)
    _point_to(app, id_)


def on_export(app: App, tap: Tap) -> None:
    """One of the packs that every edition has."""
    pack = copy_of(app.packs.pack(tap.arg), tap.arg in (ORIGINAL, EXAMPLE))
    app.browser.add_to_download(pack_format.write(pack))
    app.browser.download(file_name("pack " + pack["title"]))
    app.feedback.toast(_("Exported."))


def on_import(app: App, tap: Tap) -> None:
    pack, unknown = imported(app.browser, tap, pack_format.parse_pack)
    id_ = add(app.packs.own, pack, tap)
    if tap.arg:
        app.browser.clear_field(tap.arg)
    if id_ == app.packs.chosen():
        app.generator.change_pack(is_an_edit=True)
    _point_to(app, id_)
    report(app.packs.own, id_, app.feedback, _("Imported {title}.", title=isolated(pack["title"])))
    if unknown:
        message = _("Imported, without these, which a pack does not have: {fields}")
        app.feedback.refuse(message.format(fields=some_of(unknown)))
