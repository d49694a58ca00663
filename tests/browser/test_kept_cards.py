import io

import pytest
import zxingcpp
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from capers.session.saves import card_link
from capers.session.views.secrets import hand_of, kept_card
from support.games import AWKWARD, DECOY, NAMES, SIX, Table
from support.gm import HAND_LABELS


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
        gm.sees("An iPhone’s camera may not show it")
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
    # The others are there only by name, to be ticked as suspects.
    beside = player.live.inner_text().replace(card, "")
    assert "Bo" in beside and not [label for label in HAND_LABELS if label in beside]
    assert player.page.evaluate("Object.keys(localStorage)") == ["capybara-capers:card"]
    for damaged in (link[:-9], link[:-40] + "x" + link[-40:], link.split("/3.")[0] + "/3"):
        player.go(damaged.split("#")[1])
        expect(player.main.locator(".current [role=alert]")).to_contain_text("damaged")

    gm.tap("Cover and pass on")
    for _ in range(2):
        gm.tap("I’m", gm.main.locator(".options button").first, "Cover and pass on")
    gm.tap("Begin the story").steal().accuse_round().tap("Reveal").sees(card.splitlines()[0])


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_player_keeps_their_card_all_evening(visit, offline, scheme):
    state = Table([name * 10 for name in NAMES[:3]] + AWKWARD[:3]).playing().state
    link = "#card/" + card_link.pack(kept_card(state, 0, hand_of(state, 0), "a1", [1, 1]), 0)
    narrow = {"width": 320, "height": 1600}
    player = visit(offline + link, color_scheme=scheme, viewport=narrow, hurried=False)

    def inspect():
        assert Axe().run(player.page).response["violations"] == []
        assert player.page.evaluate("document.documentElement.scrollWidth") == 320

    player.tap_repeatedly("Bo", touch=False)
    player.tap("Your Trust: 2. One more", "Your Trust: 3. One more")
    inspect()
    player.go("play").reload()
    inspect()
    player.page.get_by_role("button", name="Menu").click()
    player.page.get_by_role("link", name="My card", exact=True).click()
    expect(player.control("Bo")).to_have_attribute("aria-pressed", "true")
    expect(player.main.get_by_role("img", name="4 Trust")).to_be_visible()
    player.tap_repeatedly("Show my card", touch=False)
    player.sees("Traitor")
    inspect()
    player.page.go_back()
    expect(player.main.locator(".secret")).to_have_count(0)
    player.tap("Forget this card", "Forget it").reload().go("play").heading("Gather the crew")


def test_a_code_scans_under_forced_dark_mode(gm):
    devtools = gm.page.context.new_cdp_session(gm.page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert "Traitor" in scanned(gm.resume(Table().playing()).go("play/look/0").tap("I’m Ana"))[0]
