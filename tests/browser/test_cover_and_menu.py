import pytest
from playwright.sync_api import expect

from capers.builder.packaging import folder_of
from capers.builder.routes import RULES
from capers.builder.translation.language import codes
from tools.serving import serve

SMALL_PHONE = {"width": 375, "height": 553}


def targets(links):
    return links.evaluate_all("all => all.map(link => link.hash.slice(1))")


@pytest.mark.parametrize("code", codes())
def test_the_covers_first_screen_offers_play_the_rules_and_a_heist(built_in_all, visit, code):
    with serve(built_in_all / "dist/site") as origin:
        # A browser in another language, so that the offer of that one takes its room too.
        locale = "de" if code == "en" else "en"
        page = visit(f"{origin}/{folder_of(code)}", viewport=SMALL_PHONE, locale=locale).page
    expect(page.locator("#language-offer")).to_be_visible()
    buttons = page.locator(".ways-in a")
    assert {"play", "solo", "play/minute", "rules", "heistgenerator"} <= set(targets(buttons))
    for button in buttons.all():
        expect(button).to_be_in_viewport(ratio=1)


def test_one_tap_from_the_cover_gives_the_rules_or_a_heist(gm):
    gm.tap("Read the rules").sees("The dice pool")
    expect(gm.go("start").tap("Roll a heist").live.locator("[data-line]").first).to_be_visible()


@pytest.mark.parametrize("menu", ["#menu .pages", "#mainmenu"])
def test_the_rules_come_first_and_what_is_kept_has_one_entry(gm, menu):
    major = targets(gm.page.locator(f"{menu} :is(ul, ol):not(.minor) a"))
    assert major == [*(p.route for p in RULES), "heistgenerator", "play", "solo", "games", "paper"]
    minor = targets(gm.page.locator(f"{menu} .minor").first.locator("a"))
    assert minor == ["rules", "guide", "rulings", "odds"]


def test_the_shared_entry_is_current_on_each_of_its_screens_and_search_finds_each(visit):
    gm = visit(viewport={"width": 1280, "height": 720})
    for route, title in (("games", "Saved Games"), ("heists", "Heist Library"), ("packs", "Packs")):
        gm.page.get_by_role("searchbox").fill(title)
        expect(gm.page.locator("#found b").first).to_have_text(title)
        gm.page.keyboard.press("Enter")
        expect(gm.page.locator(".passage:visible")).to_have_id(route)
        assert targets(gm.page.locator("#menu [aria-current]")) == ["games"]
