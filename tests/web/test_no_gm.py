"""Games that the page runs: at a table with no GM, and for one person alone."""

import random

import pytest

from capers.rules import TABLES
from capers.session.commands import deal, play
from capers.session.saves import kept_heist
from capers.session.views import table_view
from capers.ui.ending.verdicts import reasons
from support.games import DECOY, HEIST, NAMES, Table, alone
from support.headless import Profile
from support.packs import MUSEUM
from support.screens import ADDRESSES
from support.tab import Tab, tab_with

PIN = {"beat": "added", "route": "", "ref": "=A goose.", "needed": 1, "is_firm": True}
KEPT = {"title": "Friday", "notes": "Geese", "heist": DECOY, "pack": "", "scenes": [PIN]}


def moves(tab):
    return [control for control in tab.controls() if control["data-move"]]


def is_finished(tab):
    return any(node.has("data-finished") for node in tab.nodes())


def to_the_end(tab, dice):
    for taps in range(150):
        if is_finished(tab):
            return taps
        assert tab.tap(dice.choice(moves(tab))).alert == ""
    raise AssertionError("the game never ended")


def dealt(**options):
    table = Table(NAMES[:2], cast=("tito", "olga"), gm=False, **options)
    return table.until(lambda table: table.state["phase"] == "play")


@pytest.mark.parametrize("seed", range(3))
def test_pressing_any_move_again_and_again_plays_a_game_alone(seed):
    tab, dice = Tab(Profile(seed=seed), "solo"), random.Random(seed)
    for _tap_after_the_covers in range(4):
        tab.tap(dice.choice(moves(tab)))
    assert any(node.has("data-scene") for node in tab.nodes())
    to_the_end(tab, dice)
    assert tab.sees("Play with friends").control("Poster")
    before = tab.state["heist"]["twist"]
    assert tab.tap("Another heist").tap(moves(tab)[0]).state["heist"]["twist"] != before
    to_the_end(tab, dice)


def test_the_solo_address_resumes_a_game_alone_even_after_another_was_opened():
    tab = Tab(address="solo")
    for _ in range(6):
        tab.tap(moves(tab)[0])
    state = tab.state
    tab.go("play/new").type("Players", "A, B, C").tap("Start game")
    assert tab.reload().go("solo").state == state


def test_whatever_their_card_someone_alone_learns_if_they_were_right_and_what_was_believed():
    table = alone().until(lambda table: len(table.state["revealed"]) == 4)
    tab = tab_with(table).sees("Your accusation was")
    assert len([node for node in tab.nodes() if node.has_class("belief")]) == 3


def test_set_up_offers_no_gm_in_one_control_and_fills_the_empty_seats():
    tab = Tab().type("Players", "Ana, Bo").tick("No GM").tap("Start game")
    assert not tab.state["has_gm"]
    assert [bool(player["stand_in"]) for player in tab.state["players"]] == [False] * 2 + [True] * 2


def test_three_with_no_gm_need_no_stand_in_and_two_with_a_gm_may_have_them():
    tab = Tab().type("Players", "Ana, Bo, Cy").tick("No GM").tap("Start game")
    assert len(tab.state["players"]) == 3
    tab = Tab().type("Players", "Ana, Bo").tick("Add 2 stand-ins").tap("Start game")
    assert (tab.state["has_gm"], len(tab.state["players"])) == (True, 4)


def everything_within_reach(tab):
    """Each screen, with every cover lifted that is not a person's own card, and all copies."""
    tab.send("table.asked")
    for address in [*ADDRESSES, "heistgenerator", "heists", "heists/keep", "play/look/3"]:
        yield tab.go(address).markup()
        for name in [each.name for each in tab.controls()]:
            # An export, copied or saved, is the one thing that holds everything.
            if name.startswith(("I’m the GM", "Show", "Copy", "Keep")) and address != "games":
                yield tab.go(address).tap(name).markup() + str(tab.browser.clipboard)
    yield tab.go("heistgenerator").tap("Prepare scenes").markup()
    tab.go("play")
    for step in ("Undo", "Redo"):
        while step in [each.name for each in tab.controls()]:
            yield tab.tap(step).text
    yield tab.browser.told


def secretly(secret, cast, onward):
    """Games whose cards, notes and twist differ with `secret`, and nothing else does."""
    table = Table(NAMES[: 4 - len(cast)], (HEIST, DECOY)[secret], cast=cast, gm=False).filled()
    table.do(deal.deal_cards, random.Random(5 * secret).randrange)
    for seat in range(4 - len(cast)):
        table.move("pick", seat, secret).move("pass_on", seat)
    return onward(table.move("begin"))


@pytest.mark.parametrize(
    ("cast", "onward"),
    [
        (("tito", "olga"), lambda table: table),
        ((), lambda table: table.next_scene().roll(0, aid=[1], hinder=[2]).fail(2).next_scene()),
        ((), lambda table: table.next_scene().do(play.steal).move("argue").move("accuse")),
    ],
    ids=["stand-ins", "playing", "accusing"],
)
def test_with_no_gm_nothing_within_reach_depends_on_a_card_or_the_untold_twist(cast, onward):
    one, other = [secretly(secret, cast, onward) for secret in (0, 1)]
    assert one.each("card")[2:] != other.each("card")[2:]
    for seen in zip(*[everything_within_reach(tab_with(t)) for t in (one, other)], strict=True):
        assert seen[0] == seen[1]


def test_with_no_gm_a_library_heist_gets_a_twist_of_its_own_and_none_of_its_scenes():
    twists = set()
    for seed in range(4):
        tab = Tab(Profile(seed=seed), "heists").upload(kept_heist.write(KEPT).encode())
        tab.tap("Play").type("Players", "Ana, Bo, Cy").tick("No GM").tap("Start game")
        assert tab.state["heist"]["location"] == DECOY["location"]
        assert (tab.state["pinned"], tab.app.open_game.game.notes) == ([], "")
        twists.add(tab.state["heist"]["twist"]["ids"][0])
    assert len(twists) > 1


def test_my_card_is_offered_only_once_there_are_cards():
    tab = Tab().type("Players", "Ana, Bo, Cy").tick("No GM").tap("Start game")
    assert "My card" not in tab.markup("toolbar")
    tab.tap("Fill in everyone", "Deal the cards").control("My card")


def test_a_pack_with_no_ways_or_knacks_is_played_alone():
    tab, dice = tab_with(alone(pack=MUSEUM)), random.Random(0)
    offers = 0
    while not is_finished(tab):
        assert tab.tap(dice.choice(moves(tab))).alert == ""
        if "offers to roll" in tab.text:
            offers += 1
            tab.lacks("Which way")
    assert offers
    # The pack's own adjectives have no knack, and still add dice.
    assert any(deed["roll"]["adjectives"] for deed in tab.state["deeds"])


def test_a_gm_runs_a_game_with_stand_ins_from_the_screen():
    table = Table(NAMES[:2], cast=("tito", "olga")).playing()
    tab, made = tab_with(table), set()
    for _ in range(200):
        if is_finished(tab):
            break
        if tab.browser.address() == "play/learn":
            tab.lacks("Tito").tap("Fill blanks")
        control = ([each for each in tab.controls() if each.has_class("main")] or moves(tab))[0]
        if control["data-move"] == "way" and tab.state["way"] >= 0:
            control = tab.control("Ana")
        made.add(control["data-move"])
        assert tab.tap(control).alert == ""
    assert is_finished(tab) and "accept" in made
    assert all(player["accused"] for player in tab.state["players"])


def test_with_no_gm_the_twist_of_the_game_is_not_left_in_the_generator():
    tab = Tab().type("Players", "Ana, Bo, Cy").tick("No GM").tap("Start game")
    started = tab.state["heist"]
    assert started != tab.go("heistgenerator").app.generator.heist
    while [each for each in tab.controls() if each.name == "Undo"]:
        assert tab.tap("Undo").app.generator.heist != started
    assert dict(TABLES["twist"])[started["twist"]["ids"][0]] not in tab.text


@pytest.mark.parametrize(
    "is_there",
    [
        lambda table: table.state["phase"] == "deal",
        lambda table: table.state["told"],
        lambda table: table.state["revealed"],
    ],
    ids=["deal", "twist", "reveal"],
)
def test_with_no_gm_undo_does_not_cross_a_secret(is_there):
    table = Table(NAMES[:3], gm=False, seed=1)
    while not is_there(table):
        if table.state["phase"] == "play" and not table.state["told"]:
            table.move("next")
        else:
            table.any_move()
    assert not table.history.can_undo()


def test_an_export_says_that_it_holds_the_secrets():
    tab = tab_with(dealt(), "games").sees("secret")
    assert "holds secrets" in tab.download("Export")


def games_alone(seeds):
    """The page after each tap of some random games."""
    for seed in seeds:
        tab, dice = Tab(Profile(seed=seed), "solo"), random.Random(seed)
        while not is_finished(tab):
            yield tab.tap(dice.choice(moves(tab)))


def test_someone_alone_is_shown_only_what_they_can_act_on():
    hopeless = friends = 0
    for tab in games_alone(range(8, 14)):
        if tab.state["phase"] != "play":
            continue
        hopeless += " 0% to succeed" in tab.text
        tab.lacks("add an adjective")
        assert len(moves(tab)) > 1 or "main" in moves(tab)[0]["class"]
        you, *others = tab.state["players"]
        if you["card"] == "friend_of_all":
            friends += 1
            aloof = [
                p["sheet"]["name"] for n, p in enumerate(others, 1) if n not in you["aided_by"]
            ]
            tab.sees(f"Yet to aid you: {aloof[0]}" if aloof else "Everyone has aided you")
    assert hopeless and friends


def test_a_crew_that_is_sure_of_someone_alone_does_not_let_them_choose_who_grabs():
    overruled = 0
    for seed in range(8):
        tab = Tab(Profile(seed=seed), "solo")
        while not is_finished(tab) and not overruled:
            by_name = {move["data-move"]: move for move in reversed(moves(tab))}
            tab.tap(by_name.get("hinder") or moves(tab)[0])
            if "no longer lets you choose" in tab.text:
                overruled += 1
                tab.sees("The crew is sure that it is you").sees("The grab")
                assert {move["data-move"] for move in moves(tab)} == {"way"}
                assert tab.tap(moves(tab)[0]).state["plan"]["seat"] != 0
    assert overruled


def test_alone_only_your_own_verdict_says_you():
    for seed in range(4):
        table = alone(seed=seed).until(lambda table: len(table.state["revealed"]) == 4)
        view = table_view(table.state)
        for reveal in view["reveals"]:
            (reason,) = reasons(view, reveal)
            assert " you" not in reason or not view["crew"][reveal["seat"]]["stand_in"]
