"""Questions as a table asks them, in each language."""

import pytest
from playwright.sync_api import expect

from capers.builder.packaging import folder_of

# Each answer's anchor, and the questions that should find it first.
QUESTIONS = {
    "en": {
        "resolution": ["When does the game end?", "how does the game end"],
        "win": ["winning", "how do I win"],
        "win-traitor": ["what is a traitor", "tratior", "TRAITOR"],
        "win-multihat-versatilist": ["multi-hat"],
        "win-detective": ["how does the detective win"],
        "mech-the-dice-pool": ["how many dice do I roll?"],
        "mech-difficulty": ["difficulties", "dificulty"],
        "trusttokens": ["tokens"],
        "trusttokens-aid": ["how do I help someone", "aid"],
        "trusttokens-hinder": ["sabotaging"],
        "trusttokens-running-out": [
            "can tokens come back", "do I get my tokens back?", "what if we run out of trust"
        ],
        "escalation": ["escalaton", "what happens when we fail three times"],
        "start-the-gist": ["gist"],
        "heist-the-location": ["wizard's hideout"],
        "rulings-the-last-token-and-the-grab": ["grabbing"],
        "rulings-rolls": ["can I aid myself"],
        "rulings-arriving-and-leaving": ["can a player come back", "can someone join late"],
        "paper": ["print"],
        "heistgenerator": ["generator"],
    },
    "de": {
        "resolution": ["Wann endet das Spiel?", "Wann ist das Spiel vorbei?"],
        "win": ["Wie gewinne ich?"],
        "win-traitor": ["Was ist ein Maulwurf?"],
        "mech-the-dice-pool": ["Wie viele Würfel habe ich?"],
        "trusttokens-aid": ["Wie helfe ich jemandem?"],
        "trusttokens-running-out": ["Bekomme ich Marken zurück?"],
        "rulings-rolls": ["Darf ich mir selbst helfen?"],
        "rulings-arriving-and-leaving": ["Kann man später einsteigen?"],
    },
    "es": {
        "resolution": ["¿Cuándo termina el juego?", "¿Cuándo se acaba la partida?"],
        "win": ["¿Cómo gano?", "¿Cómo se gana?"],
        "win-traitor": ["¿Qué es un traidor?"],
        "mech-the-dice-pool": ["¿Cuántos dados tiro?"],
        "trusttokens-aid": ["¿Cómo ayudo a alguien?"],
        "trusttokens-running-out": ["¿Se recuperan las fichas?", "¿Las fichas vuelven?"],
        "rulings-rolls": ["¿Puedo ayudarme?"],
        "rulings-arriving-and-leaving": ["¿Puedo unirme tarde?"],
    },
    "pt-BR": {
        "resolution": ["Quando o jogo acaba?", "Como termina a partida?"],
        "win": ["Como eu ganho?", "Como vencer?"],
        "win-traitor": ["O que é traíra?"],
        "mech-the-dice-pool": ["Quantos dados eu rolo?"],
        "trusttokens-aid": ["Como ajudo alguém?"],
        "trusttokens-hinder": ["melar"],
        "trusttokens-running-out": ["As fichas voltam?", "Posso recuperar fichas?"],
        "rulings-arriving-and-leaving": ["Posso entrar atrasado?"],
    },
    "ja": {
        "resolution": ["ゲームはいつ終わる？", "げーむはいつ終わりますか"],
        "win": ["どうすれば勝てる？"],
        "win-traitor": ["裏切り者とは", "すぱい"],
        "win-capybara-nihilist": ["にひりすと", "にひり"],
        "mech-the-dice-pool": ["ダイスは何個振る？", "さいころ", "だいすぷーる"],
        "trusttokens": ["とーくん"],
        "trusttokens-hinder": ["妨害するには", "じゃま"],
        "trusttokens-running-out": ["トークンは戻る？", "とーくんは回復する？"],
        "rulings-arriving-and-leaving": ["途中参加できる？"],
    },
}  # fmt: skip
NONSENSE = {
    "en": "hit points",
    "de": "Wie viele Lebenspunkte hat mein Drache?",
    "es": "puntos de vida",
    "pt-BR": "pontos de vida",
    "ja": "ヒットポイント",
}


def ask(page, question):
    """The first result's anchor, and whether a note comes before it."""
    page.get_by_role("searchbox").fill(question)
    return page.evaluate(
        "[found.querySelector('a')?.hash.slice(1), Boolean(found.querySelector('p'))]"
    )


@pytest.fixture
def searching(built_in_all, visit):
    def open_menu(code):
        page = visit((built_in_all / "dist" / folder_of(code) / "index.html").as_uri()).page
        page.locator(".to-menu").click()
        page.get_by_role("searchbox").fill(page.locator("#win h1").text_content())
        expect(page.locator("#found a").first).to_be_visible()
        return page

    return open_menu


@pytest.mark.parametrize("code", QUESTIONS)
def test_a_question_finds_its_rule_and_one_about_another_game_is_told_so(searching, code):
    page = searching(code)
    wanted = {each: [anchor, False] for anchor, all_ in QUESTIONS[code].items() for each in all_}
    answers = {question: ask(page, question) for question in wanted}
    assert {q: answer for q, answer in answers.items() if answer != wanted[q]} == {}
    assert ask(page, NONSENSE[code])[1]


def test_a_weak_match_says_so_and_enter_does_not_take_it_for_the_answer(searching):
    page = searching("en")
    page.get_by_role("searchbox").fill("hit points")
    page.keyboard.press("Enter")
    expect(page.locator("#found p")).to_have_text("No rule quite matches that. These come closest.")
    expect(page.locator("#found a").first).to_be_visible()
    expect(page.locator(".passage:visible")).to_have_id("start")
