import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from capers.content import built_in
from capers.content.refs import word
from capers.content.tables import tables_of
from capers.refusal import Refusal
from capers.rules import characters, deck, rulings, tokens, verdicts
from capers.session import flavour, limits
from capers.session.commands import crew, deal, play, setup, sheets
from capers.session.events import KINDS
from capers.session.heists import rewrite
from capers.session.saves import card_link, format, save
from capers.session.saves.save import read_import
from capers.session.story import director
from capers.session.views.secrets import hand_of, kept_card
from capers.text import clean_lines
from capers.ui.play.log import LINES
from support.games import AWKWARD, HEIST, NAMES, THREE, Table, alone, line, whole_game
from support.screens import behind_covers, table_facing
from tools.preparing import ROOT

SAVES = ROOT / "tests/saves"
GOOD = whole_game().text()


def fixture(name):
    return (SAVES / name).read_text(encoding="utf-8")


def worded(sheet):
    """As format 1 held it: words, where there are now refs."""
    words = [word(ref) for ref in sheet["adjectives"]]
    return sheet | {"character": word(sheet["character"]), "adjectives": words}


def card_of(state, seat):
    return kept_card(state, seat, hand_of(state, seat), "a1", [1, 1])


def test_a_save_of_format_1_opens_whole():
    game, expected = save.read(fixture("v1.json")), json.loads(fixture("v1.expected.json"))
    assert (game.title, game.notes) == (expected["title"], expected["notes"])
    state, was = game.history.state, expected["state"]
    assert state["revealed"] == [n for n, p in enumerate(was["players"]) if p.pop("revealed")]
    assert state["told"] == {key: was["heist"][key] for key in ("twist", "true_location")}
    for player, before in zip(state["players"], was["players"], strict=True):
        assert worded(player["sheet"]) == before.pop("sheet")
        assert {field: player[field] for field in before} == before
        assert (player["accused"], player["away"]) == (True, False)
        assert player["real_card"] == was["real_cards"]
    assert state["scene"] is None and set(was.pop("obstacles_drawn")) <= set(state["heard"])
    assert state["deeds"][-1]["roll"] == was.pop("last_roll")
    for field in was.keys() - {"obstacle", "players", "real_cards", "twist_told", "just_escalated"}:
        assert state[field] == was[field], field


def test_a_save_of_format_1_is_written_as_the_same_game_in_todays_format():
    game = save.read(fixture("v1.json"))
    again = save.read(save.write(game))
    assert json.loads(save.write(game))["version"] == 3
    for each in (game, again):
        each.history.redo()
    assert again.history.state == game.history.state
    rolled = [json.loads(row)[0] for row in again.history.rows if '"rolled"' in row]
    sheets_now = [player["sheet"] for player in again.history.state["players"]]
    for roll in [event["roll"] for event in rolled]:
        assert set(roll["adjectives"]) <= set(sheets_now[roll["seat"]]["adjectives"])


def test_an_ordinary_save_stays_near_the_size_that_it_had_in_format_1():
    old = fixture("v1.json")
    new = save.write(save.read(old))
    compact = json.dumps(json.loads(old), separators=(",", ":"), ensure_ascii=False)
    assert len(new.encode()) < 1.25 * len(compact.encode())
    example = Table(pack="example").playing().text()
    assert len(example) < 1.1 * len(Table().playing().text())


@pytest.mark.parametrize(
    ("sound", "spoiled"),
    [
        ('"Wary"', '"\u2002"'),
        ('"Dee"', '"\u2002"'),
        ('"Dee"', '"Eli\xad"'),
        ('{"ids":["loathsome"],"own":""}', '{"ids":[],"own":"\u2002"}'),
        ("1790000000", "9790000000"),
        ("1790000000", "-5"),
    ],
)
def test_a_save_that_the_first_release_wrote_but_could_not_read_opens(sound, spoiled):
    text = fixture("v1.json").replace(sound, spoiled)
    assert spoiled.strip('"') in save.write(save.read(text))


def test_a_save_stays_sound_when_todays_constants_change(monkeypatch):
    for module, names in [
        (
            limits,
            [
                "NAME",
                "HEIST_LINE",
                "NOTES",
                "ADJECTIVES",
                "NEEDED",
                "COUNT",
                "ACTIONS",
                "LOG_BYTES",
            ],
        ),
        (tokens, ["ESCALATION_TO_LOSE", "STARTING_TRUST"]),
        (characters, ["STARTING_ADJECTIVES"]),
        (deck, ["MAX_PLAYERS"]),
    ]:
        for name in names:
            monkeypatch.setattr(module, name, 0)
    assert save.read(fixture("v1.json")).history.done == 38
    # A constant that was imported by name would not have been changed above.
    for path in (ROOT / "py/capers/session/saves").glob("*.py"):
        imports = path.read_text(encoding="utf-8").split("if TYPE_CHECKING")[0]
        if path.stem not in ("card_link",):
            assert "capers.rules" not in imports and "limits." not in imports


def test_the_format_has_room_for_all_that_todays_game_can_make():
    assert format.PICKS == flavour.PICKS
    for table in ("owners", "moods", "places", "guards", "twists", "tropes"):
        entries = built_in.pack("original")[table] + built_in.pack("example")[table]
        assert {entry["id"] for entry in entries} <= set(getattr(format, table.upper()))
    assert set(verdicts.WHYS) <= set(format.WHYS)
    assert all(
        set(rulings.answers(rule)) <= set(format.HOUSE_RULES[rule]) for rule in rulings.HOUSE_RULES
    )
    assert limits.ACTIONS <= format.MOST_ACTIONS and limits.ADJECTIVES <= format.MOST_ADJECTIVES
    assert limits.COUNT <= format.MOST_TRUST
    for check, limit in [
        (format.WORD, limits.NAME),
        (format.OWN_LINE, limits.HEIST_LINE),
        (format.NOTES, limits.NOTES),
    ]:
        assert check.longest >= limit


ODD = st.text(
    st.sampled_from("Ab =\t\n\0\xad\u2000\u2001\u2060\u2800\u3164\u0958\u0301\u202e\u2068\ufeff🦙"),
    max_size=24,
) | st.text(max_size=45)


@settings(max_examples=300)
@given(ODD, ODD, ODD, ODD, ODD, st.integers(-(2**40), 2**40))
def test_whatever_a_command_accepts_survives_a_save(
    name, character, adjective, own, learned, clock
):
    table = Table().playing().fail(3)
    table.game.updated, table.game.notes = clock, clean_lines(own + learned)
    for move in (
        lambda: table.do(sheets.write_sheet, 0, name, "", "urban", ["Sneaky", "Small"], ["Odd"]),
        lambda: table.do(
            sheets.write_sheet, 1, "Bo", character, "urban", ["Sneaky", "Small"], [adjective]
        ),
        lambda: table.do(
            setup.change_heist,
            rewrite(HEIST, "twist", [""], own, [], tables_of("original"), table.chance),
        ),
        lambda: table.do(director.tell_twist).do(play.learn, ["", learned, ""]),
        lambda: table.roll(seat=1, adjectives=table.each("sheet")[1]["adjectives"]),
    ):
        try:
            move()
        except Refusal as refusal:
            assert refusal.message
    game = save.read(table.text())
    assert (game.history.state, game.notes, game.updated) == (table.state, table.game.notes, clock)


def test_every_type_of_event_can_be_saved_and_worded_and_is_played_by_the_tests():
    changing = Table().do(crew.add_player, "Dee").do(crew.swap_seats, 0, 3)
    changing.do(crew.remove_player, 1).playing().do(crew.set_away, 0, True)
    changing.do(director.hold_twist).do(deal.look, 1).do(crew.join, "Eli", changing.chance)
    assert save.read(changing.text()).history.state == changing.state
    skipping = Table().filled().do(deal.enter_cards, THREE, changing.chance).do(deal.skip_notes)
    changing.history.record([{"type": "thread_ended", "thread": "goat"}])
    tables = [changing, skipping, *[alone(seed).to_the_end() for seed in range(4)]]
    texts = [GOOD, *[table.text() for table in tables]]
    assert all(save.read(table.text()).history.state == table.state for table in tables)
    actions = [action for text in texts for action in json.loads(text)["actions"]]
    played = {event["type"] for action in actions for event in action}
    assert played == set(KINDS) == set(LINES)


def test_a_card_link_of_every_format_opens():
    for packed, hand in json.loads(fixture("card-links.json")).items():
        opened = card_link.unpack(packed)["hand"]
        assert opened | {"sheet": worded(opened["sheet"])} == hand


def test_a_save_is_not_judged_again():
    data = json.loads(Table().playing().roll(0).text())
    data["actions"][-1][0]["roll"]["won"] = True
    assert read_import(json.dumps(data)).history.state["deeds"][-1]["roll"]["won"]


def test_undone_actions_can_be_redone_after_a_reload():
    table = Table().playing().fail(3)
    escalated = table.state
    table.history.undo()
    history = save.read(table.text()).history
    history.redo()
    assert history.state == escalated


@pytest.mark.parametrize(
    "dress",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True),
        lambda text: json.dumps(json.loads(text), indent=2).replace("  ", "\xa0\xa0"),
        lambda text: f"```json\n{text}```",
        lambda text: f"Here is {{our}} game:\n```\n{text}\n```\nSee you on Friday :}}",
        lambda text: f"`{text}`",
    ],
)
def test_a_save_opens_however_it_was_passed_on(dress):
    table = whole_game(AWKWARD[:6])
    game = read_import(dress(table.text()))
    assert (game.history.state, game.notes) == (table.state, table.game.notes)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "empty"),
        ("{}", "holds no game"),
        ("[]", "holds no game"),
        ("Dear diary", "not JSON"),
        ("Dear diary, I played capybara-capers :}", "not JSON"),
        (GOOD.replace('"version":3', '"version":4'), "newer release"),
        (GOOD.replace('"version":3', '"version":true'), "“version”: it should be a whole number"),
        (GOOD.replace('"seat":2', '"seat":6'), "seat 6, which does not exist"),
        (GOOD.replace('"seat":2', '"seat":"2"'), "should be a seat number"),
        (GOOD.replace('"Ana"', "7"), "“names”: it should be text"),
        (GOOD.replace('"Ana"', f'"{"x" * 41}"'), "longer than 40"),
        (GOOD.replace('"Bo"', '"ANA"'), "same name"),
        (GOOD.replace('"sharks"', '"geese"'), "not in the heist tables"),
        (GOOD.replace('"begun"', '"boom"'), "no known type"),
        (GOOD.replace('{"type":"begun"},', ""), "wrong point"),
        (GOOD.replace('"undone":0', '"undone":999'), "more actions than there are"),
        (GOOD.replace('"real":false', '"real":false false'), "not valid JSON"),
        ("[" * 21 + "]" * 21, "20 levels"),
        ("[" * 200_000, "20 levels"),
        (GOOD + " " * 2**20, "1 MB"),
    ],
    ids=range(20),
)
def test_a_bad_import_is_told_its_cause(text, message):
    with pytest.raises(Refusal, match=message):
        read_import(text)


def test_a_save_cut_anywhere_is_said_to_be_cut_short():
    for length in range(1, len(GOOD) - 1, 7):
        with pytest.raises(Refusal, match="cut short"):
            read_import(GOOD[:length])


def test_a_game_of_the_most_actions_can_be_exported_and_imported_but_not_lengthened():
    table = Table(NAMES).playing().lengthened(limits.ACTIONS)
    with pytest.raises(Refusal, match="2,000 actions"):
        table.roll()
    assert read_import(table.text()).history.state == table.state


def test_a_game_of_the_most_bytes_can_be_exported_and_imported():
    table = Table()
    table.game.notes = "🦙" * limits.NOTES
    with pytest.raises(Refusal, match="1 MB"):
        while True:
            table.do(setup.change_heist, {key: line(own="x" * 200) for key in HEIST})
    text = table.text()
    assert read_import(text.replace("\n", "\r\n")).history.state == table.state


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*path, key))


def value_at(data, path):
    for key in path:
        data = data[key]
    return data


PLACES = [path for path in places(json.loads(GOOD)) if path]
JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 9) | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)


@settings(max_examples=150)
@given(st.sampled_from(PLACES), st.sampled_from(PLACES), JSON, st.integers(0, 3))
def test_any_change_to_a_save_gives_a_refusal_or_a_game_that_shows(path, other, value, how):
    data = json.loads(GOOD)
    parent = value_at(data, path[:-1])
    kin = [place for place in PLACES if place[-1] == path[-1] and len(place) == len(path)]
    if how == 0:
        del parent[path[-1]]
    else:
        source = other if how == 1 else kin[PLACES.index(other) % len(kin)]
        parent[path[-1]] = value if how == 2 else value_at(json.loads(GOOD), source)
    table = Table()
    try:
        table.game = read_import(json.dumps(data))
    except Refusal as refusal:
        assert refusal.message.startswith("It ")
        return
    history = table.game.history
    history.rewind(max(1, history.done - PLACES.index(other) % history.done))
    assert table_facing(table) and list(behind_covers(table))


@given(st.text() | JSON.map(json.dumps))
def test_any_text_is_refused_clearly(text):
    with pytest.raises(Refusal, match=r"^It "):
        read_import(text)


@settings(max_examples=300)
@given(st.integers(0, 400), st.text(max_size=2), st.integers(0, 400))
def test_a_damaged_card_link_is_refused_and_never_misread(start, patch, cut):
    hand = card_of(Table().playing().state, 0)
    packed = card_link.pack(hand, 200)
    try:
        assert card_link.unpack(packed[:start] + patch + packed[start + cut :]) == hand
    except Refusal as refusal:
        assert "card link" in refusal.message


def test_a_card_link_is_as_long_as_it_is_padded_to():
    state = Table(NAMES).playing().state
    sheet = state["players"][0]["sheet"]
    hands = [
        kept_card(state, 0, hand_of(state, seat) | {"sheet": sheet}, "a1", [1, 1])
        for seat in range(6)
    ]
    assert len({len(card_link.payload(hand)) for hand in hands}) > 1
    assert len({len(card_link.pack(hand, 500)) for hand in hands}) == 1


def test_a_stored_game_is_spared_its_checks_only_while_it_is_untouched():
    table = whole_game()
    table.history.rewind(26)
    table.roll(1).roll(1).history.undo()
    text = table.text()
    quick, checked = save.read_stored(text).history, save.read(text).history
    assert (quick.state, quick.done) == (checked.state, checked.done) == (table.state, 27)
    assert quick.rows == table.history.rows
    assert quick.checksum() == table.history.checksum() == json.loads(text)["checksum"]
    with pytest.raises(Refusal, match="seat 9, which does not exist"):
        save.read_stored(text.replace('"seat":1', '"seat":9', 1))


@pytest.mark.parametrize("seat", [0, 2])
def test_format_1_keeps_a_typed_name_and_the_typed_adjectives_of_a_roll(seat):
    data = json.loads(fixture("v1.json"))
    events = [event for action in data["actions"] for event in action]
    sheet = next(e["sheet"] for e in events if e["type"] == "sheet_written" and e["seat"] == seat)
    sheet.update(character="Mr Big", adjectives=[*sheet["adjectives"][:2], "Damp"])
    rolled = next(n for n, action in enumerate(data["actions"]) if action[0]["type"] == "rolled")
    roll = {"seat": seat, "adjectives": sheet["adjectives"][1:], "aid": [], "hinder": []}
    data["actions"][rolled][0]["roll"].update(roll)
    data.update(actions=data["actions"][: rolled + 1], undone=0)
    state = save.read(json.dumps(data)).history.state
    assert state["players"][seat]["sheet"]["character"] == "=Mr Big"
    assert state["deeds"][-1]["roll"]["adjectives"] == [sheet["adjectives"][1], "=Damp"]
