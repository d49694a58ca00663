import json

import pytest

from capers.content import built_in
from capers.content.pack_checks import ACT_TABLES, parse_and_check
from capers.content.tables import tables_of
from capers.language import without_isolates
from capers.refusal import Refusal
from capers.session.heists import generate
from capers.session.story import director, drawing, shape
from support.games import NAMES, Table
from support.packs import DOCUMENTED, HEAD, MUSEUM

PACK = HEAD | {
    "guards": [{"id": "bots", "text": "Robots"}],
    "twists": ["It hatches!"],
    "tropes": MUSEUM["tropes"],
    "threads": [{"id": "mummy", "text": "A fond mummy"}],
}
LEAVING = {"text": "A tomb.", "ways": [{"text": "Knock", "failure_leaves": "mummy"}]}


def doubts(*scenes, **fields):
    found = parse_and_check(json.dumps(PACK | {"scenes": list(scenes)} | fields))[1]
    return " ".join(map(without_isolates, found))


@pytest.mark.parametrize(
    ("scene", "why"),
    [
        (
            {"fits": "robots"},
            "“robots”, which is in none of this pack’s lists. Did you mean “Robots”?",
        ),
        ({"fits": "Sharks"}, "“Sharks”, which is in none"),
        ({"fits": "sharks"}, "“sharks”, which is in none"),
        ({"fits": "bots", "act": "in"}, "“Robots”, but the act “Getting in” never looks at Guards"),
        ({"fits": "It hatches!"}, "never looks at Twists. Try the act “After the twist”"),
        ({"fits": "Tour Guide", "act": "grab"}, "never looks at Tropes"),
        ({"fits": "bots", "unless": "Robots"}, "is ruled out by it"),
        ({"needs": "mummy"}, "It needs “A fond mummy”, which no way leaves."),
        ({"needs": "Mummy"}, "Did you mean “mummy”?"),
        ({"needs": "mummy", "act": "outside"}, "no scene comes before it"),
        ({"act": "then"}, "has no first"),
    ],
)
def test_a_scene_that_can_never_be_drawn_is_told_why(scene, why):
    said = doubts("A door.", {"text": "A hall."} | scene)
    assert said.startswith("Scene 2 (“A hall.”) can never be drawn.")
    assert why in said


@pytest.mark.parametrize(
    "scene",
    [
        {"fits": "bots"},
        {"fits": "Robots", "act": "grab"},
        {"fits": "Water park", "act": "in"},
        {"fits": "zoo", "act": "outside"},
        {"fits": "own:guards"},
        {"fits": "Tour Guide"},
        {"fits": "It hatches!", "act": "turn"},
        {"needs": "A fond mummy"},
        {"needs": "goat"},
    ],
)
def test_a_scene_that_can_be_drawn_is_let_be(scene):
    assert doubts(LEAVING, {"text": "A hall."} | scene) == ""


def test_a_thread_or_a_second_scene_that_is_not_there_is_named():
    assert "It leaves “mummy”, which is not a thread" in doubts(LEAVING, threads=["A bat"])
    assert "It leads to “b”" in doubts({"text": "A hall.", "act": "pair", "then": "b"})


def test_a_misspelt_field_is_named_with_its_entry():
    said = doubts("A door.", {"text": "A hall.", "ways": [{"text": "Run", "sucess": "Yes."}]})
    assert said.startswith(
        "Scenes, entry 2 (“A hall.”), Ways, entry 1 (“Run”): “sucess” was passed"
    )
    assert said.endswith("Did you mean “success”?")
    assert "“ways” was passed over, as it needs “version”: 2" in doubts(LEAVING, version=1)


def test_every_entry_that_is_too_long_is_named():
    with pytest.raises(Refusal, match=r"Places, entry 1 .*, entry 3 .*: it is longer than 200"):
        doubts("A door.", places=["x" * 201, "Hall", "y" * 201])


def test_the_checks_know_what_each_act_looks_for():
    table = Table(NAMES, generate(tables_of(MUSEUM), Table().chance), pack=MUSEUM).playing()
    told = table.next_scene().do(director.tell_twist).state
    kinds = {
        "=" + MUSEUM[key + "s"][0]: key for key in ("owner", "mood", "place", "guard", "twist")
    }
    kinds["trope:=Tour Guide"] = "trope"
    wanted = {}
    for state in (told | {"has_turned": False}, told | {"has_turned": True}):
        # A heist at one of the original's places looks for the most.
        for place in ("=Dinosaur hall", "zoo"):
            location = {"ids": ["=Moonlit", place], "own": ""}
            at = state | {"heist": state["heist"] | {"location": location}}
            for beat in set(shape.SHAPES[12]) - set(shape.NO_ROLL):
                for played in ([], ["grab"]):
                    for act, ranks in drawing.wanted_for(at, beat, played):
                        found = {kinds[fits] for rank in ranks for fits in rank if fits in kinds}
                        wanted.setdefault(act, set()).update(found)
    assert wanted == {act: set(tables) for act, tables in ACT_TABLES.items()}


def test_our_own_examples_raise_no_doubt():
    for text in (DOCUMENTED, json.dumps(built_in.pack("example"))):
        assert parse_and_check(text)[1] == []
