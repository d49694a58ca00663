"""What shows after interruptions and second thoughts."""

import pytest

from capers.session.commands import corrections, ending, play
from capers.session.phases import PHASES
from capers.session.story import director
from capers.session.views import table_view
from capers.web.table.panels import PANELS, panel_for
from support.games import NAMES, Table, alone, whole_game
from support.tab import tab_with


def test_every_phase_has_a_screen_and_every_row_of_the_table_can_show():
    shown = set()
    accusing = Table().playing().do(play.steal).move("argue").do(ending.accuse, 0, [])
    for table in (whole_game(), accusing, alone().to_the_end()):
        for done in range(table.history.done, 0, -1):
            table.history.rewind(done)
            view = table_view(table.state)
            assert panel_for(view, "")
            shown |= {panel_for(view, row.name, number) for row in PANELS for number in (-1, 0)}
    assert shown - {None} == set(PANELS)
    assert {phase for row in PANELS for phase in row.phases} == set(PHASES)


def test_more_lists_only_what_the_phase_allows():
    tab = tab_with(Table(), "play/more").lacks("Look at a card").lacks("The Lemon is stolen")
    tab.tap("Corrections").sees("Edit characters").lacks("Streak")
    tab_with(Table().playing(), "play/more").sees("Look at a card").sees("Corrections")


def test_more_has_a_dozen_controls_at_most():
    tab = tab_with(Table(NAMES).playing(), "play/more")
    assert len([node for node in tab.region().walk() if node.tag in ("a", "button")]) <= 12


def test_stealing_asks_first_and_the_ending_shows_every_time():
    tab = tab_with(Table().playing()).tap("More", "The Lemon is stolen", "Cancel")
    assert tab.state["phase"] == "play"
    tab.tap("The Lemon is stolen", "The Lemon is stolen", "Pass round").sees("Pass to Ana")
    assert tab.tap("Undo").browser.address() == "play"
    tab.go("play/story").tap("Plain tracker").go("play").roll(1, "Ana", "Grab").sees(
        "The Awesome Lemon is stolen!"
    )


def test_a_buy_off_replaces_the_news_of_the_escalation():
    table = Table().playing().fail(3)
    tab_with(table).sees("Escalation!")
    tab = tab_with(table.do(play.buy_off, [2, 1, 0])).lacks("Escalation!")
    tab.sees("Ana paid 2 tokens and Bo paid 1 token, and Escalation fell to 0.")


def test_the_ending_says_what_brought_it():
    def down_to_three():
        return Table().playing().roll(0, hinder=[1, 2]).roll(0, hinder=[1]).roll(0, seat=1, aid=[2])

    tab_with(down_to_three().do(play.buy_off, [2, 1, 0])).sees("Ana paid 2").lacks("fails")
    tab_with(down_to_three().do(corrections.correct_count, "escalation", 0, 2)).sees(
        "corrected a count"
    ).lacks("fails")
    tab_with(Table().playing().roll(0, grab=True).do(play.steal)).lacks("fails")
    tab_with(Table().playing().roll(1, seat=1, grab=True)).sees("Bo succeeds")


@pytest.mark.parametrize(
    "steps", [["Ana", "Rules: rolling"], ["More", "The Lemon is stolen"], ["Secrets", "I’m the GM"]]
)
def test_back_closes_what_is_over_the_game_and_goes_no_further(steps):
    tab = tab_with(Table().playing(), "start").go("play").tap(*steps)
    address = tab.browser.address()
    tab.back().lacks("Ana: Traitor")
    assert (tab.browser.address(), tab.markup("dialog")) == (address, "")
    assert tab.state["phase"] == "play"


def test_a_rule_that_was_closed_by_its_button_costs_no_extra_back():
    tab = tab_with(Table().playing(), "start").go("play").tap("Streak", "Back to the game")
    assert tab.back().browser.address() == "start"


def test_a_late_detective_is_asked_and_so_is_everyone_else():
    table = Table().playing(["traitor", "straight_laced", "friend_of_all"]).do(play.steal)
    tab = tab_with(table.accused({2: [0]}), "play/cards").tap("I’m the GM").type("Bo", "detective")
    tab.tap("Save the cards").sees("The cards were corrected").lacks("Reveal")
    tab.tap("Pass round", "I’m Ana", "Accuse nobody", "I’m Bo").tick("Ana")
    tab.tap("Accuse Ana", "I’m Cy", "Accuse Ana", "Reveal")
    assert tab.state["verdicts"][1]["won"]


def test_correcting_a_card_to_traitor_reminds_the_gm_of_the_twist():
    tab = tab_with(Table(NAMES[:4]).playing(), "play/cards").tap("I’m the GM").lacks("the twist")
    tab.type("Ana", "detective").type("Bo", "traitor").sees("Bo becomes a Traitor")
    tab.lacks("Dee becomes").tap("Save the cards").sees("Show any new Traitor the twist")
    tab.tap("Look at a card", "Bo", "I’m Bo").sees("poison gas")


def test_a_twist_that_is_changed_is_secret_again_and_the_log_keeps_what_was_said():
    tab = tab_with(Table().playing().do(director.tell_twist), "play/heist")
    tab.tap("Show twist", "Change twist").type("entry0", "orphanage").tap("Use this")
    tab.go("play/more").lacks("orphanage").go("play/log").sees("poison gas").lacks("orphanage")
    tab.tap("Secrets", "I’m the GM", "Tell the table", "Tell them").sees("ORPHANAGE")


def test_using_an_obstacle_from_secrets_shows_it():
    tab = tab_with(Table().playing()).tap("Secrets", "I’m the GM", "Use").sees("A canary")
    assert tab.lacks("poison gas").browser.address() == "play"


def test_each_screen_of_a_players_turn_is_held_against_a_second_tap():
    tab = tab_with(Table().filled())
    for step in ("Deal the cards", "I’m Ana", None, "Keep it", "Cover and pass on"):
        assert tab.tap(step or tab.controls()[0]).browser.is_held, step


def test_undo_names_everyone_whom_it_touches():
    toast = tab_with(Table().filled()).tap("Undo").region("toast").text
    assert toast == "Undone: The characters of Ana, Bo and Cy were saved."
