"""What Safari and older browsers do differently, acted out in Chromium."""

import pytest
from playwright.sync_api import expect

from support.storage import BLOCKED
from tools.serving import serve

NO_POPOVERS = """delete HTMLElement.prototype.showPopover;
    delete HTMLElement.prototype.hidePopover;
    addEventListener("DOMContentLoaded", () => {
        document.getElementById("menu").removeAttribute("popover");
        document.querySelector(".to-menu").removeAttribute("popovertarget");
    })"""
# The typeface arrives only once the test calls go().
LATE_TYPEFACE = """const { load } = FontFace.prototype;
    FontFace.prototype.load = function () {
        return new Promise(go => window.go = go).then(() => load.call(this));
    }"""


@pytest.mark.parametrize("mark", [{"keyCode": 229}, {"isComposing": True}])
def test_the_esc_that_ends_japanese_input_keeps_the_form(gm, mark):
    gm.go("heistgenerator").tap("Change owner")
    field = gm.live.get_by_role("textbox").first
    field.fill("こんにちは")
    field.dispatch_event("keydown", {"key": "Escape"} | mark)
    expect(field).to_have_value("こんにちは")
    field.press("Escape")
    expect(field).to_have_count(0)


def test_the_esc_that_closes_the_menu_keeps_the_form(gm):
    gm.go("heistgenerator").tap("Change owner")
    gm.page.get_by_role("button", name="Menu").click()
    gm.page.keyboard.press("Escape")
    expect(gm.page.locator("#menu")).to_be_hidden()
    expect(gm.control("Cancel")).to_be_visible()


def test_without_popovers_the_menu_still_has_search_languages_and_the_download(built_in_all, visit):
    with serve(built_in_all / "dist/site") as origin:
        page = visit(origin + "/", script=NO_POPOVERS).page
    button, menu = page.get_by_role("button", name="Menu"), page.locator("#menu")
    expect(menu).to_be_hidden()
    for close in (button.click, lambda: button.press("Escape"), lambda: page.mouse.click(150, 20)):
        button.click()
        expect(button).to_have_attribute("aria-expanded", "true")
        for name in ("Deutsch", "Download as one file"):
            menu.get_by_role("link", name=name).click(trial=True)
        close()
        expect(menu).to_be_hidden()
    button.click()
    page.get_by_role("searchbox").fill("hinder")
    page.locator("#found a").first.click()
    expect(page.locator(":focus")).to_have_text("Hinder")
    expect(menu).to_be_hidden()


def test_the_leaving_warning_sets_the_value_that_chrome_needed_before_119(visit):
    gm = visit(script=BLOCKED).start()
    leave = """() => {
        const event = new Event("beforeunload", {cancelable: true});
        Object.defineProperty(event, "returnValue", {value: "", writable: true});
        dispatchEvent(event);
        return [event.defaultPrevented, event.returnValue];
    }"""
    assert gm.page.evaluate(leave) == [True, True]


def test_text_is_fitted_again_when_the_typeface_arrives(visit):
    page = visit(script=LATE_TYPEFACE).page
    page.wait_for_function("() => window.go")
    page.evaluate("document.querySelector('footer').dataset.fit = ''; go()")
    page.wait_for_function("() => document.querySelector('footer').style.fontSize")
