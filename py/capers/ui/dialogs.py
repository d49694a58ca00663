"""What appears over a screen: questions, rules, text to copy, refusals."""

from __future__ import annotations

from capers.ui.controls import button, icon_button
from capers.ui.markup import Html, html, joined, tag

CLOSE = '<button class="{}" data-do="page.close" data-first>{}</button>'


def question(title: str, detail: str, yes: str) -> Html:
    return html(
        '<h2 id="dialog-title">{}</h2><p>{}</p><div class="row end">{}{}</div>',
        title,
        detail,
        html(CLOSE, "", "Cancel"),
        button(yes, "page.confirm", "", "main"),
    )


def rule(chapter: str) -> Html:
    """`chapter` is the page's own markup for a passage."""
    return html(
        '<div class="chapter" tabindex="-1" data-first>{}</div><div class="dock">{}</div>',
        Html(chapter.replace("<h2>", '<h2 id="dialog-title">', 1)),
        button("Back to the game", "page.close", "", "main"),
    )


def text_to_copy(what: str, text: str) -> Html:
    return html(
        '<h2 id="dialog-title">{0}</h2><p id="copy-outcome" role="status"></p>'
        + '<textarea id="to-copy" class="secret" rows="8" readonly aria-label="{0}">{1}</textarea>'
        + '<div class="row end">{2}</div>',
        what,
        text,
        html(CLOSE, "main", "Done"),
    )


def refusal(message: str) -> Html:
    return joined(tag("p", message), icon_button("cross", "Dismiss", "page.dismiss", ""))
