"""HTML that is safe by default: every value is escaped unless it is already Html.

Making a string is slow in MicroPython, so pieces are joined in one go and not added one by one.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from capers.language import CLOSE, OPEN, without_isolates

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    Draws = TypeVar("Draws", bound=Callable[..., "Html"])

MOST_REMEMBERED = 64


class Html:
    def __init__(self, text: str) -> None:
        self.text = text


NOTHING = Html("")


def _escaped(text: str) -> str:
    text = text.replace("&", "&amp;").replace('"', "&quot;")
    return text.replace("<", "&lt;").replace(">", "&gt;")


def _texts(values: Any) -> list[str]:
    texts = []
    for value in values:
        kind = type(value)
        if kind is Html:
            texts.append(value.text)
        elif kind is list:
            texts.append("".join(_texts(value)))
        elif value == "":
            texts.append("")
        elif kind is int:
            texts.append(str(value))
        else:
            text = _escaped(str(value))
            if OPEN in text:
                text = text.replace(OPEN, "<bdi translate=no>").replace(CLOSE, "</bdi>")
            texts.append(text)
    return texts


def html(template: str, *values: object) -> Html:
    """Fill each {} of a template, which must be our own text. Lists are joined."""
    return Html(template.format(*_texts(values)))


def joined(*values: object) -> Html:
    return Html("".join(_texts(values)))


def tag(opening: str, *content: object) -> Html:
    """`tag('p class="note"', text)`. The opening must be our own text."""
    name = opening[: opening.find(" ")] if " " in opening else opening
    return Html("".join(["<", opening, ">"] + _texts(content) + ["</", name, ">"]))


def rich(message: str, **places: object) -> Html:
    """A message whose places are filled with markup."""
    return Html(_escaped(message).format(**{name: joined(places[name]).text for name in places}))


def bare(text: str) -> Html:
    """A sentence with typed text in it, for where no markup can go: an attribute, say."""
    return Html(_escaped(without_isolates(text)))


def when(condition: object, markup: str) -> Html:
    """Our own markup, such as an attribute, or nothing."""
    return Html(markup) if condition else NOTHING


def remembered(draw: Draws) -> Draws:
    """Reuse a fragment that most taps leave as it was. Its arguments must be plain values."""
    drawn: dict[object, Html] = {}

    def recall(*arguments: object) -> Html:
        if arguments not in drawn:
            if len(drawn) >= MOST_REMEMBERED:
                drawn.clear()
            drawn[arguments] = draw(*arguments)
        return drawn[arguments]

    return recall  # type: ignore[return-value]
