"""Buttons and fields. A button's `action` names a handler: "roll.throw" is on_throw in
capers.web.actions.roll."""

from __future__ import annotations

from capers.ui.art import sign
from capers.ui.markup import Html, html, joined, remembered, when


def button(
    label: object,
    action: str,
    arg: object = "",
    kind: str = "",
    pressed: bool | None = None,
    disabled: bool = False,
    name: str = "",
    submits: bool = False,
) -> Html:
    """`name` is for screen readers, where the label alone is not enough. Enter `submits`."""
    extra = "" if submits else ' type="button"'
    if pressed is not None:
        extra += ' aria-pressed="true"' if pressed else ' aria-pressed="false"'
    if disabled:
        extra += " disabled"
    if name:
        extra += ' aria-label="{4}"'
    # The id keeps focus on the same button through a redraw.
    start = '<button id="{0}:{1}" data-do="{0}" data-arg="{1}" class="{2}"'
    return html(start + extra + ">{3}</button>", action, arg, kind, label, name)


def submit(label: object, action: str, arg: object = "") -> Html:
    return button(label, action, arg, "main", submits=True)


def signed(icon: str, label: object) -> Html:
    return joined(sign(icon), label)


def icon_button(icon: str, name: str, action: str, arg: object, disabled: bool = False) -> Html:
    return button(sign(icon), action, arg, "icon", disabled=disabled, name=name)


def link(label: object, address: str, kind: str = "") -> Html:
    return html('<a class="button {}" href="#{}">{}</a>', kind, address, label)


@remembered
def rule(passage: str, topic: str) -> Html:
    """Opens a rule over the screen, so that the GM keeps their place."""
    return button(sign("help"), "page.rule", passage, "icon quiet", name="Rules: " + topic)


def form(form_id: str, *content: object, on_input: str = "page.typed") -> Html:
    """The id is the key of the form's draft."""
    return html(
        '<form id="{}" data-input="{}" autocomplete="off">{}</form>',
        form_id,
        on_input,
        list(content),
    )


def field(label: object, name: str, value: str, hint: str = "") -> Html:
    return html(
        '<label class="field"><span>{}</span>'
        + '<input name="{}" value="{}" placeholder="{}" dir="auto"></label>',
        label,
        name,
        value,
        hint,
    )


def text_area(label: str, name: str, value: str, rows: int, hint: str = "") -> Html:
    # The parser drops one leading line break, so one is supplied for it to drop.
    return html(
        '<div class="field"><label for="field-{1}">{0}</label><textarea id="field-{1}" name="{1}"'
        + ' rows="{3}" placeholder="{4}" dir="auto">\n{2}</textarea></div>',
        label,
        name,
        value,
        rows,
        hint,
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
    return html(
        '<fieldset><legend>{}</legend><div class="choices {}">{}</div></fieldset>',
        legend,
        kind,
        choices,
    )


def select(label: object, name: str, options: list[tuple[str, str]], chosen: str) -> Html:
    return html(
        '<div class="field"><label for="field-{1}">{0}</label>'
        + '<select id="field-{1}" name="{1}">{2}</select></div>',
        label,
        name,
        [
            html(
                '<option value="{}"{}>{}</option>', value, when(value == chosen, " selected"), text
            )
            for value, text in options
        ],
    )


def stepper(what: str, action: str, arg: str, value: int, can_add: bool = True) -> Html:
    """Sends the `arg`, a slash, and 1 or -1."""
    return html(
        '<span class="stepper">{}<b>{}</b>{}</span>',
        icon_button("minus", f"{what}: {value}. One fewer", action, arg + "/-1", not value),
        value,
        icon_button("plus", f"{what}: {value}. One more", action, arg + "/1", not can_add),
    )
