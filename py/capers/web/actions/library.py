"""Keeping, reusing and sharing heists."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.tables import ORIGINAL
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
    """The library heist with this id or, with none, the heist in the shared link that is open."""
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


def _with_old_prep(app: App, kept: KeptHeist) -> KeptHeist:
    """Keeping a heist again, with no notes or scenes, is no reason to lose those that it has."""
    for id_ in app.library.namesakes(kept):
        old: KeptHeist | None = app.library.find(id_)
        if old and old["heist"] == kept["heist"]:
            scenes = kept_heist.with_pack(old, kept["pack"])["scenes"]
            return kept | {
                "notes": kept["notes"] or old["notes"],
                "scenes": kept["scenes"] or scenes,
            }
    return kept


def on_keep(app: App, tap: Tap) -> None:
    """Save the generator's heist. Reusing a name offers to replace, which is how one is edited."""
    kept = from_generator(app)
    kept = kept | {"title": _typed_title(app, kept), "notes": _typed_notes(app, kept)}
    if not kept["title"]:
        raise Refusal(_("Give the heist a name."), "title")
    id_ = _add(app, tap, _with_old_prep(app, kept))
    app.generator.take(id_, app.library.get(id_))
    app.drafts.drop(FORM)


def on_prepare(app: App, tap: Tap) -> None:
    """Scenes are kept with a library heist, so the generator's becomes one."""
    id_ = add(app.library, _with_old_prep(app, from_generator(app)), tap)
    app.generator.take(id_, app.library.get(id_))
    app.router.go(f"heists/{id_}/scenes")
    report(app.library, id_, app.feedback, _("Kept in your Heist Library."))


def on_keep_shared(app: App, tap: Tap) -> None:
    _add(app, tap, _kept(app, ""))


def on_keep_played(app: App, tap: Tap) -> None:
    game = game_of(app)
    heist, view = game.history.state["heist"], view_of(app)
    if not (view["has_gm"] or is_finished(view)):
        raise Refusal(_("That needs a GM, and this game has none."))
    title = game.title or suggested_name(heist)
    state = game.history.state
    kept: KeptHeist = {
        "title": title,
        "notes": game.notes,
        "heist": heist,
        "scenes": state["pinned"],
        "pack": state["pack"],
    }
    _add(app, tap, _with_old_prep(app, kept))


def on_typed(app: App, tap: Tap) -> None:
    """Saved at each keystroke, as the cover may fall at any moment. Each field stands alone."""
    id_ = app.router.parts[0]
    kept, trouble, had_fault = (
        _kept(app, id_),
        app.outbox.trouble,
        app.drafts.get(FORM).text("fault"),
    )
    faults, title = [], kept["title"]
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
    if kept["title"] != title:
        # The heading follows, and the field keeps any space that is about to have a word after it.
        app.drafts.keep(FORM, {"title": tap.form.all("title", [kept["title"]])})
        tap.redraw = True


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
    kept = _kept(app, tap.arg)
    lighter = kept_heist.with_pack(kept, ORIGINAL)
    if not kept_heist.fits_a_link(kept) and kept_heist.fits_a_link(lighter):
        detail = _("A link has no room for it. A file brings the pack and every scene.")
        tap.confirm(_("Copy a link without the pack?"), detail, _("Copy a link"))
        kept = lighter
    link = app.device.link_to("heists/shared/" + kept_heist.pack(kept))
    app.clipboard.copy(_("The link, which holds the twist and your notes"), [link])


def on_keep_pack(app: App, tap: Tap) -> None:
    pack = _kept(app, tap.arg)["pack"]
    id_ = add(app.packs.own, pack, tap)
    report(app.packs.own, id_, app.feedback, _("Saved."))


def on_update_pack(app: App, tap: Tap) -> None:
    kept = _kept(app, tap.arg)
    for id_ in app.packs.own.namesakes(kept["pack"])[:1]:
        detail = _(
            "This heist’s own copy is replaced. Its scenes stay, if the pack still has them."
        )
        tap.confirm(_("Use the version in my Packs?"), detail, _("Replace"))
        app.library.put(tap.arg, kept | {"pack": app.packs.own.get(id_)})
        report(app.library, tap.arg, app.feedback, _("Saved."))


def on_import(app: App, tap: Tap) -> None:
    kept = imported(app.browser, tap, kept_heist.parse)
    _add(app, tap, kept, _("Imported {title}.", title=isolated(kept["title"])))
    if tap.arg:
        app.browser.clear_field(tap.arg)
