"""Keeping, reusing and sharing heists."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _, isolated
from capers.refusal import Refusal
from capers.session import limits
from capers.session.saves import kept_heist
from capers.session.views import is_finished
from capers.text import clean_lines, typed, within
from capers.web.keeping.adding import add, report
from capers.web.keeping.files import imported
from capers.web.screens.heists import FORM, from_generator, suggested_name
from capers.web.table.moves import game_of, view_of

if TYPE_CHECKING:
    from capers.session.saves.kept_heist import KeptHeist
    from capers.web.app import App
    from capers.web.shell.tap import Tap


def _kept(app: App, id_: str) -> KeptHeist:
    """With no id, the one in the link that is open."""
    kept: KeptHeist = app.library.get(id_) if id_ else kept_heist.unpack(app.router.parts[1])
    return kept


def _typed_title(app: App, kept: KeptHeist) -> str:
    return typed(app.drafts.get(FORM).text("title", kept["title"]), limits.NAME, "title")


def _typed_notes(app: App, kept: KeptHeist) -> str:
    """From the draft, which also has the notes while they are covered."""
    notes = clean_lines(app.drafts.get(FORM).text("notes", kept["notes"]))
    return within(notes, limits.NOTES, "notes")


def _add(app: App, tap: Tap, kept: KeptHeist, done: str = _("Saved.")) -> str:
    id_ = add(app.library, kept, tap)
    app.router.go("heists", replace=app.router.passage == "heists")
    app.display.focus_button("library.play", id_)
    app.display.bring_into_view("#kept-" + id_)
    report(app.library, id_, app.feedback, done)
    return id_


def _with_old_notes(app: App, kept: KeptHeist) -> KeptHeist:
    """Keeping a heist again, with no notes, is no reason to lose those that it has."""
    namesakes = [app.library.find(id_) for id_ in app.library.namesakes(kept)]
    notes = [each["notes"] for each in namesakes if each and each["heist"] == kept["heist"]]
    return kept | {"notes": kept["notes"] or "".join(notes[:1])}


def on_keep(app: App, tap: Tap) -> None:
    """Keeping a heist under its old name is how its lines are changed."""
    kept = from_generator(app)
    kept = kept | {"title": _typed_title(app, kept), "notes": _typed_notes(app, kept)}
    if not kept["title"]:
        raise Refusal(_("Give the heist a name."), "title")
    id_ = _add(app, tap, _with_old_notes(app, kept))
    app.generator.take(id_, app.library.get(id_))
    app.drafts.drop(FORM)


def on_keep_shared(app: App, tap: Tap) -> None:
    _add(app, tap, _kept(app, ""))


def on_keep_played(app: App, tap: Tap) -> None:
    game = game_of(app)
    heist, view = game.history.state["heist"], view_of(app)
    if not (view["has_gm"] or is_finished(view)):
        raise Refusal(_("That needs a GM, and this game has none."))
    title = game.title or suggested_name(heist)
    _add(app, tap, _with_old_notes(app, {"title": title, "notes": game.notes, "heist": heist}))


def on_typed(app: App, tap: Tap) -> None:
    """Saved at each keystroke, as the cover may fall at any moment. Each field stands alone."""
    id_ = app.router.parts[0]
    kept, trouble, had_fault = (
        _kept(app, id_),
        app.outbox.trouble,
        app.drafts.get(FORM).text("fault"),
    )
    faults = []
    try:
        kept = kept | {"title": _typed_title(app, kept) or kept["title"]}
    except Refusal as refusal:
        faults.append(_("The name is not saved. {cause}", cause=refusal.message))
    try:
        kept = kept | {"notes": _typed_notes(app, kept)}
    except Refusal as refusal:
        faults.append(_("The notes are not saved. {cause}", cause=refusal.message))
    app.library.put(id_, kept)
    if faults:
        app.drafts.keep(FORM, {"fault": faults})
    else:
        app.drafts.drop(FORM)
    tap.redraw = app.outbox.trouble != trouble or "".join(faults[:1]) != had_fault


def on_open(app: App, tap: Tap) -> None:
    app.router.go("heists/" + tap.arg)


def on_play(app: App, tap: Tap) -> None:
    kept = _kept(app, tap.arg)
    if app.generator.has_unkept_typing() and kept["heist"] != app.generator.heist:
        detail = _("You typed some of it yourself, and it is not in your library.")
        tap.confirm(_("Replace the heist in the generator?"), detail, _("Replace"))
    app.generator.take(tap.arg, kept)
    app.router.go("play/new")


def on_copy_link(app: App, tap: Tap) -> None:
    link = app.device.link_to("heists/shared/" + kept_heist.pack(_kept(app, tap.arg)))
    app.clipboard.copy(_("The link, which holds the twist and your notes"), [link])


def on_import(app: App, tap: Tap) -> None:
    kept = imported(app.browser, tap, kept_heist.parse)
    _add(app, tap, kept, _("Imported {title}.", title=isolated(kept["title"])))
    if tap.arg:
        app.browser.clear_field(tap.arg)
