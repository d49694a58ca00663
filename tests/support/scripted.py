"""Cases that run on CPython and, unchanged, inside the shipped page. The results must agree."""

import json

from capers import rules
from capers.content.cast import filling
from capers.content.pack_checks import parse_and_check
from capers.refusal import Refusal
from capers.rules.chance import below
from capers.rules.heist import LINE_TABLES
from capers.session.commands import corrections, crew, deal, ending, play, setup, sheets
from capers.session.game import Game
from capers.session.history import History
from capers.session.names import check_crew
from capers.session.pasted_crew import readings
from capers.session.saves import card_link, kept_heist, save
from capers.session.saves.save import read_import
from capers.session.story import director
from capers.session.story.teller import Teller
from capers.session.views import table_view
from capers.session.views.log import Log
from capers.session.views.secrets import hand_of, kept_card
from capers.ui.ending import recap
from capers.ui.play import log
from capers.ui.sharing import messages


def seeded(seed):
    """The two interpreters' own generators differ."""
    state = [seed]

    def word():
        state[0] = (state[0] * 1103515245 + 12345) % (1 << 31)
        return state[0] >> 15

    return lambda bound: below(bound, word)


def outcome(function, *arguments):
    try:
        return function(*arguments)
    except Refusal as refusal:
        return refusal.message
    except ValueError as error:
        return str(error)


def game(players, seed):
    chance = seeded(seed)
    names = ["Zoë 👩‍👩‍👧", "مريم", "李明", "<b>Al", "@everyone", "{0}"][:players]
    house_rules = {}
    for rule in sorted(rules.HOUSE_RULES):
        answers = rules.HOUSE_RULES[rule][1]
        house_rules[rule] = answers[chance(len(answers))][0]
    history = History()
    history.record(setup.start(names, rules.roll_heist(chance), house_rules, "original"))
    said = []

    def do(command, *arguments):
        def record():
            action = command(history.state, *arguments)
            history.record(director.follow(Teller(history.state, chance), action))

        said.append(outcome(record))

    do(sheets.fill_sheets, list(range(players)), chance)
    do(deal.deal_cards, chance)
    for seat in range(players):
        do(deal.make_pick, seat, chance(3))
        said.append(
            messages.private_message(table_view(history.state), seat, hand_of(history.state, seat))
        )
        packed = card_link.pack(
            kept_card(history.state, seat, hand_of(history.state, seat), "a1", [1, 1]), 600
        )
        said += [packed, card_link.unpack(packed)]
        said += [outcome(card_link.unpack, packed[:n] + "é%" + packed[n:]) for n in (0, 9)]
        said += [outcome(card_link.unpack, packed[:9] + packed[9 + n :]) for n in (1, 2, 3)]
    do(deal.begin)
    for _ in range(25):
        seat = chance(players)
        adjectives = history.state["players"][seat]["sheet"]["adjectives"][: chance(3)]
        plan = {"seat": seat, "adjectives": adjectives, "needed": 1 + chance(2)}
        plan.update({"aid": [chance(players)][: chance(2)], "grab": not chance(20)})
        plan["hinder"], plan["said"] = [chance(players)][: chance(2)], []
        do(play.roll, plan, chance)
    do(play.steal)
    for seat in range(players):
        do(ending.accuse, seat, [(seat + 1) % players][: chance(2)])
    for seat in range(players):
        do(ending.reveal, seat)
    view = table_view(history.state)
    said += [log.action_line(view, action) for action in Log(history).latest(history.done)]
    said.append(recap.chapters(view, Log(history)))
    text = save.write(Game(history, 1790000000))
    return [said, history.state, save.read(text).history.state == history.state]


def directed_game(players, has_gm, seed):
    """Any of the director's moves, to the last epilogue, with stand-ins in the empty seats."""
    chance, history, names, said = seeded(seed), History(), ["Zoë", "李明", "<b>Al"][:players], []
    heist, house_rules = rules.roll_heist(chance), rules.DEFAULT_HOUSE_RULES
    action = setup.start(names, heist, house_rules, "original", filling(names, chance), has_gm)
    while True:
        teller = Teller(history.state, chance)
        moves = [] if action else director.step(history.state)["moves"]
        if not (action or moves):
            break
        # Half the time it is the way forward, or the game would take all night.
        onward = [move for move in moves if move[0] in ("throw", "roller") and chance(2)]
        moves = onward[:1] or moves
        if action:
            director.follow(teller, action)
        else:
            director.play(teller, moves[chance(len(moves))])
        if teller.action:
            history.record(teller.action)
        action = []
        said.append(messages.status_message(table_view(history.state)))
    return [said, history.state, recap.chapters(table_view(history.state), Log(history))]


def refusals():
    """Each kind that a file can get, for each kind of file."""
    history = History()
    heist = rules.roll_heist(seeded(1))
    history.record(setup.start(["A", "B", "C"], heist, rules.DEFAULT_HOUSE_RULES, "original"))
    pack = (
        '{"format":"capybara-capers-pack","version":1,\n"title":"Museum",\n"places":["Hall"],'
        + '"tropes":[{"text":"Guide","adjectives":["a","b","c","d"]}],'
        + '"scenes":[{"text":"Hm","needed":1}]}'
    )
    files = [
        save.write(Game(history, 0, "Museum")),
        pack,
        kept_heist.write({"title": "Museum", "notes": "", "heist": heist, "pack": ""}),
    ]
    slips = [
        ("}", ",}"), ('"Museum"', "“Museum”"), ('"Museum"', '"Museum"\n"a":1'),
        ('"Museum"', "nope"), ('"version":', '"version":9'),
        ('"Museum"', "7"), ('"title"', '"titel"'),
        ("Museum", "é" * 90), ("Hall", " "), ('["Hall"]', "[]"), ('["Hall"]', "3"), ('"d"', '"A"'),
        ('"needed":1', '"needed":4'), ('"needed"', '"neded"'), ("started", "begun"),
        ('"undone":0', '"undone":-1'), ('"ids":["', '"ids":["x'), ('"B"', '"a"'),
    ]  # fmt: skip
    texts = ["", "{}", "[1 2,,3]", '{"a":}', "[" * 30 + "]" * 30, "%PDF", '{"format":"capybara-']
    texts += files + [text.replace(old, new, 1) for text in files for old, new in slips]
    readers = (lambda text: read_import(text).title, parse_and_check, kept_heist.parse)
    return [outcome(reader, text) for reader in readers for text in texts]


def refused_commands():
    """Each phase's slips. One that is let through raises."""
    chance, history, said = seeded(2), History(), []
    heist, hands = rules.roll_heist(chance), ["traitor", "detective", "friend_of_all"]
    history.record(setup.start(["Zoë", "李明", "Al"], heist, rules.DEFAULT_HOUSE_RULES, "original"))
    plan = {"seat": 0, "adjectives": [], "aid": [], "hinder": [], "needed": 1, "grab": False}
    plan["said"] = []

    def do(command, *arguments):
        history.record(command(history.state, *arguments))

    def refuse(command, *arguments):
        try:
            command(history.state, *arguments)
        except Refusal as refusal:
            said.append(refusal.message)
        else:
            raise AssertionError(arguments)

    for name in (" ", "ZOË", "é" * 41):
        refuse(crew.add_player, name)
    refuse(crew.remove_player, 0)
    refuse(deal.deal_cards, chance)
    refuse(play.steal)
    do(sheets.fill_sheets, [0, 1, 2], chance)
    sheet = history.state["players"][0]["sheet"]
    trope, two = sheet["trope"], sheet["adjectives"][:2]
    for rest in (
        ("", two, ["é"]),
        (trope, two[:1], ["é"]),
        (trope, two, [""]),
        (trope, two, two[:1]),
    ):
        refuse(sheets.write_sheet, 0, "Zoë", "", *rest)
    refuse(deal.enter_cards, ["traitor"] * 3, chance)
    refuse(deal.enter_cards, hands[:2] + [""], chance)
    do(deal.enter_cards, hands, chance)
    do(deal.begin)
    for change in ({"seat": 9}, {"aid": [0]}, {"adjectives": ["=é"]}, {"needed": 0}):
        refuse(play.roll, plan | change, chance)
    refuse(play.roll, plan, chance, 5)
    refuse(play.buy_off, [1, 1, 1])
    refuse(play.learn, ["é", "", ""])
    refuse(corrections.correct_count, "streak", 0, -1)
    refuse(director.set_length, 7)
    for _ in range(3):
        do(play.roll, plan, chance, 0)
    refuse(play.learn, ["", "", ""])
    refuse(play.buy_off, [1, 0, 0])
    refuse(play.buy_off, [3, 0, 0])
    do(play.steal)
    refuse(ending.accuse, 0, [0])
    refuse(ending.accuse, 0, [1, 2])
    refuse(ending.reveal, 0)
    return said + [outcome(history.redo), outcome(kept_heist.unpack, "1.é%")]


def results(pastes):
    heists = [rules.roll_heist(seeded(seed)) for seed in range(60)]
    lists = [
        "Ana,Bo ; Cy", "1. Ana 2. Bo 3. Cy", "• Zoë\r\n• Zoe\u0308\n• Al", "ΣΑΣ, σας, Al",
        "Straße, STRASSE, Al", "Ana\u202e,\u00a0Bo\u3000, 李明、Cy", "Ana", "x" * 41 + ",b,c",
        "\u2000,\u2800,\u3164,\u2060,A,B,C", "Ana, Ana\xad, Cy", "A\U000e0020\x85B\u2028C\0",
    ]  # fmt: skip
    return json.dumps(
        {
            "odds": [[int(rules.success_chance(d, n) * 4096) for d in range(13)] for n in range(7)],
            "decks": [outcome(rules.deck_for, players) for players in range(9)],
            "deals": [rules.deal(players, seeded(players)) for players in range(3, 7)],
            "heists": [
                [rules.describe(key, heist[key]) for key in sorted(LINE_TABLES) if key in heist]
                for heist in heists
            ],
            "names": [
                outcome(lambda t: check_crew(readings(t)[0]["names"]), text) for text in lists
            ],
            "pastes": [readings(text) for text in pastes],
            "refusals": refusals(),
            "refused commands": refused_commands(),
            "games": [game(3 + seed % 4, seed) for seed in range(8)],
            "stories": [directed_game(1 + seed % 3, seed > 3, seed) for seed in range(6)],
        }
    )
