"""Between them: every crew size, every ending, and every Win Condition won and lost."""

import re

from playwright.sync_api import expect

from support.games import NAMES, SIX
from support.gm import KeyboardGm


def test_three_players_steal_the_lemon(gm):
    gm.start().real_cards(["traitor", "detective", "friend_of_all"])
    gm.roll(1, seat=2, aid=[0, 1])
    assert gm.trust() == [1, 1, 4]
    gm.grab().heading("The Awesome Lemon is stolen")
    assert gm.accuse_round({1: [0]}).reveal_all() == [
        "Lost: the crew stole the Lemon in spite of you.",
        "Won: the Lemon was stolen, and you unmasked Ana.",
        "Won: the Lemon was stolen, and everyone aided you.",
    ]
    gm.epilogues().tap("Play again").heading("Make characters").sees("Cy").tap("Deal the cards")
    assert len(gm.stored()) == 2


def test_four_players_run_out_of_trust_by_keyboard_alone(visit):
    gm = visit(driver=KeyboardGm)
    gm.names = NAMES[:4]
    gm.tap("Start playing").type("Players", "Ana, Bo, Cy, Dee")
    gm.tap("Start game", "Fill in everyone", "Deal the cards", "I’m Ana")
    gm.tap(gm.main.locator(".options button").first, "Cover and pass on")
    gm.tap("Undo", "Undo", "Undo", "Undo", "Undo", "Undo")
    gm.real_cards(["traitor", "traitor", "detective", "straight_laced"])
    gm.roll(0, hinder=[1, 2, 3]).roll(0, hinder=[1, 2, 3]).roll(1, seat=1, aid=[0])
    gm.roll(0, seat=2, hinder=[0]).plan(hinder=[1]).sees("last Trust Token")
    gm.tap("0 successes", "Spend it").heading("No Trust is left")
    assert gm.accuse_round({2: [0, 3], 3: [1]}).reveal_all() == [
        "Lost: Cy named you.",
        "Won: the heist failed, and no Detective named you.",
        "Lost: the Lemon was not stolen.",
        "Lost: the Lemon was not stolen.",
    ]


def test_five_players_escalate_three_times(gm):
    gm.start(NAMES[:5], "every failure from the third")
    gm.real_cards(["detective+nihilist", "nihilist", "friend_of_all", "detective", "traitor"])
    gm.roll(0).roll(0, seat=1).roll(0, seat=2)
    gm.tap("Learn new adjectives").type(re.compile("^Bo "), "Wary").tap(
        "Fill blanks", "Learn"
    ).plan(1).sees("Wary").tap("Bo")
    gm.tap("Buy off", "Ana pays: 0. One more", "Ana pays: 1. One more", "Cy pays: 0. One more")
    assert gm.tap("Remove one").trust() == [0, 2, 1, 2, 2]
    gm.tap("Said the word", "Said it: Ana", "Back to the game")
    gm.roll(0).roll(0, seat=1).roll(0, seat=2).heading("Three Escalation Tokens")
    assert gm.accuse_round({0: [4]}).reveal_all() == [
        "Lost as Detective: the Lemon was not stolen. "
        "Lost as Capybara Nihilist: you said the word.",
        "Won: you never said the word.",
        "Lost: the Lemon was not stolen.",
        "Lost: the Lemon was not stolen.",
        "Lost: Ana named you.",
    ]


def test_six_players_pass_the_phone_and_roll_on_screen(gm):
    assert len(gm.start(NAMES).pass_round()) == 6
    gm.tap("Secrets", "I’m the GM", "Correct the cards", "I’m the GM")
    for seat, hand in enumerate(SIX):
        gm.choose(gm.main.locator("select").nth(seat), hand)
    gm.tap("Save the cards").roll(seat=2, aid=[0, 3, 4, 5])
    expect(gm.main.locator(".result .die")).to_have_count(5)
    gm.tap("Said the word", "Said it: Dee", "Back to the game").steal()
    assert gm.accuse_round({1: [0]}).reveal_all() == [
        "Lost: the crew stole the Lemon in spite of you.",
        "Lost: you failed to name Eli.",
        "Lost: Bo never aided you.",
        "Lost: you said the word.",
        "Lost as Traitor: the crew stole the Lemon in spite of you. "
        "Won as Capybara Nihilist: you never said the word.",
        "Won: the Lemon was stolen.",
    ]
    gm.tap("Recap").sees("Eli and Fitz win!").sees("Eli lost as Traitor. Eli won as Capybara Nihil")
    # Bo has a motive only if the deal happened to give Bo this card.
    gm.sees(re.compile(r"Bo lost as Detective\. (Motive: “.*” )?Accused Ana\."))
