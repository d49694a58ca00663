"""Putting right what a paste was read as, and writing scenes in their form."""

import json

import pytest

from capers.content import built_in
from capers.content.tables import tables_of
from capers.session.heists import generate
from support.games import NAMES, Table
from support.packs import HEAD, MARKUP, file_of
from support.tab import Tab, tab_with

MISREAD = ["Museum guards (d6)", "1 Sharks", "2 Geese"]


@pytest.fixture
def tab():
    return Tab(address="packs/edit/new").type("Title", "Museum")


def editing(**fields):
    return Tab(address="packs").upload(file_of(HEAD | fields)).tap("Edit: Museum")


def shown(tab):
    """Typing redraws only a list's report, and a reload brings that into the form."""
    return tab.reload()


def saved(tab):
    return json.loads(tab.tap("Save the pack").download("Export: Museum"))


def test_one_tap_removes_restores_splits_or_picks_a_column_and_a_reload_keeps_it(tab):
    shown(tab.type("Places", "Cellar\n1 Hall\n2 Shop\n3 Roof\nYard"))
    tab.tap("Cellar Restore", "Remove Hall", "Remove Shop", "Shop Restore", "Split: Roof")
    shown(tab.type("Guards", "d2\tPost\tWho\n1\tGate\tGeese\n2\tRoof\tBats")).tap("Who")
    pack = saved(tab.reload())
    assert pack["places"] == ["Cellar", "Shop", "Roof", "Yard"]
    assert pack["guards"] == ["Geese", "Bats"]


def test_a_guess_is_pointed_out_until_it_is_put_right(tab):
    shown(tab.type("Guards", "Museum guards\nGeese\nMimes")).sees("were read: Museum guards")
    tab.tap("Remove Museum guards").lacks("were read")


def test_emptying_a_box_forgets_what_was_chosen_for_it(tab):
    shown(tab.type("Places", "1 goose\n2 swans")).tap("Line by line", "Remove 1 goose")
    tab.type("Places", "").type("Places", "1 goose\n2 swans")
    assert saved(tab)["places"] == ["goose", "swans"]


def test_a_saved_list_changes_only_when_it_is_asked_to_or_typed_in():
    assert saved(editing(guards=MISREAD).type("Places", "Roof"))["guards"] == MISREAD
    assert saved(editing(guards=MISREAD).tap("As a table"))["guards"] == ["Sharks", "Geese"]
    for text in ("\n".join(MISREAD), "1 Sharks\n2 Geese"):
        assert saved(editing(guards=MISREAD).type("Guards", text))["guards"] == ["Sharks", "Geese"]


def test_every_entry_that_is_too_long_is_named_as_it_is_typed_and_on_saving(tab):
    tab.type("Places", f"Hall {'x' * 200}\nShop\nRoof {'y' * 200}")
    for said in (tab.region("report-places").text, tab.tap("Save the pack").alert):
        assert "entry 1 (“Hall x" in said and "entry 3 (“Roof y" in said


def test_a_reworded_entry_keeps_its_scenes_and_a_replaced_one_is_missed_by_name():
    guards = [{"id": "g1", "text": "Clockwork pharaohs"}]
    tab = editing(guards=guards, scenes=[{"text": "A key falls.", "fits": "g1"}])
    assert "never" not in tab.type("Guards", "Clockwork kings").region("report-scenes").text
    why = "can never be drawn. It fits “Clockwork pharaohs”, which is in none"
    assert why in tab.type("Guards", "Geese").region("report-scenes").text
    assert why in tab.tap("Save the pack").alert


def test_a_scene_is_written_with_ways_and_a_thread_that_another_needs(tab):
    tab.type("Guards", "Robots").tap("Write a scene").type("What happens", "A mummy wants {Name}.")
    tab.type("Act", "in").type("Failure", "It tags along.").tap("Add a way")
    tab.type("What they try", "Chat").type("Knack", "charm").type("Failure leaves", "A fond mummy")
    preview = tab.region("scene-preview").text
    assert "Getting in" in preview and "{" not in preview and "A fond mummy" in preview
    tab.reload().tap("Add a way").type("way1-text", "Pull").type("way1-needed", "2").tap("Done")
    tab.tap("Write a scene").type("What happens", "It sneezes.").type("Needs", "A fond mummy")
    pack = saved(tab.type("Fits", "Robots").lacks("never").tap("Done").reload())
    chat = {"text": "Chat", "knack": "charm", "needed": 1, "failure": "It tags along."}
    ways = [chat | {"failure_leaves": "A fond mummy"}, {"text": "Pull", "needed": 2}]
    assert pack["scenes"] == [
        {"text": "A mummy wants {name}.", "act": "in", "ways": ways},
        {
            "text": "It sneezes.",
            "act": "guards",
            "fits": "Robots",
            "needs": "A fond mummy",
            "needed": 1,
        },
    ]
    assert pack["threads"] == [{"kind": "trouble", "knack": "charm", "text": "A fond mummy"}]
    table = Table(NAMES, generate(tables_of(pack), Table().chance), pack=pack)
    tab_with(table.playing().next_scene()).sees("A mummy wants").sees("Chat").sees("Pull")


def test_the_scene_form_says_why_a_scene_can_never_be_drawn(tab):
    tab.tap("Write a scene").type("Fits", "Sharks").lacks("never")
    tab.type("Act", "in").sees("the act “Getting in” never looks at Guards")


def test_each_of_the_examples_scenes_comes_through_the_scene_form_unchanged():
    tab = Tab(address="packs/copy/example").type("Title", "Museum")
    example = built_in.pack("example")
    for scene in example["scenes"]:
        tab.tap("Edit: " + scene["text"][:30]).lacks("never be drawn").tap("Done")
    assert saved(tab) == example | HEAD


def test_a_pasted_scene_opens_in_the_form_and_keeps_its_place(tab):
    shown(tab.type("Scenes", "1. A door. | 2 | Yes. | No.\n2. A | b\n3. A hall."))
    assert tab.tap("Edit: A door").value("Failure") == "No."
    tab.tap("Add a way", "Remove Way 1").type("What happens", MARKUP + "x | y").tap("Done")
    door = {"text": MARKUP + "x | y", "act": "guards", "needed": 2, "success": "Yes."}
    assert saved(tab)["scenes"] == [
        door | {"failure": "No."},
        {"text": "A", "success": "b"},
        "A hall.",
    ]


def test_a_faulty_scene_is_refused_and_is_discarded_only_on_request(tab):
    tab.tap("Write a scene").type("What happens", "A door.").tap("Add a way", "Done")
    assert "Ways, entry 1, Text: it is empty" in tab.alert
    tab.go("packs").tap("Go back to it")
    assert tab.value("What happens") == "A door."
    tab.tap("Cancel").sees("Discard what you typed?").tap("Discard", "Write a scene")
    assert tab.value("What happens") == ""
    assert "scenes" not in saved(tab.tap("Cancel"))


def test_back_leaves_the_scene_form_for_its_pack_and_asks_before_losing_typing():
    tab = Tab(address="packs").tap("New pack", "Write a scene")
    tab.back().sees("Make a pack").tap("Write a scene").type("What happens", "A door.")
    tab.back().sees("Discard what you typed?").tap("Discard").sees("Make a pack")
    tab.back().sees("New pack").lacks("Make a pack")


def test_more_scenes_than_fit_are_shown_on_request():
    tab = editing(scenes=[f"Door {n} opens." for n in range(120)])
    assert tab.tap("Show all").tap("Remove Door 119").sees("Entries: 119")


def test_scenes_with_the_same_words_keep_their_own_acts_and_ways():
    door = {"text": "A door.", "needed": 1}
    hall = {"text": "A long dark hall.", "ways": ["Run"]}
    tab = editing(scenes=[door | {"act": "in"}, door | {"act": "grab"}, hall])
    tab.type("Scenes", tab.value("Scenes").replace("dark", "cold"))
    pack = saved(tab.tap("Edit: A door").type("Act", "outside").tap("Done"))
    assert [scene.get("act") for scene in pack["scenes"]] == ["outside", "grab", None]
    assert pack["scenes"][2] == hall | {"text": "A long cold hall."}


def test_a_saved_entry_that_was_removed_stays_removed_when_more_are_typed():
    tab = editing(places=["Hall", "Shop"]).tap("Remove Hall").type("Places", "Hall\nShop\nRoof")
    assert saved(tab)["places"] == ["Shop", "Roof"]


def test_a_half_written_scene_outlasts_its_tab_until_it_is_done():
    tab = Tab(address="packs").tap("New pack").type("Title", "Museum").tap("Write a scene")
    tab.type("What happens", "A door.").tap("Add a way").type("way0-text", "Pull")
    later = Tab(tab.profile, "packs").tap("Go back to it")
    assert (later.value("What happens"), later.value("way0-text")) == ("A door.", "Pull")
    later.tap("Done", "Write a scene")
    assert later.value("What happens") == ""
