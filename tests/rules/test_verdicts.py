from itertools import combinations, product

import pytest

from capers.rules import judge


def seat(*roles, accuses=(), aided_by=(), said=False):
    return {
        "roles": list(roles),
        "accuses": list(accuses),
        "aided_by": list(aided_by),
        "said_capybara": said,
    }


def whys(stolen, *seats):
    return [
        " ".join(r["why"] for r in verdict["reasons"]) for verdict in judge(stolen, list(seats))
    ]


def test_a_detective_with_no_traitors_must_name_nobody():
    assert whys(True, seat("detective"), seat("detective", accuses=[0])) == [
        "no_traitors",
        "wrongly_accused",
    ]


def test_a_traitor_named_within_a_wrong_guess_is_caught():
    seats = seat("traitor"), seat("detective", accuses=[0, 2]), seat("straight_laced")
    assert whys(False, *seats)[0] == "caught"


def test_only_a_detectives_accusation_counts():
    assert whys(False, seat("traitor"), seat("straight_laced", accuses=[0]))[0] == "got_away"


def test_a_multihat_counts_fully_as_both_roles():
    seats = seat("traitor", "nihilist"), seat("detective", "friend_of_all", aided_by=[0])
    assert whys(True, *seats) == ["foiled silent", "missed aided_by_all"]
    assert [verdict["won"] for verdict in judge(True, list(seats))] == [True, True]


def test_a_friend_of_all_learns_who_never_aided_them():
    seats = [seat("friend_of_all", aided_by=[2, 2]), seat("traitor"), seat("detective")]
    assert judge(True, seats)[0]["reasons"][0]["seats"] == [1]


def test_a_bare_multihat_is_not_a_role():
    with pytest.raises(ValueError, match="two roles"):
        judge(True, [seat("multihat")])


def test_every_three_seat_ending_matches_the_rules_written_out_plainly():
    hands = [
        ["straight_laced"], ["traitor"], ["detective"], ["friend_of_all"], ["nihilist"],
        ["detective", "friend_of_all"], ["detective", "nihilist"], ["traitor", "nihilist"],
    ]  # fmt: skip

    def subsets(*seats):
        return [set(chosen) for size in range(3) for chosen in combinations(seats, size)]

    for roles, stolen, said, accuses, aided_by, suspects in product(
        product(hands, repeat=3), (True, False), (True, False),
        subsets(1, 2), subsets(1, 2), subsets(0, 2),
    ):  # fmt: skip
        traitors = {number for number in range(3) if "traitor" in roles[number]}
        wins = {
            "straight_laced": stolen,
            "detective": stolen and accuses == traitors,
            "traitor": not stolen and not ("detective" in roles[1] and 0 in suspects),
            "friend_of_all": stolen and aided_by == {1, 2},
            "nihilist": not said,
        }
        seats = [
            seat(*roles[0], accuses=accuses, aided_by=aided_by, said=said),
            seat(*roles[1], accuses=suspects),
            seat(*roles[2]),
        ]
        assert judge(stolen, seats)[0]["won"] == any(wins[role] for role in roles[0])


@pytest.mark.parametrize(("more", "why"), [({}, "got_away"), ({"has_accused": True}, "caught")])
def test_a_detective_who_was_away_counts_only_if_they_accused_in_person(more, why):
    blank = {"accuses": [], "aided_by": [], "said_capybara": False}
    detective = blank | {"roles": ["detective"], "accuses": [0], "away": True} | more
    assert judge(False, [blank | {"roles": ["traitor"]}, detective])[0]["reasons"][0]["why"] == why
