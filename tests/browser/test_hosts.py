"""The site as an installed app, and the zip in a frame like itch.io's."""

import os
import shutil
import zipfile

import pytest
from playwright.sync_api import expect

from capers.builder.packaging import service_worker
from support.games import Table
from support.gm import Gm
from support.storage import BLOCKED
from tools.serving import serve

SINGLE_FILE_IS_KEPT = "caches.match('capybara-capers.html').then(Boolean)"
STANDALONE = """const { matchMedia } = window;
    window.matchMedia = query => matchMedia(query.includes("standalone") ? "all" : query)"""
SCOPES = "navigator.serviceWorker.getRegistrations().then(all => all.map(each => each.scope))"
INSTALLED = """() => new Promise(done => {
    const worker = navigator.serviceWorker;
    worker.controller ? done() : worker.addEventListener("controllerchange", () => done());
})"""


def until(page, expression, wanted):
    """Playwright's own waiting takes any promise for true."""
    for _ in range(300):
        if page.evaluate(expression) == wanted:
            return
        page.wait_for_timeout(100)
    assert page.evaluate(expression) == wanted


@pytest.fixture
def site(built, tmp_path):
    return shutil.copytree(built / "dist/site", tmp_path / "capers")


def test_the_site_installs_works_offline_and_offers_the_single_file(site, built, visit):
    with serve(site.parent) as origin:
        gm = visit(origin + "/capers/")
        gm.page.evaluate(INSTALLED)
        until(gm.page, SINGLE_FILE_IS_KEPT, True)
        devtools = gm.page.context.new_cdp_session(gm.page)
        assert devtools.send("Page.getAppManifest")["errors"] == []
        problems = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert [problem["errorId"] for problem in problems] in ([], ["in-incognito"])
    gm.page.context.set_offline(True)
    gm.page.get_by_role("button", name="Menu").click()
    single_file = gm.download(gm.page.get_by_role("link", name="Download as one file"))
    assert single_file == (built / "dist/index.html").read_bytes()
    later = visit(origin + "/capers/?from=home#play", gm.page.context)
    later.start().pass_round()
    later.steal().accuse_round().reveal_all()
    later.sees("Play again")


def test_a_new_release_arrives_without_interrupting_a_game_or_touching_other_caches(site, visit):
    others = ["another-app", "capybara-capers:http://127.0.0.1/fork/ 1"]
    with serve(site.parent) as origin:
        gm = visit(origin + "/capers/")
        gm.page.evaluate(INSTALLED)
        gm.page.evaluate("names => Promise.all(names.map(name => caches.open(name)))", others)
        gm.resume(Table().playing()).roll(1, aid=[1]).plan(2)
        (old,) = set(gm.page.evaluate("window.stayed = true, caches.keys()")) - set(others)

        page = site / "index.html"
        page.write_bytes(page.read_bytes().replace(b"An unofficial edition", b"Release two"))
        files = {p.name: p.read_bytes() for p in site.iterdir() if p.name[0] not in ".s"}
        (site / "service-worker.js").write_bytes(service_worker(files))
        gm.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

        expect(gm.page.locator("#new-release")).not_to_have_attribute("hidden", "")
        assert gm.sees("1 die, 50%").page.evaluate("window.stayed")
        expect(gm.reload().page.locator("footer")).to_contain_text("Release two")
        assert gm.trust() == [3, 1, 2]
        caches = gm.page.evaluate("caches.keys()")
        assert set(others) < set(caches)
        assert len(caches) == 3
        assert old not in caches


def test_one_visit_installs_one_app_with_every_language_and_the_same_games(built_in_all, visit):
    with serve(built_in_all / "dist") as origin:
        top = origin + "/site/"
        gm = visit(top + "es/").resume(Table().playing())
        gm.page.evaluate(INSTALLED)
        until(gm.page, SINGLE_FILE_IS_KEPT, True)
        manifest = gm.page.context.new_cdp_session(gm.page).send("Page.getAppManifest")["manifest"]
        assert manifest["id"] == manifest["scope"] == top
        assert gm.page.evaluate(SCOPES) == [top]
        assert not gm.page.evaluate("caches.match('../ja/capybara-capers.html').then(Boolean)")
        expect(gm.page.locator("#new-release")).to_have_attribute("hidden", "")
    assert len(list((built_in_all / "dist/site").rglob("*.webmanifest"))) == 1
    gm.page.context.set_offline(True)
    for folder, code in (("", "en"), ("ja/", "ja"), ("de/index.html", "de"), ("es/", "es")):
        gm.page.goto(top + folder + "#play")
        expect(gm.ready().sees("Ana").page.locator("html")).to_have_attribute("lang", code)


def test_the_installed_app_opens_in_the_language_last_read(built_in_all, visit):
    with serve(built_in_all / "dist/site") as origin:
        gm = visit(origin + "/de/", script=STANDALONE)
        gm.page.goto(origin + "/", wait_until="commit")
        gm.page.wait_for_url(origin + "/de/")
        gm.ready().page.locator(".to-menu").click()
        gm.page.locator("#menu").get_by_role("link", name="English").click()
        gm.page.wait_for_url(origin + "/")
        expect(gm.ready().page.locator("html")).to_have_attribute("lang", "en")

        in_a_tab = visit(origin + "/de/")
        in_a_tab.page.goto(origin + "/")
        expect(in_a_tab.ready().page.locator("html")).to_have_attribute("lang", "en")


def test_a_language_that_was_installed_as_its_own_app_joins_the_sites(
    built_in_all, tmp_path, profile, errors
):
    old_page = b"""<link rel="icon" href="data:,"><p>Version 1.1</p>
        <script>navigator.serviceWorker.register("service-worker.js", {updateViaCache: "none"})
        </script>"""
    (tmp_path / "de").mkdir()
    (tmp_path / "de/index.html").write_bytes(old_page)
    (tmp_path / "de/service-worker.js").write_bytes(service_worker({"index.html": old_page}))
    for file in (tmp_path / "de").iterdir():
        # Older than the release, or the server would answer "not modified".
        os.utime(file, (0, 0))
    page = profile().new_page()
    with serve(tmp_path) as origin:
        page.goto(origin + "/de/")
        page.evaluate(INSTALLED)
        shutil.copytree(built_in_all / "dist/site", tmp_path, dirs_exist_ok=True)
        (old_cache,) = page.evaluate("caches.keys()")
        page.reload()
        until(page, f"caches.has({old_cache!r})", False)
        # It works offline at every step.
        page.context.set_offline(True)
        Gm(page).reload().sees("Losspielen")
        page.context.set_offline(False)
        Gm(page).reload()
        until(
            page, f"document.dispatchEvent(new Event('visibilitychange')), {SCOPES}", [origin + "/"]
        )
        until(page, "caches.keys().then(names => names.length)", 1)
    page.context.set_offline(True)
    Gm(page).reload().sees("Losspielen")
    # The browser's own remark, from when the site's worker could not be fetched offline.
    errors[:] = [error for error in errors if "fetching the script" not in error]


@pytest.mark.parametrize("script", ["", BLOCKED], ids=["storage", "blocked"])
def test_a_whole_game_plays_from_the_zip_in_a_frame(built, tmp_path, profile, errors, script):
    with zipfile.ZipFile(built / "dist/capybara-capers-itch.zip") as archive:
        archive.extractall(tmp_path / "html/123")
    context = profile(script)
    context.clear_permissions()
    with serve(tmp_path) as games, serve(tmp_path) as store:
        (tmp_path / "store.html").write_text(
            '<link rel="icon" href="data:,"><body style="margin:0">'
            f'<iframe src="{games}/html/123/index.html" scrolling="no" allow="fullscreen"'
            ' style="border:0; width:360px; height:640px"></iframe>'
        )
        page = context.new_page()
        page.goto(store + "/store.html")
        gm = Gm(page, page.frames[1]).ready()

        gm.go("heist")
        page.mouse.move(180, 300)
        page.mouse.wheel(0, 5000)
        expect(gm.main.locator(".current [rel=next]")).to_be_in_viewport()

        gm.go("play").sees("saves may not last here").start().pass_round()
        gm.tap("More", "Voice chat", "Copy the status")
        expect(gm.at.locator("dialog textarea")).to_contain_text("Trust: Ana 2")
        gm.tap("Done", "Back to the game", "More", "Look at a card", "Bo", "I’m Bo", "Keep it")
        gm.sees("as plain text").tap("Cover my card").steal().accuse_round().reveal_all()
        assert b'"revealed"' in gm.go("games").download()
        assert ("Not saving" in gm.main.inner_text()) == bool(script)
    errors[:] = [error for error in errors if "ermissions policy" not in error]
