"""Writing one scene of a pack."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.typed_scene import way_field
from capers.language import _

if TYPE_CHECKING:
    from capers.web.app import App
    from capers.web.shell.tap import Tap


def on_open(app: App, tap: Tap) -> None:
    app.pack_editor.show_scene(tap.arg)
    app.router.open_layer()
    app.display.focus("h1", "top")


def on_typed(app: App, tap: Tap) -> None:
    """Most fields redraw only the preview. Three change which choices the form has."""
    app.scene_editor.remember()
    tap.redraw = tap.arg in ("act", "fits", "needs")
    if not tap.redraw:
        app.browser.fill("scene-preview", app.scene_editor.preview().text)


def on_add_way(app: App, tap: Tap) -> None:
    name = way_field(app.scene_editor.add_way(), "text")
    app.display.focus(f'[name="{name}"]')
    app.display.bring_into_view(f'fieldset:has([name="{name}"]) legend')


def on_remove_way(app: App, tap: Tap) -> None:
    app.scene_editor.remove_way(int(tap.arg))
    app.display.focus_button("scene.add_way")


def on_keep(app: App, tap: Tap) -> None:
    place = app.scene_editor.keep()
    for item in app.pack_editor.typed_list("scenes").items[place : place + 1]:
        app.display.focus_button(
            "scene.open", item.key if place < app.pack_editor.shown("scenes") else "new"
        )


def on_cancel(app: App, tap: Tap) -> None:
    if app.scene_editor.is_changed():
        tap.confirm(_("Discard what you typed?"), _("It cannot be brought back."), _("Discard"))
    key = app.pack_editor.open_scene()
    app.scene_editor.close()
    app.display.focus_button("scene.open", key)
