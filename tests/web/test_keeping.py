"""Nothing is lost: to storage that refuses, to another tab, or to a slip in Saved Games."""

import json

import pytest

from capers.web.keeping.game_list import PAGE
from support.games import Table, whole_game
from support.headless import Profile
from support.storage import GAMES
from support.tab import Tab, tab_with


def start(tab, names):
    return tab.go("play/new").type("Players", names).tap("Start game")


def crews(text):
    return sorted(game["actions"][0][0]["names"][0] for game in json.loads(text)["games"])


@pytest.mark.parametrize("refusal", ["blocked", "full"])
def test_every_unsaved_game_is_marked_and_exported(refusal):
    profile = Profile()
    profile.refuses = refusal
    tab = start(start(Tab(profile), "Ana, Bo, Cy"), "Dee, Eli, Fitz").sees("Not saving")
    name, text = tab.tap("Export").browser.downloads[-1]
    assert (name, crews(text)) == ("capybara-capers-2-games.json", ["Ana", "Dee"])
    assert tab.go("games").text.count("Not saved") == 2
    profile.refuses = ""
    assert len(tab.wait().lacks("Not sav").stored()) == 2


def test_all_games_go_out_in_one_file_and_come_back():
    tab = start(tab_with(whole_game()), "Xia, Yan, Zed").go("games").tap("Export all")
    text = tab.browser.downloads[-1][1]
    other = Tab(address="games").paste(text)
    assert other.region("toast").text == "Imported 2 games."
    states = [[game.history.state for game in t.stored().values()] for t in (tab, other)]
    assert sorted(states[0], key=str) == sorted(states[1], key=str)

    data = json.loads(text)
    data["games"][0]["actions"].clear()
    other.paste(json.dumps(data)).sees("Imported 1 game. Game 1 was left out. It is damaged")
    assert len(other.stored()) == 3


def test_an_import_that_storage_refuses_says_so():
    tab = Tab(address="games")
    tab.profile.refuses = "full"
    assert "not saved here" in tab.paste(Table().text()).sees("Not saved").alert


def test_copies_and_the_open_game_are_marked_and_exports_are_named_for_the_game():
    table = Table().playing().roll(1).roll(0)
    tab = tab_with(table, "games").paste(table.text()).paste(table.text())
    marks = [node.text for node in tab.nodes() if node.has_class("marks")]
    assert sorted(marks) == ["Imported copy", "Imported copy 2", "Open now"]
    tab.sees("In play · 2 rolls").tap("Export:")
    assert tab.browser.downloads[0][0] == "capybara-capers-the-abandoned-water-park-job.json"


@pytest.mark.parametrize("refusal", ["", "full"])
def test_a_delete_can_be_undone(refusal):
    tab = tab_with(Table().playing()) if not refusal else Tab()
    tab.profile.refuses = refusal
    state = (start(tab, "A, B, C") if refusal else tab).state
    tab.go("games").tap("Delete", "Delete").lacks("Resume")
    assert not tab.stored()
    assert tab.tap("Undo", "Resume").state == state


def test_a_long_list_comes_in_order_a_page_at_a_time():
    profile = Profile()
    table = Table().playing().lengthened(40)
    for number in range(PAGE + 5):
        table.game.updated, table.game.title = number * 37 % 101, str(number * 37 % 101)
        profile.local[f"{GAMES}g{number}"] = table.text()

    def titles():
        return [int(node.name[8:]) for node in tab.controls() if node.name.startswith("Resume")]

    tab = Tab(profile, "games")
    first = titles()
    assert len(first) == PAGE
    tab.tap("Show older games (5 more)")
    assert titles()[:PAGE] == first
    assert titles() == sorted((number * 37 % 101 for number in range(PAGE + 5)), reverse=True)


def test_cleared_storage_is_saved_again_at_once():
    tab = tab_with(Table().playing())
    tab.profile.local.clear()
    assert tab.send("page.stored", "").state == Tab(tab.profile).state


@pytest.mark.parametrize(("answer", "kept"), [("Keep it", 1), ("Let it go", 0)])
@pytest.mark.parametrize("hears", [True, False])
def test_a_game_deleted_in_another_tab_asks(answer, kept, hears):
    tab = tab_with(Table().playing()).tap("Ana")
    Tab(tab.profile, "games").tap("Delete", "Delete")
    tab.send("page.stored", GAMES + "a1") if hears else tab.tap("Roll 1")
    assert not tab.sees("Keep this game?").wait().stored()
    assert len(tab.tap(answer).stored()) == kept


def test_two_tabs_that_roll_at_once_both_keep_their_roll():
    first = tab_with(Table().playing())
    second, before = Tab(first.profile), dict(first.profile.local)
    first.roll(1, "Ana")
    # The second tab has not heard of that write yet, and its own lands last.
    first.profile.local.update(before)
    second.roll(0, "Bo")
    first.send("page.stored", GAMES + "a1").sees("carries on with a copy")
    games = first.stored().values()
    assert {(g.history.state["deeds"][-1]["roll"]["seat"], g.copy) for g in games} == {
        (0, "conflict"),
        (1, ""),
    }


def test_tabs_that_take_turns_make_no_copy_even_when_one_undoes_the_other():
    first = tab_with(Table().playing())
    second = Tab(first.profile)
    first.roll(1)
    second.send("page.wake").tap("Undo", "Ana").roll(0, "Bo").roll(0, "Cy")
    assert first.send("page.wake").state == second.state
    assert len(first.stored()) == 1


def test_two_tabs_that_edit_the_notes_both_keep_their_lines():
    first = tab_with(Table().playing(), "play/secrets").tap("I’m the GM")
    Tab(first.profile, "play/secrets").tap("I’m the GM").type("GM notes", "Limes")
    assert first.type("GM notes", "Mangoes").tap("I’m the GM").value("GM notes") == "Limes\nMangoes"
    assert first.stored()["a1"].notes == "Limes\nMangoes"
