import re

import pytest
from playwright.sync_api import expect

from capers.session.commands import deal, play
from support.games import AWKWARD, NAMES, SIX, Table


def test_a_character_is_made_by_hand_and_a_typo_is_fixed_later(gm):
    gm.go("play").type("Players", "Anna, Bo, Cy").tap("Start game", "Anna")
    for choice in ("Urban", "Sneaky", "Small"):
        gm.main.get_by_label(choice).check()
    expect(gm.main.get_by_label("Adaptive")).to_be_disabled()
    gm.type("Invent a third", "adaptive").tap("Save")
    expect(gm.alert).to_contain_text("on the Urban list")
    expect(gm.main.get_by_label("Invent a third")).to_be_focused()
    gm.type("Invent a third", "Damp").reload().tap("Save").sees("Sneaky, Small, Damp")
    gm.tap("Random character for Bo", "Fill in the rest")
    gm.real_cards(["traitor", "detective", "friend_of_all"])
    gm.tap("More", "Corrections", "Edit characters", "Anna").type("Player’s name", "Ana").tap(
        "Save"
    )
    expect(gm.main.locator(".crew b").first).to_have_text("Ana")


def test_a_huge_paste_is_refused_and_stays(gm):
    gm.go("play").type("Players", "Ana, " * 20_000).tap("Start game")
    expect(gm.alert).to_contain_text("too long")
    assert len(gm.main.get_by_label("Players").input_value()) == 100_000


def test_the_crew_is_shown_as_it_is_typed_and_the_caret_stays_put(gm):
    gm.go("play").type("Players", "1. Ana\n2. Cy")
    gm.page.keyboard.press("ArrowLeft")
    gm.page.keyboard.press("ArrowLeft")
    gm.page.keyboard.type("Bo; ")
    expect(gm.main.locator(".crew-preview li")).to_have_text(["Ana", "Bo", "Cy"])


def test_the_game_takes_the_generators_heist_and_can_change_it(gm):
    gm.go("heistgenerator").tap("Change location").type("Or type", "The moon").tap(
        "Use this", "Play it"
    )
    gm.type("Players", "A,B,C").tap("Start game", "More").sees("The moon")
    gm.tap("Corrections", "Edit the heist", "Change location").type("Or type", "Mars").tap(
        "Use this"
    )
    gm.go("play/more").sees("Mars")
    # Or any player could read this game's twist there.
    expect(gm.go("heistgenerator").live).not_to_contain_text("The moon")


def test_an_ordinary_roll_takes_three_taps(gm):
    gm.resume(Table().playing())
    gm.tap("Bo", gm.main.locator(".adjectives .chip").first, "Roll 2 dice 75% (3 in 4)")
    dice = gm.main.locator(".result .die")
    expect(dice).to_have_count(2)
    for die in dice.all():
        assert re.fullmatch("[456], success|[123], miss", die.get_attribute("aria-label"))
    expect(gm.page.locator("#announcer")).to_contain_text(
        re.compile("Bo (succeeded|failed): .* on 2 dice")
    )


def test_the_pool_and_chance_follow_the_plan_and_illegal_moves_cannot_be_picked(gm):
    gm.resume(Table().playing().roll(0, hinder=[2]).roll(0, hinder=[2])).plan()
    expect(gm.control("Aid: Ana")).to_have_count(0)
    expect(gm.control("Aid: Cy")).to_be_disabled()
    gm.tap("Aid: Bo", "Need 2").sees("Roll 2 dice").sees("25% (1 in 4)")
    gm.tap("Hinder: Bo").sees("Roll 0 dice")
    expect(gm.control("Aid: Bo")).to_have_attribute("aria-pressed", "false")
    gm.tap("Aid: Bo", "Need more", "Need 4").sees("5+").tap("Roll")
    expect(gm.page.locator("#announcer")).to_contain_text(
        "Trust: Ana 3, Bo 1. Escalation rose to 1"
    )


def test_a_plan_outlasts_a_rule_another_page_and_a_reload(gm):
    gm.resume(Table().playing()).plan(1, aid=[2]).tap("Rules: rolling")
    expect(gm.page.locator("dialog")).to_contain_text("one more for each adjective")
    gm.tap("Back to the game")
    expect(gm.control("Rules: rolling")).to_be_focused()
    gm.go("odds").go("play").reload().sees("Roll 2 dice")


def test_undo_takes_back_a_whole_action_and_asks_before_undoing_the_deal(gm):
    gm.resume(Table().playing().fail(2)).roll(0, aid=[1]).sees("Escalation!")
    assert gm.tap("Undo").trust() == [2, 2, 2]
    expect(gm.control("Aid: Bo")).to_have_attribute("aria-pressed", "true")
    expect(gm.main.get_by_label("2 of 3 failures")).to_be_visible()
    assert gm.reload().tap("Redo").trust() == [3, 1, 2]
    gm.resume(Table().dealt()).tap("Undo", "Cancel").heading("Pass to Ana")
    gm.tap("Undo", "Undo").heading("Make characters")


def test_corrections_are_logged_and_a_fatal_one_is_confirmed(gm):
    gm.resume(Table().playing().fail(6)).tap("More", "Corrections", "Trust of Bo: 2. One more")
    gm.tap("Escalation: 2. One more", "Cancel", "Back to the game", "Log")
    expect(gm.main.locator(".log li").first).to_have_text("The GM corrected Bo’s Trust to 3.")


def test_the_secret_panel_has_cards_progress_notes_and_the_twist(gm):
    gm.resume(Table().playing().roll(1, seat=2, aid=[1])).tap("Secrets", "I’m the GM")
    gm.sees("Ana: Traitor").sees("Aided by 1 of 2. Still needs Ana").type(
        "GM notes", "\nBo <3\nlimes"
    )
    gm.reload().tap("I’m the GM")
    expect(gm.main.get_by_label("GM notes")).to_have_value("\nBo <3\nlimes")
    gm.type("GM notes", "🦙" * 10_000)
    # A long text is read after a pause in the typing, or as the page is left.
    assert "🦙" * 10_000 in gm.reload().tap("I’m the GM").stored().popitem()[1]
    gm.type("GM notes", "🦙" * 10_001)
    gm.sees("over the limit of 10,000").tap("Tell the table", "Tell them").sees("poison gas")
    expect(gm.page.locator("#announcer")).to_contain_text("poison gas")
    gm.tap("Go back to it", "I’m the GM")
    expect(gm.main.get_by_label("GM notes")).to_have_value("🦙" * 10_001)


def test_reload_resumes_mid_deal_and_mid_accusation(gm):
    gm.resume(Table().dealt()).tap("I’m Ana", gm.main.locator(".options button").nth(1))
    card = gm.main.locator(".face-up").inner_text()
    gm.reload().heading("Pass to Ana").tap("I’m Ana")
    assert gm.main.locator(".face-up").inner_text() == card
    gm.tap("Cover and pass on").reload().heading("Pass to Bo")
    gm.resume(Table().playing().do(play.steal)).tap("Pass round", "I’m Ana", "Accuse nobody")
    gm.reload().heading("Pass to Bo")


@pytest.mark.parametrize("touch", [False, True])
def test_a_button_tapped_twice_is_one_action(visit, touch):
    gm = visit(has_touch=touch, hurried=False)
    gm.resume(Table().playing().roll(1).roll(1))
    before = gm.actions_saved()

    def twice(name):
        return gm.tap_repeatedly(name, touch=touch).actions_saved() - before

    assert twice("Undo") == -1
    assert twice("Roll 1") == 0
    assert twice("Next scene") == 1
    assert gm.page.url.endswith("#play")


def test_awkward_text_survives_and_keeps_its_neighbours_in_order(gm):
    names = [AWKWARD[1], "عمر", *AWKWARD[3:7]]
    gm.start(names).tap(gm.main.locator(".entry").first)
    gm.type("Invent a third", "</script>\0\u202e").type("Character’s name", AWKWARD[0]).tap("Save")
    gm.real_cards(["traitor", "detective", "nihilist", "traitor", "detective", "friend_of_all"])
    gm.roll(1, seat=2, aid=[0, 1]).reload()
    shown = gm.main.locator(".crew b").all_inner_texts()
    assert [name.strip("\u2068\u2069") for name in shown] == names
    first, second = gm.main.locator(".result p").last.evaluate(
        """(line, names) => names.map(name => {
            const part = [...line.children].find(child => child.textContent === name);
            const {x, y} = part.getBoundingClientRect();
            return [y, x];
        })""",
        names[:2],
    )
    assert first < second
    gm.plan().sees("</script>")
    assert AWKWARD[0] in gm.go("games").download().decode()


def test_the_screen_is_kept_awake_only_during_a_game(visit):
    gm = visit(
        script="""window.held = 0;
        navigator.wakeLock.request = async () => (held++, {release: () => held--});"""
    )
    assert gm.resume(Table().playing()).page.evaluate("held") == 1
    assert gm.go("win").page.evaluate("held") == 0


def test_the_whole_game_fits_a_laptop_without_scrolling(visit):
    gm = visit(viewport={"width": 1280, "height": 720})
    gm.resume(Table(NAMES).playing().fail(3).do(play.learn, ["Wary"] * 6).next_scene()).plan(5)
    assert gm.page.evaluate("scrollY") == 0
    for part in (".meters", ".crew", ".obstacle", ".throw", ".toolbar"):
        expect(gm.main.locator(part)).to_be_in_viewport(ratio=1)


def test_after_real_cards_everyone_reads_a_note_in_the_same_two_taps(gm):
    table = Table(NAMES).filled()
    gm.resume(table.do(deal.enter_cards, SIX, table.chance))
    for hand in SIX:
        note = gm.tap("I’m").main.locator(".face-up").inner_text()
        assert ("poison gas" in note) == ("traitor" in hand)
        gm.tap("Cover and pass on")
    gm.tap("Begin the story").sees("Who rolls?")


def test_focus_outlasts_a_redraw_and_control_enter_takes_the_main_step(gm):
    gm.resume(Table().filled()).page.keyboard.press("Control+Enter")
    expect(gm.control("I’m Ana")).to_be_enabled()
    expect(gm.live.locator("h1")).to_be_focused()


def test_a_wake_lock_that_was_refused_is_asked_for_at_the_next_tap(visit):
    gm = visit(
        script="""window.held = 0;
        navigator.wakeLock.request = async () => {
            if (!window.allowed) throw new DOMException("No tap yet", "NotAllowedError");
            return held++, {release: () => held--};
        };"""
    )
    gm.resume(Table().playing()).page.evaluate("allowed = true")
    assert gm.plan().plan(1).page.evaluate("held") == 1
