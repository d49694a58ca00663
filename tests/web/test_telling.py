"""The story as the GM meets it on screen."""

import json
import re

import pytest

from capers.session.commands import crew, deal, play
from capers.session.story import director
from capers.session.views import table_view
from capers.ui import opening
from capers.web.keeping.storage import PREFIX
from support.games import DECOY, NAMES, SIX, Table, whole_game
from support.packs import HEAD
from support.tab import Tab, tab_with

PULL = {"text": "Pull", "needed": 2, "failure": "It tags along.", "failure_leaves": "mummy"}
MUMMY = HEAD | {
    "threads": [{"id": "mummy", "text": "A fond mummy"}],
    "scenes": [{"text": "A mummy.", "act": "in", "ways": ["Talk", PULL]}],
}


def scene(tab):
    return "".join(node.text for node in tab.nodes() if node.has("data-scene"))


def listening(tab):
    cues = []
    tab.browser.play_sound = lambda name, sound, vibration: cues.append(name)
    return cues


def dealt_to_all(**house_rules):
    table = Table(**house_rules).dealt()
    for seat in table.seats:
        table.do(deal.make_pick, seat, 0).do(deal.pass_on, seat)
    return table


def test_the_opening_is_six_short_cards_that_survive_a_reload_and_can_be_skipped():
    tab, read = tab_with(dealt_to_all()), []
    for number in range(len(opening.CARDS)):
        assert tab.reload().control("Begin the story")
        read += [node.text for node in tab.nodes() if node.has_class("words")]
        if number < opening.LAST:
            tab.tap("Next card")
    words = " ".join(read)
    assert len(read) == 6 and len(words.split()) <= 250
    for topic in (
        "steal the Awesome Lemon",
        "water park",
        "4, 5 or 6",
        "Trust",
        "Traitor",
        "fails",
    ):
        assert topic in words
    assert tab.tap("Begin the story").state["phase"] == "play"


def test_the_same_cards_teach_with_no_game_and_a_die_to_try():
    tab = Tab(address="play/minute").tap("Next card", "Next card", "Try a roll")
    assert re.search(r"\d success", tab.text)
    tab.tap("Next card", "Next card", "Next card", "Start playing").sees("Gather the crew")


def test_a_rule_is_explained_the_first_time_only():
    tab = tab_with(Table().playing()).tap("Next scene", "Ana", "Hinder: Bo")
    tab.sees("Hindering takes a die away").tap("Real dice", "0 success").sees("Three failures in")
    tab.tap("Ana", "Hinder: Cy").lacks("Hindering takes").tap("0 success").lacks("Three failures")


def test_a_scene_sets_the_difficulty_stays_in_view_and_gives_its_outcome():
    tab = tab_with(Table(pack=MUMMY).playing().next_scene()).tap("Pull", "Ana").reload()
    assert tab.is_pressed("Need 2") and tab.is_pressed("Pull") and scene(tab) == "A mummy."
    tab.tap("Real dice", "0 success").reload().sees("It tags along.")
    assert [node.text for node in tab.nodes() if node.has("data-thread")] == ["A fond mummy"]
    tab.tap("Undo").lacks("It tags along.").lacks("A fond mummy")


def test_a_usual_roll_is_three_taps():
    tab = tab_with(Table(pack=MUMMY).playing().next_scene())
    assert [node.name[:4] for node in tab.nodes() if node.has("data-way")] == [
        "Talk",
        "Pull",
        "Some",
    ]
    assert tab.tap("Talk", "Ana", "Roll").state["rolls"] == 1


def test_the_table_screen_and_the_status_message_show_the_ways_and_the_threads():
    table = Table(pack=MUMMY).playing().next_scene().move("way", 1).fail().next_scene()
    tab = tab_with(table, "play/chat").send("table.asked").tap("Copy the status")
    board = Tab(address="table").send("table.heard", tab.browser.told[-1])
    for words in [
        "A fond mummy",
        *[way["text"] for way in table_view(table.state)["scene"]["ways"]],
    ]:
        assert words in tab.browser.clipboard and words in board.text


def test_the_evidence_is_open_all_game_and_beside_each_accusation():
    def record(tab):
        return [node.text for node in tab.nodes() if node.has("data-evidence")]

    table = Table(pack=MUMMY).playing().next_scene().move("way", 1).roll(0, aid=[1], hinder=[2])
    (facts,) = record(tab_with(table).tap("Evidence"))
    assert all(words in facts for words in ("Pull", "Aided: Ana", "Hindered: Ana"))
    tab = tab_with(table.do(play.steal)).tap("Talk it over")
    assert record(tab) == record(tab.tap("Pass round", "I’m Ana")) == [facts]


def test_grab_stays_out_of_the_way_until_the_story_nears_it():
    tab_with(Table().playing().next_scene()).tap("Ana").lacks("Grab")
    assert not tab_with(Table().playing().next_scene(9)).tap("Ana").is_pressed("Grab")


def test_said_the_word_is_on_the_play_screen_whenever_the_deck_could_hold_a_nihilist():
    tab_with(Table(NAMES[:4]).playing()).lacks("Said the word")
    tab = tab_with(Table(NAMES[:5]).playing()).tap("Said the word", "Said it")
    assert tab.state["players"][0]["said"]


def test_the_opening_teaches_the_house_rules_and_has_a_way_back():
    tab = tab_with(dealt_to_all(aid="spent")).tap(*["Next card"] * 3).sees("Coins")
    spent = tab.text
    assert spent != tab_with(dealt_to_all()).tap(*["Next card"] * 3).text
    tab.tap("Previous card").sees("Write your three adjectives")


@pytest.mark.parametrize(
    ("rule", "taught"),
    [
        ({"aid": "passes"}, "give them one to add a die"),
        ({"aid": "spent"}, "Either way, the token is gone"),
        ({"streak": "restarts"}, "Three failed rolls in a row"),
        ({"streak": "continues"}, "so does each failure after it"),
        ({"buy_off": "three"}, "Three Trust Tokens buy one off"),
        ({"buy_off": "one"}, "One Trust Token buys one off"),
        ({"buy_off": "never"}, "None can be bought off"),
        ({"gm": False}, "we take turns to read"),
    ],
)
def test_the_opening_teaches_each_answer_to_each_house_rule(rule, taught):
    tab = tab_with(dealt_to_all(**rule))
    assert any(taught in tab.go(f"play/opening/{n}").text for n in range(len(opening.CARDS)))


def test_a_gms_lesson_is_learned_as_their_own_words():
    """Even where it is also one of ours, which another language's edition would translate."""
    pack = HEAD | {"scenes": [{"text": "A mummy.", "act": "in", "lesson": "Buoyant"}]}
    tab = tab_with(Table(pack=pack).playing().next_scene().fail(3))
    tab.tap("Learn new", "Buoyant", "Fill blanks", "Learn")
    assert tab.state["players"][0]["sheet"]["adjectives"][-1] == "=Buoyant"


def test_undoing_the_twist_asks_and_its_panel_does_not_open_once_it_is_told():
    tab = tab_with(Table().playing().do(director.tell_twist), "play/twist")
    assert tab.browser.address() == "play"
    assert tab.tap("Undo").sees("Hide the twist again?").state["told"]


def test_the_last_scene_sets_up_the_grab():
    tab = tab_with(Table().playing()).tap("Short", *["Next scene"] * 7).sees("The grab · 6 of 6")
    assert tab.tap("Ana").is_pressed("Grab")
    tab.tap("Need 1", "Real dice", "1 success").sees("The Awesome Lemon is stolen")


def test_the_twist_is_offered_at_the_turn_under_a_cover_and_can_be_held_back():
    tab = tab_with(Table().playing().next_scene(6))
    assert not [control for control in tab.controls() if control.name.startswith("Twist")]
    tab.tap("Next scene").lacks("poison gas").tap("Twist").lacks("poison gas").tap(
        "I’m the GM"
    ).sees("first curl of poison gas")
    assert tab.browser.is_held
    tab.reload().lacks("poison gas").go("play").tap(
        "Twist", "I’m the GM", "Hold it back", "Next scene"
    )
    assert "twist-" not in tab.lacks("poison gas").markup()
    assert (
        "#twist-poison_gas"
        in tab.tap("Twist", "I’m the GM", "Tell the table").sees("first curl").markup()
    )
    assert tab.tap("Next scene").state["scene"]["line"]["ref"].startswith("poison_gas/")


def test_the_gm_types_a_scene_and_a_half_typed_one_survives_a_reload():
    tab = tab_with(Table().playing()).tap("Write").type("scene", "A <goose>").reload()
    assert scene(tab.tap("Set the scene")) == "A <goose>"
    assert scene(tab.tap("Undo")) == ""


def test_one_remembered_switch_gives_the_plain_tracker():
    tab = tab_with(Table().playing().next_scene(5), "play/story").tap("Plain tracker")
    tab.reload().go("play").roll(0).lacks("Next scene").lacks("Twist").lacks("waited longest")
    assert not scene(tab)
    assert scene(tab.tap("Need an obstacle?"))
    assert not scene(tab.roll(1))


def test_the_browser_remembers_what_it_has_shown_even_if_that_is_damaged():
    tab = tab_with(Table().playing())
    tab.profile.local[PREFIX + "scenes-seen"] = '[3, {}, "old"]'
    ref = tab.reload().tap("Next scene").state["scene"]["line"]["ref"]
    seen = json.loads(tab.roll(1).profile.local[PREFIX + "scenes-seen"])
    assert seen[0] == "old" and ref in seen


def test_an_escalation_suggests_adjectives_from_its_failures():
    table = Table().playing().obstacle("water_park/height").roll(0, seat=1).next_scene().fail(2)
    tab = tab_with(table).sees("cello").tap("Learn new", "Buoyant", "Fill blanks")
    assert [tab.value(f"learn{seat}") == "Buoyant" for seat in range(3)] == [False, True, False]
    assert "=" not in "".join(
        p["sheet"]["adjectives"][-1] for p in tab.tap("Learn").state["players"]
    )


def test_the_yellow_button_leads_through_the_epilogues_to_the_last_screen():
    tab = tab_with(dealt_to_all().do(deal.begin).do(play.steal).accused().revealed())
    for name in ("Ana", "Bo", "Cy", "The end"):
        tab.tap(next(control for control in tab.controls() if control.has_class("main")))
        assert [node.text for node in tab.nodes() if node.tag in ("h1", "h2") and name in node.text]
    assert any(node.has("data-finished") for node in tab.nodes())


def recap_of(table):
    return tab_with(table.accused().revealed(), "play/recap")


def test_the_recap_has_what_was_read_out_and_not_what_the_plain_tracker_left_unread():
    recap_of(Table(pack=MUMMY).playing().next_scene().move("way", 1).fail().do(play.steal)).sees(
        "“Pull”"
    ).sees("It tags along.")
    table = Table(pack=MUMMY).playing().next_scene().move("way", 1)
    table.plain = True
    recap_of(table.fail().do(play.steal)).lacks("It tags along.").lacks("“Pull”")


def test_the_recap_keeps_a_buy_off_in_its_place_and_an_untold_location_out_of_its_picture():
    table = Table(heist=DECOY).playing().fail(3).do(play.buy_off, [1, 1, 1]).fail(9)
    tab = recap_of(table)
    assert tab.text.index("buy off") < tab.text.rindex("Ana tried")
    assert "#place-office" not in tab.markup() and "#place-water_park" in tab.markup()


def test_the_recap_tells_the_night_in_order_without_what_was_skipped():
    table = Table(heist=DECOY).playing().write("Skipped.", 1)
    table.write("A moat.", 1).fail(3).do(director.tell_twist).do(play.steal)
    text = tab_with(table.accused().revealed(), "play/recap").text
    story_beats = ["A moat.", "Ana tried", "shark says", "A decoy!", "creepy office", "is stolen!"]
    assert sorted(story_beats, key=text.index) == story_beats
    assert "Skipped." not in text


def test_cards_turn_in_the_order_that_the_gm_taps_after_a_board_of_accusations():
    table = Table(NAMES).playing(SIX).do(play.steal).accused({1: [0, 4]})
    tab = tab_with(table).sees("Accuses Ana and Eli").lacks("Detective")
    tab.tap("Reveal Bo").sees("Bo: Detective").sees("Undecided").lacks("Traitor")
    tab.tap("Reveal Fitz", "Reveal Eli", "Reveal Ana", "Reveal Dee").lacks("Epilogue")
    assert tab.tap("Reveal Cy").sees("win!").sees("Epilogues").state["revealed"][:2] == [1, 5]


def test_sound_is_off_until_asked_for_and_never_marks_a_secret():
    tab = tab_with(Table().playing())
    cues = listening(tab)
    tab.roll(1)
    assert cues == []
    tab.go("play/story").tap("Sound").go("play/look/0").tap("I’m Ana", "Cover my card")
    tab.roll(0).roll(0).roll(0).tap("Secrets", "I’m the GM", "Tell the table", "Tell them")
    tab.tap("More", "The Lemon is stolen", "The Lemon is stolen")
    tab.tap("Pass round", "I’m Ana", "Accuse")
    assert cues == ["won", "lost", "lost", "escalation", "twist", "triumph"]


def down_to(tokens):
    table = Table().playing().roll(0, hinder=[1, 2]).roll(0, hinder=[1, 2])
    table.roll(1, seat=1, aid=[0])
    for giver in [0, 1][: 2 - tokens]:
        table.roll(0, seat=2, hinder=[giver])
    return table


@pytest.mark.parametrize(
    ("table", "stamp"),
    [
        (lambda: Table().playing().fail(3), "Escalation!"),
        (lambda: Table().playing().do(director.tell_twist), "The twist!"),
        (lambda: down_to(1), "The last Trust Token!"),
        (lambda: Table().playing().next_scene(10), "The grab!"),
        (lambda: Table().playing().do(play.steal), "Stolen!"),
        (lambda: Table().playing().fail(9), "Busted!"),
        (lambda: down_to(0), "The crew splits up!"),
    ],
)
def test_each_big_moment_has_its_stamp_on_the_phone_and_on_the_table_screen(table, stamp):
    tab = tab_with(table()).sees(stamp).send("table.asked")
    assert "fresh" not in tab.markup()
    Tab(address="table").send("table.heard", tab.browser.told[-1]).sees(stamp)


def test_the_table_screen_follows_a_roll_as_it_is_planned():
    tab = tab_with(Table().playing()).send("table.asked").tap("Ana", "Aid: Bo", "Hinder: Cy")
    board = Tab(address="table").send("table.heard", tab.browser.told[-1])
    board.sees("Ana rolls 1 die").sees("Aid +1").sees("Hinder −1").sees("50%")
    board.send("table.heard", tab.tap("Ana").browser.told[-1]).lacks("Ana rolls")


@pytest.mark.parametrize(
    "address", ["heistgenerator", "play/recap", "play/poster", "play/minute/1"]
)
def test_the_heist_has_its_picture(address):
    assert "data-picture" in tab_with(whole_game(), address).markup()


def test_the_roll_that_could_lose_the_heist_says_so():
    tab = tab_with(Table().playing().fail(7)).tap("Ana").lacks("heist is lost")
    tab.tap("Real dice", "0 success", "Bo").sees("If this roll fails, the heist is lost")


def test_the_twist_is_urged_at_the_turn_and_before_the_grab_but_not_once_it_is_held_back():
    table = Table().playing().next_scene(7).roll(1).move("next")
    tab = tab_with(table).tap("Ask the first", "Next question", "Next question")
    assert tab.sees("The story turns here").control("Twist").has_class("main")
    tab.tap("Twist", "I’m the GM", "Hold it back").reload().tap("Ana", "Ana").lacks("turns here")
    assert tab.control("Next").has_class("main")
    tab.tap("Next scene").roll(1).lacks("twist.").tap("Next scene").roll(1).sees("last good moment")


def test_play_again_never_repeats_the_twist():
    for seed in range(25):
        tab = tab_with(whole_game(), seed=seed).tap("Play again")
        assert tab.state["heist"]["twist"] != DECOY["twist"]


def test_back_does_not_lead_through_the_opening_again():
    tab = tab_with(dealt_to_all()).tap("Next card", "Next card", "Begin the story")
    tab.back().lacks("Read this out")


def test_the_table_screen_shows_each_opening_card_as_it_is_read_and_then_lets_it_go():
    tab, board = tab_with(dealt_to_all()).send("table.asked"), Tab(address="table")

    def heard():
        return board.send("table.heard", tab.browser.told[-1])

    heard().sees("crew of strangers")
    tab.tap("Next card", "Next card")
    heard().sees("Every 4, 5 or 6").lacks("strangers")
    tab.tap("Begin the story")
    heard().lacks("Every 4, 5 or 6").sees("The plan")
    tab.go("play/opening/99").send("table.asked")
    heard().sees("How to lose")


def test_the_table_screen_asks_each_epilogues_first_question_once_every_card_is_up():
    tab = tab_with(Table().playing().do(play.steal).accused({1: [0]})).send("table.asked")
    board = Tab(address="table")
    board.send("table.heard", tab.tap("Reveal", "Reveal").browser.told[-1]).lacks("in ruins")
    told = tab.tap("Reveal", "Epilogues").browser.told[-1]
    board.send("table.heard", told).sees(table_view(tab.state)["story"]["passage"][0]["text"])


def test_learning_is_the_main_step_after_an_escalation_and_stays_on_offer_if_passed_over():
    tab = tab_with(Table().playing().next_scene().fail(3))
    assert tab.control("Learn new").has_class("main")
    assert not tab.tap("Next scene").control("Learn new").has_class("main")


def test_a_crew_that_runs_out_of_trust_has_a_passage_too_unless_the_tracker_is_plain():
    tab = tab_with(down_to(0))
    (parting,) = [
        each for each in table_view(tab.state)["story"]["passage"] if each["kind"] == "parting"
    ]
    tab.sees(parting["text"]).go("play/story").tap("Plain tracker").go("play").lacks(
        parting["text"]
    )


def test_the_recap_counts_a_run_of_failures():
    table = Table().playing()
    table.plain = True
    table.roll(0, seat=1).fail(4).roll(0, aid=[1]).do(play.steal)
    text = tab_with(table.accused().revealed(), "play/recap").text
    assert re.findall(r"(\w+) tried( \d)?", text) == [
        ("Bo", ""),
        ("Ana", " 4"),
        ("Ana", ""),
    ]


def test_whoever_was_away_is_not_said_to_accuse_nobody():
    table = Table().playing().do(crew.set_away, 2, True).do(play.steal).accused({0: [1], 1: [0]})
    tab_with(table).sees("Away").lacks("Accuses nobody")


def test_holding_the_twist_back_outlasts_a_reload_and_a_tapped_player():
    tab = tab_with(Table().playing().next_scene(7).move("next").move("ask").move("ask").move("ask"))
    assert tab.control("Twist").has_class("main")
    tab.tap("Twist", "I’m the GM", "Hold it back").reload().tap("Ana", "Ana")
    assert tab.control("Next scene").has_class("main")
    assert not tab.control("Twist").has_class("main")


def test_the_recap_keeps_a_buy_off_that_was_made_before_a_scene_was_skipped():
    table = Table().playing().fail(3).write("Skipped.", 1).do(play.buy_off, [1, 1, 1])
    recap_of(table.write("A moat.", 1).do(play.steal)).sees("buy off").lacks("Skipped.")


def test_the_step_to_the_epilogues_is_held_in_view_under_the_last_card():
    tab = tab_with(Table(NAMES).playing().do(play.steal).accused().revealed())
    assert tab.control("Epilogues").parent["class"] == "dock"
