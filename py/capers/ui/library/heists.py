"""The heist library. A kept heist's twist, notes and scenes are always behind a cover."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _, isolated
from capers.rules.heist import PUBLIC_LINES, SECRET_LINES, lines_of
from capers.ui.briefing import briefing
from capers.ui.controls import (
    button,
    field,
    form,
    importer,
    link,
    row_button,
    signed,
    submit,
    text_area,
)
from capers.ui.heist_picture import vista
from capers.ui.layout import (
    aside,
    back,
    box,
    dock,
    heading,
    row,
    secret,
    secret_heading,
    warning,
)
from capers.ui.library.lists import delete_button, marks, tabs
from capers.ui.markup import Html, html, joined, tag

if TYPE_CHECKING:
    from capers.rules.heist import Heist
    from capers.session.saves.kept_heist import KeptHeist
    from capers.ui.draft import Draft

TITLE = _("Heist Library")
PREPARE = _("Prepare scenes")


def _public(heist: Heist, *title: Html) -> Html:
    public = lines_of(heist, PUBLIC_LINES)
    return joined(vista(public), *title, briefing(public))


def heist_row(id_: str, kept: KeptHeist, is_unsaved: bool) -> Html:
    title = isolated(kept["title"])
    tools = [
        row_button(_("Play it"), "library.play", id_, title, "main"),
        row_button(_("Open"), "library.open", id_, title),
        delete_button("heist", id_, title),
    ]
    about = _public(kept["heist"], tag("h2", title), marks([], is_unsaved))
    return html('<li class="box" id="kept-{}">{}{}</li>', id_, about, row(tools))


def library(rows: list[Html], is_empty: bool) -> Html:
    advice = _("Nothing is kept yet. Prepare a heist in the generator, and choose Keep it.")
    return joined(
        tabs("heists"),
        heading(TITLE, link(signed("plus", _("New heist")), "heistgenerator")),
        tag('ul class="games"', rows),
        tag("p", advice) if is_empty else "",
        tag("h2", _("Import a heist")),
        importer("library.import", _("Or paste its text or its link")),
    )


def _name(draft: Draft, kept: KeptHeist) -> Html:
    return field(_("Name for this heist"), "title", draft.text("title", kept["title"]))


def _notes(draft: Draft, kept: KeptHeist) -> Html:
    hint = _("For your eyes only. They become the game’s notes.")
    return text_area(_("Prep notes"), "notes", draft.text("notes", kept["notes"]), 4, hint)


def _cover(cover_key: str) -> Html:
    return tag(
        'div class="line hidden wide"',
        tag("h2", _("Twist and notes")),
        aside(_("For the GM’s eyes only.")),
        button(signed("eye", _("Show twist and notes")), "page.uncover", cover_key),
    )


def _uncovered(kept: KeptHeist, notes: Html) -> Html:
    return secret(
        secret_heading(_("Twist and notes")),
        briefing(lines_of(kept["heist"], SECRET_LINES)),
        notes,
        row(button(signed("eye", _("Hide twist and notes")), "page.cover")),
    )


def keeping(kept: KeptHeist, draft: Draft, cover_key: str, lifted: bool) -> Html:
    return joined(
        back(_("Generate a Heist"), "heistgenerator"),
        heading(_("Keep this heist")),
        form(
            draft,
            _name(draft, kept),
            _uncovered(kept, _notes(draft, kept)) if lifted else _cover(cover_key),
            box(_public(kept["heist"])),
            dock(submit(_("Keep it"), "library.keep")),
        ),
    )


def _sharing(id_: str, hosted: bool) -> Html:
    as_link = button(signed("copy", _("Copy a link")), "library.copy_link", id_, "quiet")
    as_file = button(signed("save", _("Share as a file")), "kept.export", "heist/" + id_, "quiet")
    caution = _("Whoever you share it with can read the twist, your notes and your scenes.")
    return joined(row(as_link if hosted else "", as_file), aside(caution))


def pack_line(id_: str, title: str, is_missing: bool, differs: bool) -> Html:
    """The pack that a heist brings, and how it stands to those in the GM's own list."""
    keep = button(_("Add to my Packs"), "library.keep_pack", id_, "quiet")
    update = button(_("Use the version in my Packs"), "library.update_pack", id_, "quiet")
    name = tag("span", _("Pack: {title}", title=isolated(title)))
    return row(name, keep if is_missing or differs else "", update if differs and id_ else "")


def one_heist(
    id_: str, kept: KeptHeist, draft: Draft, cover_key: str, lifted: bool, hosted: bool, pack: Html
) -> Html:
    """`id_` is "" for one that came in a link, and is not in the library."""
    top = joined(
        back(TITLE, "heists"), heading(isolated(kept["title"])), box(_public(kept["heist"]))
    )
    play = dock(
        link(PREPARE, f"heists/{id_}/scenes")
        if id_
        else button(_("Keep it"), "library.keep_shared"),
        button(_("Play it"), "library.play", id_, "main"),
    )
    notes = _notes(draft, kept) if id_ else tag('p class="notes" dir="auto"', kept["notes"])
    secrets = _uncovered(kept, notes) if lifted else _cover(cover_key)
    if not id_:
        return joined(top, secrets, pack, play)
    status = warning(draft.text("fault")) if draft.text("fault") else aside(_("Saved as you type"))
    fields = form(
        draft,
        _name(draft, kept),
        secrets,
        tag('div role="alert"', status),
        on_input="library.typed",
    )
    return joined(top, fields, pack, _sharing(id_, hosted), play)


def damaged_link(message: str) -> Html:
    return joined(
        back(TITLE, "heists"),
        heading(_("A shared heist")),
        tag('p class="note bad" role="alert"', message),
    )
