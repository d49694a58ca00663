"""Changing who plays."""

import random
from collections import Counter

import pytest

from capers.refusal import Refusal
from capers.rules.deck import deck_for
from capers.session.commands import crew, deal, play
from capers.session.state import names
from support.games import NAMES, Table, whole_game
from support.screens import table_facing
from support.tab import tab_with


def undoes_to(tab, state, steps):
    after = tab.reload().state
    for _ in range(steps):
        if tab.tap("Undo").markup("dialog"):
            tab.tap("Undo")
    assert tab.state == state
    assert tab.reload().tap(*["Redo"] * steps).state == after


def test_players_are_added_moved_and_removed_before_the_deal():
    table = Table().filled()
    tab = tab_with(table).tap("Change the crew")
    assert "needs three players" in tab.tap("Remove Ana").alert
    assert "same name" in tab.type("New player", " BO").tap("Add player").alert
    assert tab.type("New player", "Dee").tap("Add player").value("New player") == ""
    tab.tap("Move Dee up", "Move Ana down", "Remove Bo")
    assert names(tab.state) == ["Ana", "Dee", "Cy"]
    assert tab.state["players"][2] == table.state["players"][2]
    undoes_to(tab, table.state, 4)
    assert "Bo" in tab.go("play/log").text
    tab.go("play").tap("Fill in the rest", "Deal the cards").sees("Ana")


def test_during_the_deal_the_crew_screen_says_how_to_remove_a_player():
    tab = tab_with(Table().dealt(), "play/crew").sees("undo the deal")
    tab.tap("Undo", "Undo").lacks("undo the deal").control("Remove Ana")


def test_the_crew_can_change_when_playing_again():
    tab = tab_with(whole_game()).send("setup.again", tap=True).tap("Change the crew")
    tab.sees("The crew is full").tap("Remove Bo").type("New player", "Gus").tap("Add player")
    assert names(tab.state) == ["Ana", "Cy", "Dee", "Eli", "Fitz", "Gus"]


def test_a_latecomer_sees_their_own_card_and_play_goes_on():
    table = Table().playing().fail(3)
    tab = tab_with(table, "play/crew").type("New player", "Dee").tap("Deal them in").reload()
    dee = tab.sees("Dee").state["players"][3]
    assert (dee["trust"], dee["owed"], len(dee["sheet"]["adjectives"])) == (2, 0, 3)
    tab.tap(next(c for c in tab.controls() if c["data-do"] == "page.uncover"))
    tab.tap(next(c for c in tab.controls() if c["data-move"] == "pick"), "Cover and pass on")
    assert (tab.state["phase"], tab.state["players"][:3]) == ("play", table.state["players"])
    undoes_to(tab, table.state, 3)


def test_latecomers_take_cards_and_notes_that_nobody_holds():
    for seed in range(40):
        table = Table(seed=seed).dealt()
        for count, name in enumerate(NAMES[3:], 4):
            table.do(crew.join, name, table.chance)
            assert Counter(table.each("card")) <= Counter(deck_for(count))
        assert len(set(table.each("note"))) == 6
    with pytest.raises(Refusal, match="full"):
        table.do(crew.join, "Gus", table.chance)


def test_someone_steps_away_with_their_tokens_and_comes_back():
    table = Table().playing()
    tab = tab_with(table, "play/crew").tap("Step away: Bo", "Step away: Cy")
    assert "has to stay" in tab.tap("Step away: Ana").alert
    undoes_to(tab, table.state, 2)
    assert tab.tap("Come back: Bo", "Come back: Cy").state["players"] == table.state["players"]


@pytest.mark.parametrize("planned", [{"seat": 1}, {"aid": [1]}, {"hinder": [1]}])
def test_whoever_is_away_takes_no_part_in_a_roll(planned):
    with pytest.raises(Refusal, match="Bo"):
        Table().playing().do(crew.set_away, 1, True).roll(1, **planned)


def test_whoever_is_away_is_judged_and_accuses_nobody_and_a_friend_does_without_them():
    table = Table().playing().do(crew.set_away, 1, True).roll(1, seat=2, aid=[0])
    verdicts = table.do(play.steal).accused({1: [0]}).revealed().state["verdicts"]
    assert [verdict["won"] for verdict in verdicts] == [False, False, True]


def test_no_change_to_the_crew_gives_a_card_away():
    def shown(hands, secret):
        table = Table().playing(hands).roll(1)
        (joined,) = crew.join(table.state, "Dee", random.Random(0).randrange)
        (other,) = crew.join(table.state, "Dee", random.Random(secret).randrange)
        cards.add(other["card"])
        steps = [
            lambda state: crew.set_away(state, 0, True),
            lambda state: [other | {"sheet": joined["sheet"]}],
            lambda state: deal.make_pick(state, 3, secret % 3),
            lambda state: deal.pass_on(state, 3),
            lambda state: crew.set_away(state, 0, False),
        ]
        return [table_facing(table.do(step)) for step in steps]

    cards = set()
    first = shown(["traitor", "detective", "friend_of_all"], 0)
    for secret in (1, 2, 3):
        assert shown(["detective", "straight_laced", "traitor"], secret) == first
    assert len(cards) > 1
