"""Translated editions in the browser, and a made-up language that shows what is not translated."""

import re

import pytest
from playwright.sync_api import expect

from capers.builder.page import render_page
from capers.builder.routes import PASSAGES
from capers.builder.translation.extraction import entries
from capers.builder.translation.language import Language
from capers.content.cast import CAST_IDS
from capers.session.saves import card_link, save
from capers.session.views.secrets import hand_of, kept_card
from support.games import DECOY, Table
from support.languages import run_in
from support.onward import RUSH
from support.screens import ADDRESSES
from tools.serving import serve

ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçđéƒğĥíĵķłɱñóþǫŕšţúṽŵẋýžÁßÇÐÉƑĞĤÍĴĶŁṀÑÓÞǪŔŠŢÚṼŴẊÝŽ",
)
CREW = ["Åñá", "Þó", "Çý", "Ðéé", "Éłí"]
# Lists what on this screen is English, or wider than its box.
FAULTS = r"""() => {
    const found = [];
    const all = (selector) => [...document.querySelectorAll(selector)];
    const NAMES = /Capybara Capers|momatoes|{name}|(py|docs)\/\S+|(https?|file):\S+|[\w.-]{22,}/g;
    const SHOWN = "title, :is(.bar, .current, main > div, footer, dialog) *";
    const say = (problem, text) => found.push(`${problem}: ${text.slice(0, 70)}`);
    for (const box of all(".current details")) box.open = true;
    for (const part of all(SHOWN).filter(part => !part.closest("[lang=en], noscript, style"))) {
        const texts = [...part.childNodes].map(node => node.nodeType === 3 ? node.data : "");
        texts.push(...["aria-label", "placeholder", "title"].map(n => part.getAttribute(n)));
        for (const text of texts) {
            if (text && /[A-Za-z]{2}/.test(text.replace(NAMES, ""))) say("English", text);
        }
    }
    for (const box of all(".current :is(button, .button, table), #toolbar .button")) {
        const isCut = getComputedStyle(box).textOverflow === "ellipsis";
        if (!isCut && box.scrollWidth > box.clientWidth + 1) say("Spills", box.textContent);
    }
    if (document.documentElement.scrollWidth > innerWidth) say("Scrolls sideways", location.hash);
    if (!document.getElementById("crash").hidden) say("Crashed", location.hash);
    return found;
}"""
# Goes to each address, lifts its cover, and pairs each fault with where it was found.
INSPECT = """async (addresses, faults) => {
    const found = [], seen = new Set();
    const turn = () => new Promise(done => setTimeout(done));
    const COVERS = "[data-do='page.uncover'], [data-do='heist.show'], [data-move=roller]";
    const inspect = (address) => found.push(...faults().map(fault => [fault, address]));
    for (const address of addresses) {
        location.hash = address;
        await turn();
        const markup = document.querySelector(".current").innerHTML;
        if (seen.has(markup)) continue;
        seen.add(markup);
        inspect(address);
        const cover = document.querySelector(`.current :is(${COVERS})`);
        if (!cover) continue;
        await turn();
        cover.click();
        inspect(address);
    }
    return found;
}"""
# Only these two panels differ by seat.
PANELS = [a for a in ADDRESSES if not a.endswith("/1") or a in ("play/look/1", "play/sheet/1")]


def stretched(text):
    """No ASCII letter, and about a third longer. Places and the targets of links stay."""
    parts = re.split(r"(\{\w+\}|\]\([^)]*\))", text)
    parts[::2] = [re.sub("[aeiou]", r"\g<0>\g<0>", part).translate(ACCENTED) for part in parts[::2]]
    return "".join(parts)


@pytest.fixture(scope="module")
def pseudo(runtime, tmp_path_factory):
    """It passes for Russian, so that the browser's own "and" and months are not ASCII either."""
    wording = {e.key: (stretched(e.english), stretched(e.plural or e.english)) for e in entries()}
    page = tmp_path_factory.mktemp("pseudo") / "index.html"
    language = Language("ru", "10" + "1" * 198, wording)
    page.write_text(render_page("offline", runtime, language=language), encoding="utf-8")
    return page.as_uri()


@pytest.fixture(scope="module")
def site(built_in_all):
    with serve(built_in_all / "dist") as origin:
        yield origin + "/site/"


def problems(gm, addresses):
    return dict(gm.page.evaluate(f"addresses => ({INSPECT})(addresses, {FAULTS})", addresses))


def test_no_passage_or_tool_has_english_left_or_overflows_at_360_px(pseudo, visit):
    table = Table(CREW, DECOY).playing()
    card = "card/" + card_link.pack(
        kept_card(table.state, 0, hand_of(table.state, 0), "a1", [1, 1]), 0
    )
    more = ["paper/deck/6", "paper/sheets", "paper/tokens", "packs/edit/new", "heists/keep", card]
    gm = visit(pseudo).resume(table)
    assert problems(gm, [*(passage.route for passage in PASSAGES), *more]) == {}


@pytest.mark.parametrize(
    "reach",
    [
        lambda table: table,
        lambda table: table.dealt(),
        lambda table: table.playing().next_scene().roll(aid=[1], hinder=[2]).fail(3),
        lambda table: table.playing().roll(1, grab=True),
        lambda table: table.playing().roll(1, grab=True).accused({1: [0]}).revealed(),
    ],
    ids=["characters", "deal", "play", "accusations", "reveal"],
)
def test_no_panel_has_english_left_or_overflows_at_360_px(pseudo, visit, reach):
    gm = visit(pseudo).resume(reach(Table(CREW, DECOY)))
    found = problems(gm, PANELS)
    screen = visit(pseudo + "#table", gm.page.context).sees(CREW[0])
    assert found | problems(screen, ["table"]) == {}


@pytest.mark.parametrize("people", [1, 2])
def test_no_step_of_a_game_with_no_gm_has_english_left_or_overflows(pseudo, visit, people):
    gm = visit(pseudo).resume(Table(CREW[:people], cast=CAST_IDS[: 4 - people], gm=False))
    # A game keeps the names that its stand-ins began with, and this one began in English.
    faults = FAULTS.replace("momatoes", "|".join(["momatoes", *gm.names]))
    assert gm.page.evaluate(f"({RUSH})({faults})") == []


def test_a_whole_game_in_german(built_in_all, visit):
    gm = visit((built_in_all / "dist/de/index.html").as_uri() + "#play", offline=True)
    gm.live.locator("textarea").fill("Jörg, Änne und Bo")
    (text,) = gm.rush().stored().values()
    assert save.read(text).history.state["is_closed"] and '"Änne"' in text
    ending = f"""from capers.session.saves import save
from capers.session.views import table_view
from capers.ui.words import ending_line
result = ending_line(table_view(save.read({text!a}).history.state))"""
    gm.go("play/recap").sees(run_in("de", ending)).sees("Jörg").sees("Der Besitzer der Zitrone")


def test_lists_numbers_and_dates_follow_the_language(built_in_all, visit):
    gm = visit((built_in_all / "dist/es/index.html").as_uri(), locale="en-US")
    code = """from capers.language import *
from capers.host.bridge import connected
names = [isolated(name) for name in ("Bo", "Ana", "Irene")]
said = [without_isolates(listed(names)), number(300000), percentage(875)]
said.append(connected().date("1790000000"))
result = "|".join(said) if all(name in listed(names) for name in names) else "not isolated"
"""
    assert gm.python(code).startswith("Bo, Ana e Irene|300.000|87,5\xa0%|21 sept 2026")


def test_the_site_offers_the_browsers_language_once_and_keeps_the_readers_place(site, visit):
    gm = visit(site + "#win", locale="pt-PT")
    expect(gm.page.locator("html")).to_have_attribute("lang", "en")
    gm.page.locator("#language-offer").get_by_role("link", name="Português").click()
    gm.page.wait_for_url(site + "pt-BR/#win")
    gm.ready().page.locator(".to-menu").click()
    gm.page.get_by_role("link", name="English").click()
    gm.page.wait_for_url(site + "#win")
    expect(gm.ready().page.locator("#language-offer")).to_be_hidden()


def test_the_offer_can_be_turned_down_and_is_not_made_for_the_pages_own_language(site, visit):
    expect(visit(site + "de/", locale="de-AT").page.locator("#language-offer")).to_be_hidden()
    gm = visit(site, locale="ja").tap("No, thanks")
    expect(gm.reload().page.locator("#language-offer")).to_be_hidden()


def test_a_saved_copy_of_the_site_shows_no_other_language(built_in_all, visit):
    gm = visit((built_in_all / "dist/site/index.html").as_uri(), locale="de")
    expect(gm.page.locator("[hreflang]")).to_have_count(0)
