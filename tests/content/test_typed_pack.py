import pytest

from capers.content import built_in
from capers.content.pack_format import fault_in
from capers.content.typed_pack import LISTS, TypedList, fields_of, says_the_word
from capers.language import without_isolates


def read(text, name="places", before=()):
    typed = TypedList(name, list(before))
    typed.read(text)
    return typed


@pytest.mark.parametrize(
    "text",
    [
        "Hall\nGift shop\n3 geese",
        "\r\n Hall \r\n\r\nGift\xa0shop\r\n3 geese\r\n",
        "1. Hall\n2) Gift shop\n(3) 3 geese",
        "- Hall\n* Gift shop\n• 3 geese",
        "\uf0b7\tHall\n\uf0b7\tGift shop\no\t3 geese",
        "1 Hall\n2 Gift shop\n3 3 geese",
        "1-2 Hall\n3–4 Gift shop\n5+ 3 geese",
        "1-2: Hall\n3-4: Gift shop\n5-6: 3 geese",
        "11-26 Hall\n31-46 Gift shop\n51-66 3 geese",
        "01–33\tHall\n34–66\tGift shop\n67–00\t3 geese",
        "d6\tPlace\n1-2\tHall\n3-4\tGift shop\n5-6\t3 geese",
        "Roll\tResult\n2-Jan\tHall\n4-Mar\tGift shop\n6-May\t3 geese",
        "#\tWhere it is\n1\tHall\n2\tGift shop\n3\t3 geese",
        "Places\nHall\nGift shop\n3 geese",
        "Where the Lemon is:\nHall\nGift shop\n3 geese",
        "## Museum\nd6 Place\n1 Hall\n2 Gift shop\n3 3 geese",
        "Museum places\nd6\tPlace\n1\tHall\n2\tGift shop\n3\t3 geese",
        "| d6 | Place |\n|---|:---:|\n| 1-2 | Hall |\n| 3-4 | Gift shop |\n| 5-6 | 3 geese |",
        "d6 | Place\n--- | ---\n1-2 | Hall\n3-4 | Gift shop\n5-6 | 3 geese",
        'Roll,Place\n1,Hall\n2,"Gift shop"\n3,3 geese',
        "1\tHall\n2\tGift shop\n3\t3 geese\n4\t\n5\t",
        "Hall\tbig\nGift shop\tsmall\n3 geese",
    ],
)
def test_a_table_is_read_however_it_was_pasted(text):
    assert read(text).entries == ["Hall", "Gift shop", "3 geese"]


@pytest.mark.parametrize(
    "entries",
    [
        ["3 geese", "12 angry swans"],
        ["1 goose", "Swans"],
        ["1,000 bees", "2,000 wasps"],
        ["7-Eleven", "9:15 to Paddington", "2.5 ferrets"],
        ["Sweet, tiny and ruthless", "A. N. Other"],
        ["Guards"],
    ],
)
def test_what_only_looks_like_a_number_or_a_heading_is_kept(entries):
    assert read("\n".join(entries)).entries == entries


def test_what_is_left_out_is_named():
    assert read("d6\tPlace\n1\tHall\tbig\n2\tShop").left_out == ["d6 Place", "big"]


def test_rows_that_are_pasted_under_old_entries_lose_their_dice():
    assert read("Hall\n1-3 Shop\n4-6 Roof", before=["Hall"]).entries == ["Hall", "Shop", "Roof"]


@pytest.mark.parametrize(
    "text",
    ["Guide: Loud, Brisk, Wise, Lost", "Trope\tAdjectives\n1\tGuide\tLoud\tBrisk\tWise\tLost"],
)
def test_a_trope_is_a_name_and_its_adjectives(text):
    trope = {"text": "Guide", "adjectives": ["Loud", "Brisk", "Wise", "Lost"]}
    assert read(text, "tropes").entries == [trope]


def test_a_scene_may_have_a_difficulty_and_outcomes():
    assert read("A door.\n2. A mummy. | 3 | Yes. | No.", "scenes").entries == [
        "A door.",
        {"text": "A mummy.", "needed": 3, "success": "Yes.", "failure": "No."},
    ]


@pytest.mark.parametrize("line", ["{Name} slips. | 2", "{ NAME } slips.\t2", "｛name｝ slips.｜２"])
def test_a_scene_is_read_however_a_keyboard_types_its_signs(line):
    assert read(line, "scenes").entries == [{"text": "{name} slips.", "needed": 2}]


@pytest.mark.parametrize("needed", ["0", "5", "12", "５"])
def test_a_difficulty_out_of_range_is_a_fault_and_not_a_line_to_read(needed):
    entries = read(f"A mummy. | {needed} | Yes.", "scenes").entries
    assert entries[0]["success"] == "Yes."
    assert (
        without_isolates(fault_in("scenes", entries))
        == "entry 1 (“A mummy.”), Difficulty: it should be one of 1, 2, 3"
    )


@pytest.mark.parametrize("name", ["original", "example"])
def test_a_pack_comes_through_its_form_unchanged(name):
    pack = built_in.pack(name)
    for key in LISTS:
        assert read(fields_of(pack)[key], key, pack.get(key, [])).entries == pack.get(key, [])


def test_a_reworded_scene_keeps_what_it_fits_and_a_new_one_fits_any_heist():
    scenes = built_in.pack("example")["scenes"]
    lines = fields_of({"scenes": scenes})["scenes"].split("\n")
    lines[1], lines[2] = "A wholly new scene.", lines[2].replace("big sticks", "swords")
    entries = read("\n".join(lines), "scenes", scenes).entries
    assert entries[1] == "A wholly new scene."
    assert (entries[2]["fits"], entries[2]["text"][-7:]) == ("morris", "swords.")


def test_the_nihilists_word_is_found_only_in_what_is_read_aloud():
    assert says_the_word("Two CAPYBARAS")
    assert says_the_word({"text": "A door", "failure": "A capibara falls."})
    assert not says_the_word({"text": "Hates capybaras", "aloud": "Hates you", "id": "capybara"})
