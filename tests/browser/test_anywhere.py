"""The table screen, cards to keep, voice chat and paper."""

import io
import re

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from capers.session.commands import play
from support.games import DECOY, NAMES, SIX, THREE, Table, whole_game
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
    gm.tap("Secrets", "I’m the GM", "Cover and go back").roll(1, grab=True).accuse_round({1: [0]})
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


def scanned(gm):
    code = gm.tap("Keep it on my phone").main.get_by_label("QR code")
    picture = Image.open(io.BytesIO(gm.page.screenshot()))
    return zxingcpp.read_barcode(picture).text, code.get_attribute("viewBox")


@pytest.mark.parametrize("where", ["file", "hosted"])
def test_a_code_is_the_same_size_whatever_the_card(visit, hosted, where):
    gm = visit(hosted + "dist/" if where == "hosted" else None)
    codes = []
    for hand in range(6):
        gm.resume(Table(NAMES, DECOY).playing(SIX[hand:] + SIX[:hand]))
        codes.append(scanned(gm.go("play/look/0").tap("I’m Ana")))
    assert len({(len(text.encode()), size) for text, size in codes}) == 1
    if where == "file":
        assert "Your card: Traitor" in codes[0][0]
        assert ["creepy office" in text for text, _ in codes] == [1, 0, 0, 0, 1, 0]


def test_a_game_is_played_with_a_card_link_opened_in_another_profile(visit, hosted):
    gm = visit(hosted + "dist/").start(["Zoë 👩‍👩‍👧", "Bo", "Cy"]).tap("Deal the cards")
    gm.tap("I’m Zoë", gm.main.locator(".options button").first)
    card = gm.main.locator(".face-up").inner_text()
    link, _ = scanned(gm)
    assert link.startswith(hosted + "dist/#card/")

    player = visit(link).heading("Zoë 👩‍👩‍👧’s card")
    expect(player.main.locator(".secret")).to_have_count(0)
    assert player.tap("Show my card").main.locator(".face-up").inner_text() == card
    assert not re.search(r"\b(Bo|Cy)\b", player.live.inner_text())
    assert player.page.evaluate("localStorage.length") == 0
    for damaged in (link[:-9], link[:-40] + "x" + link[-40:], link.split("/1.")[0]):
        player.go(damaged.split("#")[1])
        expect(player.main.locator(".current [role=alert]")).to_contain_text("damaged")

    gm.tap("Cover and pass on")
    for _ in range(2):
        gm.tap("I’m", gm.main.locator(".options button").first, "Cover and pass on")
    gm.tap("Begin the story").roll(1, grab=True).accuse_round().tap("Reveal").sees(
        card.splitlines()[0]
    )


def test_a_game_is_played_wholly_by_copied_messages(gm):
    names = ["@everyone", "*Al*", "Cy", "Dee", "Eli"]
    tables = (Table(names, seed=seed).dealt() for seed in range(99))
    table = next(t for t in tables if t.each("card")[2] == "multihat")
    gm.resume(table).tap("Playing online", "I’m the GM")
    assert "\\*Al\\*" in gm.copied("Copy the group’s briefing")
    for name in names:
        message = gm.copied("Copy the private message for " + name)
        assert message.startswith("PRIVATE, for ")
        assert "reply with 1, 2 or 3" in message
        assert "@everyone" not in message
        assert ("poison" in message) == ("Your card: Traitor" in message)
        gm.tap(name + " picked 3")
    assert "poison" in gm.sees("Send the message again").copied("Copy the private message for Cy")
    gm.tap("Begin the story").roll(2, seat=3, aid=[4]).tap("More", "Voice chat")
    assert "Dee 3, Eli 1 · Streak 0" in gm.copied("Copy the status")
    gm.tap("Back to the game").roll(1, grab=True).go("play/messages").tap("I’m the GM")
    assert "Who is a Traitor?" in gm.copied("Copy the private message for Dee")
    gm.tap("Enter the accusations", "I’m the GM")
    gm.live.locator("summary").click()
    gm.main.locator('[name=by3][value="2"]').check()
    gm.tap("Save the accusations", "That’s right").reveal_all()
    recap = gm.tap("Recap").copied("Copy the recap")
    assert re.search("Cy was a Traitor.*Dee (was a Traitor and )?accused Cy.*Winner", recap, re.S)


def test_where_the_clipboard_is_denied_the_text_can_be_selected(visit):
    gm = visit(script="delete Navigator.prototype.clipboard; document.execCommand = () => false")
    gm.resume(Table().playing()).go("play/chat").tap("Copy the status")
    expect(gm.page.locator("dialog")).to_contain_text("The clipboard is off")
    assert gm.page.evaluate("getSelection().toString()").startswith("Trust: Ana 2")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_each_printable_fits_its_pages(gm, paper):
    def printed(address):
        pages = PdfReader(io.BytesIO(gm.go(address).page.pdf(format=paper))).pages
        return [page.extract_text() for page in pages]

    gm.resume(whole_game())
    fronts, backs = printed("paper/deck/6")
    assert (fronts.count("Straight-Laced"), fronts.count("Multihat")) == (2, 1)
    assert "Traitor" not in backs
    assert printed("paper/deck/3")[0].count("Straight-Laced") == 1
    (sheets,) = printed("paper/sheets/filled")
    assert all(name in sheets for name in NAMES)
    for address in ("paper/sheets", "paper/tokens", "paper/gm", "play/recap"):
        assert len(printed(address)) == 1, address


def test_twist_prompts_stay_in_the_secret_panel_and_set_the_difficulty(gm):
    table = Table().playing()
    gm.resume(table.do(play.draw_obstacle, table.chance)).tap("Secrets", "I’m the GM")
    gm.live.locator("summary").click()
    gm.sees("shut-off valve").tap(gm.control("Use").last).plan()
    expect(gm.control("Need 2")).to_have_attribute("aria-pressed", "true")
    assert "shut-off valve" not in gm.page.content()
