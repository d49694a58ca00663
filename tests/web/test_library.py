"""Keeping, reusing and sharing heists."""

import json

import pytest

from capers.session.saves import kept_heist, sealed
from support.games import DECOY, HEIST, Table, line
from support.headless import Profile
from support.packs import MUSEUM, file_of
from support.tab import Tab, tab_with

SITE = "http://127.0.0.1/capers/"
KEPT = {"title": "Friday <b>", "notes": "The llamas are\nin on it. 🦙", "heist": DECOY}
FILE = file_of({"format": "capybara-capers-heist", "version": 1} | KEPT)


@pytest.fixture
def tab():
    return Tab(Profile(address=SITE), "heists").upload(FILE)


def is_covered(tab):
    return not any(part in tab.markup() for part in ("in on it", "stashed", "office", "#twist-"))


def played(tab):
    game = tab.type("Players", "Ana, Bo, Cy").tap("Start game").app.open_game.game
    return {"title": game.title, "notes": game.notes, "heist": game.history.state["heist"]}


def test_a_heist_is_kept_from_the_generator_and_can_be_played_twice():
    tab = Tab(address="heistgenerator")
    heist = tab.app.generator.heist
    assert "name" in tab.tap("Keep it").type("Name for", " ").tap("Keep it").alert
    tab.type("Name for", "Friday").tap("Show twist").type("Prep notes", "Bring\ngeese")
    tab.reload().lacks("geese").tap("Keep it")
    for _ in range(2):
        tab.go("heists").reload().lacks("geese").tap("Play it: Friday").sees("from your library")
        assert played(tab) == {"title": "Friday", "notes": "Bring\ngeese", "heist": heist}


def test_a_games_heist_is_kept_with_its_notes():
    table = Table(heist=HEIST | {"location": line(own="مقهى " + "é" * 60 + ".")}).playing()
    table.game.notes = "Geese"
    tab = tab_with(table, "play/more").tap("Keep this heist")
    kept = json.loads(tab.tap("Open").download("Share as a file"))
    assert (kept["title"], kept["notes"]) == ("مقهى " + "é" * 35, "Geese")


def test_notes_are_edited_behind_the_cover_and_the_name_outside_it(tab):
    assert is_covered(tab) and is_covered(tab.tap("Open"))
    tab.tap("Show twist").sees("creepy office").type("Prep notes", "in on it, all of them")
    assert is_covered(tab.send("page.away"))
    assert is_covered(tab.type("Name for", "Monday ")) and tab.browser.title.startswith("Monday")
    assert tab.value("Name for") == "Monday "
    assert played(tab.reload().tap("Play it")) == KEPT | {
        "title": "Monday",
        "notes": "in on it, all of them",
    }


def test_notes_are_saved_while_the_name_is_empty_and_never_over_their_limit(tab):
    tab.tap("Open", "Show twist").type("Name for", "").type("Prep notes", "Geese")
    assert "too long" in tab.type("Prep notes", "x" * 10_001).text
    assert played(tab.tap("Play it").sees("was not saved")) == KEPT | {"notes": "Geese"}


def test_a_changed_heist_is_kept_with_its_notes_covered_and_may_replace_the_old_one(tab):
    tab.tap("Play it", "Change it", "Change owner").type("Or type", "A goose").tap("Use this")
    assert is_covered(tab.tap("Keep it")) and is_covered(tab.reload())
    tab.tap("Keep it").sees("Replace “Friday <b>”?").tap("Replace").reload()
    (kept,) = map(tab.app.library.get, tab.app.library.by_title())
    assert (kept["notes"], kept["heist"]["owner"]["own"]) == (KEPT["notes"], "A goose")


def test_a_heist_of_the_same_name_is_replaced_only_on_a_yes(tab):
    tab.go("heists/keep").type("Name for", KEPT["title"]).tap("Keep it", "Cancel")
    tab.type("Name for", "Saturday").tap("Keep it").sees("Saturday")
    assert played(tab.tap("Play it: Friday")) == KEPT


def test_a_game_gets_the_notes_that_were_edited_after_its_heist_was_chosen(tab):
    tab.tap("Play it").go("heists").tap("Open", "Show twist").type("Prep notes", "Swans")
    assert played(tab.go("play/new").reload()) == KEPT | {"notes": "Swans"}
    tab.go("heists").tap("Play it", "Change it", "Keep it", "Show twist").type("Prep", "Ducks")
    assert played(tab.tap("Keep it", "Replace").go("play/new")) == KEPT | {"notes": "Ducks"}
    tab.go("heists").tap("Open", "Show twist").type("Prep notes", "For another night")
    assert played(tab.go("play/new"))["notes"] == ""


def test_a_delete_can_be_undone(tab):
    tab.tap("Delete: Friday").sees("Nothing is kept").tap("Undo").reload().sees("Friday <b>")
    tab.tap("Delete: Friday").reload().lacks("Friday")


def test_a_link_opens_covered_and_is_kept_only_on_request(tab):
    link = tab.tap("Open", "Copy a link").browser.clipboard
    friend = Tab(address=link.removeprefix(SITE + "#")).sees("Friday <b>").sees("water park")
    assert is_covered(friend) and not friend.profile.local
    friend.tap("Show twist").sees("in on it. 🦙").sees("creepy office")
    assert is_covered(friend.reload()) and is_covered(friend.tap("Keep it"))
    assert played(friend.tap("Play it")) == KEPT
    assert played(Tab(address="heists").paste(f"Try this (<{link}>).").tap("Play it")) == KEPT


def test_a_link_of_format_1_opens_whole():
    assert played(Tab(address="heists/shared/" + sealed.seal(1, FILE)).tap("Play it")) == KEPT


def test_a_link_that_is_cut_anywhere_is_called_damaged():
    packed = kept_heist.pack(kept_heist.parse(FILE.decode()))
    for length in range(0, len(packed), 23):
        Tab(address="heists/shared/" + packed[:length]).sees("damaged or cut short")


def test_notes_that_are_too_long_for_a_link_go_in_a_file(tab):
    notes = "See #heists/shared/1.abc.0 " + "é" * 9000
    tab.tap("Open", "Show twist").type("Prep notes", notes).tap("Hide")
    assert "as a file" in tab.tap("Copy a link").alert
    friend = Tab(address="heists").upload(tab.download("Share as a file").encode("utf-16"))
    assert played(friend.tap("Play it"))["notes"] == notes


def test_a_page_with_no_address_offers_only_the_file():
    Tab(address="heists").upload(FILE).tap("Open").sees("Share as a file").lacks("Copy a link")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (FILE[:90], "cut short"),
        (FILE.replace(b"sharks", b"geese"), "“guards”: it is not in the heist tables"),
        (FILE.replace(b'"version": 1', b'"version": 3'), "newer release"),
        (file_of(MUSEUM), "import it under Packs"),
    ],
    ids=range(5),
)
def test_a_bad_file_is_told_its_cause_and_changes_nothing(tab, content, cause):
    before = dict(tab.profile.local)
    assert cause in tab.upload(content).alert
    assert tab.profile.local == before


def test_the_notes_go_with_their_heist_through_generate_and_undo(tab):
    tab.tap("Play it", "Change it", "Generate").lacks("from your library")
    tab.tap("Undo").sees("from your library").tap("Undo").lacks("from your library")
    assert played(tab.tap("Play it"))["notes"] == ""


def test_choosing_a_pack_leaves_a_library_heist_alone(tab):
    tab.tap("Play it").go("packs").tap("Use Trouble").go("play/new")
    assert (played(tab), tab.state["pack"]) == (KEPT, "example")


def test_the_picture_shows_a_twist_only_while_its_words_do(tab):
    assert is_covered(tab.tap("Play it")) and "data-picture" in tab.markup()
    assert is_covered(tab.tap("Change it")) and "data-picture" in tab.markup()
    assert "#twist-second_location" in tab.tap("Show twist").markup()


def test_a_heist_is_not_called_saved_while_storage_refuses_it():
    tab = Tab(address="heistgenerator").tap("Keep it", "Keep it").go("heists").tap("Open")
    tab.sees("Saved as you type").profile.refuses = "full"
    tab.type("Name", "Friday").lacks("Saved as you type").sees("It is not saved here")
    tab.profile.refuses = ""
    tab.wait().sees("Saved as you type")
