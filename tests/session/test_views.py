"""What each audience is shown of a position."""

from capers.content.books import find_scene
from capers.session.commands import corrections, crew, deal, ending, play
from capers.session.flavour import MOTIVES
from capers.session.state import at_hand
from capers.session.story import director
from capers.session.views import table_view
from capers.session.views.log import Log
from capers.session.views.secrets import gm_view, hand_of, option_picked, options_for, player_view
from support.games import NAMES, Table


def test_the_log_gives_the_newest_actions_first_a_page_at_a_time():
    log = Log(Table().playing().roll(1).history)

    def types(*page):
        return [action[0]["type"] for action in log.latest(*page)]

    assert types(9) == ["rolled", "begun", "dealt", "sheet_written", "started"]
    assert types(2, 1) == ["begun", "dealt"]


def test_the_tokens_of_whoever_is_away_are_not_at_hand():
    table = Table().playing().do(crew.set_away, 1, True)
    assert at_hand(table.state) == [2, 0, 2]


def test_only_correcting_the_escalation_takes_its_news_away():
    def news(table, count):
        return table.do(corrections.correct_count, count, 0, 1).state["moment"]

    assert news(Table().playing().fail(3), "streak") == "escalated"
    assert news(Table().playing().fail(3), "escalation") == ""
    assert news(Table().playing().next_scene(), "escalation") == "scene"


def test_a_hand_has_three_options_in_words_and_knows_which_was_picked():
    tables = (Table(NAMES, seed=seed).dealt() for seed in range(99))
    table = next(t for t in tables if t.each("card")[:2] == ["multihat", "traitor"])
    assert options_for(hand_of(table.state, 0))[2] == "Traitor and Capybara Nihilist"
    assert options_for(hand_of(table.state, 1))[1] == MOTIVES["bribe"]
    assert option_picked(hand_of(table.state, 1)) is None
    assert option_picked(hand_of(table.do(deal.make_pick, 1, 2).state, 1)) == 2


def test_the_gm_has_the_twists_unused_obstacles_until_it_is_told():
    def offered():
        return [ref for ref, _text in gm_view(table.state, "")["obstacles"]]

    table = Table().playing()
    first, *others = offered()
    scenes = [find_scene("original", ref) for ref in offered()]
    assert {(s["fits"], s["act"]) for s in scenes} == {("poison_gas", a) for a in ("turn", "twist")}
    table.obstacle(first)
    assert offered() == others
    table.do(director.tell_twist)
    assert offered() == []


def test_corrected_cards_ask_everyone_again_and_each_sees_whom_they_had_named():
    table = Table().playing().do(play.steal).accused({1: [0]})
    table.do(deal.correct_cards, ["detective", "traitor", "friend_of_all"])
    assert table.each("accused") == [False] * 3
    assert player_view(table.state, 1)["accuses"] == [0]


def test_a_reveal_has_the_motive_that_was_picked():
    table = Table(seed=1).dealt()
    for seat in table.seats:
        table.do(deal.make_pick, seat, 0)
    table.do(deal.begin).do(play.steal).accused().revealed()
    motives = [reveal["motive"] for reveal in table_view(table.state)["reveals"]]
    assert motives == [MOTIVES[pick] for pick in table.each("pick")]


def test_a_traitor_is_seen_to_be_caught_while_another_accusers_card_is_still_down():
    table = Table(NAMES[:4]).playing().fail(9).accused({1: [0], 2: [0]})
    traitor, _ = table_view(table.do(ending.reveal, 0).do(ending.reveal, 1).state)["reveals"]
    assert [(why["why"], why["seats"]) for why in traitor["reasons"]] == [("caught", [1])]


def test_a_scene_that_was_failed_twice_teaches_its_lesson_once_and_a_typed_one_none():
    table = Table().playing().write("A moat.", 1).fail().next_scene().fail(2)
    lesson = find_scene("original", table.state["scene"]["line"]["ref"])["lesson"]
    assert [each[:2] for each in table_view(table.state)["story"]["lessons"]] == [(0, lesson)]
