"""What one language makes of some games. test_languages.py runs it in each."""

from itertools import product

from capers.builder.translation.packs import WORDED
from capers.content import built_in
from capers.content.pack_format import read_pack
from capers.content.typed_entries import says_the_word
from capers.content.typed_pack import copy_of
from capers.rules.heist import LINE_TABLES, entry_ids
from capers.session.saves import card_link, save
from capers.session.views import table_view
from capers.session.views.log import Log
from capers.ui.briefing import briefing_lines, heist_title
from capers.ui.play import log
from support.games import NAMES, Table, line
from support.markup import parse
from support.tab import Tab, tab_with


def opened(text):
    history = save.read(text).history
    view = table_view(history.state)
    actions = Log(history).latest(history.done)
    return {"state": history.state, "log": [log.action_line(view, each) for each in actions]}


def card(packed):
    tab = Tab(address="card/" + packed)
    tab.tap(next(control for control in tab.controls() if control["data-do"] == "page.uncover"))
    return {"hand": card_link.unpack(packed)["hand"], "text": tab.text}


def read_aloud(chapters):
    for book in [built_in.pack("example"), *map(built_in.chapter, chapters)]:
        entries = [
            e for kind in ("scenes", "notes", "lines", "threads") for e in book.get(kind, [])
        ]
        ways = [way for entry in entries for way in entry.get("ways", [])]
        for entry in entries + ways:
            yield from (entry[field] for field in WORDED if field in entry and field != "aloud")
    for name, table in product(
        ("original", "example"), ("owners", "moods", "places", "guards", "twists", "tropes")
    ):
        yield from (entry.get("aloud") or entry["text"] for entry in built_in.pack(name)[table])
    for key, tables in LINE_TABLES.items():
        for ids in product(*map(entry_ids, tables)):
            yield from briefing_lines({key: line(*ids)})
    yield from built_in.words().values()
    tab = tab_with(Table(NAMES).playing().next_scene().roll(aid=[1]).fail(3)).send("table.asked")
    for address in ("play", "play/opening", "play/learn", "play/buyoff", "play/log", "play/said"):
        yield tab.go(address).text
    for control in tab.go("play/chat").controls():
        if control["data-do"] in ("chat.briefing", "chat.status"):
            yield tab.tap(control).browser.clipboard
    yield parse(tab.go("table").send("table.heard", tab.browser.told[0]).markup()).text


def probe(given):
    places = [{"location": line(*ids)} for ids in product(entry_ids("mood"), entry_ids("place"))]
    aloud = list(read_aloud(given["chapters"]))
    return {
        "games": [opened(text) for text in given["saves"]],
        "cards": [card(packed) for packed in given["links"]],
        "written": Table(NAMES).playing().next_scene().roll(aid=[1]).text(),
        "locations": [(briefing_lines(heist)[0], heist_title(heist)) for heist in places],
        "read aloud": aloud,
        "said": [t for t in aloud if says_the_word(t.replace("Capybara Capers", ""))],
        "knows its word": says_the_word(built_in.pack("original")["owners"][0]["text"]),
        "copies": [
            read_pack(copy_of(built_in.pack(n), True))["title"] for n in ("original", "example")
        ],
    }
