"""The form that makes a pack."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.ui.controls import button, choice, field, form, signed, submit, text_area
from capers.ui.layout import aside, back, box, dock, folded, heading, row
from capers.ui.library.packs import LISTS
from capers.ui.markup import Html, html, joined, tag

if TYPE_CHECKING:
    from capers.ui.draft import Draft


def editor(
    draft: Draft,
    fields: dict[str, str],
    adds: bool,
    reports: dict[str, Html],
    heist: Html,
    is_new: bool,
) -> Html:
    def typed_list(key: str, name: str, example: str) -> Html:
        report = html('<div id="report-{}">{}</div>', key, reports[key])
        lines = min(max(3, fields[key].count("\n") + 2), 8)
        return joined(text_area(name, key, fields[key], lines, example), report)

    *tables, tropes, scenes = [typed_list(*each) for each in LISTS]
    another = button(signed("dice", _("Another")), "packs.sample", "", "quiet again")
    return joined(
        back(_("Packs"), "packs"),
        heading(_("Make a pack") if is_new else _("Edit the pack")),
        form(
            draft,
            field(_("Title"), "title", fields["title"], _("Night at the Museum")),
            aside(
                _("Type or paste one entry a line. A list that you leave empty is the original’s.")
            ),
            tag(
                'div class="tables"',
                tag("div", tables),
                tag(
                    'div class="sample"',
                    box(
                        tag('div class="heading"', tag("h2", _("A sample heist")), another),
                        tag('div id="pack-sample"', heist),
                    ),
                ),
            ),
            choice("checkbox", _("Add these to the original’s entries"), "adds", 1, adds),
            folded(
                _("Tropes and scenes"),
                aside(_("A trope is a name and four adjectives.")),
                tropes,
                aside(
                    _(
                        "A scene is a line to read. After a | you can add its difficulty (1 to 3), "
                        "a line for success and one for failure. {name} calls on a character."
                    )
                ),
                scenes,
                row(button(signed("plus", _("Write a scene")), "scene.open", "new")),
            ),
            folded(
                _("Author and credit"),
                field(_("Author"), "author", fields["author"], is_name=True),
                field(_("Credit"), "credit", fields["credit"]),
            ),
            dock(submit(_("Save the pack"), "packs.save")),
            on_input="packs.typed",
        ),
    )
