import json
import random

import pytest

from capers import rules
from capers.content import built_in
from capers.content.books import book_of
from capers.content.tables import Tables, label, tables_of
from capers.content.typed_pack import copy_of
from capers.refusal import Refusal
from capers.session.heists import generate, reroll
from capers.ui.briefing import briefing_lines
from support.packs import DOCUMENTED, HEAD, MUSEUM, at_its_limits

SECOND_LOCATION = dict(rules.TABLES["twist"])["second_location"]


@pytest.fixture
def chance():
    return random.Random(0).randrange


def test_the_original_pack_is_the_rules_modules_tables():
    original = tables_of("original")
    assert original.entries == {table: list(rows) for table, rows in rules.TABLES.items()}
    tropes = [(trope["ref"], tuple(trope["adjectives"])) for trope in original.tropes()]
    assert tropes == list(rules.TROPES.items())
    assert label("owner", "loathsome", aloud=True) == rules.heist.ALOUD["loathsome"]


def test_the_original_pack_rolls_as_the_rules_module_does():
    for seed in range(100):
        one, other = (random.Random(seed).randrange for _ in range(2))
        assert generate(tables_of("original"), one) == rules.heist.roll_heist(other)


@pytest.mark.parametrize("kind", ["owners", "moods", "places", "guards", "twists", "tropes"])
def test_built_in_ids_are_unique(kind):
    packs = [built_in.pack(name) for name in ("original", "example")]
    ids = [entry["id"] for pack in packs for entry in pack.get(kind, [])]
    assert len(set(ids)) == len(ids) > 0
    assert not any(id_.startswith("=") for id_ in ids)


def test_a_table_replaces_or_adds_and_one_that_is_left_out_is_the_originals():
    replacing, adding = (
        Tables(HEAD | {"places": ["Hall"], "adds": adds}) for adds in (False, True)
    )
    assert replacing.entries["place"] == [("=Hall", "Hall")]
    assert adding.entries["place"] == [*rules.TABLES["place"], ("=Hall", "Hall")]
    assert replacing.entries["guard"] == list(rules.TABLES["guard"])
    assert replacing.tropes() == tables_of("original").tropes()


@pytest.mark.parametrize("name", ["original", "example"])
def test_a_copy_of_a_built_in_pack_keeps_its_ids(name):
    copy = Tables(copy_of(built_in.pack(name), True))
    assert (copy.entries, copy.tropes()) == (tables_of(name).entries, tables_of(name).tropes())


def test_every_one_of_a_hundred_entries_can_be_rolled(chance):
    tables = Tables(at_its_limits())
    assert len({generate(tables, chance)["owner"]["ids"][0] for _ in range(1500)}) == 100


def test_a_heist_says_an_entrys_aloud_and_a_scene_fits_an_entry_by_its_id(chance):
    pack = json.loads(DOCUMENTED)
    assert Tables(pack).entries["owner"][0][1] == "Collects capybaras"
    assert "Collects your relatives" in briefing_lines(generate(Tables(pack), chance))[0]
    assert "=Animatronic pharaohs" in [each.get("fits") for each in book_of(pack).entries("scenes")]


@pytest.mark.parametrize("places", [["Hall"], ["Hall", "Hall", {"text": "Lobby", "aloud": "Hall"}]])
def test_a_pack_with_one_location_still_has_a_second(places, chance):
    heist = generate(Tables(MUSEUM | {"places": places, "twists": [SECOND_LOCATION]}), chance)
    assert heist["true_location"] != heist["location"]


def test_a_table_of_one_entry_cannot_be_rerolled(chance):
    tables = Tables(MUSEUM)
    with pytest.raises(Refusal, match="no other entry"):
        reroll(generate(tables, chance), "owner", [], tables, chance)
