import pytest

from capers.refusal import Refusal
from capers.session.commands import corrections, crew, ending, play
from support.games import Table


def down_to_one_token(**house_rules):
    table = Table(**house_rules).playing()
    table.roll(0, hinder=[1, 2]).roll(0, hinder=[1, 2]).roll(1, seat=1, aid=[0])
    table.do(corrections.correct_count, "trust", 1, -table.each("trust")[1])
    assert table.each("trust") == [1, 0, 0]
    return table


@pytest.mark.parametrize(("aid", "trust"), [("passes", [3, 1, 1]), ("spent", [2, 1, 1])])
def test_aid_changes_hands_or_is_spent_and_hindrance_is_lost(aid, trust):
    table = Table(aid=aid).playing().roll(aid=[1], hinder=[2])
    assert table.each("trust") == trust
    assert table.each("aided_by") == [[1], [], []]


@pytest.mark.parametrize(
    ("planned", "message"),
    [
        ({"aid": [0]}, "their own roll"),
        ({"aid": [1], "hinder": [1]}, "only once"),
        ({"hinder": [1]}, "Bo has no Trust Token"),
        ({"seat": 3}, "Nobody sits"),
        ({"seat": -1}, "Nobody sits"),
        ({"adjectives": ["Imaginary"]}, "Only the adjectives of Ana"),
        ({"needed": 0}, "from 1 to 20"),
        ({"successes": 2}, "cannot show 2"),
    ],
)
def test_an_illegal_roll_is_refused(planned, message):
    with pytest.raises(Refusal, match=message):
        down_to_one_token().roll(**planned)


def test_an_empty_pool_fails_and_counts_toward_the_streak():
    state = Table().playing().roll(hinder=[1, 2]).state
    assert (
        state["deeds"][-1]["roll"]["faces"],
        state["deeds"][-1]["roll"]["won"],
        state["streak"],
    ) == (
        [],
        False,
        1,
    )


def test_any_success_resets_the_groups_streak():
    state = Table().playing().fail(2).roll(1, seat=2).fail(2).state
    assert (state["streak"], state["escalation"]) == (2, 0)


@pytest.mark.parametrize(("streak", "failures"), [("restarts", 9), ("continues", 5)])
def test_the_third_escalation_ends_the_game_and_teaches_nothing(streak, failures):
    table = Table(streak=streak).playing().fail(failures - 1)
    assert (table.state["escalation"], table.state["ending"]) == (2, "")
    assert table.fail().state["ending"] == "escalation"
    assert table.each("owed") == [2, 2, 2]


def test_play_goes_on_while_adjectives_are_owed():
    table = Table().playing().fail(3).do(play.learn, ["Wary", "", ""]).roll(adjectives=["=Wary"])
    assert table.each("owed") == [0, 1, 1]
    with pytest.raises(Refusal, match="Ana is not owed"):
        table.do(play.learn, ["Greedy", "", ""])


def test_a_buy_off_keeps_adjectives_and_the_streak():
    table = Table().playing().fail(4).do(play.learn, ["Wary"] * 3).do(play.buy_off, [2, 0, 1])
    assert (table.state["escalation"], table.state["streak"]) == (0, 1)
    assert table.each("trust") == [0, 2, 1]
    assert table.each("sheet")[0]["adjectives"][-1] == "=Wary"


@pytest.mark.parametrize(
    ("rule", "paid", "message"),
    [
        ("three", [1, 1, 0], "is 3, and the crew offers 2"),
        ("three", [3, 0, 0], "Ana cannot pay 3"),
        ("three", [2, 2, -1], "Cy cannot pay"),
        ("one", [1, 1, 1], "is 1"),
        ("never", [1, 1, 1], "do not allow"),
    ],
)
def test_a_buy_off_has_its_price(rule, paid, message):
    with pytest.raises(Refusal, match=message):
        Table(buy_off=rule).playing().fail(3).do(play.buy_off, paid)


@pytest.mark.parametrize(
    ("successes", "grab", "how"), [(1, True, "stolen"), (0, True, "trust"), (1, False, "trust")]
)
def test_the_last_token_loses_the_heist_unless_that_roll_steals_the_lemon(successes, grab, how):
    table = down_to_one_token(aid="spent").roll(successes, seat=1, aid=[0], grab=grab)
    assert table.state["ending"] == how


def test_a_correction_can_end_the_game():
    assert (
        down_to_one_token().do(corrections.correct_count, "trust", 0, -1).state["ending"] == "trust"
    )


@pytest.mark.parametrize(("named", "message"), [([0], "themselves"), ([1, 2], "at most 1")])
def test_an_illegal_accusation_is_refused(named, message):
    with pytest.raises(Refusal, match=message):
        Table().playing().do(play.steal).do(ending.accuse, 0, named)


def test_nothing_is_revealed_until_everyone_has_accused():
    with pytest.raises(Refusal, match="Bo has not accused"):
        Table().playing().do(play.steal).do(ending.accuse, 0, []).do(ending.reveal, 0)


def test_the_hardest_task_can_be_set():
    assert Table().playing().roll(needed=20).state["deeds"][-1]["roll"]["needed"] == 20


def test_whoever_is_away_pays_nothing():
    with pytest.raises(Refusal, match="Bo cannot pay 1"):
        Table().playing().fail(3).do(crew.set_away, 1, True).do(play.buy_off, [2, 1, 0])


def test_nobody_is_owed_more_adjectives_than_a_sheet_holds():
    table = Table().playing().do(corrections.correct_count, "owed", 0, 13).fail(3)
    assert table.each("owed") == [13, 1, 1]


def test_an_accusation_stands_when_its_maker_goes_home():
    table = Table().playing().fail(9).do(ending.accuse, 1, [0]).do(crew.set_away, 1, True)
    table.do(ending.accuse, 0, []).do(ending.accuse, 2, []).revealed()
    assert table.state["verdicts"][0]["reasons"][0]["why"] == "caught"


@pytest.mark.parametrize(("leaves_first", "why"), [(True, "aided_by_all"), (False, "not_aided")])
@pytest.mark.parametrize("comes_back", [True, False])
def test_who_is_away_is_fixed_when_the_heist_ends(leaves_first, comes_back, why):
    table = Table().playing().roll(1, seat=2, aid=[0])
    steps = [(crew.set_away, 1, True), (play.steal,)]
    for step in steps if leaves_first else reversed(steps):
        table.do(*step)
    if comes_back:
        table.do(crew.set_away, 1, False)
    verdicts = table.accused({1: [0]}).revealed().state["verdicts"]
    assert verdicts[2]["reasons"][0]["why"] == why
    assert verdicts[1]["reasons"][0]["why"] == ("solved" if comes_back else "missed")
