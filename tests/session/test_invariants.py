"""Random commands, legal and not, under every house rule."""

import random
from contextlib import suppress
from copy import deepcopy
from itertools import product

import pytest

from capers.refusal import Refusal
from capers.rules import deal as deal_hands
from capers.rules.rulings import HOUSE_RULE_IDS, answers
from capers.session.commands import corrections, crew, deal, ending, play, sheets
from capers.session.phases import require
from capers.session.saves import save
from capers.session.story import director, scenes
from support.games import NAMES, Table, plan


def random_move(table, dice):
    """A command and its arguments. One in ten is from any phase."""

    def seat():
        return dice.randrange(len(table.seats) + (dice.random() < 0.05))

    def seats():
        return [seat() for _ in range(dice.choice([0, 0, 1, 1, 2]))]

    def roll():
        roller = dice.choice(table.seats)
        held = table.each("sheet")[roller]["adjectives"]
        used = held[: dice.randrange(3)]
        planned = plan(roller, used, seats(), seats()[:1], dice.randint(1, 3), dice.random() < 0.05)
        return play.roll, planned, table.chance, dice.choice([None, None, 0, 1])

    def told(state, function, *arguments):
        require(state, "set_scene")
        table.tell(function, *arguments)

    def payment():
        payers = [seat() for _ in range(dice.choice([1, 3]))]
        return play.buy_off, [payers.count(number) for number in table.seats]

    def cards():
        hands = deal_hands(len(table.seats), table.chance)
        return deal.correct_cards, [hand.replace("multihat", "traitor+nihilist") for hand in hands]

    unseen = [number for number, seen in enumerate(table.each("seen")) if not seen] or [0]
    count = dice.choice(["trust", "owed", "streak", "escalation"])
    moves = {
        "setup": [
            (sheets.fill_sheets, table.seats, table.chance),
            (deal.deal_cards, table.chance),
            (crew.add_player, f"Early{dice.randrange(9)}"),
            (crew.remove_player, seat()),
        ],
        "deal": [
            (deal.make_pick, unseen[0], dice.randrange(3)),
            (deal.pass_on, unseen[0]),
            (deal.begin,),
        ],
        "play": [
            *(roll() for _ in range(8)),
            payment(),
            payment(),
            cards(),
            (play.learn, [dice.choice(["", f"Odd{dice.randrange(9)}"]) for _ in table.seats]),
            (play.mark_said, seat(), dice.random() < 0.5),
            (told, director.play, dice.choice(table.step["moves"] or [("next", [])])),
            (told, director.play, (dice.choice(["next", "skip"]), [])),
            (told, scenes.set_obstacle),
            (told, scenes.write, dice.choice(["", "\u2000", "A {name} goose"]), 2, False),
            (director.set_length, dice.choice([5, 8, 12])),
            (director.tell_twist,),
            (crew.join, f"Late{dice.randrange(9)}", table.chance),
            (crew.set_away, seat(), dice.random() < 0.4),
            (corrections.correct_count, count, seat(), dice.choice([-1, 1, 3])),
            (corrections.correct_aid, seat(), seat(), dice.random() < 0.5),
        ],
        "join": [(deal.make_pick, table.seats[-1], dice.randrange(3)), (deal.begin,)],
        "accuse": [
            (crew.set_away, seat(), dice.random() < 0.4),
            (ending.accuse, seat(), seats()),
            (ending.enter_accusations, [[] for _ in table.seats]),
            (ending.reveal, seat()),
        ],
        "reveal": [(ending.reveal, seat())],
    }
    phase = dice.choice(list(moves)) if dice.random() < 0.1 else table.state["phase"]
    return dice.choice(moves[phase])


def trust_spent(event, house_rules):
    if event["type"] == "bought_off":
        return sum(event["paid"])
    if event["type"] == "rolled":
        spent_aid = event["roll"]["aid"] if house_rules["aid"] == "spent" else []
        return len(event["roll"]["hinder"] + spent_aid)
    return 0


def test_random_play_has_players_arrive_leave_and_come_back():
    happened = set()
    for seed in range(12):
        table, dice = Table(seed=seed), random.Random(seed)
        for _ in range(80):
            with suppress(Refusal):
                table.do(*random_move(table, dice))
        actions = map(table.history.action, range(table.history.done))
        happened |= {(action[0]["type"], action[0].get("away")) for action in actions}
    comings = {(kind, None) for kind in ("player_added", "player_removed", "joined")}
    assert happened >= comings | {("stepped_away", True), ("stepped_away", False)}


@pytest.mark.parametrize("house_rules", list(product(*map(answers, HOUSE_RULE_IDS))), ids="-".join)
@pytest.mark.parametrize("players", range(3, 7))
def test_the_invariants_hold_and_the_game_gets_to_its_end(house_rules, players):
    dice = random.Random(str([house_rules, players]))
    house_rules = dict(zip(HOUSE_RULE_IDS, house_rules))
    table = Table(NAMES[:players], seed=dice.random(), **house_rules)
    history, states = table.history, [deepcopy(table.state)]
    for _ in range(3000):
        if len(table.state["revealed"]) == len(table.seats):
            break
        before, move = sum(table.each("trust")), dice.random()
        try:
            if move < 0.1:
                history.undo()
            elif move < 0.15:
                history.redo()
            else:
                done = history.done
                if table.do(*random_move(table, dice)).history.done == done:
                    continue
                states[history.done - 1 :] = [deepcopy(table.state)]
                action = history.action(history.done - 1)
                if action[0]["type"] not in (
                    "seat_corrected",
                    "joined",
                    "player_added",
                    "player_removed",
                ):
                    spent = sum(trust_spent(event, house_rules) for event in action)
                    assert sum(table.each("trust")) == before - spent
        except Refusal as refusal:
            assert refusal.message.endswith((".", "!"))
        # A refusal changes nothing, and undo and redo restore a state exactly.
        assert table.state | {"plan": None} == states[history.done - 1] | {"plan": None}
        assert min(table.each("trust") + table.each("owed")) >= 0
        if table.state["phase"] == "play":
            assert sum(table.each("trust")) > 0
            assert table.state["escalation"] < 3
    assert len(table.state["verdicts"]) == len(table.state["revealed"]) == len(table.seats)
    assert table.state["rolls"] or table.state["ended_by"] != "rolled"
    reloaded = save.read(table.text()).history
    assert (reloaded.state, reloaded.done) == (history.state, history.done)
    assert [reloaded.action(n) for n in range(len(states))] == [
        history.action(n) for n in range(len(states))
    ]
