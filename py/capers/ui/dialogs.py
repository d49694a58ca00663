"""What appears over a screen: questions, rules, text to copy, refusals."""

from __future__ import annotations

from capers.language import _
from capers.ui.controls import button, icon_button
from capers.ui.layout import row
from capers.ui.markup import Html, bare, html, joined, tag

CLOSE = '<button class="{}" data-do="page.close" data-first>{}</button>'


def _title(text: str) -> Html:
    return tag('h2 id="dialog-title"', text)


def question(title: str, detail: str, yes: str, other: str) -> Html:
    answers = row(
        html(CLOSE, "", _("Cancel")),
        button(other, "page.confirm", "other") if other else "",
        button(yes, "page.confirm", "yes", "main"),
    )
    return joined(_title(title), tag("p", detail), answers)


def rule(chapter: str, rulings: str) -> Html:
    """Both are the page's own markup: a passage, and our rulings about it."""
    ours = joined(tag("h2", _("Our rulings")), Html(rulings)) if rulings else ""
    return html(
        '<div class="chapter" tabindex="-1" data-first>{}{}</div><div class="dock">{}</div>',
        Html(chapter.replace("<h2>", '<h2 id="dialog-title">', 1)),
        ours,
        button(_("Back to the game"), "page.close", "", "main"),
    )


def _onward(part: int, parts: int) -> Html:
    if part + 1 == parts:
        return row(html(CLOSE, "main", _("Done")))
    label = _("Copy part {number} of {all}", number=part + 2, all=parts)
    return row(html(CLOSE, "", _("Done")), button(label, "page.copy_part", part + 1, "main"))


def part_copied(what: str, part: int, parts: int) -> Html:
    advice = _(
        "It is too long for one chat message. Part {number} is copied: paste it, and come back."
    )
    return joined(_title(what), tag("p", advice.format(number=part + 1)), _onward(part, parts))


def text_to_copy(what: str, text: str, part: int, parts: int) -> Html:
    return html(
        '{}<p id="copy-outcome" role="status"></p><textarea id="to-copy" class="secret" rows="8"'
        + ' readonly aria-labelledby="dialog-title">{}</textarea>{}',
        _title(what),
        bare(text),
        _onward(part, parts),
    )


def refusal(message: str) -> Html:
    return joined(tag("p", message), icon_button("cross", _("Dismiss"), "page.dismiss", ""))


def left_unsaved() -> Html:
    return tag(
        'div class="note offer" id="left-unsaved"',
        tag("p", _("What you typed was not saved. Do you still want it?")),
        button(_("Go back to it"), "page.take_back"),
    )
