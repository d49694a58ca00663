"""HTML that is safe by default: every value is escaped unless it is already Html."""

from __future__ import annotations

from typing import Any


class Html:
    def __init__(self, text: str) -> None:
        self.text = text


NOTHING = Html("")


def _text(value: Any) -> str:
    kind = type(value)
    if kind is Html:
        markup: str = value.text
        return markup
    if kind is list:
        return "".join([_text(item) for item in value])
    text = value if kind is str else str(value)
    return (
        text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")
    )


def html(template: str, *values: object) -> Html:
    """Fill each {} of a template, which must be our own text. Lists are joined."""
    return Html(template.format(*[_text(value) for value in values]))


def joined(*values: object) -> Html:
    return Html("".join([_text(value) for value in values]))


def tag(opening: str, *content: object) -> Html:
    """`tag('p class="note"', text)`. The opening must be our own text."""
    inside = "".join([_text(value) for value in content])
    return Html("<" + opening + ">" + inside + "</" + opening.split(" ", 1)[0] + ">")


def when(condition: object, markup: str) -> Html:
    """Our own markup, such as an attribute, or nothing."""
    return Html(markup) if condition else NOTHING
