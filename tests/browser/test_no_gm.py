"""Whole games that the page runs, with each new kind of screen inspected on the way."""

from playwright.sync_api import expect

from capers.session.saves import save
from support.gm import KeyboardGm
from support.inspector import LAPTOP, inspect_new_screens

SMALL_PHONE = {"width": 375, "height": 553}


def saved_state(gm):
    (text,) = gm.stored().values()
    return save.read(text).history.state


def test_a_game_alone_starts_in_six_taps_and_plays_to_its_end(visit):
    gm = visit(viewport=SMALL_PHONE)
    seen, problems = inspect_new_screens(gm, SMALL_PHONE)
    gm.tap("Play alone")
    for _ in range(5):
        expect(gm.live.get_by_role("textbox")).to_have_count(0)
        if not gm.live.locator("[data-scene]").count():
            gm.onward()
    expect(gm.live.locator("[data-scene]")).to_be_in_viewport()
    gm.tap("Evidence", "Back to the game").to_the_end()
    assert len(seen) > 12
    assert problems == []

    state = saved_state(gm)
    assert state["is_closed"] and state["rolls"] >= 3
    assert [bool(player["stand_in"]) for player in state["players"]].count(True) == 3
    gm.after_step = lambda: None
    expect(gm.reload().live.locator(".belief")).to_have_count(3)
    gm.sees("Play with friends").tap("Another heist").onward()
    assert len(gm.stored()) == 2


def test_two_people_and_two_stand_ins_play_with_no_gm_by_keyboard_alone(visit):
    gm = visit(driver=KeyboardGm, viewport=LAPTOP, color_scheme="dark")
    seen, problems = inspect_new_screens(gm, LAPTOP)
    gm.tap("Start playing").type("Players", "Ana, Bo").tick(gm.main.get_by_label("No GM"))
    gm.tap("Start game")
    while not gm.control("Short").count():
        gm.onward()
    gm.tap("Short").to_the_end()
    assert len(seen) > 20
    assert problems == []

    state = saved_state(gm)
    assert state["is_closed"] and not state["has_gm"] and len(state["players"]) == 4
    expect(gm.control("Secrets")).to_have_count(0)
