"""Games played through the commands, from the deal to the verdicts."""

import pytest

from capers.refusal import Refusal
from capers.session.commands import corrections, crew, deal, ending, play, setup, sheets
from capers.session.phases import PHASES, require
from capers.session.views import table_view
from capers.session.views.log import Log
from capers.session.views.secrets import hand_of, kept_card
from support.games import NAMES, SIX, Table, plan, whole_game


def whys(table, accusations=None):
    verdicts = table.accused(accusations).revealed().state["verdicts"]
    return ["+".join(reason["why"] for reason in verdict["reasons"]) for verdict in verdicts]


def dice(*faces):
    left = list(faces)
    return lambda bound: left.pop(0) - 1


@pytest.mark.parametrize(("needed", "won"), [(1, True), (2, True), (3, False)])
def test_a_roll_is_won_by_its_difficulty_and_adjectives_and_aid_add_dice(needed, won):
    table = Table(NAMES[:4]).playing()
    two = table.each("sheet")[0]["adjectives"][:2]
    planned = plan(0, two, aid=[1, 2], hinder=[3], needed=needed)
    roll = table.do(play.roll, planned, dice(3, 4, 1, 6)).state["deeds"][-1]["roll"]
    assert roll | {"said": []} == planned | {
        "pool": 4,
        "faces": [3, 4, 1, 6],
        "successes": 2,
        "won": won,
    }


def test_a_friend_of_all_collects_aid_over_several_rolls():
    table = Table().playing().roll(0, seat=2, aid=[0]).roll(1, seat=2, aid=[1]).do(play.steal)
    assert whys(table) == ["foiled", "missed", "aided_by_all"]


def test_aid_to_someone_else_and_hindrance_are_no_use_to_a_friend_of_all():
    table = Table().playing().roll(1, seat=2, aid=[0], hinder=[1]).roll(1, aid=[1], grab=True)
    assert whys(table, {1: [0]}) == ["foiled", "solved", "not_aided"]
    assert table.state["verdicts"][2]["reasons"][0]["seats"] == [1]


@pytest.mark.parametrize(("aided", "why"), [(True, "aided_by_all"), (False, "not_aided")])
def test_corrected_aid_decides_the_verdict(aided, why):
    table = Table().playing().roll(1, seat=2, aid=[0] if aided else [0, 1]).do(play.steal)
    assert whys(table.do(corrections.correct_aid, 2, 1, aided))[2] == why


def test_running_out_of_trust_is_a_failed_heist():
    table = Table().playing().roll(0, hinder=[1, 2]).roll(0, hinder=[1, 2])
    table.roll(0, seat=1, hinder=[0]).roll(0, seat=1, hinder=[0])
    assert table.state["ending"] == "trust"
    assert whys(table) == ["got_away", "not_stolen", "not_stolen"]


def test_a_failed_grab_steals_nothing():
    assert Table().playing().roll(0, grab=True).state["phase"] == "play"


def test_the_word_costs_only_the_nihilist_who_said_it():
    table = Table(NAMES).playing(SIX).do(play.mark_said, 3, True).do(play.mark_said, 4, True)
    table.do(play.mark_said, 4, False).do(play.mark_said, 5, True).fail(9)
    assert whys(table, {1: [0], 5: [4]}) == [
        "caught", "not_stolen", "not_stolen", "spoke", "got_away+silent", "not_stolen",
    ]  # fmt: skip


def test_a_multihat_plays_the_pair_that_it_picked():
    table = next(
        t for t in (Table(NAMES, seed=n).dealt() for n in range(99)) if "multihat" in t.each("card")
    )
    seat = table.each("card").index("multihat")
    for other in table.seats:
        table.do(deal.make_pick, other, 2).do(deal.pass_on, other)
    assert whys(table.do(deal.begin).do(play.steal))[seat] == "foiled+silent"


def test_correcting_the_cards_keeps_the_picks_of_those_that_stay():
    table = Table().dealt()
    for seat in table.seats:
        table.do(deal.make_pick, seat, 1)
    cards, picks = table.each("card"), table.each("pick")
    table.do(deal.correct_cards, [cards[0], cards[2], cards[1]])
    assert table.each("pick") == [picks[0], "", ""]


@pytest.mark.parametrize(
    ("count", "most"), [("streak", 2), ("escalation", 3), ("trust", 95), ("owed", 13)]
)
def test_a_count_can_be_corrected_from_zero_to_its_most(count, most):
    now = 2 if count == "trust" else 0
    for value in (0, most):
        table = Table().playing().do(corrections.correct_count, count, 1, value - now)
        assert (table.state | table.state["players"][1])[count] == value
    for value in (-1, most + 1):
        with pytest.raises(Refusal, match=f"from 0 to {most}"):
            Table().playing().do(corrections.correct_count, count, 1, value - now)


def test_each_phase_refuses_what_it_does_not_list():
    table = whole_game()
    with pytest.raises(Refusal, match="being revealed"):
        table.roll()
    with pytest.raises(Refusal, match="under way"):
        Table().playing().do(sheets.fill_sheets, [0], table.chance)
    for phase in PHASES:
        for command in set().union(*PHASES.values()) - set(PHASES[phase]):
            with pytest.raises(Refusal):
                require({"phase": phase}, command)


def test_the_log_holds_no_secret():
    history = whole_game().history
    fields = {name for action in Log(history).latest(99) for entry in action for name in entry}
    assert not fields & {
        "pick",
        "picks",
        "cards",
        "card",
        "note",
        "notes",
        "heist",
        "accuses",
        "verdicts",
    }


def so_far(table, *seats):
    for seat in seats:
        table.do(ending.reveal, seat)
    first = table_view(table.state)["reveals"][0]
    return first["won"], first["reasons"][0]["why"], first["reasons"][0]["seats"]


def test_a_wrong_accusation_names_nobody_until_that_card_is_up():
    table = Table().playing().do(play.steal).accused({1: [2]})
    assert so_far(table, 1) == (None, "pending", [])
    assert so_far(table, 2) == (False, "wrongly_accused", [2])


def test_a_detective_is_seen_to_lose_once_an_unnamed_traitor_is_up():
    table = Table().playing().do(play.steal).accused({1: [2]})
    assert so_far(table, 1, 0) == (False, "missed", [0])


def test_a_traitors_fate_waits_for_the_cards_of_those_who_named_them():
    table = Table().playing().fail(9).accused({1: [0]})
    assert so_far(table, 0) == (None, "pending", [])
    assert so_far(table, 1) == (False, "caught", [1])
    assert so_far(Table().playing().fail(9).accused({2: [0]}), 0, 2) == (True, "got_away", [])


def test_a_card_is_turned_over_once():
    table = Table().playing().do(play.steal).accused().do(ending.reveal, 2)
    with pytest.raises(Refusal, match="face up already"):
        table.do(ending.reveal, 2)


def test_the_device_is_passed_on_once_and_only_after_a_pick():
    table = Table().dealt()
    for _ in ("before the pick", "a second time"):
        with pytest.raises(Refusal, match="not time"):
            table.do(deal.pass_on, 0)
        if not table.each("seen")[0]:
            table.do(deal.make_pick, 0, 0).do(deal.pass_on, 0)
    assert table.each("seen") == [True, False, False]


def test_correcting_the_cards_to_what_they_are_is_no_action():
    assert deal.correct_cards(Table(NAMES).playing(SIX).state, SIX) == []


def test_a_player_who_is_still_thinking_holds_up_nobodys_adjective():
    assert Table().playing().fail(3).do(play.learn, ["", "Wary", "Wet"]).each("owed") == [1, 0, 0]


def test_a_streak_that_continues_can_be_corrected_past_two():
    table = Table(streak="continues").playing().do(corrections.correct_count, "streak", 0, 5)
    assert table.state["streak"] == 5


def test_everything_but_the_start_can_be_undone():
    history = Table().filled().history
    history.undo()
    with pytest.raises(Refusal, match="nothing to undo"):
        history.undo()


def test_playing_again_keeps_the_house_rules_and_takes_the_pack_in_use():
    old = Table(aid="spent").playing().state
    (started, *_sheets) = setup.start_again(old, old["heist"], "example")
    assert (started["house_rules"]["aid"], started["pack"]) == ("spent", "example")


def test_a_kept_card_lists_the_other_players():
    state = Table().playing().state
    assert kept_card(state, 1, hand_of(state, 1), "a1", [1, 1])["others"] == ["Ana", "Cy"]


def test_whoever_is_away_learns_nothing_and_accuses_nobody():
    table = Table().playing().do(crew.set_away, 1, True).fail(3)
    assert table.each("owed") == [1, 0, 1]
    table.do(crew.set_away, 1, False).fail(6).do(crew.set_away, 1, True)
    assert whys(table)[0] == "got_away"


def test_a_new_random_character_keeps_a_name_that_its_player_typed():
    table = Table().filled()
    sheet = table.each("sheet")[0]
    listed, own = sheet["adjectives"][:2], ["Odd"]
    table.do(sheets.write_sheet, 0, "Ana", "Mr Big", sheet["trope"], listed, own)
    before = table.each("sheet")[1]["character"]
    after = [each["character"] for each in table.filled().each("sheet")]
    assert after[0] == "=Mr Big"
    assert after[1] != before
