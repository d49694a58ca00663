"""The search box in the menu. MiniSearch looks up each word, and the ranking is ours."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, TypedDict

from capers.language import _
from capers.ui.reader.search import results

if TYPE_CHECKING:
    from capers.ui.reader.search import Topic
    from capers.web.app import App
    from capers.web.shell.tap import Tap

LONGEST_QUERY = 100
MOST_WORDS = 8
MOST_RESULTS = 6
FIRST_KANJI = "\u3400"
# What a word counts for when it is only in the text under a heading, and not in the heading or its
# search words. Less in our rulings and guide, so that the author's rule comes first.
IN_AUTHORS_TEXT, IN_OUR_TEXT = 0.7, 0.45
IN_OUR_HEADING = 0.9
# Translators: the small words of a question, with spaces between them, which search ignores.
SMALL_WORDS = _(
    "a an the is are am do does did i we you my our me it its to of in on at for if and or "
    "what whats how who when why which can may with there happens get be"
)


class Hit(TypedDict):
    """A topic that has one word, as bridge/search.js reports it. `term` is the topic's own word."""

    place: int
    score: float
    term: str
    in_heading: bool
    is_authors: bool


class Match:
    """How well one topic answers the query."""

    def __init__(self, term: str) -> None:
        self.term = term
        # For each word of the query that it has: what that counts for, and MiniSearch's score.
        self._best: dict[str, tuple[float, float]] = {}
        # The words that it has for certain. A near spelling somewhere in its text may be chance.
        self.sure_of: set[str] = set()

    def add(self, word: str, hit: Hit, how: str, weight: float) -> None:
        if hit["in_heading"]:
            worth = 1 if hit["is_authors"] else IN_OUR_HEADING
        else:
            worth = IN_AUTHORS_TEXT if hit["is_authors"] else IN_OUR_TEXT
        self._best[word] = max(self._best.get(word, (0, 0)), (worth * weight, hit["score"]))
        if hit["in_heading"] or how != "fuzzy":
            self.sure_of.add(word)

    def rank(self) -> tuple[int, float]:
        """The lowest comes first."""
        found = self._best.values()
        return -round(100 * sum(pair[0] for pair in found)), -sum(pair[1] for pair in found)


def _forms(word: str) -> list[tuple[str, str, float]]:
    """What to look up, how, and its weight. The word less its last few letters serves as its stem,
    which needs no grammar: "grabbing" finds "grab"."""
    stems = [word[:length] for length in range(len(word) - 1, max(2, len(word) - 5), -1)]
    return [(word, "prefix", 1.0), (word, "fuzzy", 0.6)] + [
        (stem, "prefix" if len(stem) > 4 else "exact", 0.8) for stem in stems
    ]


def _words_wanted(app: App, query: str) -> list[str]:
    words: list[str] = json.loads(app.browser.search_words(query[:LONGEST_QUERY]))
    small = json.loads(app.browser.search_words(SMALL_WORDS))
    # One letter or one kana means nothing alone, but one kanji does.
    wanted = [word for word in words if word not in small and (word[1:] or word >= FIRST_KANJI)]
    return (wanted or words)[:MOST_WORDS]


def _is_weak(wanted: list[str], ranked: list[Match]) -> bool:
    """Whether the best match may well be no answer: "hit points" still finds "print"."""
    words = len(set(wanted))
    if not ranked or 2 * len(ranked[0].sure_of) < words:
        return True
    # Half of the words will do if the others are at least words of this game.
    known = {word for match in ranked for word in match.sure_of}
    return 2 * len(known) <= words


def _find(app: App, query: str) -> tuple[list[Topic], bool]:
    """The best topics, and whether even the first is a weak match."""
    wanted = _words_wanted(app, query)
    matches: dict[int, Match] = {}
    for word in wanted:
        for form, how, weight in _forms(word):
            hits: list[Hit] = json.loads(app.browser.look_up(form, how))
            for hit in hits:
                matches.setdefault(hit["place"], Match(hit["term"])).add(word, hit, how, weight)
    places = sorted(matches, key=lambda place: (matches[place].rank(), place))
    found: list[Topic] = []
    is_weak = _is_weak(wanted, [matches[place] for place in places])
    for place in places[:MOST_RESULTS]:
        topic: Topic = json.loads(app.browser.topic(place))
        topic["word"] = matches[place].term
        # A heading that says just what was asked is the answer.
        if json.loads(app.browser.search_words(topic["title"])) == wanted:
            found.insert(0, topic)
            is_weak = False
        else:
            found.append(topic)
    return found, is_weak


def on_find(app: App, tap: Tap) -> None:
    tap.redraw = False
    query = tap.form.text("words").strip()
    app.browser.fill("found", results(*_find(app, query)).text if query else "")


def on_jump(app: App, tap: Tap) -> None:
    """Goes to the best match. A weak one is only listed, so that it is not taken for the answer."""
    found, is_weak = _find(app, tap.form.text("words").strip())
    if is_weak:
        on_find(app, tap)
    else:
        app.router.go(found[0]["id"])
