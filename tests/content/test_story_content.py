"""Our own story is data, so a slip in it is found here and not at a table."""

import hashlib
import json
import re
from collections import Counter

import pytest

from capers.content import built_in, pack_format
from capers.content.books import RETIRED, chapter, chapter_about, find_scene
from capers.content.cast import CAST_IDS
from capers.content.knacks import ADJECTIVES
from capers.content.typed_entries import says_the_word
from capers.rules.characters import SPARE_ADJECTIVES
from capers.rules.deck import deck_for
from capers.session.flavour import MOTIVES
from capers.session.story.subjects import FRAMES
from capers.session.story.teller import GENERAL
from tools.preparing import ROOT

CHAPTERS = {name: built_in.chapter(name) for name in built_in.chapter_files() if name != RETIRED}
ORIGINAL, EXAMPLE = built_in.pack("original"), built_in.pack("example")
TABLES = ("owners", "moods", "places", "guards", "twists")
SUBJECTS = {
    *(entry["id"] for table in TABLES for entry in ORIGINAL[table]),
    *("trope:" + trope["id"] for trope in ORIGINAL["tropes"]),
    *("cast:" + id_ for id_ in CAST_IDS),
    *("own:" + frame for frame in FRAMES),
    *("card:" + card for card in deck_for(6)),
    *("motive:" + motive for motive in MOTIVES),
}
A_PLACE = r"\{(name|other|owner|thread|way|note|" + "|".join(FRAMES) + r")\}"


def every(field):
    return [entry for book in CHAPTERS.values() for entry in book.get(field, [])]


def texts(entry):
    for key, value in entry.items():
        if key == "ways":
            yield from (text for way in value for text in texts(way))
        elif key in ("text", "success", "failure", "sway", "grab", "getaway", "rout", "epilogue"):
            yield value


SCENES, LINES, THREADS = every("scenes"), every("lines"), every("threads")
WAYS = [way for scene in SCENES for way in scene["ways"]]


def test_ids_are_unique_and_begin_with_their_chapter():
    ids = [entry["id"] for entry in SCENES + LINES + EXAMPLE["scenes"]]
    assert [id_ for id_, count in Counter(ids).items() if count > 1] == []
    for name, book in CHAPTERS.items():
        for entry in book.get("scenes", []) + book.get("lines", []):
            assert entry["id"].startswith(name + "/") and len(entry["id"]) <= 40


def test_every_released_id_is_still_there_with_its_words():
    """A save names scenes and notes by id, so neither may change."""
    released = json.loads((ROOT / "tests/saves/released-ids.json").read_text(encoding="utf-8"))
    for id_, digest in released.items():
        if note := chapter("notes").find(id_):
            words = note["text"]
        else:
            scene = find_scene("original", id_)
            first = scene.get("ways", [{}])[0]
            words = "|".join([scene["text"], first.get("success", ""), first.get("failure", "")])
        assert hashlib.sha256(words.encode()).hexdigest()[:8] == digest, id_


def test_no_id_that_a_save_may_hold_is_gone():
    """docs/saves.md says how the list is brought up to date."""
    frozen = (ROOT / "tests/saves/content-ids.txt").read_text(encoding="utf-8").split()
    books = [*CHAPTERS.values(), built_in.chapter(RETIRED), ORIGINAL, EXAMPLE]
    present = set(re.findall(r'"id": "([^"]+)"', json.dumps(books)))
    assert [id_ for id_ in frozen if id_ not in present] == []


def test_every_kind_of_line_is_one_that_the_code_asks_for():
    package = ROOT / "py/capers"
    code = "".join(path.read_text(encoding="utf-8") for path in package.rglob("*.py"))
    asked_for = {*re.findall(r'"(\w+)"', code), "alarm1", "alarm2", "alarm3"}
    assert [line["id"] for line in LINES if line["kind"] not in asked_for] == []


def test_what_an_entry_fits_exists_and_is_looked_for_in_its_chapter():
    for entry in SCENES + LINES:
        assert entry.get("unless", "alone") in SUBJECTS | {"alone"}, entry["id"]
        if fits := entry.get("fits"):
            assert fits in SUBJECTS, entry["id"]
            is_general = entry["id"].split("/")[0] in GENERAL
            assert is_general or chapter_about(fits).find(entry["id"]), entry["id"]


@pytest.mark.parametrize("name", CHAPTERS)
def test_a_chapters_scenes_and_threads_are_in_the_format_that_a_gm_writes(name):
    parts = {key: CHAPTERS[name][key] for key in ("scenes", "threads") if key in CHAPTERS[name]}
    pack = {"format": "capybara-capers-pack", "version": 2, "title": name} | parts
    assert pack_format.read_pack(pack) == pack


def test_every_scene_has_two_ways_of_different_knacks_each_with_its_own_outcomes():
    for scene in SCENES + EXAMPLE["scenes"]:
        one, other = scene["ways"]
        assert one["knack"] != other["knack"], scene["id"]
    outcomes = [way[key] for way in WAYS for key in ("success", "failure")]
    assert len(set(outcomes)) == len(outcomes)


def test_every_place_in_a_text_is_one_that_gets_filled_and_none_says_the_word():
    for entry in SCENES + LINES + THREADS + every("notes") + EXAMPLE["scenes"] + EXAMPLE["threads"]:
        for text in texts(entry):
            assert not re.search("[{}]", re.sub(A_PLACE, "", text)), entry["id"]
            assert not says_the_word(text), entry["id"]
    assert not [way for way in WAYS if "{" in way["text"]]


def test_every_thread_is_left_somewhere_and_has_several_ways_back():
    ids = {thread["id"] for thread in THREADS}
    left = {
        key: {way[key] for way in WAYS if key in way}
        for key in ("success_leaves", "failure_leaves")
    }
    assert len(ids) >= 40 and left["success_leaves"] | left["failure_leaves"] == ids
    assert min(map(len, left.values())) >= 15
    for thread in THREADS:
        assert {"sway", "grab", "getaway", "rout", "epilogue"} <= set(thread)
        assert [s["needs"] for s in CHAPTERS["thread_" + thread["id"]]["scenes"]] == [thread["id"]]


def test_every_pair_has_its_second_half():
    seconds = sorted(scene["then"] for scene in SCENES if scene["act"] == "pair")
    assert seconds == sorted(scene["id"] for scene in SCENES if scene["act"] == "then")


def test_every_built_in_adjective_has_one_knack_or_two():
    words = {*SPARE_ADJECTIVES, *(scene["lesson"] for scene in SCENES + EXAMPLE["scenes"])}
    words |= {
        word for trope in ORIGINAL["tropes"] + EXAMPLE["tropes"] for word in trope["adjectives"]
    }
    knacks = Counter(word for adjectives in ADJECTIVES.values() for word in adjectives)
    assert {word: knacks[word] for word in words if knacks[word] not in (1, 2)} == {}
