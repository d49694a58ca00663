"""Every route and every step of a game: axe, reflow at 320 px, and the size of targets."""

import pytest

from capers.builder.routes import PASSAGES
from capers.session.saves import card_link
from capers.session.views.secrets import hand_of, kept_card
from support.games import AWKWARD, NAMES, Table
from support.inspector import LAPTOP, NARROW, inspect_new_screens, inspector
from support.storage import FILL_UP

LOOKS = [("light", NARROW[1]), ("dark", LAPTOP)]


@pytest.mark.parametrize(("scheme", "size"), LOOKS, ids=["light phone", "dark laptop"])
def test_every_route(visit, scheme, size):
    table = Table(NAMES).playing()
    gm = visit(color_scheme=scheme, viewport=size).resume(table)
    gm.after_step, problems = inspector(gm, size)
    card = "card/" + card_link.pack(
        kept_card(table.state, 0, hand_of(table.state, 0), "a1", [1, 1]), 0
    )
    printables = ["paper/deck/6", "paper/sheets/filled", "paper/tokens", "paper/gm"]
    for address in [*(passage.route for passage in PASSAGES), *printables, "play/minute/2", card]:
        gm.go(address)
    gm.tap("Show my card").go("heistgenerator").tap("Show twist", "Change guards")
    gm.go("games").tap("Rename", "Import pasted text")
    if size != LAPTOP:
        gm.page.get_by_role("button", name="Menu").click()
    gm.page.get_by_role("searchbox").fill("trust")
    gm.after_step()
    assert problems == []


@pytest.mark.parametrize(("scheme", "size"), LOOKS, ids=["light phone", "dark laptop"])
def test_every_step_of_a_game_with_awkward_names(visit, scheme, size):
    gm = visit(color_scheme=scheme, viewport=size)
    seen, problems = inspect_new_screens(gm, size)
    gm.start(["W" * 40, AWKWARD[0], AWKWARD[1]]).tap(gm.main.locator(".entry").first)
    gm.type("Invent a third", "M" * 40).type("Character’s name", "W" * 40).tap("Save")
    gm.tap("I dealt real cards", "I’m the GM", "Save the cards", "Back to the game").pass_round()
    gm.go("play/opening/1").go("play/scene").go("play").tap("Next scene").roll(
        aid=[1], hinder=[2]
    ).roll(1).roll(0).roll(0).roll(0)
    gm.tap("Buy off", "Back to", "Learn new", "Fill blanks", "Learn", "Streak", "Back to")
    for panel in (
        "more",
        "log",
        "said",
        "corrections",
        "chat",
        "characters",
        "heist",
        "look",
        "story",
        "crew",
    ):
        gm.go("play/" + panel)
    gm.go("play/look/0").tap("I’m", "Keep it on my phone")
    for panel in ("secrets", "messages", "twist"):
        gm.go("play/" + panel).tap("I’m the GM")
    gm.page.evaluate(FILL_UP)
    gm.go("play").steal().tap("The GM enters", "I’m the GM", "Back to the game")
    gm.accuse_round({1: [0]}).reveal_all()
    gm.tap("Undo", "Cancel").epilogues().tap("Recap", "Poster")
    assert len(seen) > 30
    assert problems == []


@pytest.mark.parametrize(("scheme", "size"), LOOKS, ids=["light phone", "dark laptop"])
def test_the_table_screen(visit, offline, scheme, size):
    gm = visit(color_scheme=scheme).resume(Table(NAMES).playing().roll(aid=[1, 2]))
    table = visit(offline + "#table", gm.page.context).sees("needed")
    inspect, problems = inspector(table, size)
    inspect()
    gm.steal().tap("The GM enters", "I’m the GM", "Save the accusations", "That’s right", "Reveal")
    table.sees("Ana: Traitor")
    inspect()
    assert problems == []
