"""The search box in the menu. MiniSearch looks up each word, and the ranking is ours."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from capers.language import _
from capers.ui.reader.search import results

if TYPE_CHECKING:
    from capers.ui.reader.search import Topic
    from capers.web.app import App
    from capers.web.shell.tap import Tap

LONGEST_QUERY = 100
MOST_RESULTS = 6
# Translators: the small words of a question, with spaces between them, which search ignores.
SMALL_WORDS = _(
    "a an the is are am do does did i we you my our me it its to of in on at for if and or "
    "what whats how who when why which can may with there happens get be"
)


def _forms(word: str) -> list[tuple[str, str, float]]:
    """What to look up, how, and its weight. Dropping letters stands in for any language's stems."""
    stems = [word[:length] for length in range(len(word) - 1, max(2, len(word) - 5), -1)]
    return [(word, "prefix", 1.0), (word, "fuzzy", 0.6)] + [
        (stem, "prefix" if len(stem) > 4 else "exact", 0.7) for stem in stems
    ]


def _find(app: App, query: str) -> list[Topic]:
    words: list[str] = json.loads(app.browser.search_words(query[:LONGEST_QUERY]))
    small = json.loads(app.browser.search_words(SMALL_WORDS))
    wanted = [word for word in words if word not in small and len(word.encode()) > 1] or words
    # For each topic, by its place in the book: its score for each word, and what was matched.
    scores: dict[int, dict[str, float]] = {}
    matched: dict[int, str] = {}
    for word in wanted[:8]:
        for form, how, weight in _forms(word):
            for place, score, term in json.loads(app.browser.look_up(form, how)):
                by_word = scores.setdefault(place, {})
                by_word[word] = max(by_word.get(word, 0), score * weight)
                matched.setdefault(place, term)
    ranked = sorted([(-len(each), -sum(each.values()), place) for place, each in scores.items()])
    found: list[Topic] = []
    for _count, _score, place in ranked[:MOST_RESULTS]:
        topic: Topic = json.loads(app.browser.topic(place))
        topic["word"] = matched[place]
        # A heading that says just what was asked is the answer.
        title = json.loads(app.browser.search_words(topic["title"]))
        found.insert(0 if title == wanted else len(found), topic)
    return found


def on_find(app: App, tap: Tap) -> None:
    tap.redraw = False
    query = tap.form.text("words").strip()
    app.browser.fill("found", results(_find(app, query)).text if query else "")


def on_jump(app: App, tap: Tap) -> None:
    found = _find(app, tap.form.text("words"))
    if found:
        app.router.go(found[0]["id"])
    else:
        on_find(app, tap)
