"""A player's card on their own phone."""

import json
from pathlib import Path

import pytest

from capers.session.commands import sheets
from capers.session.saves import card_link
from capers.session.views.secrets import hand_of, kept_card
from capers.web.keeping.storage import PREFIX
from support.games import DECOY, HEIST, NAMES, SIX, Table, line
from support.headless import Profile
from support.tab import Tab, tab_with

KEY = PREFIX + "card"


def link(table, seat=0, **changed):
    card = kept_card(table.state, seat, hand_of(table.state, seat), "a1", [1, 1])
    return "card/" + card_link.pack(card | changed, 0)


def tally(tab):
    ticked = [node.name for node in tab.controls() if node["aria-pressed"] == "true"]
    return int(tab.control("Your Trust").name.split()[2].rstrip(".")), ticked


@pytest.fixture
def table():
    return Table().playing()


@pytest.fixture
def tab(table):
    """Ana has been aided by Cy, and holds that token."""
    return Tab(address=link(table)).tap("Cy", "Your Trust: 2. One more")


def test_it_shows_the_public_heist_and_covers_the_rest(tab):
    tab.sees("sharks and llamas").sees("Each 4, 5 or 6").lacks("Traitor").lacks("poison")
    assert "data-picture" in tab.markup() and "poison" not in tab.markup()
    tab.tap("Show my card").sees("Traitor").sees("poison gas").back().lacks("Traitor")


def test_face_down_every_card_is_the_same_to_the_byte():
    seen = set()
    for turn in range(6):
        table = Table(NAMES, DECOY if turn % 2 else HEIST).playing(SIX[turn:] + SIX[:turn])
        tab = Tab(address=link(table)).tap("Bo")
        seen.add((tab.markup(), tab.markup("my-card"), tab.go("play").markup()))
    assert len(seen) == 1


def test_the_phone_remembers_it_and_the_menu_leads_back(tab):
    assert tally(tab.reload()) == (3, ["Cy"])
    later = Tab(tab.profile, "start")
    assert 'href="#card"' in later.markup("my-card")
    assert tally(later.go("card").sees("Ana’s card").tap("Cy", "Bo")) == (3, ["Bo"])
    assert tally(tab.send("page.stored", KEY)) == (3, ["Bo"])


def test_the_count_stops_at_nothing_and_at_the_limit(table):
    tab = Tab(address=link(table, trust=0)).send("card.count", "trust/-1")
    assert tally(tab.reload())[0] == 0
    assert tally(tab.go(link(table, trust=99)).tap("Your Trust: 99. One more").reload())[0] == 99


def test_scanning_again_keeps_the_ticks_until_a_new_game(tab, table):
    assert tally(Tab(tab.profile, link(table))) == (3, ["Cy"])
    with_a_latecomer = link(table, trust=1, made=[2, 1], others=["Dee", "Bo", "Cy"])
    assert tally(Tab(tab.profile, with_a_latecomer)) == (1, ["Cy"])
    assert tally(Tab(tab.profile, link(Table(seed=5).playing(), holder="b0", made=[3, 1]))) == (
        2,
        [],
    )


def test_play_offers_the_card_unless_there_is_a_game(tab, table):
    tab.go("play").lacks("Gather the crew").tap("Open my card").sees("Who has aided you?")
    tab.go("play").tap("I’m the GM").sees("Gather the crew")
    tab_with(table, link(table)).go("play").lacks("Open my card")


def test_forgetting_asks_first_and_outlasts_back(tab):
    assert KEY in tab.tap("Forget this card", "Cancel").profile.local
    tab.tap("Forget this card", "Forget it")
    assert tab.markup("my-card") == ""
    assert KEY not in tab.back().profile.local
    Tab(tab.profile, "card").sees("No card is kept").go("play").sees("Gather the crew")


@pytest.mark.parametrize("cause", ["blocked", "full"])
def test_it_works_without_storage_and_says_what_will_be_lost(table, cause):
    profile = Profile()
    profile.refuses = cause
    tab = Tab(profile, link(table)).sees("A reload will lose").tap("Bo").go("summary")
    assert "My card" in tab.markup("my-card")
    assert tally(tab.go("card").send("page.wake")) == (2, ["Bo"])
    tab.go("play").sees("Open my card")


@pytest.mark.parametrize("stored", ["{", "[1]", '{"link": "2.x", "trust": 1, "aided_by": []}'])
def test_a_damaged_memory_is_no_card(table, stored):
    profile = Profile()
    profile.local[KEY] = stored
    tab = Tab(profile, "card").sees("No card is kept").go("play").sees("Gather the crew")
    assert tally(tab.go(link(table))) == (2, [])


def test_a_damaged_link_leaves_the_kept_card_alone(tab, table):
    tab.go(link(table)[:-3]).sees("damaged")
    tab.go(link(table, heist={"owner": HEIST["owner"]})).sees("damaged")
    assert tally(tab.go("card").reload()) == (3, ["Cy"])


def test_a_link_of_format_1_has_its_card_and_a_count():
    *_, packed = json.loads((Path(__file__).parents[1] / "saves/card-links.json").read_text())
    tab = Tab(address="card/" + packed).tap("Your Trust: 2. One fewer").reload()
    assert tally(tab.sees("Scan your code again")) == (1, [])
    tab.tap("Show my card").sees("you still win if the heist fails")


def test_a_newer_link_keeps_the_ticks_whatever_has_changed_on_the_card(tab, table):
    table.do(sheets.write_sheet, 0, "Anna", "Zed", "urban", ["Small", "Sneaky"], ["Odd"])
    newer = link(table, made=[1, 2], heist=HEIST | {"owner": line("sly")}, others=["Bo", "Cyd"])
    assert tally(Tab(tab.profile, newer).sees("Anna’s card")) == (2, ["Cyd"])


def test_an_older_link_shows_the_newer_card(tab, table):
    Tab(tab.profile, link(table, made=[5, 1], others=["Bo", "Cy", "Dee"]))
    assert tally(Tab(tab.profile, link(table)).sees("Dee")) == (2, ["Cy"])
    Tab(tab.profile, "card").sees("Dee")


def test_another_players_link_replaces_the_kept_card_only_on_request(tab, table):
    other = Tab(tab.profile, link(table, 1)).sees("Bo’s card").sees("keeps another card, Ana’s")
    other.tap("Ana")
    assert tally(Tab(tab.profile, "card").sees("Ana’s card")) == (3, ["Cy"])
    other.tap("Keep this one instead")
    assert tally(Tab(tab.profile, "card").sees("Bo’s card")) == (2, ["Ana"])


def test_it_takes_learned_adjectives_and_keeps_suspicions_under_the_cover(tab, table):
    down = tab.type("Adjectives that you have learned", "Soggy, <b>Bold ").reload().markup()
    assert tab.tap("Show my card", "Bo").is_pressed("Bo")
    assert tab.tap("Cover my card").markup() == down
    later = Tab(tab.profile, link(table, made=[2, 1], others=["Bob", "Cy"]))
    assert later.value("Adjectives that you have learned") == "Soggy, <b>Bold "
    assert later.tap("Show my card").is_pressed("Bob") and not later.is_pressed("Cy")
    next_game = Tab(tab.profile, link(Table(seed=5).playing(), holder="b0", made=[3, 1]))
    assert next_game.value("Adjectives that you have learned") == ""
    assert not next_game.tap("Show my card").is_pressed("Bo")


def test_a_card_that_was_kept_before_there_were_suspicions_keeps_its_ticks(tab):
    kept = json.loads(tab.profile.local[KEY])
    tab.profile.local[KEY] = json.dumps({key: kept[key] for key in ("link", "trust", "aided_by")})
    assert tally(Tab(tab.profile, "card")) == (3, ["Cy"])
