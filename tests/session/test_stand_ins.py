"""Stand-ins, and whole games in every mode."""

import random
from copy import deepcopy

import pytest

from capers.content.cast import CAST_IDS, TEMPERAMENTS
from capers.session.commands import crew, deal, play
from capers.session.saves import save
from capers.session.story import choices, director, suspicion, turns
from capers.session.story.steps import reader
from capers.session.views import table_view
from support.games import DECOY, NAMES, Table, alone
from support.packs import MUSEUM
from tools import balance, story_measures
from tools.players import Crew, Night, at_random
from tools.transcript import transcript

MODES = [(1, False), (2, False), (1, True), (2, True), (3, False), (6, False), (3, True), (6, True)]


@pytest.mark.parametrize("pack", ["original", MUSEUM], ids=["ours", "bare"])
@pytest.mark.parametrize(("players", "has_gm"), MODES)
def test_random_play_reaches_the_end_and_its_save_opens_the_same(players, has_gm, pack):
    luck = random.Random(f"{players} {has_gm}")
    night = Night(luck).start(players, has_gm, luck.choice([5, 8, 12]), pack=pack)
    for count, _move in enumerate(night.moves(at_random)):
        assert count < 5000
    table = Table()
    table.game.history = night.history
    assert night.state["is_closed"] and save.read(table.text()).history.state == night.state


def test_a_stand_in_decides_alike_whatever_it_cannot_see():
    asked = 0
    for seed in range(6):
        table = alone(seed).until(lambda table: table.state["phase"] == "play")
        while not table.state["ending"]:
            state, other = table.state, deepcopy(table.state)
            other["heist"] = state["heist"] if state["told"] else DECOY
            for seat in (0, 2, 3):
                card = "detective" if state["players"][seat]["card"] == "traitor" else "traitor"
                other["players"][seat] |= {"card": card, "pick": "", "note": "", "accuses": [1]}
            questions = [choices.pledges(state, 1), choices.accusations(state, 1)]
            if state["scene"]:
                questions += [choices.ways(state), choices.VOLUNTEERING]
            if state["plan"] and state["plan"]["seat"] != 1:
                questions.append(choices.stances(state, 1))
            for moves in questions:
                asked += 1
                assert turns.decided(state, 1, moves) == turns.decided(other, 1, moves)
            table.any_move()
    assert asked > 500


def test_what_a_stand_in_says_follows_from_its_move_and_not_its_card():
    by_move = {}
    for hands in (["traitor", "detective"], ["detective", "traitor"]):
        for seed in range(15):
            table = Table(NAMES[:2], seed=seed, cast=("tito", "olga")).filled()
            table.do(deal.enter_cards, ["straight_laced", "friend_of_all", *hands], table.chance)
            plan = table.do(deal.begin).next_scene().move("roller", 0).state["plan"]
            key = (seed, str(plan["aid"]), str(plan["hinder"]))
            assert by_move.setdefault(key, plan["said"]) == plan["said"]
    assert len(by_move) < 30


def test_choosing_the_roller_again_does_not_get_a_stand_in_to_think_again():
    for seed in range(10):
        table = Table(NAMES[:2], seed=seed, cast=("tito", "olga"))
        first = table.until(lambda t: t.step["kind"] == "scene").move("roller", 0).state["plan"]
        again = table.move("roller", 0).move("roller", 0).state["plan"]
        assert (first["aid"], first["hinder"]) == (again["aid"], again["hinder"])


def test_someone_who_keeps_hindering_is_suspected_and_someone_who_aids_is_not():
    table = Table(NAMES[:4]).playing()
    for _ in range(2):
        table.roll(1, seat=1, aid=[2], hinder=[0])
    guilt = suspicion.suspicion(table.state["deeds"], 4)
    assert guilt[0] > 0.5 > 0.3 > guilt[2]


def test_with_no_gm_the_reader_is_never_the_one_who_is_called_on_and_the_page_tells_the_twist():
    night = Night(random.Random(1)).start(3, has_gm=False)
    readers = set()
    for _move in night.moves(Crew("sharp")):
        if night.step["kind"] == "scene":
            readers |= set(reader(night.state))
            assert not set(reader(night.state)) & set(night.state["scene"]["spotlight"])
            assert ("twist" in table_view(night.state)["heist"]) == night.state["has_turned"]
    assert readers == {0, 1, 2} and night.state["has_turned"]


def test_someone_alone_has_a_say_in_every_roll():
    table = alone(2).until(lambda table: table.state["phase"] == "play")
    kinds = []
    while not table.state["ending"]:
        rolls = table.state["rolls"]
        kinds.append(table.step["kind"])
        if table.any_move().state["rolls"] > rolls:
            assert kinds[-2] == "scene" and kinds[-1] in ("stance", "throw")


def test_the_breather_asks_each_player_about_the_record():
    table = Table().playing().next_scene().roll(1, seat=1, hinder=[0], aid=[2])
    while table.state["moment"] != "breather":
        table.move("next")
    asked = [table.move("ask").state["passage"][0] for _ in range(3)]
    assert [(each["kind"], each["seats"]) for each in asked[::2]] == [
        ("asks_hinder", [0, 1]),
        ("asks_helper", [2, 1]),
    ]
    assert table.step["suggested"] == "tell"


def test_every_hinder_has_an_alibi_every_aid_a_gesture_and_the_outcome_names_them():
    table = Table().playing().next_scene().move("roller", 0).move("aid", 1).move("hinder", 2)
    assert [each["kind"] for each in table.state["plan"]["said"]] == ["gesture", "alibi"]
    _outcome, aided, hindered = table_view(table.move("throw", 0).state)["story"]["passage"]
    assert "Bo" in aided["text"] and "Cy" in hindered["text"]


def test_a_turned_card_replays_a_traitors_moments_and_clears_a_suspect():
    table = Table().playing().roll(0, seat=1, hinder=[0]).roll(1, seat=1, aid=[2])
    traitor, _, friend = table_view(table.do(play.steal).accused({1: [2]}).revealed().state)[
        "reveals"
    ]
    assert traitor["moments"][0]["kind"] == "hinder"
    assert (friend["is_cleared"], [each["kind"] for each in friend["moments"]]) == (True, ["aid"])


def test_epilogues_come_one_at_a_time_with_two_questions_at_most_and_none_twice():
    hands = ["straight_laced", "straight_laced", "traitor", "traitor", "detective", "detective"]
    table = Table(NAMES).playing(hands).next_scene().roll(1).do(play.steal).accused().revealed()
    asked = [table.move("epilogue").state["passage"] for _ in range(6)]
    assert {len(lines) for lines in asked} <= {1, 2}
    refs = [each["ref"] for lines in asked for each in lines]
    assert len(set(refs)) == len(refs)
    assert director.step(table.move("close").state)["kind"] == "finished"


def test_the_cast_is_eight_temperaments():
    assert len({str(vars(TEMPERAMENTS[id_])) for id_ in CAST_IDS}) == 8


def test_a_game_is_printed_the_same_from_the_same_seed():
    one, other = [transcript(Night(random.Random(3)).start(4), Crew("sensible")) for _ in "12"]
    assert one == other and one.count("•") >= 18 and "{" not in one


def test_the_story_hangs_together():
    """`python build.py stories --measure` checks the rest, over many more."""
    luck = random.Random(1)
    games = [story_measures.told(Night(luck).start(4).play(Crew("sensible"))) for _ in range(15)]
    for game in games:
        assert len(set(game.refs)) == len(game.refs) and not story_measures.enters_twice(game)
    assert sum(len(game.back) for game in games) >= 2.5 * len(games)


def test_a_sensible_crew_wins_more_often_than_not_and_not_always():
    """`python build.py balance` checks every band."""
    games = balance.simulate(4, "sensible", 60)
    assert 30 <= sum(state["ending"] == "stolen" for state in games) <= 51


@pytest.mark.parametrize("overruled", [False, True])
def test_a_stand_in_takes_its_own_way_unless_the_table_has_chosen_another(overruled):
    table = Table(NAMES[:2], cast=("tito", "olga"), gm=False)
    table.until(lambda table: table.step["suggested"] == "accept" and table.state["way"] < 0)
    (bid,) = table.state["bids"]
    way = 1 - bid["way"] if overruled else bid["way"]
    if overruled:
        table.move("way", way)
    state = table.move("accept", 0).state
    assert (state["way"], state["plan"]["seat"]) == (way, bid["seat"])


def test_a_stand_in_who_steps_away_takes_back_its_offer():
    table = Table(NAMES[:2], cast=("tito", "olga")).until(lambda table: table.state["bids"])
    table.do(crew.set_away, table.state["bids"][0]["seat"], True)
    assert "accept" not in [name for name, _numbers in table.step["moves"]]


@pytest.mark.parametrize("onward", ["next", "skip"])
def test_with_no_gm_the_twist_is_told_at_the_turn_whichever_button_goes_on(onward):
    table = Table(gm=False).until(lambda table: table.state["phase"] == "play")
    while table.state["moment"] != "breather":
        table.move("next")
    assert table.move(onward).state["moment"] == "twist"


def test_no_alibi_or_gesture_repeats_in_three_games():
    said, seen = [], []
    for seed in range(3):
        table = Table(NAMES[:5], seed=seed)
        table.seen = seen
        table.playing()
        # Ten aids, and every token but one spent on hindering.
        for turn in range(19):
            tokens = table.each("trust")
            spender = tokens.index(max(tokens))
            table.move("roller", (spender + 1) % 5).move("aid" if turn < 10 else "hinder", spender)
            said += [each["ref"] for each in table.state["plan"]["said"]]
            table.move("adjective", 0).move("throw", 1)
    assert len(set(said)) == len(said) == 57
