import random
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from capers.rules import deal, deck_for, holding_chance, roles_of
from capers.rules.deck import most_traitors

LARGE = {
    "straight_laced": 2,
    "traitor": 2,
    "detective": 2,
    "friend_of_all": 1,
    "nihilist": 1,
    "multihat": 1,
}
DECKS = {
    3: {"straight_laced": 1, "traitor": 1, "detective": 1, "friend_of_all": 1},
    4: {"straight_laced": 2, "traitor": 2, "detective": 1, "friend_of_all": 1},
    5: LARGE,
    6: LARGE,
}
# No Traitor, one, two; at least one Detective.
CHANCES = {
    3: "1/4 3/4 0 3/4",
    4: "1/15 8/15 2/5 2/3",
    5: "1/6 5/9 5/18 5/6",
    6: "1/12 1/2 5/12 11/12",
}


@pytest.mark.parametrize("players", DECKS)
def test_the_deck_depends_on_the_crew(players):
    assert Counter(deck_for(players)) == DECKS[players]


@pytest.mark.parametrize("players", [-1, 0, 2, 7])
def test_there_is_no_deck_for_other_counts(players):
    with pytest.raises(ValueError, match="3 to 6"):
        deck_for(players)


@pytest.mark.parametrize("players", DECKS)
def test_the_chances_are_the_published_ones_and_match_every_deal_counted(players):
    found = [holding_chance(players, "traitor", copies) for copies in range(3)]
    found.append(1 - holding_chance(players, "detective", 0))
    assert found == pytest.approx([Fraction(text) for text in CHANCES[players].split()])
    deals = list(combinations(deck_for(players), players))
    for card in DECKS[players]:
        for copies in range(3):
            counted = sum(hand.count(card) == copies for hand in deals) / len(deals)
            assert holding_chance(players, card, copies) == counted


@pytest.mark.parametrize("players", DECKS)
def test_the_deal_is_fair_to_every_seat(players):
    chance, deals = random.Random(players).randrange, 20_000
    hands = [deal(players, chance) for _ in range(deals)]
    assert all(Counter(hand) <= Counter(DECKS[players]) for hand in hands)
    for seat in range(players):
        seen = Counter(hand[seat] for hand in hands)
        for card, copies in DECKS[players].items():
            share = copies / len(deck_for(players))
            assert abs(seen[card] - deals * share) < 4 * (deals * share * (1 - share)) ** 0.5


def test_a_multihat_can_be_a_third_traitor():
    assert [most_traitors(players) for players in DECKS] == [1, 2, 3, 3]
    assert roles_of("multihat", "traitor+nihilist") == ["traitor", "nihilist"]
    assert roles_of("multihat") == []
