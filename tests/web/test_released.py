"""What each release stored. The fixtures were written by those releases, and are never edited."""

import json
from pathlib import Path

import pytest

from capers.session.commands import crew, ending
from capers.session.saves import card_link, kept_heist, save
from support.games import Table
from support.headless import Profile
from support.screens import PLAY_ADDRESSES
from support.tab import Tab

SAVES = Path(__file__).parent.parent / "saves"
# A browser's whole storage at each phase of one game in format 1, and the links that it showed.
FIRST = json.loads((SAVES / "v1-storage.json").read_text(encoding="utf-8"))

# The same in format 2, with the story's words that were on the screen.
SECOND = json.loads((SAVES / "v2-storage.json").read_text(encoding="utf-8"))

# Games of format 3 in each mode, a card link of format 3, and a heist of format 2.
THIRD = json.loads((SAVES / "v3.json").read_text(encoding="utf-8"))


def opened(phase):
    profile = Profile()
    profile.local |= FIRST["phases"][phase]["storage"]
    return Tab(profile)


@pytest.mark.parametrize("phase", FIRST["phases"])
def test_storage_of_format_1_opens_where_the_game_stood_and_every_screen_draws(phase):
    tab = opened(phase).sees(FIRST["phases"][phase]["sees"])
    assert tab.state["heist"]["guards"]["own"] == "Three geese"
    for address in [*PLAY_ADDRESSES, "games", "heistgenerator"]:
        assert tab.go(address).alert == ""


@pytest.mark.parametrize("phase", FIRST["phases"])
def test_storage_of_format_1_plays_on_to_the_end(phase):
    table = Table()
    table.history = table.game.history = opened(phase).history
    assert save.read(table.to_the_end().text()).history.state["is_closed"]


def test_a_game_of_format_1_plays_on_from_the_middle_of_its_reveal():
    tab = opened("mid-reveal").tap("Reveal Eli", "Reveal Cy", "Reveal Dee").sees("Epilogue")
    assert tab.state["verdicts"] == opened("finished").state["verdicts"]
    assert tab.reload().app.open_game.game.notes == "Bo did it 🦙"


def test_a_game_of_format_1_takes_up_the_story():
    tab = opened("undone").tap("Redo", "Next scene").reload()
    assert tab.state["beats"] == ["plan"]


@pytest.mark.parametrize("moment", SECOND)
def test_storage_of_format_2_shows_the_words_that_it_showed_and_plays_on_to_the_end(moment):
    profile = Profile()
    profile.local |= SECOND[moment]["storage"]
    tab = Tab(profile)
    for words in SECOND[moment]["shows"]:
        tab.sees(words)
    table = Table()
    table.history = table.game.history = tab.history
    if table.step["kind"] == "scene":
        assert table.roll(1).state["passage"]
    assert save.read(table.to_the_end().text()).history.state["is_closed"]


@pytest.mark.parametrize(("card", "link"), FIRST["links"])
def test_a_card_link_of_format_1_opens(card, link):
    Tab(address=link).tap("Show my card").sees(card)


def test_a_save_of_format_2_with_every_event_opens_whole():
    text = (SAVES / "v2.json").read_text(encoding="utf-8")
    actions, game = json.loads(text)["actions"], save.read(text)
    kept = [game.history.action(n) for n in range(game.history.done)]
    assert len(kept) == len(actions)
    for was, now in zip(actions, kept):
        if now[0]["type"] == "scene_set":
            ref = was[0].get("obstacle") or was[0]["scene"]["ref"]
            assert now[0]["scene"]["line"]["ref"] == ref
        elif now[0]["type"] != "accusations_entered":
            assert [{key: new[key] for key in old} for old, new in zip(was, now)] == was
    assert [player["accuses"] for player in game.history.state["players"]][1] == [0, 4]
    assert (game.title, game.history.state["ending"]) == ("Friday", "stolen")


def test_card_links_of_format_2_open_whole():
    for kept in json.loads((SAVES / "card-links-v2.json").read_text(encoding="utf-8")):
        assert card_link.unpack(kept["link"]) == kept["card"] | {"holder": "", "made": []}


def test_what_format_1_filled_in_stays_ours_to_translate_and_what_was_typed_stays_typed():
    first, second, *_ = [player["sheet"] for player in opened("undone").state["players"]]
    assert first["adjectives"][2] == "=Über-calm"
    assert [ref[0] == "=" for ref in second["adjectives"]] == [False, False, False, True]
    assert second["character"][0] != "="


@pytest.mark.parametrize(("was_judged", "why"), [(False, "caught"), (True, "got_away")])
def test_todays_rulings_judge_a_released_save_unless_it_has_been_judged(was_judged, why):
    """Bo, the Detective, names the Traitor and goes home."""
    table = Table().playing().fail(9).do(ending.accuse, 1, [0]).do(crew.set_away, 1, True)
    data = json.loads(table.do(ending.accuse, 0, []).do(ending.accuse, 2, []).text())
    if was_judged:
        reasons = [
            ("traitor", "got_away"),
            ("detective", "not_stolen"),
            ("friend_of_all", "not_stolen"),
        ]
        verdicts = [
            {
                "won": w == "got_away",
                "reasons": [{"role": r, "won": w == "got_away", "why": w, "seats": []}],
            }
            for r, w in reasons
        ]
        data["actions"].append(
            [{"type": "judged", "verdicts": verdicts}, {"type": "revealed", "seat": 2}]
        )
    tab = Tab(address="games").paste(json.dumps(data | {"version": 2})).tap("Resume", "Reveal Ana")
    assert tab.state["verdicts"][0]["reasons"][0]["why"] == why
    assert ("Accuses Ana" in tab.text) != was_judged


@pytest.mark.parametrize("mode", THIRD["games"])
def test_a_save_of_format_3_opens_whole_and_plays_on_to_the_end(mode):
    game = THIRD["games"][mode]
    tab = Tab(address="games").paste(game["save"]).tap("Resume")
    for words in game["shows"]:
        tab.sees(words)
    assert [json.loads(row) for row in tab.history.rows] == json.loads(game["save"])["actions"]
    table = Table()
    table.history = table.game.history = tab.history
    assert table.to_the_end().state["is_closed"]


def test_a_card_link_of_format_3_and_a_heist_of_format_2_open_whole():
    assert card_link.unpack(THIRD["card"]["link"]) == THIRD["card"]["card"]
    written, kept = json.loads(THIRD["heist"]), kept_heist.parse(THIRD["heist"])
    assert kept["scenes"] and kept == {field: written[field] for field in kept}
