"""The GM's own notes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.session import limits
from capers.text import clean_lines
from capers.web.table.moves import game_of

if TYPE_CHECKING:
    from capers.web.app import App
    from capers.web.shell.tap import Tap


def on_notes(app: App, tap: Tap) -> None:
    """Notes over the limit stay in the draft, where the panel says that they are not saved."""
    notes = clean_lines(tap.form.text("notes"))
    overtaken = app.open_game.catch_up()
    game = game_of(app)
    if overtaken:
        # Another tab may have written in them too. Each keeps its lines.
        theirs = game.notes.split("\n") if game.notes else []
        notes = "\n".join(theirs + [line for line in notes.split("\n") if line not in theirs])
    was_over = bool(app.drafts.get(tap.form.name).number("over"))
    if len(notes) > limits.NOTES:
        app.drafts.keep(tap.form.name, {"over": [str(len(notes) - limits.NOTES)]})
        return
    game.notes = notes
    app.drafts.drop(tap.form.name)
    trouble = app.outbox.trouble
    app.open_game.save()
    tap.redraw = overtaken or was_over or app.outbox.trouble != trouble
