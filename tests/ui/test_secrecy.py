from itertools import permutations

import pytest

from capers.content import built_in
from capers.rules import COMBINATIONS, TABLES
from capers.session.commands import deal, ending, play
from capers.session.flavour import PICKS
from capers.session.story import director
from capers.session.views import table_view
from capers.session.views.secrets import hand_of, player_view
from capers.ui import card
from capers.ui.sharing import messages
from support.games import DECOY, NAMES, SIX, Table
from support.screens import ADDRESSES, table_facing
from support.secrets import twins


def test_changing_every_secret_changes_nothing_that_the_table_sees():
    one, other = twins()
    for field in ("card", "accuses"):
        assert all(a != b for a, b in zip(one.each(field)[:-1], other.each(field)))
    assert one.history.done == other.history.done
    for done in range(one.history.done, 0, -1):
        one.history.rewind(done)
        other.history.rewind(done)
        assert one.state != other.state
        assert table_facing(one) == table_facing(other)


def test_a_player_sees_nothing_of_other_cards_and_only_a_traitor_sees_the_twist():
    one = Table(NAMES).playing(SIX)
    other = Table(NAMES, DECOY).playing(["traitor", "detective", *SIX[:1:-1]])
    assert player_view(one.state, 1) == player_view(other.state, 1)
    knows = [bool(hand_of(other.state, seat)["twist"]) for seat in other.seats]
    assert knows == [True, False, False, True, False, False]
    assert "creepy office" in messages.private_message(
        table_view(other.state), 3, hand_of(other.state, 3)
    )


@pytest.mark.parametrize("stolen", [True, False])
def test_what_is_revealed_never_depends_on_a_card_that_is_still_face_down(stolen):
    seen = {}
    for hands in permutations(["traitor", "detective", "straight_laced", "traitor"]):
        table = Table(NAMES[:4]).playing(list(hands))
        (table.do(play.steal) if stolen else table.fail(9)).accused({0: [2], 1: [0, 3], 2: [0]})
        for up, seat in enumerate(range(3), 1):
            view = table_view(table.do(ending.reveal, seat).state)
            assert seen.setdefault(hands[:up], view) == view


def test_the_gm_can_make_the_twist_public():
    table = Table(heist=DECOY).playing().do(director.tell_twist)
    assert "creepy office compound" in messages.briefing_message(table_view(table.state))


def test_a_missing_pick_is_refused_alike_whatever_the_card():
    refusals = set()
    for seed in range(20):
        with pytest.raises(Exception, match="pick") as refusal:
            Table(NAMES, seed=seed).dealt().do(deal.begin)
        refusals.add(str(refusal.value))
    assert len(refusals) == 1


def test_every_card_takes_about_as_long_to_read():
    assert set(card.GOALS) == {*PICKS, *COMBINATIONS}
    assert {len(picks) for picks in PICKS.values()} == {3}
    goals = [len(goal.split()) for goal in card.GOALS.values()]
    assert max(goals) <= 1.4 * min(goals)
    notes = [
        len(note.split())
        for note in [
            *(note["text"] for note in built_in.chapter("notes")["notes"]),
            *dict(TABLES["twist"]).values(),
        ]
    ]
    assert max(notes) - min(notes) <= 9


def test_nothing_that_the_table_reads_during_play_says_the_word():
    table = Table(NAMES).playing().do(director.tell_twist).fail(3)
    table.next_scene()
    # The printed GM sheet is the one screen that is never read out.
    for text in table_facing(table, [each for each in ADDRESSES if each != "paper/gm"]):
        assert "capybara" not in text.lower().replace("capybara capers", "")
