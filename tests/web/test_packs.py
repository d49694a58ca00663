"""Making, choosing and exchanging packs, and playing with one."""

import json
import random

import pytest

from capers.content import built_in
from capers.content.books import note_text
from capers.content.tables import tables_of
from capers.session.heists import generate
from capers.session.saves import card_link
from capers.session.story import director
from capers.session.views.secrets import hand_of, kept_card
from capers.web.keeping.storage import PREFIX
from support.games import NAMES, Table
from support.headless import Profile
from support.markup import parse
from support.packs import DOCUMENTED, HEAD, MARKUP, MUSEUM, file_of, with_markup
from support.screens import behind_covers, table_facing
from support.tab import Tab, tab_with


@pytest.fixture
def tab():
    return Tab(address="packs")


def using(pack, tab=None):
    return (tab or Tab(address="packs")).upload(file_of(pack)).tap("Use " + pack["title"])


def table_with(pack):
    return Table(NAMES, generate(tables_of(pack), Table().chance), pack=pack)


def report(tab, name):
    return tab.region("report-" + name).text


def test_the_original_is_in_use_at_first(tab):
    assert tab.is_pressed("Use The original")
    assert not tab.is_pressed("Use Trouble at the Village Fête")


def test_a_pack_is_made_from_nothing_and_put_to_use(tab):
    tab.tap("New pack").type("Places", "d6\tPlace\n1-6\tGift shop")
    assert "Left out: d6 Place" in report(tab, "places")
    assert "Gift shop" in tab.region("pack-sample").text
    assert "title" in tab.tap("Save the pack").alert
    tab.type("Title", "Museum").tap("Save the pack").reload()
    assert tab.is_pressed("Use Museum")
    assert json.loads(tab.download("Export: Museum")) == HEAD | {"places": ["Gift shop"]}
    tab.tap("Generate a Heist").sees("Gift shop").sees("Pack: Museum")


def test_the_sample_holds_still_while_typing_and_changes_on_request(tab):
    def sample_after(text):
        return tab.type("Twists", text).region("pack-sample").text.replace(text, "")

    first = tab.tap("New pack") and sample_after("It hatches!")
    assert sample_after("It hatches again!") == first
    assert tab.tap("Another") and sample_after("It hatches!") != first


def test_faults_and_the_nihilists_word_are_pointed_out_while_typing(tab):
    tab.tap("New pack").type("Title", "Museum").type("Guards", "Geese\nRobot capybaras")
    assert "Nihilist’s word: Robot capybaras" in report(tab, "guards")
    assert "should have 4 entries" in report(tab.type("Tropes", "Guide: Loud"), "tropes")
    assert "Tropes, entry 1" in tab.tap("Save the pack").alert
    assert tab.value("Guards") == "Geese\nRobot capybaras"


@pytest.mark.parametrize(("title", "name"), [("The original", "original"), ("Trouble", "example")])
def test_a_copy_is_the_same_pack_under_another_title(tab, title, name):
    tab.tap("Copy: " + title).lacks("Nihilist’s word").type("Title", "Mine").tap("Save the pack")
    assert json.loads(tab.download("Export: Mine")) == built_in.pack(name) | HEAD | {
        "title": "Mine"
    }


def test_editing_keeps_what_the_form_does_not_show(tab):
    using(MUSEUM, tab).tap("Edit: Museum").type("Places", "Roof").tick("Add these")
    exported = tab.tap("Save the pack").download("Export: Museum")
    assert json.loads(exported) == MUSEUM | {"places": ["Roof"], "adds": True}


def test_a_half_made_pack_outlasts_a_reload_and_is_not_lost_by_leaving(tab):
    tab.tap("New pack").type("Places", "Roof").reload().sees("Entries: 1")
    tab.tap("Packs").sees("Leave without saving?").tap("Cancel")
    assert tab.back().back().tap("Go back to it").value("Places") == "Roof"
    assert tab.go("packs").tap("New pack").value("Places") == "Roof"
    assert tab.tap("Packs", "Leave", "New pack").value("Places") == ""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_opens_in_any_encoding_and_is_kept_once(tab, encoding):
    text = DOCUMENTED.replace("Gift shop", "Café")
    tab.upload(text.encode(encoding)).paste(text)
    assert len(tab.app.packs.own.by_title()) == 1
    assert json.loads(tab.download("Export: Night")) == json.loads(text)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (file_of(MUSEUM | {"guards": ["Geese", ""]}), "Guards, entry 2: it is empty"),
        (file_of(MUSEUM)[:200], "cut short"),
        (Table().text().encode(), "Saved Games"),
        (b"%PDF-1.7", "not JSON"),
        (b" " * 2**21, "1 MB"),
    ],
    ids=range(5),
)
def test_a_bad_pack_changes_nothing(tab, content, cause):
    before = dict(using(MUSEUM, tab).profile.local), tab.markup()
    assert cause in tab.upload(content).alert
    assert (tab.profile.local, tab.markup()) == before


def test_a_misspelt_table_is_named(tab):
    assert "gaurds" in tab.upload(file_of(HEAD | {"gaurds": ["Geese"]})).alert


def test_deleting_the_pack_in_use_goes_back_to_the_original_and_can_be_undone(tab):
    using(MUSEUM, tab).tap("Delete: Museum", "Delete")
    assert tab.is_pressed("Use The original")
    assert "=" not in str(tab.app.generator.heist)
    assert tab.tap("Undo").reload().is_pressed("Use Museum")


def test_a_stored_pack_that_cannot_be_opened_can_be_exported(tab):
    newer = json.dumps(MUSEUM | {"version": 3})
    tab.profile.local |= {PREFIX + "pack:a1": newer, PREFIX + "pack": '"a1"'}
    assert tab.reload().sees("newer release").download("Export") == newer
    assert tab.is_pressed("Use The original")


@pytest.mark.parametrize("trouble", ["full", "blocked"])
def test_a_pack_that_storage_refuses_is_marked_and_still_works(trouble):
    profile = Profile()
    profile.refuses = trouble
    using(MUSEUM, Tab(profile, "packs")).sees("Not saved").go("heistgenerator").sees("Dinosaur")


def test_a_pack_that_is_being_typed_outlasts_a_reload_when_storage_is_full():
    profile = Profile()
    profile.refuses = "full"
    tab = Tab(profile, "packs/edit/new").type("Title", "Museum").type("Places", "Roof").reload()
    assert (tab.value("Title"), tab.value("Places")) == ("Museum", "Roof")
    assert tab.tap("Save the pack", "New pack").value("Title") == ""


def test_each_doubt_about_an_imported_pack_has_its_own_line():
    scenes = [{"text": "A door.", "fits": "Nobody"}] * 2
    tab = Tab(address="packs").upload(file_of(MUSEUM | {"scenes": scenes}))
    assert "lists.\nScene 2" in tab.markup("alert")


def test_another_tab_follows_an_edit(tab):
    other = Tab(using(MUSEUM, tab).profile, "paper/gm").sees("Dinosaur hall")
    tab.tap("Edit").type("Places", "Roof").tap("Save the pack")
    other.send("page.stored", tab.app.packs.own.key(tab.app.packs.chosen())).sees("Roof")


def test_the_pack_drives_the_generator_characters_scenes_and_paper(tab):
    using(MUSEUM, tab).go("paper/gm").sees("Clockwork pharaohs").sees("Tour Guide").lacks("Sharks")
    tab.go("heistgenerator").tap("Generate", "Show twist").sees("Moonlit").sees("about to hatch")
    tab.go("play").type("Players", "Ana, Bo, Cy").tap("Start game", "Fill in").sees("Tour Guide")
    table = Table()
    table.history = table.game.history = tab.history
    tab_with(table.playing().next_scene()).sees("The mummy wants")


def test_a_game_is_untouched_by_its_packs_edit_and_deletion_and_opens_without_it(tab):
    using(MUSEUM, tab).go("play").type("Players", "Ana, Bo, Cy").tap("Start game", "Fill in")
    state = tab.state
    tab.go("packs").tap("Edit").type("Tropes", "Thief: A, B, C, D").tap("Save the pack")
    assert tab.reload().state == state
    assert tab.tap("Delete: Museum", "Delete").reload().state == state
    elsewhere = Tab(address="games").paste(tab.go("games").download("Export: "))
    assert elsewhere.tap("Resume").state == state
    elsewhere.go("play/sheet/0").sees("Tour Guide").sees("Booming").lacks("Thief")


def test_a_card_link_opens_whole_without_the_pack():
    state = table_with(MUSEUM).playing().state
    for seat, secret in ((0, "about to hatch"), (1, note_text(state["players"][1]["note"]))):
        card = kept_card(state, seat, hand_of(state, seat), "a1", [1, 1])
        phone = Tab(address="card/" + card_link.pack(card, 0))
        assert card_link.unpack(card_link.pack(card, 0)) == card
        phone.sees("Tour Guide").sees("Dinosaur hall").lacks(secret)
        phone.tap(next(c for c in phone.controls() if c["data-do"] == "page.uncover"))
        phone.sees(secret)


def test_a_packs_text_stays_text_on_every_screen(tab):
    pack = with_markup(MUSEUM | {"author": "Dee", "credit": "Thanks"})
    using(pack, tab)
    screens = [tab.markup(), tab.markup("toast"), tab.tap("Edit").markup()]
    screens += [tab.go(address).markup() for address in ("paper/gm", "play/new", "heists/keep")]
    screens += [tab.tap("Keep it").markup()]
    screens += [tab.go("heistgenerator").tap("Show twist", "Change owner").markup()]
    for markup in screens:
        assert MARKUP in parse(markup).text
    table = table_with(pack).playing()
    table.next_scene().do(director.tell_twist).fail(3)
    screens += [*table_facing(table), *behind_covers(table)]
    # The rest is plain text: titles, addresses, and what is copied or sent to the table screen.
    assert not any("<x-a" in text for text in screens if "</" in text)


@pytest.mark.parametrize("seed", range(6))
def test_wandering_among_packs_and_heists_breaks_nothing_that_is_kept(tab, seed):
    chosen = random.Random(seed).choice
    texts = ["", "Café", "1-2\tHall\n3-4\t{0}", "A: b, c, d, e", "a | 2 | b", ":|,", "x" * 301]
    using(MUSEUM, tab)
    for _ in range(250):
        move = chosen(["tap"] * 6 + ["type"] * 3 + ["back", "reload", "go", "away"])
        typed = [node for node in tab.fields() if node.tag != "select" and not node["type"]]
        if move == "type" and typed:
            tab.type(chosen(typed), chosen(texts))
        elif move == "go" or tab.browser.passage not in ("packs", "heists", "heistgenerator"):
            tab.go(chosen(["packs", "heists", "heists/keep", "heistgenerator"]))
        elif move in ("back", "reload"):
            getattr(tab, move)()
        elif move == "away":
            tab.send("page.away")
        else:
            tab.tap(chosen(tab.controls()))
    for address in ("packs", "heists"):
        tab.go(address).reload().lacks("cannot be opened")


def test_an_edit_rerolls_only_the_lines_whose_entries_have_gone(tab):
    before = using(HEAD | {"places": ["Hall", "Roof"]}, tab).app.generator.heist
    assert tab.tap("Edit").type("Title", "Mine").tap("Save the pack").app.generator.heist == before
    after = tab.tap("Edit").type("Guards", "Geese").tap("Save the pack").app.generator.heist
    assert after == before | {"guards": {"ids": ["=Geese", "=Geese"], "own": ""}}
