"""What only a real browser can show of the story's staging: fit, motion and sound."""

import re

import pytest
from playwright.sync_api import expect

from capers.content import built_in
from capers.session.commands import play
from capers.session.story import director
from support.games import HEIST, NAMES, Table, line
from support.onward import RUSH

PHONE = {"width": 390, "height": 664}
SMALL_PHONE = {"width": 375, "height": 553}
TV = {"width": 1280, "height": 720}
SCENES = [s for name in built_in.chapter_files() for s in built_in.chapter(name).get("scenes", [])]
LONGEST = max(SCENES, key=lambda scene: len(scene["text"]))["id"]
# Whether each element is wholly in the window, with nothing over its corners.
UNCOVERED = """parts => parts.every(part => {
    const {left, right, top, bottom} = part.getBoundingClientRect();
    return [[left + 8, top + 8], [right - 8, bottom - 8]]
        .every(([x, y]) => part.contains(document.elementFromPoint(x, y)));
})"""
# The grab may have three paragraphs. Those come first, and the crew once a way is chosen.
OUT_OF_VIEW = f"""() => {{
    const story = ".obstacle:not(.played), .outcome", crew = ".crew button";
    const isLong = document.querySelector(".long .caption")?.textContent.includes("The grab");
    const hasWay = document.querySelector("[data-way][aria-pressed=true]");
    const wanted = isLong ? hasWay ? crew : story : [story, crew];
    const parts = document.querySelectorAll(`.tracker :is(${{wanted}}, [data-way], .dock .main)`);
    return ({UNCOVERED})([...parts]) ? [] : [document.querySelector(".story").innerText];
}}"""
CUT_OFF = """() => [...document.querySelectorAll(".board :is(h1, h2, p, li, b, small)")]
    .filter(part => {
        const [own, frame] = [part, part.closest("[data-fit]")].map(e => e.getBoundingClientRect());
        return own.bottom > Math.min(frame.bottom, innerHeight) + 2 || own.right > frame.right + 2;
    }).map(part => part.textContent)"""


def test_five_players_play_a_scene_on_a_phone_without_scrolling(visit):
    gm = visit(viewport=PHONE).resume(Table(NAMES[:5]).playing().obstacle(LONGEST))
    # Once it has an outcome, the scene stays for screen readers only.
    parts = gm.main.locator(
        ":not(.played) > [data-scene], .meter, .crew .who, .crew .chip, .outcome, .dock .main"
    )

    def all_in_view():
        expect(gm.page.locator(".shield")).to_have_count(0)
        assert parts.evaluate_all(UNCOVERED)
        assert gm.page.evaluate("scrollY") < 8
        frame = gm.main.locator(".backdrop").bounding_box()
        picture = gm.main.locator("[data-picture]").bounding_box()
        assert picture["y"] <= frame["y"] <= picture["y"] + picture["height"] - frame["height"]

    gm.after_step = all_in_view
    all_in_view()
    gm.plan(aid=[1], hinder=[2]).tap(re.compile(r"^Roll \d"))


@pytest.mark.parametrize("seed", range(2))
def test_five_players_play_a_whole_story_on_a_phone_without_scrolling(visit, seed):
    gm = visit(viewport=PHONE).resume(Table(NAMES[:5], seed=seed).playing())
    assert gm.page.evaluate(f"({RUSH})({OUT_OF_VIEW})") == []


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_roll_moves_for_about_a_second_takes_no_tap_and_has_a_still_form(visit, motion):
    gm = visit(reduced_motion=motion).resume(Table().playing().fail(2).next_scene())
    assert gm.page.evaluate("document.getAnimations().length") == 0
    gm.page.evaluate(
        """addEventListener("animationstart", () => (window.played = document.getAnimations().map(
            a => [a.animationName, a.effect.getComputedTiming().endTime])), {once: true})"""
    )
    gm.roll(0, aid=[1], hinder=[2]).sees("Escalation!")
    if motion == "no-preference":
        gm.page.wait_for_function("() => window.played")
    played = dict(gm.page.evaluate("window.played ?? []"))
    wanted = {"tumble", "to-roller", "to-gm", "stamp", "alarm"}
    assert wanted & set(played) == (set() if motion == "reduce" else wanted)
    assert max(played.values(), default=0) <= 1300
    assert gm.main.locator(".stamp, .flight").evaluate_all(
        "parts => parts.every(part => getComputedStyle(part).pointerEvents === 'none')"
    )


def test_sound_and_vibration_are_made_once_they_are_switched_on(visit):
    gm = visit(
        script="""window.made = [];
        navigator.vibrate = () => made.push("buzz");
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (at) {
            made.push("tone");
            start.call(this, at);
        };"""
    )
    assert gm.resume(Table().playing()).roll(1).page.evaluate("made") == []
    gm.go("play/story").tap("Sound", "Vibration").reload().go("play").roll(1)
    assert set(gm.page.evaluate("made")) == {"tone", "buzz"}


def test_the_table_screen_cuts_nothing_off_with_text_at_its_limits(gm):
    words = "Wide WAVES of words " * 15
    heist = {key: line(own=words[:199] + "W") for key in HEIST}
    table = Table([(name + words)[:39] + "W" for name in NAMES], heist).playing()
    table.do(director.tell_twist).write(words, 2).fail(3)
    table.do(play.learn, ["M" * 40] * 6).fail(3)
    with gm.resume(table).page.expect_popup() as popup:
        gm.tap("More", "Open table screen", "Back to the game")
    board = popup.value
    board.set_viewport_size(TV)

    def shows_all_of(text):
        expect(board.locator(".board")).to_contain_text(text)
        board.wait_for_function(f"() => !({CUT_OFF})().length")

    shows_all_of("Escalation!")
    gm.plan(aid=[1, 2, 3], hinder=[4, 5])
    shows_all_of("Hinder −1")
    everyone = {seat: [(seat + n) % 6 for n in (1, 2, 3)] for seat in range(6)}
    gm.resume(table.do(play.steal).accused(everyone).revealed())
    shows_all_of("Multihat")


def test_a_small_phone_shows_the_next_step_and_every_suspect_without_a_scroll(visit):
    table = Table(NAMES).playing().obstacle(LONGEST).next_scene().fail(3)
    gm = visit(viewport=SMALL_PHONE).resume(table)
    assert gm.control("Learn new adjectives").evaluate_all(UNCOVERED)
    gm.resume(table.do(play.steal)).tap("Pass round", "I’m Ana")
    expect(gm.page.locator(".shield")).to_have_count(0)
    suspects = gm.main.locator(".choice")
    assert suspects.count() == 5 and suspects.evaluate_all(UNCOVERED)
