"""No name or adjective is cut short, on any screen of a game."""

import pytest

from capers.builder.packaging import folder_of
from capers.builder.translation.extraction import entries
from capers.builder.translation.language import codes, language_for
from capers.rules import TROPES
from capers.rules.characters import SPARE_ADJECTIVES, SPARE_NAMES
from capers.session.commands import deal
from support.games import SIX, Table
from support.onward import RUSH

LONG = ["Christopher", "Christina", "Alexander", "Alexandra", "Bartholomew", "Maximiliane"]
# Lists each of the words that is clipped, or sticks out of its tile or the window.
CUT = """words => () => {
    const found = [], range = new Range();
    const texts = document.createTreeWalker(document.querySelector(".current .live"), 4);
    while (texts.nextNode()) {
        const text = texts.currentNode;
        if (!text.parentElement.checkVisibility()) continue;
        for (const word of words.filter(word => text.data.includes(word))) {
            range.setStart(text, text.data.indexOf(word));
            range.setEnd(text, range.startOffset + word.length);
            const own = range.getBoundingClientRect(), frames = [];
            for (let part = text.parentElement; part; part = part.parentElement) {
                const clips = getComputedStyle(part).overflowX !== "visible";
                if (clips || part.matches("button, li, html")) frames.push(part);
            }
            // One pixel wide is for screen readers only.
            if (frames.some(frame => frame.clientWidth <= 1)) continue;
            const cuts = frame => {
                const box = frame.getBoundingClientRect();
                return own.left < box.left - 1 || own.right > box.right + 1
                    || frame.tagName !== "HTML" && own.bottom > box.bottom + 4;
            };
            for (const frame of frames.filter(cuts)) {
                found.push(`${word} in ${frame.tagName}.${frame.className}`);
            }
        }
    }
    return found;
}"""


def cut_anywhere(gm, table, words):
    """From an Escalation, which crowds the screen most, to the end of the game."""
    gm.resume(table)
    found = []
    for address in ("play/evidence", "play/buyoff", "play/crew", "play/characters", "play"):
        found += gm.go(address).page.evaluate(f"words => ({CUT})(words)()", words)
    return found + gm.page.evaluate(f"words => ({RUSH})(({CUT})(words))", words)


def test_six_long_names_are_whole_at_375_px(visit):
    gm = visit(viewport={"width": 375, "height": 553})
    assert cut_anywhere(gm, Table(LONG).playing().next_scene(5).fail(3), LONG) == []


@pytest.mark.parametrize("code", codes())
def test_the_longest_built_in_names_and_adjectives_are_whole_at_360_px(built_in_all, visit, code):
    say = language_for(code).say
    words = {e.english: say(e) for e in entries() if e.catalogue == "packs"}

    def longest(refs, count):
        return sorted(refs, key=lambda ref: -len(words[ref]))[:count]

    characters, adjectives = longest(SPARE_NAMES, 6), longest(SPARE_ADJECTIVES, 1)
    table = Table(LONG).filled()
    for seat, sheet in enumerate(table.each("sheet")):
        listed = longest(TROPES[sheet["trope"]], 2)
        changed = sheet | {"character": characters[seat], "adjectives": listed + adjectives}
        table.history.record([{"type": "sheet_written", "seat": seat, "sheet": changed}])
    table.do(deal.enter_cards, SIX, table.chance).do(deal.begin).next_scene(8).fail(3)
    held = {ref for sheet in table.each("sheet") for ref in sheet["adjectives"]}
    wanted = LONG + [words[ref] for ref in [*characters, *held]]
    gm = visit((built_in_all / "dist" / folder_of(code) / "index.html").as_uri())
    assert cut_anywhere(gm, table, wanted) == []
