"""What is shown late in a game is what happened, and not what today's state suggests."""

import json

import pytest

from capers.content.books import note_text
from capers.session.commands import crew, deal, ending, play, setup
from capers.web.keeping.storage import PREFIX
from support.games import HEIST, NAMES, SIX, THREE, Table, line
from support.tab import tab_with

SITE = "http://127.0.0.1/capers/"


def with_real_cards():
    table = Table().filled()
    return tab_with(table.do(deal.enter_cards, THREE, table.chance))


def secrets_quoted(tab):
    """For each player, the secret that their epilogue asks about: "note", "twist" or ""."""
    table = Table()
    table.history = table.game.history = tab.history
    last, quoted = tab_with(table.do(play.steal).accused().revealed()), []
    for note in table.each("note"):
        text = last.tap("Next epilogue" if quoted else "Epilogues").text
        quoted.append("note" if note_text(note) in text else "twist" * ("knew the twist" in text))
    return quoted


def test_skipping_the_notes_leads_to_the_opening_and_no_epilogue_quotes_them():
    tab = with_real_cards().tap("Skip the notes").sees("steal the Awesome Lemon")
    assert secrets_quoted(tab.tap("Begin the story")) == ["", "", ""]


def test_a_secret_counts_as_seen_at_the_deal_or_at_a_later_look():
    tab = with_real_cards().tap("I’m Ana", "Cover and pass on", "Skip the notes", "Begin")
    tab.go("play/look/2").tap("I’m Cy", "Cover my card")
    assert secrets_quoted(tab) == ["twist", "", "note"]


def entering():
    table = Table(NAMES[:4]).playing(["traitor", "detective", "straight_laced", "friend_of_all"])
    return tab_with(table.do(play.steal), "play/accusations").tap("I’m the GM")


def tick(tab, seat, value):
    return tab.tick(
        next(f for f in tab.fields() if (f["name"], f["value"]) == (f"by{seat}", value))
    )


def test_blank_accusations_keep_all_private_until_each_card_turns():
    tab = tick(entering(), 1, "0").tap("Save the accusations").lacks("Accuses")
    tab.tap("Reveal Cy", "Reveal Ana").lacks("Accuses").tap("Reveal Bo").sees("Accuses Ana")
    tab.tap("Reveal Dee").lacks("Accuses nobody")
    assert tab.state["verdicts"][1]["won"]


def test_accusations_are_public_once_the_gm_has_an_answer_from_everyone():
    tab = tick(entering(), 1, "0")
    for seat in (0, 2, 3):
        tick(tab, seat, "nobody")
    assert tab.tap("Save the accusations").sees("Accuses Ana").text.count("Accuses nobody") == 3


def friend_aided_by_all_but_dee():
    table = Table(NAMES[:4]).playing(["friend_of_all", "detective", "traitor", "straight_laced"])
    return table.roll(1, aid=[1, 2])


def test_a_friend_of_all_needs_the_aid_of_whoever_was_there_when_the_heist_ended():
    back = friend_aided_by_all_but_dee().do(crew.set_away, 3, True).do(play.steal)
    back.do(crew.set_away, 3, False)
    tab_with(back.accused()).tap("Reveal Ana").sees("Won: the Lemon was stolen, and everyone aided")
    gone = friend_aided_by_all_but_dee().do(play.steal).do(crew.set_away, 3, True)
    tab_with(gone.accused()).tap("Reveal Ana").sees("Lost: Dee never aided you")


def test_entering_the_accusations_keeps_that_of_a_detective_who_has_gone_home():
    table = friend_aided_by_all_but_dee().do(play.steal).do(ending.accuse, 1, [2])
    tab = tab_with(table.do(crew.set_away, 1, True), "play/accusations").tap("I’m the GM")
    tab.tap("Save the accusations", *["Reveal"] * 4).sees("you unmasked Cy")


def copied(tab):
    tab.go("play/messages").tap("I’m the GM")
    return [node.name.endswith("(copied)") for node in tab.controls() if "private mes" in node.name]


def test_copied_is_forgotten_when_the_messages_change():
    tab = tab_with(Table().dealt(), "play/messages").tap("I’m the GM", "Copy the private")
    assert copied(tab.reload()) == [True, False, False]
    tab.go("play").tap("Undo", "Undo", "Deal the cards")
    assert copied(tab) == [False] * 3
    tab = tab_with(Table().playing(), "play/messages").tap("I’m the GM", "Copy the private")
    tab.go("play/cards").tap("I’m the GM").type("Ana", "straight_laced").tap("Save the cards")
    assert copied(tab) == [False] * 3


def multihat_first(heist=HEIST):
    table = Table(NAMES, heist).filled()
    cards = ["multihat", *[hand for hand in SIX if "+" not in hand]]
    table.history.record([deal.deal_cards(table.state, table.chance)[0] | {"cards": cards}])
    return tab_with(table, "play/messages")


def test_a_multihats_message_says_how_each_pair_wins_and_is_due_again_with_the_twist():
    tab = multihat_first().tap("I’m the GM", "Copy the private message for Ana")
    for goal in ("every other player has aided you", "Lemon is stolen and you name", "heist fails"):
        assert goal in tab.browser.clipboard
    assert copied(tab.tap("Ana picked 2"))[0]
    assert not copied(tab.tap("Ana picked 3"))[0]


def test_every_players_message_comes_in_as_many_parts_as_a_traitors():
    long = {key: line(own="*" * 200) for key in HEIST}
    table = Table(NAMES).playing(SIX).do(setup.change_heist, long)
    tab, dialogs = tab_with(table, "play/messages"), set()
    tab.profile.address = SITE
    for name in NAMES:
        tab.go("play/messages").tap("I’m the GM", "Copy the private message for " + name)
        dialogs.add(tab.markup("dialog").replace(name, ""))
        assert len(tab.browser.clipboard) <= 2000
    assert len(dialogs) == 1 and "Copy part 2" in dialogs.pop()


@pytest.mark.parametrize("is_denied", [False, True])
def test_the_next_part_waits_while_the_gm_pastes_this_one(is_denied):
    table = (
        Table(NAMES).playing(SIX).do(setup.change_heist, {k: line(own="*" * 200) for k in HEIST})
    )
    tab = tab_with(table, "play/messages").tap("I’m the GM")
    tab.profile.address = SITE
    if is_denied:
        tab.browser.copy = lambda text: tab.browser.inbox.append("page.copy_denied")
    tab.tap("Copy the private").send("page.away").send("page.wake").lacks("Traitor")
    shown = tab.tap("Copy part 2").browser.clipboard or tab.text
    assert "(2/" in shown


def test_typing_that_is_offered_back_follows_its_player_to_their_seat():
    table = Table().filled().do(crew.swap_seats, 0, 1)
    tab = tab_with(table, "play/sheet/0").type("Character’s name", "Bo’s idea").tap("Undo")
    tab.tap("Go back to it").sees("Bo’s character").tap("Save")
    characters = {p["sheet"]["name"]: p["sheet"]["character"] for p in tab.state["players"]}
    assert characters["Bo"] == "=Bo’s idea" != characters["Ana"]


def test_a_grab_mark_goes_with_the_roller_who_steps_away():
    tab = tab_with(Table().playing())
    tab.profile.local[PREFIX + "switches"] = json.dumps(["plain"])
    tab.reload().tap("Ana", "Grab").go("play/crew").tap("Step away: Ana").go("play")
    assert not tab.tap("Bo").is_pressed("Grab")


def test_each_step_of_a_plan_can_be_undone_and_redone():
    tab = tab_with(Table().playing()).tap("Ana", "Aid: Bo", "Hinder: Cy", "Undo")
    assert tab.is_pressed("Aid: Bo") and not tab.is_pressed("Hinder: Cy")
    assert tab.tap("Redo").reload().is_pressed("Hinder: Cy")


def test_the_recap_and_the_poster_name_one_longest_shot():
    table = Table().playing().roll(1, seat=0).roll(2, seat=1, aid=[0], needed=2, grab=True)
    tab = tab_with(table.accused().revealed(), "play/recap").sees("Longest shot: Bo")
    tab.go("play/poster").sees("Best roll: Bo")


def test_back_from_the_cards_leaves_no_refusal_and_no_change_that_looks_saved():
    tab = tab_with(Table().playing(), "play/cards").tap("I’m the GM").type("Bo", "traitor")
    assert "× Traitor" in tab.sees("not the saved cards").tap("Save the cards").alert
    assert tab.back().alert == ""
    assert tab.tap("I’m the GM").lacks("not the saved").value("Bo") == "detective"
