"""A draft belongs to the thing that it was opened on."""

import pytest

from capers.session.commands import corrections, play, sheets
from support.games import Table
from support.tab import Tab, tab_with


def editing_ana():
    tab = tab_with(Table().playing()).tap("More", "Corrections", "Edit characters", "Ana")
    return tab.type("Player’s name", "Abandoned")


@pytest.mark.parametrize(
    "leave",
    [
        lambda tab: tab.tap("Back to the game", "Leave"),
        lambda tab: tab.back(),
        lambda tab: tab.go("games"),
        lambda tab: tab.go("win").go("play"),
    ],
)
def test_a_form_that_was_left_opens_on_the_real_sheet(leave):
    tab = leave(editing_ana()).go("play/sheet/0")
    assert tab.value("Player’s name") == "Ana"
    assert tab.tap("Save").state["players"][0]["sheet"]["name"] == "Ana"


def test_a_draft_outlasts_a_reload_and_a_look_at_the_rules():
    tab = editing_ana().reload().go("win").back().tap("Rules: characters").back()
    assert tab.value("Player’s name") == "Abandoned"


def test_leaving_asks_only_where_typing_would_be_lost():
    tab = editing_ana().tap("Back to the game").sees("Leave without saving?").tap("Cancel")
    assert tab.value("Player’s name") == "Abandoned"
    tab.type("Player’s name", "Ana").tick("Scholar").tap("Back to the game").lacks("Leave without")
    assert tab.browser.address() == "play"


def test_typing_that_back_took_away_is_offered_until_the_next_tap():
    tab = editing_ana().back().sees("was not saved").tap("Go back to it")
    assert tab.value("Player’s name") == "Abandoned"
    tab.back().sees("was not saved").tap("Back to the game").lacks("was not saved")


def test_typing_that_was_left_is_offered_after_a_reload_and_when_its_form_is_opened_again():
    tab = editing_ana().back().reload().sees("was not saved").tap("Bo").lacks("was not saved")
    tab.back().reload().lacks("was not saved").tap("Ana").sees("was not saved")
    assert tab.value("Player’s name") == "Ana"
    tab.type("Character’s name", "Since").tap("Go back to it").reload().lacks("was not saved")
    assert (tab.value("Player’s name"), tab.value("Character’s name")) == ("Abandoned", "Since")


def test_typing_that_was_passed_over_on_its_own_form_is_not_offered_again():
    tab = editing_ana().back().tap("Ana").sees("was not saved").tap("Save")
    tab.reload().go("play/sheet/0").lacks("was not saved")


def test_typing_is_not_offered_to_the_same_form_in_another_game():
    tab = editing_ana().back().tap("Back to the game").go("play/new")
    tab.type("Players", "Ana, Bo, Cy").tap("Start game").go("play/sheet/0").lacks("was not saved")


def test_a_draft_dies_when_undo_changes_its_sheet():
    tab = editing_ana().tap("Save").go("play/sheet/0").type("Character’s name", "Stale")
    assert tab.tap("Undo").value("Character’s name") != "Stale"
    assert tab.value("Player’s name") == "Ana"


def test_correcting_the_cards_opens_on_the_real_ones():
    tab = tab_with(Table().playing()).go("play/cards").tap("I’m the GM")
    tab.type("Ana", "straight_laced").tap("Back to the game").go("play/cards").tap("I’m the GM")
    assert tab.value("Ana") == "traitor"
    done = tab.history.done
    assert tab.tap("Save the cards").history.done == done


def test_a_buy_off_is_offered_afresh():
    tab = tab_with(Table().playing().fail(3)).tap("Buy off", "Ana pays: 0. One more")
    tab.sees("Choose 2 more").reload().sees("Choose 2 more").tap("Back to the game", "Buy off")
    tab.sees("Choose 3 more").tap("Ana pays: 0. One more", "Bo pays: 0. One more")
    Tab(tab.profile, "play/corrections").tap("Trust of Ana: 2. One fewer")
    tab.send("page.wake").sees("Choose 3 more")


def ticked(tab):
    return [
        node.name
        for node in tab.controls()
        if node["data-move"] == "adjective" and node["aria-pressed"] == "true"
    ]


def test_a_tick_stays_on_its_adjective_when_the_sheet_is_edited():
    table = Table().playing()
    table.do(sheets.write_sheet, 0, "Ana", "", "urban", ["Small", "Sneaky"], ["Dmap"])
    tab = tab_with(table).tap("Ana", "Small", "Dmap")
    tab.go("play/sheet/0").type("Invent a third", "Damp").tap("Save")
    assert ticked(tab) == ["Small", "Damp"]
    tab.go("play/sheet/0").tick("Small").tick("Adaptive").tap("Save")
    assert ticked(tab) == ["Damp"]


def test_a_plan_waits_through_other_panels_but_not_through_another_roll():
    tab = tab_with(Table().playing()).tap("Ana", "Aid: Bo", "Log", "Back to the game").reload()
    assert tab.is_pressed("Aid: Bo")
    Tab(tab.profile).roll(1, "Cy")
    tab.send("page.wake").lacks("Real dice")


def test_undoing_a_roll_reopens_its_plan_and_undoing_anything_else_closes_it():
    table = (
        Table().playing().do(corrections.correct_count, "streak", 0, 1).roll(0, aid=[1], needed=2)
    )
    tab = tab_with(table).tap("Undo")
    assert tab.is_pressed("Aid: Bo") and tab.is_pressed("Need 2")
    tab.tap("Undo").lacks("Real dice")


def test_a_half_made_accusation_is_gone_after_the_ending_is_undone():
    tab = tab_with(Table().playing().do(play.steal)).tap("Pass round", "I’m Ana").tick("Bo")
    tab.send("page.cover").tap("I’m Ana").sees("Accuse Bo").send("page.cover")
    tab.tap("Undo", "Redo", "Pass round", "I’m Ana").sees("Accuse nobody")


def test_notes_over_the_limit_say_so_for_as_long_as_they_show():
    tab = tab_with(Table().playing()).tap("Secrets", "I’m the GM").type("GM notes", "Limes")
    # This letter becomes two in form NFC.
    tab.type("GM notes", "\u0958" * 5001).sees("Not saved: these notes are 2 characters over")
    tab.reload().tap("I’m the GM").sees("Not saved").tap("Cover and go back", "Leave")
    assert tab.tap("Secrets", "I’m the GM").lacks("Not saved").value("GM notes") == "Limes"


@pytest.mark.parametrize(
    ("address", "field", "table"),
    [
        ("play/sheet/0", "Character’s name", lambda: Table().filled()),
        ("play/scene", "scene", lambda: Table().playing().next_scene()),
        ("play/learn", "learn1", lambda: Table().playing().fail(3)),
    ],
)
def test_typing_that_undo_took_away_is_offered_after_redo(address, field, table):
    tab = tab_with(table(), address).type(field, "Sly").tap("Undo")
    # With no Escalation there is no form to go back to.
    assert ("was not saved" in tab.text) == (address != "play/learn")
    assert tab.tap("Redo", "Go back to it").reload().lacks("was not saved").value(field) == "Sly"


def test_typing_is_offered_when_another_tab_changes_what_it_was_about():
    tab = tab_with(Table().playing().fail(3), "play/learn").type("learn1", "Sly")
    Tab(tab.profile, "play/learn").type("learn0", "Bold").tap("Learn").lacks("was not saved")
    tab.send("page.wake").tap("Go back to it", "Learn").lacks("was not saved")
    assert [p["sheet"]["adjectives"][3:] for p in tab.state["players"]] == [["=Bold"], ["=Sly"], []]
