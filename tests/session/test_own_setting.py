"""A GM's own place, guards and owner are in the story, whether from a pack or typed."""

import random

import pytest

from capers.content.tables import tables_of
from capers.language import without_isolates
from capers.session.commands import corrections
from capers.session.heists import generate
from capers.session.story import director
from capers.session.views.story import lines_view
from capers.ui.briefing import briefing_lines
from support.games import HEIST, NAMES, Table, line
from support.packs import HEAD

WORDS = {"location": "Moon casino", "guards": "Robots", "owner": "A bored android"}
MOON = HEAD | {
    "places": [WORDS["location"]],
    "moods": ["Glittering"],
    "guards": [WORDS["guards"]],
    "owners": [WORDS["owner"]],
}
SOURCES = ["pack", "location guards owner", "location", "guards", "owner"]


def game(source, seed, players=3):
    if source == "pack":
        heist = generate(tables_of(MOON), random.Random(seed).randrange)
        return Table(NAMES[:players], heist, seed, MOON).playing()
    typed = {key: line(own=WORDS[key]) for key in source.split()}
    return Table(NAMES[:players], HEIST | typed, seed).playing()


def names_one(table, lines):
    text = " ".join(each["text"] for each in lines_view(table.state, lines))
    assert "{" not in text
    return any(words in text for words in WORDS.values())


def scenes_of(table, length=8):
    """Each scene's beat, and whether it names the setting as it is read out. Every roll is won."""
    table.do(director.set_length, length)
    found = []
    while not table.state["ending"]:
        if table.step["suggested"] in ("ask", "tell"):
            table.move(table.step["suggested"])
        elif scene := table.move("next").state["scene"]:
            found.append(
                (scene["beat"], names_one(table, [*table.state["lead_in"], scene["line"]]))
            )
            table.move("way", table.chance(2)).move("roller", 0).move("needed", 1).move("throw", 1)
    return found


@pytest.mark.parametrize("source", SOURCES)
@pytest.mark.parametrize(("length", "players"), [(5, 3), (8, 3), (8, 5), (12, 4)])
def test_at_least_half_of_the_scenes_name_the_setting_night_after_night(source, length, players):
    seen = []
    for seed in range(6):
        table = game(source, seed, players)
        table.seen = seen
        named = [is_named for _beat, is_named in scenes_of(table, length)]
        assert 2 * sum(named) >= len(named), (seed, named)


@pytest.mark.parametrize("source", SOURCES)
def test_a_threads_scene_and_the_getaway_name_it(source):
    for seed in range(6):
        table = game(source, seed)
        assert dict(scenes_of(table))["thread"]
        assert names_one(table, table.state["passage"])


@pytest.mark.parametrize("source", ["pack", "guards"])
def test_each_alarm_names_the_guards(source):
    for seed in range(4):
        table = game(source, seed).next_scene()
        for _ in range(3):
            passage = table.fail(3).state["passage"]
            assert names_one(table, [each for each in passage if each["kind"] == "alarm"])


@pytest.mark.parametrize("source", SOURCES)
def test_a_rout_names_it(source):
    table = game(source, 0).next_scene().fail(9)
    assert names_one(table, table.state["passage"])
    table = game(source, 0).next_scene()
    while not table.state["ending"]:
        holder = next(seat for seat, trust in enumerate(table.each("trust")) if trust)
        table.do(corrections.correct_count, "trust", holder, -1)
    assert table.state["ending"] == "trust" and names_one(table, table.state["passage"])


@pytest.mark.parametrize("source", SOURCES)
def test_the_setting_leaves_threads_that_name_it_when_they_come_back(source):
    returns = []
    for seed in range(30):
        table = game(source, seed)
        scenes_of(table)
        returns.append(
            names_one(table, [each for each in table.state["passage"] if "thread" in each])
        )
    assert any(returns)


def test_the_briefing_quotes_a_gms_words_in_whole_sentences():
    heist = {
        "owner": line(own="Owns the café."),
        "location": line("=Glittering", "=Moon {casino}"),
        "guards": line("=Robots", "sharks"),
    }
    assert [without_isolates(each) for each in briefing_lines(heist)] == [
        "Your file on the Lemon’s owner says “Owns the café”.",
        "The Lemon is kept at the spot marked “Moon {casino}” on your map. "
        "The guidebook’s verdict is “Glittering”.",
        "As for the guards, the warning signs say “Robots” and “Sharks”.",
    ]
    (twice,) = briefing_lines({"guards": line("=Robots", "=Robots")})
    assert without_isolates(twice).endswith("“Robots”, twice.")
