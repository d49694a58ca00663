"""The run-through of the library heist that is open. An `arg` is the index of one of its scenes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.session.story.run_through import RunThrough
from capers.session.views.run_through import prepared_scenes
from capers.web.keeping.adding import NOT_SAVED
from capers.web.screens.run_through import FORM, editing_in

if TYPE_CHECKING:
    from capers.session.saves.kept_heist import KeptHeist
    from capers.session.state import Pin
    from capers.web.app import App
    from capers.web.shell.tap import Tap


def _id(app: App) -> str:
    return app.router.parts[0]


def _kept(app: App) -> KeptHeist:
    """One that has no pack of its own takes the pack in use."""
    kept: KeptHeist = app.library.get(_id(app))
    return kept | {"pack": kept["pack"] or app.packs.in_use()}


def _run_through(app: App) -> RunThrough:
    kept = _kept(app)
    return RunThrough(kept["heist"], kept["pack"], app.chance, app.preferences.seen())


def _change(app: App, scenes: list[Pin], index: int = -1) -> None:
    """The scene at `index`, if there is one, is read to a screen reader."""
    app.scene_changes.change(_id(app), scenes)
    if _id(app) in app.library.unsaved:
        # The screen's own notice is at its top, which is far out of sight.
        app.feedback.refuse(NOT_SAVED)
    if index >= 0:
        kept = _kept(app)
        app.feedback.announce(prepared_scenes(kept["heist"], kept["pack"], scenes)[index]["text"])


def on_show(app: App, tap: Tap) -> None:
    kept = _kept(app)
    kept["scenes"] = _run_through(app).completed(kept["scenes"])
    if kept != app.library.get(_id(app)):
        app.library.put(_id(app), kept)
    app.covers.lift(tap.arg)


def on_pin(app: App, tap: Tap) -> None:
    scenes, index = list(_kept(app)["scenes"]), int(tap.arg)
    scenes[index] = scenes[index] | {"is_firm": not scenes[index]["is_firm"]}
    _change(app, scenes)


def on_swap(app: App, tap: Tap) -> None:
    scenes, index = _kept(app)["scenes"], int(tap.arg)
    turned_down = [
        pin for each in app.scene_changes.earlier(_id(app)) for pin in each[index : index + 1]
    ]
    _change(app, _run_through(app).swapped(scenes, index, turned_down), index)


def on_redraw(app: App, tap: Tap) -> None:
    _change(app, _run_through(app).redrawn(_kept(app)["scenes"]))
    app.display.focus("h1", "top")


def on_remove(app: App, tap: Tap) -> None:
    """Where the story needs a scene, one of ours takes its place."""
    tap.confirm(
        _("Remove your scene?"), _("Undo brings it back, until this page closes."), _("Remove")
    )
    scenes, index = _kept(app)["scenes"], int(tap.arg)
    if scenes[index]["beat"] == "added":
        _change(app, scenes[:index] + scenes[index + 1 :])
    else:
        _change(app, _run_through(app).swapped(scenes, index, []), index)
    app.display.focus_button("prepare.undo")


def on_undo(app: App, tap: Tap) -> None:
    before = _kept(app)["scenes"]
    app.scene_changes.undo(_id(app))
    changed = [n for n, pair in enumerate(zip(before, _kept(app)["scenes"])) if pair[0] != pair[1]]
    app.display.bring_into_view(*[f"#prepared-{n}" for n in changed[:1]])


def on_edit(app: App, tap: Tap) -> None:
    app.drafts.keep(FORM, {"index": [tap.arg]})
    app.display.focus('[name="scene"]')
    app.display.bring_into_view("#" + FORM)


def _close_editor(app: App, index: int | None) -> None:
    app.drafts.drop(FORM)
    app.display.focus_button("prepare.edit", index)


def on_cancel(app: App, tap: Tap) -> None:
    if app.drafts.would_lose_typing(""):
        tap.confirm(_("Discard what you typed?"), _("It cannot be brought back."), _("Discard"))
    _close_editor(app, editing_in(app.drafts.get(FORM), _kept(app)))


def on_save(app: App, tap: Tap) -> None:
    kept = _kept(app)
    index = editing_in(app.drafts.get(FORM), kept)
    if index is not None:
        text, needed = tap.form.text("scene"), tap.form.number("needed", 2)
        _change(app, _run_through(app).written(kept["scenes"], index, text, needed))
        _close_editor(app, index)


def on_print(app: App, tap: Tap) -> None:
    """The print dialog takes the focus, and the cover must not fall before the sheet is made."""
    app.covers.outlasts_blur, tap.redraw = True, False
    app.browser.print_page()
