"""The list of packs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _, isolated
from capers.ui.controls import (
    button,
    importer,
    labelled,
    link,
    row_button,
    signed,
)
from capers.ui.layout import aside, dock, heading, row
from capers.ui.library.lists import delete_button, export_button, marks, tabs
from capers.ui.markup import Html, html, joined, tag

if TYPE_CHECKING:
    from capers.content.pack_format import Pack

# Each list's name, and an example of what to type.
LISTS = (
    ("places", _("Places"), _("Dinosaur hall\nGift shop")),
    ("guards", _("Guards"), _("Animatronic pharaohs\nA very keen volunteer")),
    ("moods", _("Moods"), _("Moonlit\nHalf-built")),
    ("owners", _("Owners"), _("Older than most of the exhibits")),
    ("twists", _("Twists"), _("The Lemon is about to hatch!")),
    ("tropes", _("Tropes"), _("Tour Guide: Loud, Brisk, Learned, Lost")),
    ("scenes", _("Scenes"), _("The mummy wants a word. | 2 | It waves you on. | It tags along.")),
)


def pack_row(id_: str, pack: Pack, is_editable: bool, in_use: bool, is_unsaved: bool) -> Html:
    title = isolated(pack["title"])
    copy = row_button(_("Copy"), "packs.copy", id_, title, "quiet")
    tools = [copy, row_button(_("Export"), "packs.export", id_, title, "quiet")]
    if is_editable:
        edit = row_button(_("Edit"), "packs.edit", id_, title, "quiet")
        tools = [edit, copy, export_button("pack", id_, title), delete_button("pack", id_, title)]
    counts = [
        labelled(name, len(pack[key])).replace(" ", "\xa0")
        for key, name, _example in LISTS
        if key in pack
    ]
    author = _("By {author}", author=isolated(pack["author"])) if pack.get("author") else ""
    about = joined(
        tag(
            'div class="titled"',
            tag("h2", title),
            marks([_("In use")] if in_use else [], is_unsaved),
        ),
        aside(" · ".join(([author] if author else []) + counts)),
        aside(isolated(pack["credit"])) if pack.get("credit") else "",
        row(button(_("Use {title}", title=title), "packs.use", id_, "chip", in_use)),
        tag('div class="row sources"', tools),
    )
    return html('<li class="box" id="pack-row-{}">{}</li>', id_, about)


def packs(rows: list[Html]) -> Html:
    return joined(
        tabs("packs"),
        heading(_("Packs"), link(signed("plus", _("New pack")), "packs/edit/new")),
        aside(
            _(
                "A pack brings its own places, guards, twists, tropes and scenes to new heists. "
                "It changes no rule, and no game that has begun."
            )
        ),
        tag('ul class="games"', rows),
        tag("h2", _("Import a pack")),
        importer("packs.import", _("Or paste its text")),
        dock(link(signed("dice", _("Generate a Heist")), "heistgenerator", "main")),
    )
