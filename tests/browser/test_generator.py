import pytest
from playwright.sync_api import expect

from support.gm import PREFIX


@pytest.fixture
def gm(visit, offline):
    return visit(offline + "#heistgenerator")


def lines(gm):
    return gm.main.locator("[data-line]").evaluate_all(
        "all => Object.fromEntries(all.map(line => [line.dataset.line, line.textContent]))"
    )


def pick(gm, what, *entries):
    gm.tap("Change " + what)
    for index, entry in enumerate(entries):
        gm.main.locator("select").nth(index).select_option(entry)
    return gm.tap("Use this")


def test_the_twist_is_out_of_the_page_until_shown_and_after_a_new_heist(gm):
    assert list(lines(gm)) == ["owner", "location", "guards"]
    twist = lines(gm.tap("Show twist"))["twist"]
    assert twist not in gm.tap("Hide twist").live.inner_html()
    assert "twist" not in lines(gm.tap("Show twist", "Generate a new heist"))


def test_the_heist_survives_reload_and_back(gm):
    heist = lines(gm.tap("Generate a new heist", "Show twist"))
    assert "twist" not in lines(gm.reload())
    gm.go("win").page.go_back()
    assert lines(gm.tap("Show twist")) == heist


def test_a_locked_line_stays_and_the_others_roll(gm):
    first = lines(gm.tap("Lock location"))
    expect(gm.control("Reroll location")).to_be_disabled()
    later = [lines(gm.tap("Generate a new heist")) for _ in range(6)]
    assert {heist["location"] for heist in later} == {first["location"]}
    assert len({heist["guards"] for heist in later}) > 1
    assert lines(gm.tap("Reroll owner"))["owner"] != later[-1]["owner"]


def test_picked_entries_show_their_dice_and_the_second_location_is_rolled(gm):
    pick(gm, "location", "abandoned", "office")
    assert lines(gm)["location"] == "The Lemon is kept at an abandoned office compound."
    dice = gm.main.locator("#heist-location .die").evaluate_all("all => all.map(d => d.ariaLabel)")
    assert dice == ["1", "6"]
    pick(gm.tap("Show twist"), "twist", "second_location")
    assert "abandoned office" not in lines(gm)["true_location"]


def test_the_gms_own_words_stay_text_and_are_not_lost_when_too_long(gm):
    gm.tap("Change owner").type("Or type your own", "x" * 201).tap("Use this")
    expect(gm.alert).to_contain_text("200 characters")
    gm.reload().tap("Change owner")
    expect(gm.main.get_by_label("Or type your own")).to_have_value("x" * 201)
    gm.type("Or type your own", "<b>{0} & </script>\u202e").tap("Use this")
    assert lines(gm.reload().tap("Generate a new heist"))["owner"] == "<b>{0} & </script>"
    assert "sly" in lines(pick(gm, "owner", "sly"))["owner"]


def test_a_briefing_is_copied_with_or_without_the_secrets(gm):
    public, secret = gm.copied("Copy briefing"), gm.copied("Copy with secrets")
    heist = lines(gm.tap("Show twist"))
    assert all(line in secret for line in heist.values())
    assert heist["guards"] in public
    assert heist["twist"] not in public


def test_the_dice_are_the_browsers_own_randomness(visit, offline):
    script = "crypto.getRandomValues = array => array.fill(4)"
    heist = lines(visit(offline + "#heistgenerator", script=script))
    assert heist["guards"] == "It is protected by a double helping of llamas."


def test_a_damaged_stored_heist_is_rolled_afresh(gm):
    gm.page.evaluate("key => localStorage.setItem(key, '{\"heist\": [1]}')", PREFIX + "heist")
    assert len(lines(gm.reload())) == 3


def test_escape_closes_the_editor(gm):
    gm.tap("Change owner").page.keyboard.press("Escape")
    expect(gm.control("Change owner")).to_be_focused()
    expect(gm.main.locator("select")).to_have_count(0)


def test_pictures_are_offered_once_own_words_are_typed(gm):
    llamas = gm.tap("Change guards").main.get_by_role("radio", name="Llamas")
    expect(llamas).to_be_hidden()
    gm.type("Or type your own", "Robots")
    llamas.check()
    gm.tap("Use this").reload()
    expect(gm.main.locator('[data-picture] [href="#guard-llamas"]')).to_have_count(2)


def test_a_prepared_scene_goes_into_the_game(gm):
    scenes = gm.tap("Prepare scenes", "I’m the GM").main.locator("[data-prepared]")
    first = scenes.first.inner_text()
    gm.tap("Swap: Scene 1")
    expect(scenes.first).not_to_have_text(first)
    for number in (1, 3):
        gm.tap(f"Write my own: Scene {number}").type("What is in the way?", "A goose, <b>again.")
        gm.tap("Use this")
    gm.tap("Play it").type("Players", "Ana, Bo, Cy").tap("Start game")
    gm.main.get_by_role("heading", name="Make characters").wait_for()
    stored = gm.page.evaluate("Object.entries(localStorage)")
    (game,) = [text for key, text in stored if key.startswith(PREFIX + "game:")]
    assert game.count("A goose, <b>again.") == 2
