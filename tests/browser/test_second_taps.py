"""Controls stay where they are, and a second tap never lands on something new."""

import pytest
from playwright.sync_api import expect

from capers.session.commands import play
from support.games import NAMES, Table

PHONES = [(390, 664), (360, 640), (375, 553)]
UNDER = """box => [...document.querySelectorAll("button, a, input, summary")].filter(control => {
    const r = control.getBoundingClientRect();
    const top = document.elementFromPoint(r.x + r.width / 2, r.y + r.height / 2);
    return control.contains(top) && r.left < box.x + box.width && r.right > box.x
        && r.top < box.y + box.height && r.bottom > box.y;
}).length"""


@pytest.fixture
def phone(visit):
    def open_on(table, width=375, height=553):
        viewport = {"width": width, "height": height}
        return visit(viewport=viewport, has_touch=True, hurried=False).resume(table)

    return open_on


@pytest.mark.parametrize(("width", "height"), PHONES)
def test_the_toolbar_never_moves_and_a_toast_covers_no_control(phone, width, height):
    gm = phone(Table(NAMES).playing().roll(1).roll(1), width, height).roll(aid=[1])
    before, place = gm.actions_saved(), gm.control("Undo").bounding_box()
    gm.tap_repeatedly("Undo", 2, 500)
    assert gm.actions_saved() == before - 2
    assert gm.page.evaluate(UNDER, gm.page.locator("#toast p").bounding_box()) == 0
    for scroll in (0, 9999):
        gm.page.evaluate("top => scrollTo(0, top)", scroll)
        assert gm.control("Undo").bounding_box() == place
    assert gm.tap("Redo", "Redo", "Log").control("Undo").bounding_box() == place
    assert gm.actions_saved() == before
    assert place["y"] + place["height"] <= height


@pytest.mark.parametrize("gap", [0, 450, 600])
def test_a_second_tap_makes_no_pick_and_opens_no_card(phone, gap):
    gm = phone(Table(NAMES).dealt())
    before = gm.actions_saved()
    gm.tap_repeatedly("I’m Ana", 2, gap)
    assert gm.sees("PICK ONE").actions_saved() == before
    gm.resume(Table(NAMES).playing()).go("play/look")
    gm.tap_repeatedly("Eli", 2, gap)
    expect(gm.heading("Pass to Eli").main.locator(".secret")).to_have_count(0)


def test_round_a_secret_no_second_tap_counts_wherever_it_lands(phone):
    gm = phone(Table().dealt())
    gm.control("I’m Ana").tap(trial=True)
    press = "selector => document.querySelector(selector).click()"
    gm.page.evaluate(f"['[data-do=\"page.uncover\"]', '.options button'].forEach({press})")
    gm.sees("PICK ONE").tap(gm.main.locator(".options button").first)
    gm.control("Cover and pass on").tap(trial=True)
    gm.page.evaluate(f"['[data-move=pass_on]', '[data-do=\"page.uncover\"]'].forEach({press})")
    gm.heading("Pass to Bo")


@pytest.mark.parametrize("key", ["Enter", "Control+Enter"])
def test_a_second_key_press_decides_nothing(phone, key):
    gm = phone(Table().playing().do(play.steal).accused())
    before = gm.actions_saved()
    gm.control("Reveal").first.focus()
    with gm.clock_stopped() as clock:
        gm.page.keyboard.press(key)
        clock.run_for(450)
        gm.page.keyboard.press(key)
    assert gm.actions_saved() == before + 1


def test_a_button_that_keeps_the_focus_is_not_pressed_twice_by_a_second_enter(phone):
    gm = phone(Table().playing().next_scene())
    before = gm.actions_saved()
    gm.control("Need an obstacle").focus()
    with gm.clock_stopped():
        for _ in range(2):
            gm.page.keyboard.press("Enter")
    assert gm.actions_saved() == before + 1


def test_a_double_tap_on_roll_that_drifts_28_px_opens_no_secret(phone):
    """At the turn of the story, where the button for the twist comes to be under the finger."""
    table = Table().playing().next_scene(7).move("roller", 0)
    gm = phone(table)
    for across, down in ((28, 0), (-28, 0), (0, 28), (0, -28), (20, 20)):
        box = gm.resume(table).live.locator(".throw").bounding_box()
        x, y = box["x"] + box["width"] / 4, box["y"] + box["height"] / 2
        with gm.clock_stopped() as clock:
            gm.page.touchscreen.tap(x, y)
            expect(gm.control("Twist")).to_be_visible()
            clock.run_for(150)
            gm.page.touchscreen.tap(x + across, y + down)
        expect(gm.main.locator(".secret")).to_have_count(0)
        assert "poison" not in gm.main.inner_text()


def test_a_stepper_counts_every_tap(phone):
    gm = phone(Table().playing()).go("play/corrections")
    gm.tap_repeatedly("Trust of Ana: 2. One more", 5, 200)
    expect(gm.control("Trust of Ana: 7. One more")).to_be_visible()


def test_back_closes_a_rule_and_then_leaves_the_game(phone):
    gm = phone(Table().playing()).plan().tap("Rules: rolling")
    gm.page.go_back()
    expect(gm.page.locator("dialog")).to_be_hidden()
    gm.sees("Roll 1 die").tap("Rules: rolling").page.keyboard.press("Escape")
    gm.page.go_back()
    expect(gm.page.locator(".passage:visible")).to_have_id("start")
