"""What the search box shows."""

from __future__ import annotations

from typing import TypedDict

from capers.language import _
from capers.ui.markup import Html, html, joined, tag

EXCERPT = 90


class Topic(TypedDict):
    """A heading of a passage, and the text under it. `word` is where the text was matched."""

    id: str
    title: str
    text: str
    word: str


def _excerpt(topic: Topic) -> str:
    text = topic["text"]
    found = text.lower().find(topic["word"])
    start = text.rfind(" ", 0, found - 20) + 1 if found > 25 else 0
    return ("…" if start else "") + text[start : start + EXCERPT]


def results(found: list[Topic], is_weak: bool) -> Html:
    if not found:
        return tag("p", _("No rule mentions that. Try “hinder”, “tokens” or “traitor”."))
    item = '<li><a href="#{}"><b>{}</b> <small>{}</small></a></li>'
    links = tag("ul", [html(item, topic["id"], topic["title"], _excerpt(topic)) for topic in found])
    if is_weak:
        return joined([tag("p", _("No rule quite matches that. These come closest.")), links])
    return links
