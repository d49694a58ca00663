import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from capers.builder.runtime import CDN, pinned_files
from capers.builder.sources import python_sources
from capers.incoming import SLIPS
from support import scripted
from support.pastes import CREWS


def generates(gm):
    seen = set()
    gm.go("heistgenerator")
    while len(seen) < 2:
        gm.tap("Generate a new heist")
        seen.add(" ".join(gm.main.locator("[data-line]").all_inner_texts()))
    return gm.page.evaluate("performance.getEntriesByName('capers:ready').length") == 1


def requests_of(context):
    made = []
    context.on("request", lambda request: made.append(request.url))
    return lambda: [url for url in made if not url.startswith(("blob:", "data:"))]


def with_cdn(context, runtime, spoil=""):
    files = {pin.url: runtime[pin.name] + b" " * (pin.name == spoil) for pin in pinned_files()}
    headers = {"Access-Control-Allow-Origin": "*"}
    context.route(
        CDN + "/**", lambda route: route.fulfill(body=files[route.request.url], headers=headers)
    )
    return context


@pytest.fixture
def lone_cdn_edition(built, tmp_path):
    return Path(shutil.copy(built / "index.html", tmp_path)).as_uri()


def test_the_offline_edition_alone_in_any_folder_makes_no_request(built, tmp_path, profile, visit):
    page = tmp_path / "my games #1 é" / "capers (2).html"
    page.parent.mkdir()
    shutil.copy(built / "dist/index.html", page)
    context = profile(offline=True)
    requests = requests_of(context)
    assert generates(visit(page.as_uri(), context))
    assert requests() == [page.as_uri()]


def test_the_offline_edition_works_from_a_sub_path(hosted, profile, visit):
    context = profile()
    requests = requests_of(context)
    assert generates(visit(hosted + "dist/", context))
    assert requests() == [hosted + "dist/"]


def test_the_committed_page_works_offline_once_a_build_has_run(built, visit):
    assert generates(visit((built / "index.html").as_uri(), offline=True))


def test_the_committed_page_uses_the_cdn_from_a_sub_path(hosted, runtime, profile, visit):
    assert generates(visit(hosted, with_cdn(profile(), runtime)))


def test_the_committed_page_alone_uses_the_cdn_from_a_file(
    lone_cdn_edition, runtime, profile, visit, errors
):
    assert generates(visit(lone_cdn_edition, with_cdn(profile(), runtime)))
    # It looked for a local build first.
    assert errors.pop() == "Failed to load resource: net::ERR_FILE_NOT_FOUND"


def test_the_policy_stops_requests_and_inline_handlers(gm, hosted, errors):
    assert (
        gm.page.evaluate("url => fetch(url, {mode: 'no-cors'}).then(() => 1, () => 0)", hosted) == 0
    )
    gm.page.evaluate("document.body.innerHTML = '<p onclick=\"window.ran = 1\">tap</p>'")
    gm.page.get_by_text("tap").click()
    assert gm.page.evaluate("window.ran") is None
    assert all("Content Security Policy" in error for error in errors)
    errors.clear()


@pytest.mark.parametrize(
    ("case", "advice"),
    [
        ("no network", "could not be downloaded"),
        ("altered", "arrived altered"),
        ("no wasm", "needs WebAssembly"),
        ("broken wasm", "could not start"),
        ("old browser", "too old"),
        ("no script", "needs JavaScript"),
    ],
)
def test_without_a_runtime_the_rules_read_and_live_screens_say_why(
    case, advice, lone_cdn_edition, offline, runtime, profile, errors
):
    script = {
        "no wasm": "delete globalThis.WebAssembly",
        "broken wasm": "WebAssembly.instantiate = () => Promise.reject(new Error('refused'))",
        "old browser": "delete globalThis.DecompressionStream",
    }.get(case, "")
    context = profile(script, java_script_enabled=case != "no script")
    if case == "altered":
        with_cdn(context, runtime, spoil="wasm")
    page = context.new_page()
    page.goto((lone_cdn_edition if case in ("no network", "altered") else offline) + "#play")
    expect(page.locator("#play .note")).to_contain_text(advice, use_inner_text=True)
    expect(page.locator("#play").get_by_text("Warming up")).to_be_hidden()
    page.get_by_role("button", name="Menu").click()
    page.locator("#menu").get_by_role("link", name="Win Conditions").click()
    expect(page.locator(".passage:visible")).to_have_id("win")
    errors.clear()


def test_without_javascript_the_rules_read_on_one_page_with_their_pictures(offline, profile):
    page = profile(java_script_enabled=False).new_page()
    page.goto(offline + "#rules")
    expect(page.get_by_role("heading", name="All the Rules on One Page")).to_be_in_viewport()
    for heading in ("The Gist", "Crafting the Heist", "Summary"):
        expect(page.get_by_role("heading", name=heading)).to_be_visible()
    assert page.locator("#win-traitor use").bounding_box()["width"] > 20


def test_the_typeface_the_art_and_the_licences_follow_the_first_paint(gm):
    gm.page.wait_for_selector("html[data-typeface]", state="attached")
    assert gm.page.evaluate("[...document.fonts].map(face => face.status)") == ["loaded"]
    expect(gm.main.locator("#start h1")).to_have_css("font-family", re.compile("^Fredoka"))
    gm.go("heistgenerator")
    assert gm.live.locator("[data-picture] use").first.bounding_box()["width"] > 100
    gm.go("credits").press(gm.main.locator("summary", has_text="OFL-1.1"))
    gm.sees("The Fredoka Project Authors")


def test_a_picture_has_all_its_parts_as_soon_as_it_is_drawn(visit, offline):
    gm = visit(offline + "#heistgenerator")
    named = "[...document.querySelectorAll('use')].map(use => use.getAttribute('href'))"
    assert gm.page.evaluate(named + ".filter(id => !document.querySelector(id))") == []
    assert gm.page.locator("[id^=sky-]").count() == 1


def test_a_download_that_hangs_is_not_an_endless_wait(hosted, profile):
    context = profile()
    held = []
    context.route(CDN + "/**", lambda route: held.append(route))
    context.clock.install()
    page = context.new_page()
    page.goto(hosted + "#play")
    page.clock.run_for(40_000)
    page.clock.run_for(40_000)
    expect(page.locator("#play")).to_contain_text("taking a long time")
    page.close()
    assert held


@pytest.mark.parametrize("edition", ["dist/index.html", "index.html"])
def test_the_scripted_cases_agree_on_cpython_and_in_the_page(visit, built, edition):
    gm = visit((built / edition).as_uri())
    source = Path(scripted.__file__).read_text(encoding="utf-8")
    in_page = gm.python(source + f"\nresult = results({CREWS!a})")
    assert in_page.startswith("{"), in_page
    assert json.loads(in_page) == json.loads(scripted.results(CREWS))


def test_every_shipped_module_imports_in_the_page(gm):
    modules = [name[:-3].replace("/", ".").removesuffix(".__init__") for name in python_sources()]
    code = f"import sys\nfor name in {modules}: __import__(name)\nresult = sys.implementation.name"
    assert gm.python(code) == "micropython"


def test_the_scripted_cases_include_each_slip_in_a_file():
    said = "\n".join(str(each) for each in scripted.refusals())
    assert [message for _, message in SLIPS if message.partition("{line}")[2] not in said] == []
