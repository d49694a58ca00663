"""#heists/<id>/scenes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.session import limits
from capers.session.views.run_through import prepared_scenes
from capers.ui.library.run_through import ADDING, covered, run_through
from capers.web.shell.display import Screen

if TYPE_CHECKING:
    from capers.session.saves.kept_heist import KeptHeist
    from capers.ui.draft import Draft
    from capers.web.app import App

FORM, SCENES = "form-own-scene", "run-through"


def editing_in(draft: Draft, kept: KeptHeist) -> int | None:
    indexes = [str(index) for index in range(ADDING, len(kept["scenes"]))]
    return int(draft.text("index")) if draft.text("index") in indexes else None


def screen_for(app: App, id_: str, kept: KeptHeist) -> Screen:
    # Opened under the cover too, so that a scene that is half written outlasts the cover's fall.
    draft = app.drafts.open(FORM, [id_] + [pin["ref"] for pin in kept["scenes"]])
    lifted = app.covers.is_lifted(SCENES) and bool(kept["scenes"])
    body = covered(id_, kept, SCENES)
    if lifted:
        editing = editing_in(draft, kept)
        app.covers.outlasts_blur = editing is not None
        body = run_through(
            id_,
            kept,
            prepared_scenes(kept["heist"], kept["pack"], kept["scenes"]),
            draft,
            editing,
            bool(app.scene_changes.earlier(id_)),
            [pin["beat"] for pin in kept["scenes"]].count("added") < limits.ADDED_SCENES,
        )
    screen = Screen(f"scenes/{id_}/{lifted}", body)
    screen.guarded = True
    return screen
