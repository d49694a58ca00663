"""What the page puts off, so that it starts quickly."""

import json

import pytest
from playwright.sync_api import expect

from capers.builder.translation import packs
from capers.builder.translation.language import language_for
from capers.content.built_in import chapter_files
from support.games import Table

UNPACKED = """import sys
chapters = sys.modules.get("capers.host.chapters")
result = " ".join(sorted(chapters._volumes)) if chapters else ''"""
# Notes what Python had imported when it first drew.
IMPORTED = """addEventListener("capers:ready", async () => {
    const python = await capersPython;
    python.runPython("import sys; imported = ' '.join(sys.modules)");
    window.imported = python.globals.get("imported");
})"""


def test_the_story_is_unpacked_only_as_a_game_needs_it(gm):
    gm.go("heistgenerator").tap("Generate")
    assert gm.python(UNPACKED) == ""
    table = Table().playing().next_scene(2)
    scene = table.state["scene"]["line"]["ref"]
    unpacked = gm.resume(table).python(UNPACKED).split()
    assert scene.split("/")[0].split("_")[0] in unpacked
    assert len(unpacked) < 6


@pytest.mark.parametrize(
    ("code", "edition"),
    [("en", "index.html"), ("en", "dist/index.html"), ("ja", "dist/ja/index.html")],
)
def test_every_chapter_is_unpacked_as_it_was_written(visit, built_in_all, code, edition):
    names = [*chapter_files(), "thread_unknown", "unknown", ""]
    read = f"""import json
from capers.content.built_in import chapter
result = json.dumps([chapter(name) for name in {names}])"""
    written = [packs.chapter(name, language_for(code).say) for name in chapter_files()]
    assert json.loads(visit((built_in_all / edition).as_uri()).python(read)) == [
        *written,
        {},
        {},
        {},
    ]


def test_a_game_is_drawn_without_the_director_which_follows_unasked(visit):
    gm = visit(script=IMPORTED).resume(Table().playing().next_scene(2)).reload()
    imported = gm.page.evaluate("imported")
    assert "capers.ui.play.tracker" in imported
    for later in ("story.director", "story.teller", "story.scenes", "saves.replay", "pack_format"):
        assert later not in imported
    gm.page.wait_for_timeout(300)
    assert gm.python("import sys\nresult = 'capers.session.story.director' in sys.modules")


def test_a_slow_start_says_so_after_a_moment_and_leaves_the_rules_in_reach(profile, offline):
    context = profile("WebAssembly.compile = () => new Promise(() => null)", hurried=False)
    context.clock.pause_at("2100-01-01")
    page = context.new_page()
    page.goto(offline + "#play")
    waiting = page.locator("#play").get_by_text("Warming up")
    expect(waiting).to_be_hidden()
    context.clock.run_for(400)
    expect(waiting).to_be_visible()
    page.get_by_role("button", name="Menu").click()
    page.locator("#menu").get_by_role("link", name="Win Conditions").click()
    expect(page.locator(".passage:visible")).to_have_id("win")
