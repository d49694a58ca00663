"""Preparing a heist's scenes, and what the game then does with them."""

import os
import subprocess
import sys

import pytest

from capers.content.books import chapter
from capers.session.commands import setup
from capers.session.saves import card_link
from capers.session.story import director
from capers.session.views.secrets import hand_of, kept_card
from support.games import DECOY, HEIST, NAMES, Table, line
from support.headless import Profile
from support.packs import HEAD, MUSEUM, at_its_limits, file_of
from support.tab import Tab, tab_with

SITE = "http://127.0.0.1/capers/"
GOOSE = "A goose <b>has</b> the key."


def library(heist=HEIST, **fields):
    kept = {"format": "capybara-capers-heist", "version": 2, "title": "Friday", "notes": ""}
    kept |= {"heist": heist, "scenes": [], "pack": "original"} | fields
    return Tab(Profile(address=SITE), "heists").upload(file_of(kept))


def preparing(*heist, **fields):
    return library(*heist, **fields).tap("Open", "Prepare scenes", "I’m the GM")


def kept(tab):
    return tab.app.library.get(tab.app.library.by_title()[0])


def refs(tab, route=None):
    return [pin["ref"] for pin in kept(tab)["scenes"] if not route or pin["route"] in ("", route)]


def shown(tab):
    return [node.text for node in tab.nodes() if node.has("data-prepared")]


def write(tab, control, text):
    return tab.tap(control).type("What is in", text).tick("Super").tap("Use this")


def started(tab, players=3):
    tab.tap("Play it").type("Players", ", ".join(NAMES[:players])).tap("Start game")
    table = Table()
    table.history = table.game.history = tab.history
    return table.playing()


def played(table, route=0, length=8, tell=True):
    """The refs of its scenes, up to the grab."""
    table.do(director.set_length, length).move("route", route)
    found = []
    while True:
        if scene := table.state["scene"]:
            found.append(scene["line"]["ref"])
            if scene["beat"] == "grab":
                return found
            table.roll(1)
        while table.step["suggested"] == "ask":
            table.move("ask")
        if table.step["suggested"] == "tell":
            table.move("tell" if tell else "hold")
        table.move("next")


def test_the_generators_heist_is_prepared_under_a_cover_and_kept():
    tab = Tab(address="heistgenerator").tap("Prepare scenes")
    assert not shown(tab) and kept(tab)["heist"] == tab.app.generator.heist
    scenes = shown(tab.tap("I’m the GM"))
    assert len(scenes) == 12 and "{" not in tab.text
    assert not shown(tab.send("page.away")) and not shown(tab.tap("I’m the GM").reload())
    assert shown(tab.go("heistgenerator").tap("Prepare scenes", "I’m the GM")) == scenes
    assert len(tab.app.library.by_title()) == 1


@pytest.mark.parametrize("route", [0, 1])
@pytest.mark.parametrize(
    ("heist", "pack"),
    [
        (HEIST, "original"),
        (DECOY, "example"),
        ({key: line(own="My own " + key) for key in HEIST}, "original"),
        (HEIST, MUSEUM),
        (HEIST, HEAD | {"scenes": [{"text": "The only door.", "act": "in"}]}),
    ],
)
def test_the_game_plays_the_run_through(heist, pack, route):
    tab = preparing(heist, pack=pack).tap("Swap: Scene 2")
    write(tab, "Add a scene", GOOSE)
    thread = [pin["beat"] for pin in kept(tab)["scenes"]].index("thread")
    expected = refs(tab.tap(f"Pin: Scene {thread + 1}"), ("front", "back")[route])
    table = started(tab)
    assert played(table, route) == expected and table.state["pack"] == pack
    assert table.state["step"] == len(expected)


@pytest.mark.parametrize(("length", "players"), [(5, 3), (8, 5), (12, 6)])
def test_the_story_makes_room_for_every_pinned_scene(length, players):
    tab = write(preparing(), "Add a scene", GOOSE)
    tab.tap(*[each.name for each in tab.controls() if each.name.startswith("Pin")])
    expected = refs(tab, "front")
    assert set(expected) <= set(played(started(tab, players), 0, length))


def test_unpinned_scenes_leave_a_short_game_short():
    assert len(played(started(preparing()), 0, 5)) == 6


def test_a_thread_comes_back_in_the_place_of_an_unpinned_scene():
    scenes = [{"text": "Back again.", "needs": "mummy"}]
    scenes += [{"text": "Door.", "act": "in", "ways": [{"text": "Go", "success_leaves": "mummy"}]}]
    pack = HEAD | {"threads": [{"id": "mummy", "text": "A mummy"}], "scenes": scenes}
    table = started(preparing(pack=pack)).move("route", 0).move("way", 0).roll(1)
    assert table.next_scene(3).state["scene"]["line"]["ref"] == "=Back again."


def test_skipping_a_prepared_scene_leaves_the_next_for_its_own_turn():
    tab = preparing()
    expected = refs(tab, "front")
    table = started(tab).move("route", 0).next_scene(2).move("skip")
    assert table.state["scene"]["line"]["ref"] not in expected
    assert table.next_scene(4).state["scene"]["line"]["ref"] == expected[6]


def test_scenes_of_the_twist_wait_for_its_telling():
    grab = chapter("second_location").group("scenes", "grab")[0]["id"]
    pin = {"beat": "grab", "route": "", "ref": grab, "needed": 0, "is_firm": True}
    tab = write(preparing(DECOY, scenes=[pin]), "Write my own: Scene 10", "It was never here!")
    secret = refs(tab)[9:]
    assert grab in secret and not set(secret) & set(played(started(tab), tell=False))


def test_a_twist_that_is_told_early_gets_the_gms_own_scene_and_difficulty():
    table = started(write(preparing(), "Write my own: Scene 10", GOOSE))
    table.move("route", 0).next_scene(2).roll(1).do(director.tell_twist).next_scene()
    scene = table.state["scene"]
    assert (scene["line"]["ref"], scene["needed"], scene["act"]) == ("=" + GOOSE, 3, "turn")


def test_a_scene_about_a_line_that_has_changed_is_passed_over():
    table = started(preparing())
    table.do(setup.change_heist, HEIST | {"guards": line("lasers", "lasers")})
    assert not [ref for ref in played(table) if ref.startswith(("sharks", "llamas"))]


def test_the_plain_tracker_offers_an_added_scene_as_an_obstacle():
    table = started(write(preparing(), "Add a scene", GOOSE)).roll(1)
    assert table.obstacle().state["scene"]["line"]["ref"] == "=" + GOOSE


def test_swapping_gives_new_scenes_and_is_undone_and_a_pinned_one_stays():
    tab = preparing()
    first = shown(tab)
    offered = [shown(tab.tap("Swap: Scene 5"))[4] for _ in range(8)]
    assert len({first[4], *offered}) == 9 and len(set(refs(tab)[4:])) == 8
    assert shown(tab.tap(*["Undo"] * 8)) == first
    after = shown(tab.tap("Pin: Scene 5", "Swap all"))
    assert [old == new for old, new in zip(first, after)] == [n == 4 for n in range(12)]


def test_a_written_scene_is_not_lost_without_a_question_or_an_undo():
    tab = preparing().tap("Add a scene").type("What is in", "x" * 301)
    assert "300" in tab.tap("Use this").alert
    tab.type("What is in", GOOSE).send("page.away").lacks(GOOSE).reload().tap("I’m the GM")
    assert tab.tap("Cancel").sees("Discard what").tap("Cancel").value("What is in") == GOOSE
    tab.tap("Use this", "Swap all").sees(GOOSE)
    assert "already" in write(tab, "Add a scene", GOOSE).alert
    tab.tap("Cancel", "Discard", "Remove").sees("Remove your scene?").tap("Remove").lacks(GOOSE)
    assert tab.tap("Undo", "Edit").value("What is in") == GOOSE


def test_keeping_a_heist_again_keeps_its_scenes():
    tab = write(preparing(), "Add a scene", GOOSE)
    before = kept(tab)
    started(tab)
    tab.go("play/more").tap("Keep this heist")
    assert [tab.app.library.get(id_) for id_ in tab.app.library.by_title()] == [before]
    tab.tap("Play it", "Change it", "Reroll guards", "Prepare scenes", "Replace", "I’m the GM")
    tab.sees(GOOSE)


@pytest.mark.parametrize("by", ["file", "link"])
def test_a_shared_heist_brings_its_scenes_and_its_pack(by):
    tab = write(preparing(pack=MUSEUM), "Add a scene", GOOSE).tap("Friday")
    tab.sees("can read the twist")
    if by == "file":
        friend = Tab(address="heists").upload(tab.download("Share as a file").encode()).tap("Open")
    else:
        friend = Tab(address=tab.tap("Copy a link").browser.clipboard.removeprefix(SITE + "#"))
        assert "holds the twist" in tab.region("toast").text
    friend.lacks(GOOSE).tap("Play it").reload().sees("Pack: Museum")
    state = friend.type("Players", "Ana, Bo, Cy").tap("Start game").state
    assert (state["pinned"], state["pack"]) == (kept(tab)["scenes"], MUSEUM)
    assert friend.app.generator.pack() == "original"


def test_a_pack_that_is_too_large_for_a_link_is_left_out_on_a_yes():
    tab = library(pack=at_its_limits()).tap("Open", "Copy a link").sees("without the pack?")
    link = tab.tap("Copy a link").browser.clipboard
    Tab(address=link.removeprefix(SITE + "#")).sees("Friday").lacks("Museum")


def test_a_heists_pack_can_join_the_list_and_follow_its_edits():
    tab = library(pack=MUSEUM).tap("Open", "Add to my Packs").lacks("my Packs")
    newer = MUSEUM | {"owners": ["Younger"]}
    tab.go("packs").upload(file_of(newer)).tap("Replace").go("heists").tap("Open")
    assert kept(tab)["pack"] == MUSEUM
    assert kept(tab.tap("Use the version", "Replace"))["pack"] == newer


def test_choosing_another_pack_keeps_the_written_scenes():
    tab = write(preparing(pack=MUSEUM), "Add a scene", GOOSE).tap("Play it")
    tab.go("packs").tap("Use Trouble").go("play/new").reload()
    state = tab.type("Players", "Ana, Bo, Cy").tap("Start game").state
    assert (state["pack"], [pin["ref"] for pin in state["pinned"]]) == ("example", ["=" + GOOSE])


def test_with_no_gm_the_game_takes_nothing_that_was_prepared_and_gives_nothing_back():
    tab = preparing(HEIST | {"twist": line(own="It hatches!")}, notes="Eggs")
    before = kept(write(tab, "Add a scene", GOOSE))
    tab.tap("Play it").type("Players", "Ana, Bo, Cy").tick("No GM").tap("Start game")
    assert not tab.state["pinned"] and not tab.state["heist"]["twist"]["own"]
    assert "needs a GM" in tab.send("library.keep_played").alert and kept(tab) == before
    assert tab.app.generator.heist != tab.state["heist"] and not tab.app.generator.title()


def test_a_scene_that_this_edition_lacks_is_drawn_afresh():
    pin = {"beat": "outside", "route": "front", "ref": "zoo/none", "needed": 0, "is_firm": True}
    assert "zoo/none" not in refs(preparing(scenes=[pin])) + played(started(library(scenes=[pin])))
    assert "damaged" in library(scenes=[pin | {"beat": "tea"}]).alert


def test_the_generators_first_draw_does_not_load_the_story():
    script = (
        "import sys; from support.headless import Headless, Profile;"
        "from capers.web.app import App;"
        "page = Headless(Profile()); page.replace_address('heistgenerator'); page.load_page();"
        """App(page).receive('{"action": "page.open", "arg": ""}');"""
        "print([name for name in sys.modules if 'generator' in name or '.story' in name])"
    )
    env = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    loaded = subprocess.check_output([sys.executable, "-c", script], env=env, text=True)
    assert "ui.reader.generator" in loaded and ".story" not in loaded


def test_a_picked_picture_travels_with_the_heist():
    tab = Tab(address="heistgenerator").tap("Change location").type("Or type", "Moon casino")
    tab.tick("Office compound").tap("Use this", "Generate", "Keep it", "Keep it", "Open")
    friend = Tab(address="heists").upload(tab.download("Share as a file").encode())
    table = started(friend)
    assert "#place-office" in tab_with(table).markup()
    card = kept_card(table.state, 0, hand_of(table.state, 0), "a1", [1, 1])
    assert card_link.unpack(card_link.pack(card, 0))["heist"]["location"]["picture"] == "office"
    table.roll(1, grab=True).accused().revealed()
    for address in ("play/recap", "play/poster"):
        assert "#place-office" in tab_with(table, address).markup()


def test_a_picture_gives_way_to_an_entry_that_has_its_own():
    tab = Tab(address="heistgenerator").tap("Change owner").type("Or type", "A goose")
    assert "#owner-rich" in tab.tick("Rich").tap("Use this").markup()
    tab.tap("Change owner").type("Pick an entry", "sly").tap("Use this")
    assert tab.app.generator.heist["owner"] == line("sly")


def test_a_change_that_storage_refuses_is_said_at_once_not_to_be_saved():
    tab = preparing()
    tab.profile.refuses = "full"
    assert "not saved here" in write(tab, "Add a scene", GOOSE).alert


def test_a_thread_is_not_left_off_the_sheet_when_it_is_all_of_an_outcome():
    scene = {"text": "A door.", "ways": [{"text": "Knock", "success_leaves": "A key"}]}
    tab = preparing(pack=HEAD | {"scenes": [scene], "threads": ["A key"]})
    # The sheet leaves out what is in italics.
    assert (
        "<i>Thread" not in tab.sees("Thread: A key").markup().split("A door.")[1].split("</ul>")[0]
    )
