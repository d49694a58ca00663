"""#heistgenerator."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.rules.heist import PUBLIC_LINES, SECRET_LINES, lines_of
from capers.ui.reader.generator import generator
from capers.web.shell.display import Screen

if TYPE_CHECKING:
    from capers.web.app import App

TWIST = "twist"


def draw(app: App) -> Screen:
    kept = app.generator
    heist = kept.heist
    subject = [[key, heist[key]["ids"], heist[key]["own"]] for key in sorted(heist)]
    draft = app.drafts.open("form-generator", subject)
    lifted = app.covers.is_lifted(TWIST)
    app.covers.outlasts_blur = lifted and draft.text("line") in SECRET_LINES
    shown = heist if lifted else lines_of(heist, PUBLIC_LINES)
    body = generator(
        shown,
        kept.locked,
        draft,
        TWIST,
        kept.tables(),
        bool(kept.earlier),
        kept.was_played,
        kept.title(),
    )
    screen = Screen("generator", body)
    if kept.trouble:
        from capers.ui.setup.notices import heist_not_kept

        screen.notice = heist_not_kept(kept.trouble)
    return screen
