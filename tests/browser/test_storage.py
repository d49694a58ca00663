import pytest
from playwright.sync_api import expect

from capers.session.saves import save
from support.games import THREE, Table
from support.gm import PREFIX
from support.storage import BLOCKED, FILL_UP

DEAF = "addEventListener('storage', event => event.stopImmediatePropagation(), true)"


def test_with_storage_blocked_a_whole_game_plays_and_can_be_exported(visit):
    gm = visit(script=BLOCKED)
    gm.go("play").sees("Not saving").start().real_cards(THREE).steal()
    gm.accuse_round().reveal_all()
    assert save.read(gm.sees("blocking storage").download().decode()).history.state["revealed"] == [
        0,
        1,
        2,
    ]
    gm.tap("Play again").go("games")
    expect(gm.control("Resume")).to_have_count(2)


def test_with_storage_full_play_goes_on_and_saving_resumes_by_itself(gm):
    gm.resume(Table().playing()).page.evaluate(FILL_UP)
    before = gm.actions_saved()
    gm.roll(1).roll(0).sees("storage is full")
    assert gm.actions_saved() == before
    gm.page.evaluate("localStorage.removeItem('other:0')")
    expect(gm.page.locator("#notice")).to_be_empty()
    assert gm.actions_saved() == before + 2


def test_garbage_is_still_collected_after_a_failed_save(gm):
    gm.resume(Table().playing()).page.evaluate(FILL_UP)
    gm.roll(1).sees("Not saving")
    sizes = gm.page.evaluate(
        """() => [200, 600].map(taps => {
            const ana = () => document.querySelector("[data-move=roller]");
            for (let tap = 0; tap < taps; tap++) ana().click();
            return Module.HEAPU8.length;
        })"""
    )
    assert sizes[0] == sizes[1]


def test_other_apps_keys_are_never_read_changed_or_cleared(visit):
    gm = visit(
        script="""localStorage.other = "theirs";
        window.touched = [];
        for (const name of ["getItem", "setItem", "removeItem", "clear"]) {
            const real = Storage.prototype[name];
            Storage.prototype[name] = function (key, value) {
                touched.push(String(key));
                return real.call(this, key, value);
            };
        }"""
    )
    gm.start().go("games").tap("Delete", "Delete").sees("Deleted")
    assert all(key.startswith(PREFIX) for key in gm.page.evaluate("touched"))
    assert gm.page.evaluate("localStorage.other") == "theirs"


def two_tabs(visit, offline, script=""):
    first = visit(script=script).resume(Table().playing())
    return first, visit(offline + "#play", first.page.context)


def test_a_second_tab_follows_the_first(visit, offline):
    first, second = two_tabs(visit, offline)
    first.roll(1, aid=[1])
    second.sees("Ana succeeds").roll(0, seat=2, hinder=[0])
    assert first.sees("Cy fails").trust() == [2, 1, 2]


def test_a_stale_tab_catches_up_before_it_acts(visit, offline):
    first, second = two_tabs(visit, offline, DEAF)
    first.roll(1, aid=[1])
    saved = first.stored()
    expect(second.plan(2).alert).to_contain_text("another tab")
    assert (second.trust(), second.stored()) == ([3, 1, 2], saved)
    assert second.plan(2).tap("Roll 1").actions_saved() == 6


def test_a_game_left_unsaved_never_overwrites_what_another_tab_saved_since(gm):
    gm.resume(Table().playing()).page.evaluate(FILL_UP)
    gm.roll(1).sees("Not saving").go("play/new").type("Players", "A, B, C").tap("Start game")
    theirs = Table().playing().roll(0, seat=1).text()
    gm.page.evaluate(
        "([key, text]) => { localStorage.removeItem('other:0'); localStorage.setItem(key, text) }",
        [PREFIX + "game:a1", theirs],
    )
    expect(gm.page.locator("#notice")).to_be_empty()
    stored = gm.stored()
    assert stored.pop(PREFIX + "game:a1") == theirs
    assert sorted('"rolled"' in text for text in stored.values()) == [False, True]


def test_a_game_damaged_while_it_is_open_carries_on_as_a_copy(gm):
    gm.resume(Table().playing()).shelve("{oops").tap("Next scene", "Next scene")
    gm.sees("Getting in")
    stored = gm.stored()
    assert stored.pop(PREFIX + "game:a1") == "{oops"
    assert "scene_set" in stored.popitem()[1]


@pytest.mark.parametrize(
    ("spoil", "case"),
    [
        (lambda text: text[:400], "A damaged game"),
        (lambda text: "x" * 1_300_000, "A damaged game"),
        (lambda text: text.replace('"version":3', '"version":4'), "A game from a newer release"),
    ],
)
def test_an_unreadable_game_is_left_untouched_and_others_open(gm, spoil, case):
    good = Table().playing().text()
    gm.shelve(good, "good").shelve(spoil(good), "bad").reload().go("play")
    expect(gm.alert).to_contain_text("cannot be opened")
    assert gm.go("games").sees(case).download("Export: " + case).decode() == spoil(good)
    gm.tap("Resume").roll()
    assert gm.stored()[PREFIX + "game:bad"] == spoil(good)


@pytest.mark.parametrize(
    "sabotage",
    [
        "from capers.session.commands import play\nplay.streak_after = None",
        "from capers.ui.play import stage\nstage.rolled_dice = None",
    ],
    ids=["in a command", "in a screen"],
)
def test_when_our_code_raises_the_save_is_intact_and_can_be_exported(gm, errors, sabotage):
    gm.resume(Table().playing()).plan()
    assert gm.python(sabotage + "\nresult = 'done'") == "done"
    gm.tap("Roll 1").sees("Something broke")
    assert "TypeError" in errors.pop()
    assert [gm.download("Export this game").decode()] == list(gm.stored().values())
    with gm.page.expect_navigation():
        gm.tap("Reload")
    gm.ready().sees("Who rolls?")


def test_a_file_that_firefox_keeps_by_its_path_says_so(visit):
    visit(user_agent="Mozilla/5.0 Firefox/153.0").go("play").sees("if you move or rename it")


def test_two_tabs_that_roll_in_the_same_instant_lose_neither_roll(visit, offline):
    first, second = two_tabs(visit, offline)
    tabs = (first.plan(0), second.sees("Roll 1"))
    moment = first.page.evaluate("Date.now() + 1000")
    for tab in tabs:
        tab.page.evaluate(
            """moment => setTimeout(() => {
                while (Date.now() < moment);
                document.querySelector(".throw")?.click();
                window.pressed = true;
            }, moment - Date.now() - 100)""",
            moment,
        )
    for tab in tabs:
        tab.page.wait_for_function("() => window.pressed")
    # Nothing says when each has heard the last of the other.
    first.page.wait_for_timeout(2000)
    # Unless the slower tab heard in time, and so made no roll, each has a game of its own.
    games = [save.read(text) for text in first.stored().values()]
    assert [game.history.state["rolls"] for game in games] in ([1], [1, 1])
    for tab in tabs:
        expect(tab.main.locator(".result h2")).to_contain_text("Ana")


def test_storage_that_another_tab_clears_is_saved_again_at_once(visit, offline):
    first, second = two_tabs(visit, offline)
    second.go("start").page.evaluate("localStorage.clear()")
    first.page.wait_for_function("() => localStorage.length")
    first.reload().sees("Who rolls?")
