import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from support.games import Table
from support.screens import ADDRESSES
from support.secrets import twins

HIDE = """Object.defineProperty(document, "hidden", {value: true});
    document.dispatchEvent(new Event("visibilitychange"))"""
COVERS = {
    "reload": lambda gm: gm.reload(),
    "back": lambda gm: gm.page.go_back(),
    "escape": lambda gm: gm.page.keyboard.press("Escape"),
    "another app": lambda gm: gm.page.evaluate(HIDE),
    "another window": lambda gm: gm.page.evaluate("dispatchEvent(new Event('blur'))"),
}


@pytest.mark.parametrize("how", COVERS)
def test_an_open_card_is_covered_by(gm, how):
    gm.resume(Table().dealt()).tap("I’m Ana")
    goal = gm.main.locator(".goal").inner_text()
    COVERS[how](gm)
    gm.heading("Pass to Ana")
    assert goal not in gm.page.content()
    gm.page.go_forward()
    expect(gm.main.locator(".secret")).to_have_count(0)


def test_leaving_for_another_page_takes_the_secret_out_of_this_one(gm):
    gm.resume(Table().playing()).tap("Secrets", "I’m the GM").sees("Ana: Traitor").go("win")
    assert "Ana: " not in gm.page.content()
    gm.page.go_back()
    gm.sees("For the GM’s eyes only")


def everything_public(gm):
    seen = []
    for address in ADDRESSES:
        gm.go(address)
        seen.append((gm.page.url, gm.page.title(), gm.live.inner_html()))
    gm.go("play/chat")
    seen += [gm.copied("Copy the briefing"), gm.copied("Copy the status")]
    gm.go("play").tap("Redo")
    seen.append(gm.page.locator("#toast, #announcer, #alert").all_inner_texts())
    return seen


def test_changing_every_secret_changes_no_screen_title_address_or_copied_text(visit):
    """In the middle of play. tests/ui/test_secrecy.py does the same after every action."""
    seen = []
    for table in twins():
        table.history.rewind(table.history.done - 9)
        gm = visit(script="crypto.getRandomValues = array => array.fill(3)").resume(table)
        with gm.page.expect_popup() as popup:
            gm.tap("More", "Open table screen")
        board = popup.value.locator(".board").inner_html()
        popup.value.close()
        seen.append([board, *everything_public(gm)])
    assert seen[0] == seen[1]


@pytest.mark.parametrize(("width", "height"), [(360, 680), (375, 553)])
def test_passing_the_device_sounds_and_looks_the_same_whatever_the_cards(visit, width, height):
    seen = []
    for table in twins():
        table.history.rewind(3)
        gm = visit(viewport={"width": width, "height": height}).resume(table)
        trace = []
        gm.after_step = lambda gm=gm, trace=trace: trace.append(
            gm.page.evaluate(
                """() => [location.hash, document.title, announcer.textContent,
                    document.querySelector(".face-up")?.offsetHeight,
                    document.querySelectorAll(".live button").length]"""
            )
        )
        for _ in table.seats:
            gm.tap("I’m", gm.main.locator(".options button").last, "Cover and pass on")
        seen.append(trace)
    assert seen[0] == seen[1]


def test_printing_leaves_out_even_a_secret_that_is_showing(gm):
    gm.resume(Table().playing())
    for steps in ([], ["Secrets", "I’m the GM"]):
        pages = PdfReader(io.BytesIO(gm.tap(*steps).page.pdf())).pages
        text = " ".join(page.extract_text() for page in pages)
        assert "momatoes" in text
        assert "Traitor" not in text
        assert "poison" not in text


def test_twist_prompts_stay_in_the_secret_panel_and_set_the_difficulty(gm):
    table = Table().playing()
    gm.resume(table.next_scene()).tap("Secrets", "I’m the GM")
    gm.live.locator("summary").click()
    gm.sees("shut-off valve").tap(
        gm.live.locator("li", has_text="shut-off valve").get_by_role("button")
    ).plan()
    expect(gm.control("Need 2")).to_have_attribute("aria-pressed", "true")
    assert "canary" not in gm.sees("shut-off valve").page.content()
