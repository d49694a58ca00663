"""The frames that screens share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.ui.art import picture, portrait
from capers.ui.controls import button, link, signed
from capers.ui.markup import Html, html, joined, remembered, tag

if TYPE_CHECKING:
    from capers.session.views import Member


def heading(title: object, *beside: object) -> Html:
    return tag('div class="heading"', tag("h1", title), *beside)


def panel(title: object, *content: object, beside: object = "") -> Html:
    """A screen one step away from the game."""
    back = link(signed("back", "Back to the game"), "play", "quiet back")
    return joined(back, heading(title, beside), *content)


def dock(*content: object) -> Html:
    """The screen's main action, held within reach of the thumb."""
    return tag('div class="dock"', *content)


def aside(*content: object) -> Html:
    return tag('p class="aside"', *content)


def row(*content: object) -> Html:
    return tag('div class="row"', *content)


def rows(items: list[Html]) -> Html:
    return tag('ul class="rows"', [tag("li", item) for item in items])


def who(member: Member, detail: object = "") -> Html:
    return html(
        '<span class="who">{}<span><b>{}</b> <small>{}</small></span></span>',
        portrait(member["sheet"]["trope"]),
        member["name"],
        detail,
    )


def cover(warning: str, label: str, key: str, waiting: bool = False) -> Html:
    """Stands where a secret will be. Until its button is pressed, the secret is not in the page."""
    return tag(
        'div class="face-down"',
        picture("card-back"),
        button(signed("eye", label), "page.uncover", key, "main", disabled=waiting),
        aside(warning),
    )


def secret(*content: object) -> Html:
    return tag('div class="secret"', *content)


def progress(crew: list[Member], done: list[bool]) -> Html:
    """How far round the table the device has gone."""
    return html(
        '<p class="progress" role="img" aria-label="{} of {} done">{}</p>',
        done.count(True),
        len(done),
        [
            tag('span class="done"' if finished else "span", portrait(member["sheet"]["trope"]))
            for member, finished in zip(crew, done)
        ],
    )


@remembered
def toolbar(can_undo: bool, can_redo: bool) -> Html:
    return tag(
        'div class="toolbar" role="group" aria-label="Game tools"',
        button(signed("undo", "Undo"), "history.undo", "", "tool", disabled=not can_undo),
        button(signed("redo", "Redo"), "history.redo", "", "tool", disabled=not can_redo),
        link(signed("log", "Log"), "play/log", "tool"),
        link(signed("eye", "Secrets"), "play/secrets", "tool"),
        link(signed("more", "More"), "play/more", "tool"),
    )
