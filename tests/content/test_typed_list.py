import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from capers.content import built_in
from capers.content.tables import text_of
from capers.content.typed_entries import says_the_word
from capers.content.typed_list import AS_TYPED, TypedList
from capers.content.typed_pack import LISTS, fields_of
from support.pastes import LOOKALIKES, TABLES


def read(text, name="places", saved=(), how="", choices=()):
    typed = TypedList(name, list(saved))
    typed.read(text, how, tuple(choices))
    return typed


def left_out(typed):
    return [words for _key, words in typed.left_out]


@pytest.mark.parametrize("text", TABLES)
def test_a_table_is_read_however_it_was_pasted(text):
    assert read(text).entries == ["Hall", "Gift shop", "Roof"]


@pytest.mark.parametrize("entries", LOOKALIKES)
def test_what_only_looks_like_a_number_or_a_heading_is_kept(entries):
    assert read("\n".join(entries)).entries == entries


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("1 Hall\n2 3 geese\n3 2d6 rats", ["Hall", "3 geese", "2d6 rats"]),
        ("1 - 12 monkeys\n2 - 3 geese\n3 - Rats", ["12 monkeys", "3 geese", "Rats"]),
        ("1 Hall with\n12 doors\n2 Shop\n3 Roof", ["Hall with 12 doors", "Shop", "Roof"]),
        ("1 A half-\nbuilt wing\n2 Shop", ["A half-built wing", "Shop"]),
        ("1 Hall\n2 The shop of\nMadame Zed", ["Hall", "The shop of Madame Zed"]),
        ("１．大きな\n広間\n２．売店", ["大きな広間", "売店"]),
        ("Rooms\n1 a hall that\nleans\n2 a shop", ["a hall that leans", "a shop"]),
        ("Guards (d6)\nGeese\n3 otters\nMimes", ["Geese", "3 otters", "Mimes"]),
        ("1 Hall 3 Roof\n2 Shop 4 Yard", ["Hall", "Shop", "Roof", "Yard"]),
        ("1 U 3 W 5 Y\n2 V 4 X 6 Z", list("UVWXYZ")),
        ("Places: hall, shop, roof, yard", ["hall", "shop", "roof", "yard"]),
        ('["Hall", "Shop", "Roof", "Yard"]', ["Hall", "Shop", "Roof", "Yard"]),
        ("1 A ﬁre station\n2 Caf&eacute;", ["A fire station", "Café"]),
        ("•\nHall\n•\nShop", ["Hall", "Shop"]),
        ("4 Hall\n3 Shop\n2 Roof\n1 Yard", ["Hall", "Shop", "Roof", "Yard"]),
        ("1. Hall,east\n2. Shop,west", ["Hall,east", "Shop,west"]),
        ("1 a hall\n2 a shop", ["a hall", "a shop"]),
        ("1,Hall, east\n2,Shop", ["Hall, east", "Shop"]),
        ('1\t"The ""Blue"" Room"\n2\tShop', ['The "Blue" Room', "Shop"]),
        ("d6\tPlace\n1-6\tShop", ["Shop"]),
        ("1\tHall\tbig\n2\t\tsmall\n3\tRoof\tflat", ["Hall", "Roof"]),
        ("1. Hall\n2. Hall\n3. Roof", ["Hall", "Hall", "Roof"]),
    ],
)
def test_an_entry_keeps_its_own_numbers_signs_and_second_line(text, entries):
    assert read(text).entries == entries


@pytest.mark.parametrize(
    ("text", "guesses"),
    [
        ("Museum guards\nGeese\nMimes", ["Museum guards"]),
        ("Who to meet in the old museum\nGeese\nMimes", ["Who to meet in the old museum"]),
        ("Beast\tTemper\nGeese\tCross\nMimes\tGlum", ["Beast"]),
        ("1 Geese\n2 Mimes\nPosted by Dee", ["Mimes Posted by Dee"]),
        ("1 For-\ngetful geese\n2 Mimes", ["For-getful geese"]),
        ("[td]Geese[/td]\nMimes", ["[td]Geese[/td]"]),
        ("Guards\n1 Geese with\nhats\n2 Mimes", []),
        ("Geese\nMimes\nOtters", []),
    ],
)
def test_a_reading_that_is_only_a_guess_is_marked(text, guesses):
    assert [item.entry for item in read(text, "guards").items if item.is_doubtful] == guesses


def test_what_is_left_out_is_named_and_can_be_restored():
    text = "Cellar\n1 Hall\n2 Shop"
    typed = read(text)
    assert left_out(typed) == ["Cellar"]
    assert read(text, choices=["+" + typed.left_out[0][0]]).entries == ["Cellar", "Hall", "Shop"]


def test_a_removed_entry_stays_removed_while_others_are_typed_and_its_twin_stays():
    removed = ["-" + read("Hall\nShop\nHall").items[2].key]
    typed = read("Roof\nHall\nShop\nHall", choices=removed)
    assert (typed.entries, left_out(typed)) == (["Roof", "Hall", "Shop"], ["Hall"])


def test_a_line_that_was_joined_can_be_split_off():
    text = "1 Hall\n2 Shop\nRoof"
    (key,) = read(text).items[1].wrapped
    assert read(text, choices=["+" + key]).entries == ["Hall", "Shop", "Roof"]


def test_each_column_of_words_is_offered_by_its_heading():
    text = "d2\tRoom\tSmell\n1\tHall\tWax\n2\tShop\tFudge"
    assert read(text).readings == [("1", "Room"), ("2", "Smell")]
    assert read(text, how="2").entries == ["Wax", "Fudge"]
    assert read("1 goose\n2 swans", how=AS_TYPED).entries == ["1 goose", "2 swans"]
    assert read("Hall\nShop").readings == []


def test_a_name_is_kept_from_a_description_that_is_too_long():
    typed = read("1. **Hall.** " + "It is big. " * 20 + "\n2. Shop: small")
    assert typed.entries == ["Hall", "Shop: small"]
    assert left_out(typed)[0].startswith("It is big.")


def test_a_table_pasted_among_saved_entries_leaves_them_be():
    typed = read("Hall\nMore\n1-3 Shop\n4-6 Roof\nYard", saved=["Hall", "Yard"])
    assert typed.entries == ["Hall", "Shop", "Roof", "Yard"]
    saved = ["Hall, east", "Hall, west", "Yard", "Lane", "Pond"]
    typed = read("\n".join(saved) + "\nRoll,Name\n1,Shop\n2,Roof\n3,Loft", saved=saved)
    assert typed.entries == [*saved, "Shop", "Roof", "Loft"]


@pytest.mark.parametrize(
    "text",
    [
        "Guide: Loud, Brisk, Wise, Lost",
        "Guide – Loud, Brisk, Wise and Lost.",
        "Guide (Loud / Brisk / Wise / Lost)",
        "Guide, Loud, Brisk, Wise, Lost",
        "Guide：Loud、Brisk、Wise、Lost",
        "Trope\tAdjectives\n1\tGuide\tLoud\tBrisk\tWise\tLost",
        "| Who | Is |\n|--|--|\n| **Guide** | Loud, Brisk, Wise, & Lost |",
    ],
)
def test_a_trope_is_a_name_and_its_adjectives(text):
    trope = {"text": "Guide", "adjectives": ["Loud", "Brisk", "Wise", "Lost"]}
    assert read(text, "tropes").entries == [trope]


@pytest.mark.parametrize(
    ("text", "scene"),
    [
        ("A mummy. | 3 | Yes. | No.", {"needed": 3, "success": "Yes.", "failure": "No."}),
        ("A mummy. | Yes. | No.", {"success": "Yes.", "failure": "No."}),
        ("A mummy.\t2\t\tNo.", {"needed": 2, "failure": "No."}),
        ("A mummy.\t\t\tNo.", {"failure": "No."}),
        ("A mummy. | - | Yes. | -", {"success": "Yes."}),
        ("A mummy.｜２", {"needed": 2}),
        ("A mummy. | Difficult | Yes.", {"needed": 2, "success": "Yes."}),
        ("A mummy.\tYes.\tNo.\t2", {"needed": 2, "success": "Yes.", "failure": "No."}),
        ("A door.\tYes.\tNo.\nA mummy.\t\tNo.", {"failure": "No."}),
        ("Scene\tSuccess\tFailure\nA mummy.\t\tNo.", {"failure": "No."}),
        ("Failure\tText\tNeeded\nNo.\tA mummy.\t2", {"needed": 2, "failure": "No."}),
        ("1\tA door.\t1\n2\tA mummy.\t2", {"needed": 2}),
        ("A door.\n2. A mummy. | 2", {"needed": 2}),
        ('Text,Difficulty,Success,Failure\nA mummy.,,,"No, no."', {"failure": "No, no."}),
    ],
)
def test_a_scenes_empty_cells_keep_their_place(text, scene):
    assert read(text, "scenes").entries[-1] == {"text": "A mummy."} | scene


@pytest.mark.parametrize("line", ["{Name} slips.", "{ NAME } slips.", "｛name｝ slips."])
def test_a_name_is_called_however_a_keyboard_types_it(line):
    assert read(line, "scenes").entries == ["{name} slips."]


@pytest.mark.parametrize("needed", ["0", "5", "12", "５", "hard"])
def test_a_difficulty_out_of_range_is_a_fault_and_not_a_line_to_read(needed):
    typed = read(f"A mummy. | {needed} | Yes. | No.", "scenes")
    assert typed.entries[0]["success"] == "Yes."
    assert typed.checked(typed.entries[0])[0] == "Difficulty: it should be one of 1, 2, 3"


@pytest.mark.parametrize("name", ["original", "example"])
def test_a_pack_comes_through_its_form_unchanged(name):
    pack = built_in.pack(name)
    for key in LISTS:
        assert read(fields_of(pack)[key], key, pack.get(key, [])).entries == pack.get(key, [])


def test_a_saved_scene_keeps_what_looks_like_markup():
    scene = {"text": "A *very* old | door &amp; key.", "success": "It *opens*."}
    text = fields_of({"scenes": [scene]})["scenes"] + "\nA *new* one."
    assert read(text, "scenes", [scene]).entries == [scene, "A new one."]


def test_a_reworded_scene_keeps_its_ways_and_a_new_one_has_none():
    scenes = built_in.pack("example")["scenes"]
    lines = fields_of({"scenes": scenes})["scenes"].split("\n")
    lines[1], lines[2] = "A wholly new scene.", lines[2].replace("big sticks", "swords")
    entries = read("\n".join(lines), "scenes", scenes).entries
    assert entries[1:3] == ["A wholly new scene.", scenes[2] | {"text": lines[2]}]


def test_the_nihilists_word_is_found_only_in_what_is_read_aloud():
    assert says_the_word("Two CAPYBARAS")
    assert says_the_word({"text": "A door", "failure": "A capibara falls."})
    assert says_the_word({"text": "A door", "ways": ["Knock", {"text": "Send a capybara"}]})
    assert not says_the_word({"text": "Hates capybaras", "aloud": "Hates you", "id": "capybara"})


PIECES = [
    *'\n\n\n\t|,;:"*_-#.()[]\\ 0123\0\u2800',
    "Hall",
    "d6",
    "---",
    "1. ",
    "2 ",
    "Success",
    "&#x200B;",
    "①",
    "~~",
    "o",
]


@settings(max_examples=600, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=40), st.sampled_from(["places", *LISTS[-2:]]))
def test_any_text_is_read_in_every_way_that_is_offered(pieces, name):
    text = "".join(pieces)
    first = read(text, name)
    restored = ["+" + key for key, _words in first.left_out]
    for how in ["", AS_TYPED] + [how for how, _name in first.readings]:
        for typed in (read(text, name, how=how), read(text, name, how=how, choices=restored)):
            assert len({item.key for item in typed.items}) == len(typed.entries)
            assert not any("\n" in text_of(entry) for entry in typed.entries)
