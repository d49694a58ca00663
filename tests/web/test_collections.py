"""Games, packs and heists are kept alike: nothing goes unasked, and "saved" is always true."""

import json

import pytest

from capers.session.saves import kept_heist
from support.games import DECOY, Table
from support.packs import MUSEUM, file_of
from support.tab import Tab, tab_with


def game_file(title, notes=""):
    return json.dumps(json.loads(Table().text()) | {"title": title, "notes": notes}).encode()


def pack_file(title, notes="Hall"):
    return file_of(MUSEUM | {"title": title, "places": [notes]})


def heist_file(title, notes=""):
    return kept_heist.write({"title": title, "notes": notes, "heist": DECOY, "pack": ""}).encode()


FILES = {"games": game_file, "packs": pack_file, "heists": heist_file}
every_list = pytest.mark.parametrize("address", FILES)


def delete(tab, title):
    tab.tap("Delete: " + title)
    return tab.tap("Delete") if tab.markup("dialog") else tab


def stored(tab):
    texts = [text for key, text in tab.profile.local.items() if key.count(":") == 2]
    return sorted(json.loads(text)["title"] for text in texts)


@every_list
def test_each_of_several_deletes_can_be_undone(address):
    tab = Tab(address=address).upload(FILES[address]("One")).upload(FILES[address]("Two"))
    assert stored(delete(delete(tab, "One"), "Two")) == []
    assert stored(tab.tap("Undo: One")) == ["One"]
    assert stored(tab.tap("Undo: Two")) == ["One", "Two"]


@every_list
def test_a_stale_undo_leaves_what_another_tab_has_saved_since(address):
    tab = Tab(address=address).upload(FILES[address]("One"))
    (key,) = [key for key in tab.profile.local if key.count(":") == 2]
    delete(tab, "One").profile.local[key] = newer = FILES[address]("One", "Newer").decode()
    assert tab.tap("Undo: One").profile.local[key] == newer
    assert stored(tab.lacks("Deleted")) == ["One"]


@every_list
def test_what_storage_refuses_is_never_called_saved_and_is_tried_again(address):
    tab = Tab(address=address)
    tab.profile.refuses = "full"
    assert "not saved here" in tab.upload(FILES[address]("One")).sees("Not saved").alert
    assert tab.browser.warns_on_leaving and tab.markup("toast") == ""
    tab.profile.refuses = ""
    assert stored(tab.wait().lacks("Not saved")) == ["One"]
    assert not tab.browser.warns_on_leaving


@pytest.mark.parametrize("address", ["packs", "heists"])
@pytest.mark.parametrize(
    ("answer", "titles", "versions"),
    [("Replace", ["One"], 1), ("Keep both", ["One", "One (2)"], 1), ("Cancel", ["One"], 0)],
)
def test_a_corrected_file_asks_whether_to_replace(address, answer, titles, versions):
    tab = Tab(address=address).upload(FILES[address]("One", "Old"))
    tab.paste(FILES[address]("One", "Mended").decode()).sees("Replace “One”?").tap(answer)
    assert stored(tab) == titles
    assert str(tab.profile.local).count("Mended") == versions


def test_there_is_nothing_to_export_once_the_last_game_is_deleted():
    tab = tab_with(Table(), "games")
    delete(tab, "").lacks("Export all").sees("No games are saved")
    assert "No games" in tab.send("transfer.export_all", tap=True).alert


def test_a_pack_edit_that_storage_refuses_says_so():
    tab = Tab(address="packs").upload(pack_file("One")).tap("Edit").type("Places", "Roof")
    tab.profile.refuses = "full"
    assert "not saved here" in tab.tap("Save the pack").alert
    assert "Saved." not in tab.region("toast").text


def test_a_half_made_pack_outlasts_its_tab_until_it_is_saved_or_discarded():
    first = Tab(address="packs").tap("New pack").type("Title", "Moon").type("Places", "Crater")
    later = Tab(first.profile, "packs").sees("not saved “Moon”")
    assert later.tap("Go back to it").value("Places") == "Crater"
    later.tap("Save the pack").lacks("not saved “Moon”")
    later.tap("New pack").type("Places", "Attic")
    Tab(first.profile, "packs").tap("Discard", "Discard").reload().lacks("not saved")


def keeping(tab, name, notes=None):
    tab.go("heistgenerator").tap("Keep it").type("Name for", name)
    if notes is not None:
        tab.tap("Show twist").type("Prep notes", notes)
    return tab.tap("Keep it")


def played(tab):
    return tab.go("play/new").type("Players", "A, B, C").tap("Start game").app.open_game.game


def test_a_heist_that_is_kept_again_keeps_its_notes_and_gives_them_to_its_game():
    tab = keeping(Tab(), "Friday", "Geese")
    assert stored(keeping(tab.reload(), "Friday")) == ["Friday"]
    assert played(tab).notes == "Geese"
    tab.app.open_game.game.notes = ""
    tab.go("play/more").tap("Keep this heist")
    assert [tab.app.library.get(id_)["notes"] for id_ in tab.app.library.by_title()] == ["Geese"]


def test_a_heist_that_is_kept_under_a_new_name_plays_with_the_new_notes():
    tab = keeping(keeping(Tab(), "Friday", "Geese"), "Monday", "Swans")
    assert (played(tab).title, tab.app.open_game.game.notes) == ("Monday", "Swans")


def test_playing_a_kept_heist_asks_before_it_replaces_a_typed_one():
    tab = Tab(address="heists").upload(heist_file("Friday")).go("heistgenerator")
    tab.tap("Change owner").type("Or type", "A goose").tap("Use this").go("heists")
    tab.tap("Play it").sees("Replace the heist in the generator?").tap("Cancel")
    assert tab.app.generator.heist["owner"]["own"] == "A goose"


def test_a_name_that_is_too_long_leaves_the_notes_to_be_typed_and_saved():
    tab = Tab(address="heists").upload(heist_file("Friday")).tap("Open", "Show twist")
    focused = []
    tab.browser.focus = lambda selector, scroll: focused.append(selector)
    tab.type("Name for", "x" * 41).sees("The name is not saved").type("Prep notes", "Geese")
    assert focused == []
    assert [
        (k["title"], k["notes"]) for k in map(tab.app.library.get, tab.app.library.by_title())
    ] == [("Friday", "Geese")]
