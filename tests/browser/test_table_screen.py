import pytest
from playwright.sync_api import expect

from support.games import THREE, Table, whole_game
from support.gm import Gm
from support.storage import BLOCKED

NO_BROADCASTS = "BroadcastChannel.prototype.postMessage = () => {};"


def open_table(gm):
    with gm.page.expect_popup() as popup:
        gm.tap("More", "Open table screen")
    gm.tap("Back to the game")
    popup.value.set_viewport_size({"width": 1920, "height": 1080})
    return popup.value


@pytest.mark.parametrize("script", ["", BLOCKED + NO_BROADCASTS], ids=["storage", "blocked"])
def test_a_table_screen_follows_a_whole_game(visit, script):
    gm = visit(script=script).start()
    table = open_table(gm)
    board = table.locator(".board")
    expect(board).to_contain_text("The crew is gathering")
    gm.real_cards(THREE).roll(aid=[1])
    expect(board.locator(".die")).to_have_count(2)
    expect(board.get_by_label("3 Trust")).to_be_visible()
    gm.tap("Secrets", "I’m the GM", "Cover and go back").steal().accuse_round({1: [0]})
    expect(board).to_contain_text("Lemon is stolen")
    expect(board).not_to_contain_text("Traitor")
    gm.tap("Reveal")
    expect(board).to_contain_text("Ana: Traitor")
    expect(board).not_to_contain_text("Detective")
    gm.page.close(run_before_unload=False)
    expect(table.locator("#notice")).to_contain_text("Lost contact")


def test_a_table_screen_finds_the_gm_again_after_either_reloads(visit, offline):
    gm = visit().resume(Table().playing())
    opened = open_table(gm)
    typed = visit(offline + "#table", gm.page.context).page
    gm.reload().roll(1)
    opened.reload()
    for table in (opened, typed):
        expect(table.locator(".board")).to_contain_text("Ana succeeds")


@pytest.mark.parametrize("undone", [0, 9])
def test_a_table_screen_is_large_and_fits_a_tv(gm, undone):
    game = whole_game()
    game.history.rewind(game.history.done - undone)
    board = open_table(gm.resume(game)).locator(".board")
    smallest, clipped = board.evaluate(
        """board => {
            const all = [...board.querySelectorAll("h1, h2, p, li, small, .verdict, .briefing")];
            return [
                Math.min(...all.map(part => parseFloat(getComputedStyle(part).fontSize))),
                all.filter(part => part.getBoundingClientRect().bottom > innerHeight
                    || part.matches("li, div") && part.scrollHeight > part.clientHeight + 2).length,
            ];
        }"""
    )
    assert smallest >= 30
    assert clipped == 0


def test_a_window_that_was_once_the_table_screen_opens_another(gm):
    once = Gm(open_table(gm.resume(Table().playing()))).ready().go("play")
    gm.page.close()
    expect(open_table(once).locator(".board")).to_be_visible()
    once.sees("Who rolls?")
