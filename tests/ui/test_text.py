import re
from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from capers.language import isolated, listed, without_isolates
from capers.rules.dice import difficulty_name
from capers.session.views import table_view
from capers.text import are_clean, clean
from capers.ui.markup import html
from capers.ui.sharing import messages
from capers.ui.words import difficulty, odds, percent
from support.games import AWKWARD, NAMES, Table, whole_game
from support.screens import table_facing


class Skeleton(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.tags = []
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, [name for name, _ in attributes]))


def test_values_are_escaped_and_markup_is_not():
    assert (
        html("<p>{} {}</p>", '<"&{0}', [html("<br>"), 1]).text == "<p>&lt;&quot;&amp;{0} <br>1</p>"
    )


@pytest.mark.parametrize("names", [AWKWARD[:6], AWKWARD[2:]])
def test_awkward_names_change_no_screens_structure(names):
    plain, awkward = whole_game(NAMES), whole_game(names)
    for done in range(plain.history.done, 0, -5):
        plain.history.rewind(done)
        awkward.history.rewind(done)
        for expected, found in zip(table_facing(plain), table_facing(awkward)):
            if expected.startswith("<"):
                assert Skeleton(found).tags == Skeleton(expected).tags


def test_only_right_to_left_text_is_isolated():
    assert [without_isolates(isolated(name)) for name in ("Zoë", "李明", "مريم")] == [
        "Zoë",
        "李明",
        "\u2068مريم\u2069",
    ]


def test_copied_text_cannot_ping_or_format():
    names = [
        "@everyone",
        "*Al*",
        "<@123>",
        "||a|| `b` ~~c~~",
        "# :smile: \\",
        "[x](http://a.b) _y_",
    ]
    view = table_view(Table(names).playing().state)
    for text in (messages.briefing_message(view), messages.status_message(view)):
        assert not re.search(r"@\w|:\w|:/", text)
        assert not re.search(r"[*_~`|#<>\[\]\\]", re.sub(r"\\.", "", text))
        assert all(name in re.sub(r"\\(.)|\u200b", r"\1", text) for name in names)


def test_a_chance_is_exact_and_never_rounded_to_a_certainty():
    assert [odds(7, 8), odds(4, 8), odds(0, 2), odds(11, 16)] == [
        "87.5% (7 in 8)",
        "50% (1 in 2)",
        "0%",
        "68.8% (11 in 16)",
    ]
    assert [percent(4095, 4096), percent(1, 4096)] == ["over 99.9%", "under 0.1%"]


def test_lists_read_as_english():
    assert [listed(NAMES[:n]) for n in range(4)] == [
        "",
        "Ana",
        "Ana and Bo",
        "Ana, Bo and Cy",
    ]


def test_typed_text_is_kept_from_the_browsers_translator():
    assert (
        html("{}", "Pass to " + isolated("<Rose>")).text
        == "Pass to <bdi translate=no>&lt;Rose&gt;</bdi>"
    )


def test_difficulties_have_the_authors_names():
    names = ["Average", "Difficult", "Super", "Super"]
    assert (
        [difficulty(n) for n in range(1, 5)] == [difficulty_name(n) for n in range(1, 5)] == names
    )


@settings(max_examples=500)
@given(st.lists(st.text("ae \n\t\0\xa0\xad\u0301\u200b\u2800\u212a🦙", max_size=4), max_size=3))
def test_many_texts_are_clean_exactly_when_each_one_is(texts):
    assert are_clean(texts) == all(clean(text) == text for text in texts)
    long = [text and "x" * 90 + text for text in texts]
    assert are_clean(long) == all(clean(text) == text for text in long)
