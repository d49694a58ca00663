from itertools import product

import pytest

from capers.rules import count_successes, pool_size, roll_dice, success_chance
from capers.rules.chance import WORD, below

WAYS = {
    1: [0, 1, 3, 7, 15, 31, 63, 127, 255],
    2: [0, 0, 1, 4, 11, 26, 57, 120, 247],
    3: [0, 0, 0, 1, 5, 16, 42, 99, 219],
    4: [0, 0, 0, 0, 1, 6, 22, 64, 163],
}


@pytest.mark.parametrize("needed", WAYS)
def test_the_chances_are_the_published_ones(needed):
    assert [success_chance(pool, needed) * 2**pool for pool in range(9)] == WAYS[needed]


@pytest.mark.parametrize("pool", range(7))
def test_the_chances_match_every_throw_counted(pool):
    throws = [count_successes(list(faces)) for faces in product(range(1, 7), repeat=pool)]
    for needed in range(pool + 2):
        assert success_chance(pool, needed) == sum(hits >= needed for hits in throws) / 6**pool


def test_four_five_and_six_succeed():
    assert [count_successes([face]) for face in range(1, 7)] == [0, 0, 0, 1, 1, 1]


def test_a_pool_is_one_plus_adjectives_and_aid_less_hindrance_and_never_negative():
    assert [pool_size(0), pool_size(2, 1, 0), pool_size(2, 1, 2), pool_size(0, 0, 3)] == [
        1,
        4,
        2,
        0,
    ]
    with pytest.raises(ValueError, match="-1 dice"):
        success_chance(-1, 1)


def test_a_die_has_faces_one_to_six():
    draws = iter(range(6))
    assert roll_dice(6, lambda bound: next(draws)) == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize("bound", [3, 6, 7, 9, 30])
def test_every_word_taken_once_favours_no_result(bound):
    words = iter(reversed(range(WORD)))
    results = [below(bound, lambda: next(words)) for _ in range(WORD - WORD % bound)]
    assert {results.count(result) for result in range(bound)} == {WORD // bound}
