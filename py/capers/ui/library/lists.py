"""What the lists of games, heists and packs have in common. A thing's `kind` is one of those."""

from __future__ import annotations

from capers.language import _
from capers.ui.controls import button, row_button
from capers.ui.layout import row
from capers.ui.markup import Html, html, tag, when

TABS = (("games", _("Saved Games")), ("heists", _("Heist Library")), ("packs", _("Packs")))


def tabs(here: str) -> Html:
    links = [
        html('<a href="#{}"{}>{}</a>', route, when(route == here, ' aria-current="page"'), name)
        for route, name in TABS
    ]
    return html('<nav class="tabs" aria-label="{}">{}</nav>', _("What you keep"), links)


def marks(badges: list[str], is_unsaved: bool) -> Html:
    """Under the title of something in a list."""
    unsaved = tag('b class="bad"', _("Not saved")) if is_unsaved else ""
    return tag('p class="marks"', [tag("b", badge) for badge in badges], unsaved)


def export_button(kind: str, id_: str, title: str, look: str = "quiet") -> Html:
    return row_button(_("Export"), "kept.export", f"{kind}/{id_}", title, look)


def delete_button(kind: str, id_: str, title: str) -> Html:
    return row_button(_("Delete"), "kept.delete", f"{kind}/{id_}", title, "quiet")


def unreadable_row(kind: str, id_: str, title: str, problem: str) -> Html:
    """Something stored that cannot be opened, and can still be taken out."""
    tools = row(export_button(kind, id_, title, ""), delete_button(kind, id_, title))
    about = tag("p", problem, " ", _("It has been left untouched."))
    return tag('li class="box"', tag("h2", title), about, tools)


def deleted_row(kind: str, id_: str, title: str) -> Html:
    message = tag("p", _("Deleted “{title}”.", title=title))
    undo = row_button(_("Undo"), "kept.undo_delete", f"{kind}/{id_}", title)
    return tag("li", tag('div class="note offer"', message, undo))


def unfinished_row(address: str, title: str) -> Html:
    """A form that was left with typing in it."""
    resume = html('<a class="button" href="#{}">{}</a>', address, _("Go back to it"))
    discard = button(_("Discard"), "kept.discard", address, "quiet")
    message = tag("p", _("You have not saved “{title}” yet.", title=title))
    return tag("li", tag('div class="note offer"', message, resume, discard))
