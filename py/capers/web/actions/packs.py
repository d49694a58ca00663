"""Choosing, making and exchanging packs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content import pack_format
from capers.content.pack_checks import parse_and_check
from capers.content.tables import EXAMPLE, ORIGINAL
from capers.content.typed_list import REMOVED, RESTORED
from capers.content.typed_pack import LISTS, copy_of
from capers.language import _, isolated
from capers.web.keeping.adding import add, report
from capers.web.keeping.files import file_name, imported
from capers.web.prep.pack_editor import FORM

if TYPE_CHECKING:
    from capers.web.app import App
    from capers.web.shell.tap import Tap

# As many as a phone can show at once. The pack's form lists every scene.
MOST_DOUBTS = 6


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
    if tap.arg in LISTS:
        app.pack_editor.typed_in(tap.arg)
    if tap.arg in LISTS + ("adds",):
        _preview(app, tap.arg)


def _preview(app: App, changed: str) -> None:
    """Whether a scene can be drawn depends on every list."""
    editor = app.pack_editor
    for name in {changed, "scenes"} & set(LISTS):
        app.browser.morph("report-" + name, editor.report(name).text)
    if changed != "scenes":
        app.browser.fill("pack-sample", editor.sample().text)


def on_choose(app: App, tap: Tap) -> None:
    """`arg` is a list's name, and then the rows to remove or restore."""
    name, *choices = tap.arg.split("/")
    app.pack_editor.choose(name, choices)
    # The button that takes it back.
    opposite = (RESTORED if choices[0][0] == REMOVED else REMOVED) + choices[0][1:]
    is_shown = opposite in app.pack_editor.report(name).text
    selector = f'[id="packs.choose:{name}/{opposite}"]' if is_shown else f"#report-{name}"
    app.display.focus(selector, "")


def on_read_as(app: App, tap: Tap) -> None:
    app.pack_editor.read_as(*tap.arg.split("/"))


def on_show_all(app: App, tap: Tap) -> None:
    first_new = app.pack_editor.shown(tap.arg) + 1
    app.pack_editor.shown_whole.append(tap.arg)
    app.display.focus(f"#report-{tap.arg} li:nth-child({first_new}) button")


def on_sample(app: App, tap: Tap) -> None:
    tap.redraw = False
    app.pack_editor.reroll()
    app.browser.fill("pack-sample", app.pack_editor.sample().text)


def _warn(app: App, doubts: list[str]) -> None:
    if doubts:
        more = [_("And {count} more.", count=len(doubts) - MOST_DOUBTS)]
        app.feedback.refuse("\n".join(doubts[:MOST_DOUBTS] + more * bool(doubts[MOST_DOUBTS:])))


def on_save(app: App, tap: Tap) -> None:
    """A pack that was just made is put to use, as that is what it was made for."""
    pack, (how, id_) = app.pack_editor.pack(), app.router.parts[:2]
    is_new = app.pack_editor.is_new(how, id_)
    own = app.packs.own
    id_ = add(own, pack, tap) if is_new else own.put(id_, pack)
    doubts = app.pack_editor.doubts()
    app.drafts.drop(FORM)
    app.router.go("packs", replace=True)
    done = _("Saved.")
    if is_new:
        done = _use(app, id_)
    elif id_ == app.packs.chosen():
        app.generator.change_pack(is_an_edit=True)
    _warn(app, doubts)
    report(own, id_, app.feedback, done)
    _point_to(app, id_)


def on_export(app: App, tap: Tap) -> None:
    """One of the packs that every edition has."""
    pack = copy_of(app.packs.pack(tap.arg), tap.arg in (ORIGINAL, EXAMPLE))
    app.browser.add_to_download(pack_format.write(pack))
    app.browser.download(file_name("pack " + pack["title"]))
    app.feedback.toast(_("Exported."))


def on_import(app: App, tap: Tap) -> None:
    pack, doubts = imported(app.browser, tap, parse_and_check)
    id_ = add(app.packs.own, pack, tap)
    if tap.arg:
        app.browser.clear_field(tap.arg)
    if id_ == app.packs.chosen():
        app.generator.change_pack(is_an_edit=True)
    _point_to(app, id_)
    _warn(app, doubts)
    report(app.packs.own, id_, app.feedback, _("Imported {title}.", title=isolated(pack["title"])))
