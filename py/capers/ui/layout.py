"""The frames that screens share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.ui.art import picture
from capers.ui.controls import button, link, signed
from capers.ui.markup import NOTHING, Html, html, joined, remembered, tag

if TYPE_CHECKING:
    from capers.host.browser import ActionName
    from capers.session.views import Member
    from capers.ui.context import Context


def heading(title: object, *beside: object) -> Html:
    return tag('div class="heading"', tag("h1", title), *beside)


def back(label: str, address: str) -> Html:
    return link(signed("back", label), address, "quiet back")


def panel(title: object, *content: object, beside: object = "") -> Html:
    """A screen one step away from the game."""
    return joined(back(_("Back to the game"), "play"), heading(title, beside), *content)


def dock(*content: object) -> Html:
    """The screen's main action, held within reach of the thumb."""
    return tag('div class="dock"', *content)


def dock_below(*content: object) -> Html:
    """One that comes after a passage, so that it cannot be pressed before that is in view."""
    return tag('div class="dock below"', *content)


def aside(*content: object) -> Html:
    return tag('p class="aside"', *content)


def note(*content: object) -> Html:
    return tag('p class="note"', *content)


def warning(*content: object) -> Html:
    return tag('p class="note bad"', *content)


def box(*content: object) -> Html:
    return tag('div class="box"', *content)


def row(*content: object) -> Html:
    return tag('div class="row"', *content)


def rows(items: list[Html]) -> Html:
    return tag('ul class="rows"', [tag("li", item) for item in items])


def folded(summary: str, *content: object) -> Html:
    return tag("details", tag("summary", summary), *content)


def captioned(art: str, title: object, detail: object = "") -> Html:
    template = '<span class="who">{}<span><b>{}</b> <small>{}</small></span></span>'
    return html(template, picture(art), title, detail)


def who(member: Member, detail: object = "") -> Html:
    return captioned(member["persona"]["portrait"], member["name"], detail)


def cover(label: str, key: str, caution: str = "", action: ActionName = "page.uncover") -> Html:
    """Stands where a secret will be. Until its button is pressed, the secret is not in the page."""
    return tag(
        'div class="face-down"',
        picture("card-back"),
        button(signed("eye", label), action, key, "main"),
        aside(caution or _("Make sure that nobody else can see.")),
    )


def gm_cover(context: Context) -> Html:
    caution = _("For the GM’s eyes only.")
    return panel(context.title, cover(_("I’m the GM: show me"), context.key, caution))


def secret(*content: object) -> Html:
    return tag('div class="secret"', *content)


def secret_heading(text: str) -> Html:
    """Takes the focus when a cover is lifted."""
    return tag('h2 id="secret-start"', text)


def progress(crew: list[Member], done: list[bool]) -> Html:
    """How far round the table the device has gone."""
    return html(
        '<p class="progress" role="img" aria-label="{}">{}</p>',
        _("{done} of {all} done", done=done.count(True), all=len(done)),
        [
            tag('span class="done"' if finished else "span", picture(member["persona"]["portrait"]))
            for member, finished in zip(crew, done)
        ],
    )


@remembered
def toolbar(can_undo: bool, can_redo: bool, has_gm: bool, is_alone: bool, is_dealt: bool) -> Html:
    secrets = link(signed("eye", _("Secrets")), "play/secrets", "tool")
    if not has_gm:
        address = "play/card" if is_alone else "play/look"
        secrets = link(signed("eye", _("My card")), address, "tool") if is_dealt else NOTHING
    return html(
        '<div class="toolbar" role="group" aria-label="{}">{}{}{}{}{}</div>',
        _("Game tools"),
        button(signed("undo", _("Undo")), "history.undo", "", "tool again", disabled=not can_undo),
        button(signed("redo", _("Redo")), "history.redo", "", "tool again", disabled=not can_redo),
        link(signed("log", _("Log")), "play/log", "tool"),
        secrets,
        link(signed("more", _("More")), "play/more", "tool"),
    )


def credit() -> Html:
    """For whatever leaves the page on paper."""
    words = _("Capybara Capers, by momatoes, after 8bitLogik’s edition. Unofficial.")
    return tag('p class="credit"', words)
