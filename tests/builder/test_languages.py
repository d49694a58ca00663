"""Every language that ships: its pages, its words, and games that come from another."""

import html
import json
import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest

from capers.builder.content import content_modules, story_volumes
from capers.builder.files import PACKAGE
from capers.builder.sources import python_sources, source_in
from capers.builder.translation.choosing import choose_language
from capers.builder.translation.entry import Entry
from capers.builder.translation.extraction import entries
from capers.builder.translation.language import codes, language_for
from capers.content import built_in
from capers.rules import CARDS
from capers.session.saves import card_link
from capers.session.views.secrets import hand_of, kept_card
from support.games import AWKWARD, Table, whole_game
from support.languages import run_in
from support.markup import without_scripts
from tools.preparing import ROOT

OTHERS = codes()[1:]
each_other = pytest.mark.parametrize("code", OTHERS)


def page_of(root, code):
    return (root / "dist" / code.removeprefix("en") / "index.html").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def probe():
    """Code that sets `result` to what language_probe.py reports."""
    state = Table().playing().state
    given = {
        "chapters": list(built_in.chapter_files()),
        "saves": [
            (ROOT / "tests/saves/v1.json").read_text("utf-8"),
            whole_game(AWKWARD[:6]).text(),
        ],
        "links": [
            *json.loads((ROOT / "tests/saves/card-links.json").read_bytes()),
            card_link.pack(kept_card(state, 0, hand_of(state, 0), "a1", [1, 1]), 600),
        ],
    }
    return f"from builder.language_probe import probe\nresult = probe({given!a})"


@pytest.fixture(scope="module")
def probed(probe):
    return {code: run_in(code, probe) for code in codes()}


def test_a_chosen_language_says_just_what_its_page_does(probe, probed, tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "capers", ignore=shutil.ignore_patterns("locales", "*.pyc"))
    german = language_for("de")
    content = content_modules(None, german)
    for name in python_sources():
        source = content[name] if name in content else source_in(german, name)
        (tmp_path / name).write_text(source, encoding="utf-8")
    # Only a page can unpack the story, which test_start_up.py sees to.
    lines = "\n".join(story_volumes(german).values()).split("\n")
    story = dict(zip(lines[::2], map(json.loads, lines[1::2])))
    unpacked = f"def chapter(name): return STORY.get(name, {{}})\nSTORY = {story!a}"
    (tmp_path / "capers/host/chapters.py").write_text(unpacked)
    as_in_the_page = subprocess.check_output(
        [sys.executable, "-"],
        input=f"{probe}\nimport json\nprint(json.dumps(result))".encode(),
        env=os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), str(ROOT / "tests")])},
    )
    assert json.loads(as_in_the_page) == probed["de"] != probed["en"]


@each_other
def test_no_entry_is_missing_or_out_of_date(code):
    language = language_for(code)
    gaps = [entry.english for entry in language.missing + language.out_of_date]
    assert not gaps, f"{len(gaps)} gaps. `python build.py languages {code}` lists them."


def test_choosing_a_language_too_late_is_an_error_and_not_a_mixture():
    with pytest.raises(RuntimeError, match="before importing"):
        choose_language("de")


@pytest.mark.parametrize("code", codes())
def test_each_offline_edition_is_within_the_budget_and_links_to_no_other(built_in_all, code):
    page = page_of(built_in_all, code)
    assert len(page.encode()) <= 1_250_000
    assert f'<html lang="{code}">' in page and "hreflang" not in page
    assert ('id="translation"' in page) == (code != "en")


@each_other
def test_routes_and_anchors_are_the_same_as_in_english(built_in_all, code):
    def anchors(page):
        markup = without_scripts(page).replace(' id="translation"', "")
        return re.findall(r' id="([^"]+)"', markup), sorted(re.findall(r'href="(#[^"]+)"', markup))

    assert anchors(page_of(built_in_all, code)) == anchors(page_of(built_in_all, "en"))


def test_the_zip_and_the_site_hold_every_language_and_every_link_leads_to_one(
    built_in_all, tmp_path
):
    with zipfile.ZipFile(built_in_all / "dist/capybara-capers-itch.zip") as archive:
        assert archive.namelist() == ["index.html", *(f"{code}/index.html" for code in OTHERS)]
        archive.extractall(tmp_path)
    for top, ending in ((tmp_path, ""), (built_in_all / "dist/site", "index.html")):
        for page in top.rglob("index.html"):
            links = re.findall(r'href="([^"]*)" lang="([^"]*)"', page.read_text(encoding="utf-8"))
            assert [code for _, code in links] == codes()
            for address, code in links:
                assert (
                    f'<html lang="{code}">'.encode()
                    in (page.parent / (address + ending)).read_bytes()
                )


@each_other
def test_a_page_holds_no_english_that_it_has_a_translation_for(built_in_all, code):
    language = language_for(code)
    held = html.unescape(page_of(built_in_all, code).split('<script type="text/plain"')[0])
    # capers.rules is English in every edition. No screen shows its labels.
    sources = python_sources(None, language)
    held += "".join(sources[name] for name in sources if not name.startswith("capers/rules/"))
    held += "".join(story_volumes(language).values())
    untranslated = "\n".join(
        e.english + e.plural for e in entries() if language.say(e) == e.english
    )
    # Shorter ones may be ids, as adjectives and spare names are.
    sentences = {e.english for e in entries() if e.english.count(" ") > 2}
    assert [text for text in sentences if text not in untranslated and text in held] == []


@pytest.mark.parametrize("code", codes())
def test_the_nihilists_word_is_in_nothing_that_is_read_aloud(probed, code):
    assert probed[code]["knows its word"]
    assert probed[code]["said"] == []


@each_other
def test_all_36_locations_have_a_sentence_and_a_title_of_their_own(probed, code):
    for ours, english in zip(zip(*probed[code]["locations"]), zip(*probed["en"]["locations"])):
        assert len(set(ours) - set(english)) == 36


@each_other
def test_saves_of_both_formats_open_in_its_words_with_what_was_typed(probed, code):
    # No wording gets into a save, so what crosses one way crosses the other.
    assert (
        json.loads(probed[code]["written"])["actions"]
        == json.loads(probed["en"]["written"])["actions"]
    )
    for ours, english in zip(probed[code]["games"], probed["en"]["games"], strict=True):
        assert ours["state"] == english["state"]
        assert ours["log"] != english["log"]
        assert all(typed in str(ours["log"]) for typed in ("مريم", "李明"))


@each_other
def test_card_links_of_both_formats_open_in_its_words(probed, code):
    say = language_for(code).say
    names = {card: say(Entry("messages", None, name)) for card, name in CARDS.items()}
    for ours, english in zip(probed[code]["cards"], probed["en"]["cards"], strict=True):
        assert ours["hand"] == english["hand"]
        assert names[ours["hand"]["card"]] in ours["text"] != english["text"]


@each_other
def test_the_built_in_packs_can_be_copied_and_no_two_adjectives_are_one_word(probed, code):
    assert probed[code]["copies"] != probed["en"]["copies"]
    language = language_for(code)
    adjectives = {e.english: language.say(e) for e in entries() if e.context == "adjective"}
    words = [word.casefold() for word in adjectives.values()]
    assert [word for word in words if words.count(word) > 1] == []
