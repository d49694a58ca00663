import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from capers.rules import TABLES, TROPES
from support.games import Table

ORIGINAL = [
    ("start", "Capybara Capers", "mainmenu"),
    ("heist", "Crafting the Heist", "character"),
    ("character", "Character Creation", "win"),
    ("win", "Win Conditions", "mech"),
    ("mech", "Resolving Tasks and Challenges", "trusttokens"),
    ("trusttokens", "Trust Tokens: Aiding and Hindering", "escalation"),
    ("escalation", "Escalation Tokens: Learning and Failing Together", "resolution"),
    ("resolution", "Game Resolution", "summary"),
]
# Python starts only once the test calls go().
LATE = """const start = WebAssembly.instantiate;
    WebAssembly.instantiate = (...given) =>
        new Promise(go => window.go = go).then(() => start(...given))"""


def showing(gm, route):
    expect(gm.page.locator(".passage:visible")).to_have_id(route)


def test_each_passage_leads_on_with_its_title_focus_and_scroll(gm):
    for route, title, onward in ORIGINAL:
        gm.go(route)
        assert gm.page.title().startswith(title)
        gm.tap(gm.main.locator(".current [rel=next]"))
        showing(gm, onward)
        expect(gm.main.locator(".current h1")).to_be_focused()
        assert gm.page.evaluate("[location.hash, scrollY]") == ["#" + onward, 0]
        expect(gm.page.locator("footer")).to_contain_text("unofficial")


def test_the_main_menu_has_the_originals_links_in_order(gm):
    links = gm.go("mainmenu").main.locator(".current a").evaluate_all("all => all.map(a => a.hash)")
    routes = [route for route, _, _ in ORIGINAL[1:]] + ["summary", "heistgenerator"]
    assert links[:9] == ["#" + route for route in routes]
    credits = gm.page.locator("footer a").evaluate_all("all => all.map(a => a.href)")
    assert {"https://momatoes.itch.io/", "https://momatoes.itch.io/capybara-capers/"} < set(credits)


@pytest.mark.parametrize(
    ("address", "route"),
    [
        ("win", "win"), ("heisttwo", "heistgenerator"), ("odds", "odds"), ("games", "games"),
        ("table", "table"), ("nowhere", "start"), ("menu", "start"), ("%E0%22]", "start"),
        ("play/sheet/99", "play"), ("win-traitor", "win"),
        ("trusttokens-hinder", "trusttokens"),
    ],
)  # fmt: skip
def test_a_deep_link_opens_its_passage(visit, offline, address, route):
    showing(visit(f"{offline}#{address}"), route)


def test_back_forward_and_reload_keep_the_place(gm):
    gm.go("heist").tap(gm.main.locator(".current [rel=next]"))
    gm.page.go_back()
    showing(gm, "heist")
    expect(gm.main.locator(".current [rel=next]")).to_be_in_viewport()
    gm.page.go_forward()
    showing(gm.reload(), "character")
    assert gm.page.title().startswith("Character Creation")


def test_the_tables_come_from_the_rules_module(gm):
    cells = gm.go("heist").main.locator(".current td").all_inner_texts()
    assert sorted(cells) == sorted(label for table in TABLES.values() for _, label in table)
    cells = gm.go("character").main.locator(".current td").all_inner_texts()
    assert cells == [", ".join(words) for words in TROPES.values()]
    expect(gm.go("win").main.get_by_role("row", name="Traitor")).to_have_text("Traitor 1 2 2")
    expect(gm.go("odds").main.get_by_role("row").nth(5)).to_have_text(
        "4 93.8% 15/16 68.8% 11/16 31.3% 5/16 6.3% 1/16"
    )


@pytest.mark.parametrize(
    ("words", "heading"),
    [
        ("hinder", "Hinder"),
        ("buy off", "The streak and buying off"),
    ],
)
def test_search_jumps_to_a_rule(gm, words, heading):
    gm.page.get_by_role("button", name="Menu").click()
    gm.page.get_by_role("searchbox").fill(words)
    expect(gm.page.locator("#found b").first).to_have_text(heading)
    gm.page.keyboard.press("Enter")
    expect(gm.page.locator(":focus")).to_have_text(heading)
    expect(gm.page.locator(":focus")).to_be_in_viewport()
    expect(gm.page.locator("#menu")).to_be_hidden()


def test_a_live_address_shows_its_own_screen_and_not_the_cover_while_python_starts(
    profile, offline
):
    page = profile(LATE).new_page()
    page.goto(offline + "#play/log")
    expect(page.locator(".passage:visible")).to_have_id("play")
    page.get_by_role("link", name="Capybara Capers").first.click()
    expect(page.locator(".passage:visible")).to_have_id("start")


def test_what_was_typed_before_python_was_ready_is_searched_for(profile, offline):
    page = profile(LATE).new_page()
    page.goto(offline)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("searchbox").fill("hinder")
    page.wait_for_function("() => window.go")
    page.evaluate("go()")
    expect(page.locator("#found b").first).to_have_text("Hinder")


def test_scroll_is_kept_through_reload_back_and_forward(gm):
    def scrolled_to(top):
        gm.page.wait_for_function("top => scrollY === top", arg=top)

    scroll = """top => new Promise(done => {
        addEventListener("scroll", () => scrollY === top && done());
        scrollTo(0, top);
    })"""
    gm.go("heist").page.evaluate(scroll, 500)
    gm.go("win").page.evaluate(scroll, 300)
    gm.reload()
    scrolled_to(300)
    gm.page.go_back()
    scrolled_to(500)
    gm.page.go_forward()
    scrolled_to(300)


def test_a_rule_over_the_game_has_its_rulings_and_the_summary_leads_to_play(gm):
    gm.resume(Table().playing()).go("summary").tap("Play").plan().tap("Rules: rolling")
    expect(gm.page.locator("dialog")).to_contain_text("Nobody aids or hinders their own roll")


def test_outside_links_open_beside_the_game(gm):
    targets = gm.page.locator("a[href^=http]").evaluate_all("all => all.map(a => a.target)")
    assert set(targets) == {"_blank"}


def test_a_search_that_finds_nothing_says_so(gm):
    gm.page.get_by_role("button", name="Menu").click()
    for words in ("<b>zebra {0}", "?", "é…"):
        gm.page.get_by_role("searchbox").fill(words)
        expect(gm.page.locator("#found")).to_contain_text("No rule mentions that")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_whole_game_prints_on_one_sheet(gm, paper):
    pages = PdfReader(io.BytesIO(gm.go("rules").page.pdf(format=paper))).pages
    text = " ".join(" ".join(page.extract_text() for page in pages).split())
    assert len(pages) <= 2
    assert "three to six players" in text and "by momatoes" in text
    assert all(title[:17] in text for _, title, _ in ORIGINAL)
    assert "Find a rule" not in text


def test_an_open_menu_goes_beside_the_page_when_a_tablet_is_turned(visit):
    gm = visit(viewport={"width": 768, "height": 1024})
    gm.page.get_by_role("button", name="Menu").click()
    gm.page.set_viewport_size({"width": 1024, "height": 768})
    expect(gm.page.locator(":popover-open")).to_have_count(0)
    assert gm.page.locator("#menu").bounding_box()["x"] == 0
