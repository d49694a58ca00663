"""Buttons and fields."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.ui.art import sign
from capers.ui.markup import Html, bare, html, joined, remembered, when

if TYPE_CHECKING:
    from capers.host.browser import ActionName
    from capers.session.views import Move
    from capers.ui.draft import Draft

# Keeps a phone from "correcting" a name.
AS_TYPED = ' autocorrect="off" spellcheck="false" autocapitalize="words" translate="no"'


def _label(label: object) -> object:
    """In one piece, or a button's layout would pull a sentence apart at each name."""
    return html("<span>{}</span>", label) if type(label) is str else label


def button(
    label: object,
    action: ActionName,
    arg: object = "",
    kind: str = "",
    pressed: bool | None = None,
    disabled: bool = False,
    name: str = "",
    submits: bool = False,
    move: str = "",
) -> Html:
    """`name` is for screen readers, where the label alone is not enough. Enter `submits`.

    Two kinds matter to bridge/second_taps.js: "again" may soon be pressed again, and "step" at
    once. Escape presses a "cancel". `move` names the director's move that it makes, if any.
    """
    # The id keeps focus on the same button through a redraw.
    parts = ['<button id="{0}:{1}" data-do="{0}" data-arg="{1}" class="{2}"']
    if not submits:
        parts.append(' type="button"')
    if pressed is not None:
        parts.append(' aria-pressed="true"' if pressed else ' aria-pressed="false"')
    if disabled:
        parts.append(" disabled")
    if move:
        parts += [' data-move="', move, '" data-way' if move == "way" else '"']
    parts.append(' aria-label="{4}">{3}</button>' if name else ">{3}</button>")
    return html("".join(parts), action, arg, kind, _label(label), name and bare(name))


def move_button(
    label: object,
    move: Move,
    kind: str = "",
    pressed: bool | None = None,
    disabled: bool = False,
    name: str = "",
) -> Html:
    arg = "/".join([move[0]] + [str(number) for number in move[1]])
    return button(label, "move.make", arg, kind, pressed, disabled, name, move=move[0])


def labelled(label: str, text: object) -> str:
    return _("{label}: {text}", label=label, text=text)


def row_button(label: str, action: ActionName, arg: object, title: str, kind: str = "") -> Html:
    """One that each row of a list has. A screen reader hears which row's it is."""
    return button(label, action, arg, kind, name=labelled(label, title))


def submit(label: object, action: ActionName, arg: object = "", move: str = "") -> Html:
    return button(label, action, arg, "main", submits=True, move=move)


def signed(icon: str, label: object) -> Html:
    return joined(sign(icon), _label(label))


def icon_button(
    icon: str, name: str, action: ActionName, arg: object, disabled: bool = False, kind: str = ""
) -> Html:
    return button(sign(icon), action, arg, "icon " + kind, disabled=disabled, name=name)


def link(label: object, address: str, kind: str = "") -> Html:
    return html('<a class="button {}" href="#{}">{}</a>', kind, address, _label(label))


@remembered
def rule(passage: str, name: str) -> Html:
    """Opens a rule over the screen, so that the GM keeps their place."""
    return button(sign("help"), "page.rule", passage, "icon quiet", name=name)


def form(draft: Draft, *content: object, on_input: ActionName = "page.typed") -> Html:
    template = '<form id="{}" data-input="{}" autocomplete="off">{}</form>'
    return html(template, draft.name, on_input, list(content))


def field(label: object, name: str, value: str, hint: str = "", is_name: bool = False) -> Html:
    return html(
        '<label class="field"><span>{}</span>'
        + '<input name="{}" value="{}" placeholder="{}" dir="auto"{}></label>',
        label,
        name,
        bare(value),
        hint,
        when(is_name, AS_TYPED),
    )


def text_area(
    label: str, name: str, value: str, rows: int, hint: str = "", has_names: bool = False
) -> Html:
    # The parser drops one leading line break, so one is supplied for it to drop.
    return html(
        '<div class="field"><label for="field-{1}">{0}</label><textarea id="field-{1}" name="{1}"'
        + ' rows="{3}" placeholder="{4}" dir="auto"{5}>\n{2}</textarea></div>',
        label,
        name,
        bare(value),
        rows,
        hint,
        when(has_names, AS_TYPED),
    )


def importer(action: ActionName, paste_label: str) -> Html:
    """A file chooser, and a box to paste the same text into."""
    return html(
        '<label class="field"><span>{1}</span><input type="file" data-do="{0}"></label>'
        # No name, so that a long paste is not sent to Python at every keystroke.
        + '<div class="field"><label for="import-text">{2}</label>'
        + '<textarea id="import-text" rows="2" spellcheck="false"></textarea></div>'
        + '<div class="row">{3}</div>',
        action,
        _("From a file"),
        paste_label,
        button(_("Import pasted text"), action, "import-text"),
    )


def choice(
    kind: str, label: object, name: str, value: object, ticked: bool, disabled: bool = False
) -> Html:
    """`kind` is "radio" or "checkbox"."""
    return html(
        '<label class="choice"><input type="{}" name="{}" value="{}"{}{}><span>{}</span></label>',
        kind,
        name,
        value,
        when(ticked, " checked"),
        when(disabled and not ticked, " disabled"),
        label,
    )


def group(legend: object, choices: list[Html], kind: str = "") -> Html:
    template = '<fieldset><legend>{}</legend><div class="choices {}">{}</div></fieldset>'
    return html(template, legend, kind, choices)


def select(label: object, name: str, options: list[tuple[str, str]], chosen: str) -> Html:
    option = '<option value="{}"{}>{}</option>'
    return html(
        '<div class="field"><label for="field-{1}">{0}</label>'
        + '<select id="field-{1}" name="{1}">{2}</select></div>',
        label,
        name,
        [html(option, id_, when(id_ == chosen, " selected"), bare(text)) for id_, text in options],
    )


def stepper(what: str, action: ActionName, arg: str, value: int, can_add: bool = True) -> Html:
    """Sends the `arg`, a slash, and 1 or -1."""
    fewer = _("{what}: {value}. One fewer", what=what, value=value)
    more = _("{what}: {value}. One more", what=what, value=value)
    return html(
        '<span class="stepper">{}<b>{}</b>{}</span>',
        icon_button("minus", fewer, action, arg + "/-1", not value, "step"),
        value,
        icon_button("plus", more, action, arg + "/1", not can_add, "step"),
    )
