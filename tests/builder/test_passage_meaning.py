"""Points of the author's rules that a retelling can easily shift."""

import pytest
from markupsafe import Markup

from capers.builder.texts import texts_in
from capers.builder.translation.language import codes, language_for


def text_of(route, code="en"):
    return Markup(texts_in(language_for(code))["bodies"][route]).striptags()


@pytest.mark.parametrize(
    ("route", "says", "does_not_say"),
    [
        ("heist", "well known", "Word has it"),
        ("heist", "the same orphanage", "one orphanage"),
        ("win", "selects one card", "draws"),
        ("win", "you correctly name every Traitor", "You need"),
        ("win", "You win if the heist succeeds and each of the other players", "You need"),
        ("mech", "needs no dice", "just happens"),
        ("trusttokens", "each of the other players may hand them a Trust Token", "instead"),
        ("trusttokens", "each of the other players may give a Trust Token up", " or "),
        ("trusttokens", "the heist fails automatically", "on the spot"),
        ("escalation", "three Escalation Tokens in play", "third"),
        ("resolution", "Three Escalation Tokens are in play", "third"),
        ("resolution", "whoever picked Detective must guess", "holds"),
        ("resolution", "even if that guess is “nobody”", "if they think"),
        ("summary", "3 Escalation Tokens are in play", "third"),
        ("rulings", "fixed at the moment the heist ends", "accuses nobody"),
        ("rulings", "stands if its maker then leaves", "accuses nobody"),
    ],
)
def test_the_english_keeps_the_point(route, says, does_not_say):
    assert says in text_of(route) and does_not_say not in text_of(route)


@pytest.mark.parametrize(
    ("code", "verb"), [("de", "wählen"), ("es", "escoge"), ("ja", "選び"), ("pt-BR", "escolhe")]
)
def test_no_translation_settles_selecting_a_card_as_drawing_it(code, verb):
    assert verb in text_of("win", code)[:120]


@pytest.mark.parametrize("code", codes()[1:])
def test_every_passage_is_translated_as_it_now_reads(code):
    language = language_for(code)
    gaps = language.missing + language.out_of_date
    assert [entry.english for entry in gaps if entry.catalogue == "passages"] == []
