import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from capers.builder.schema import pack_schema
from capers.content import built_in, pack_format
from capers.content.pack_checks import parse_and_check
from capers.content.pack_format import read_pack
from capers.refusal import Refusal
from support.packs import DOCUMENTED, HEAD, MUSEUM, at_its_limits

SCHEMA = json.loads((built_in.FOLDER.parent / "pack.schema.json").read_text(encoding="utf-8"))
VALIDATOR = Draft202012Validator(SCHEMA)
EVERY_FIELD = json.loads(DOCUMENTED) | {
    "credit": "After a school trip",
    "adds": True,
    "moods": ["Moonlit"],
    "twists": [{"text": "It hatches!"}],
    "notes": ["You have a ticket."],
    "alarms": [{"fits": "pharaohs", "lines": ["A creak.", "A bell.", "A siren."]}],
    "tellings": [{"fits": "It hatches!", "text": "Something taps from inside."}],
}
EVERY_FIELD["scenes"][1] |= {"id": "speech", "act": "in"}
EVERY_FIELD["tropes"][0]["id"] = "guide"
EVERY_FIELD |= {
    "version": 2,
    "threads": built_in.pack("example")["threads"][:1],
    "lines": [{"kind": "getaway", "text": "You leave by the gift shop."}],
}
EVERY_FIELD["scenes"].append(built_in.pack("example")["scenes"][0])


def is_read(data):
    try:
        return bool(read_pack(data))
    except Refusal:
        return False


def places(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from places(value[key], (*path, key))


GONE = object()


def changed(data, path, value):
    data = parent = json.loads(json.dumps(data))
    for key in path[:-1]:
        parent = parent[key]
    if value is GONE:
        del parent[path[-1]]
    else:
        parent[path[-1]] = value
    return data


PLACES = list(places(EVERY_FIELD))
EDGES = [
    GONE, None, True, False, 0, 1, 1.0, 2, 3, 4, "", " \n", "in", "Loud", [], {}, {"text": "a"},
    *["🦙" * (limit + over) for limit in (40, 80, 200, 300, 500) for over in (0, 1)],
    *[[f"a{n}" for n in range(count)] for count in (1, 2, 3, 4, 5, 100, 101, 500, 501)],
]  # fmt: skip
JSON = st.recursive(
    st.none() | st.booleans() | st.integers(0, 4) | st.text("ab<{é🦙", max_size=5),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(st.sampled_from([p[-1] for p in PLACES if p[-1] != 0]).map(str), inner)
    ),
    max_leaves=5,
)


def test_the_schema_names_the_fields_that_the_reader_knows():
    Draft202012Validator.check_schema(SCHEMA)
    assert set(SCHEMA["properties"]) == set(EVERY_FIELD)
    assert json.loads(pack_schema()) == SCHEMA, "run capers.builder.schema"


def test_the_schema_and_the_reader_agree_at_every_edge_of_every_field():
    for path in PLACES:
        for value in EDGES:
            data = changed(EVERY_FIELD, path, value)
            assert is_read(data) == VALIDATOR.is_valid(data), (path, value)


@settings(max_examples=300)
@given(st.sampled_from(PLACES), JSON)
def test_the_schema_and_the_reader_agree_on_any_change(path, value):
    data = changed(EVERY_FIELD, path, value)
    assert is_read(data) == VALIDATOR.is_valid(data)


@pytest.mark.parametrize(
    "data",
    [json.loads(DOCUMENTED), EVERY_FIELD, MUSEUM, at_its_limits()]
    + [json.loads(path.read_bytes()) for path in sorted(built_in.FOLDER.glob("*.json"))],
)
def test_a_good_pack_is_read_whole_and_is_written_as_it_was_read(data):
    VALIDATOR.validate(data)
    assert parse_and_check(pack_format.write(read_pack(data)))[0] == data


@pytest.mark.parametrize(
    "dress",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n ", "\n\xa0"),
        lambda text: f"Try {{this}}:\n```json\n{text}```\nEnjoy :}}",
        lambda text: text.replace("Gift shop", " Gift\\t shop\\u200b"),
    ],
)
def test_a_pack_opens_however_it_was_passed_on(dress):
    assert parse_and_check(dress(DOCUMENTED))[0] == json.loads(DOCUMENTED)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"places": ["Hall", 7]}, "Places, entry 2: it should be text"),
        ({"guards": ["a", "b", "\u2800"]}, "Guards, entry 3.*: it is empty"),
        ({"twists": [{"text": "x" * 201}]}, "Twists, entry 1 .*Text: it is longer than 200"),
        ({"moods": []}, "Moods: it should have from 1 to 100 entries, and has 0"),
        ({"owners": "Me"}, "Owners: it should be a list"),
        ({"tropes": [{"text": "Guide"}]}, "Tropes, entry 1 .“Guide”., Adjectives: it is missing"),
        (
            {"tropes": [{"text": "G", "adjectives": list("abcA")}]},
            "Adjectives: it has one entry twice",
        ),
        ({"scenes": [{"text": "Hm", "needed": 4}]}, "Difficulty: it should be one of 1, 2"),
        ({"scenes": ["🦙" * 300] * 280}, "larger than the limit of 300,000 bytes"),
        ({"version": 3}, "newer release"),
        ({"format": "capybara-capers"}, "a saved game: import it under Saved Games"),
        ({"format": ["pack"]}, "not a pack"),
    ],
)
def test_a_bad_pack_is_told_its_table_its_entry_and_the_cause(fields, message):
    with pytest.raises(Refusal, match=message):
        parse_and_check(json.dumps(HEAD | fields, ensure_ascii=False))


@pytest.mark.parametrize(
    ("sound", "slip", "message"),
    [
        ('"Gift shop"]', '"Gift shop",]', "Line 3 has a comma with nothing after it"),
        ('"Dee",', '"Dee"', "Line 2 needs a comma"),
        ('"Gift shop"', "“Gift shop”", "Line 3 has curly quotation marks"),
        (" ]}", "", "cut short"),
        (DOCUMENTED, " ", "empty"),
    ],
    ids=range(5),
)
def test_a_slip_in_typed_json_is_found(sound, slip, message):
    with pytest.raises(Refusal, match=message):
        parse_and_check(DOCUMENTED.replace(sound, slip))
