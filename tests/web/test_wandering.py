"""Seeded wandering through panels, half-filled forms, undo, Back and reloads."""

import json
import random
import re

import pytest

from capers.session.commands import play
from support.games import AWKWARD, NAMES, Table
from support.tab import tab_with

# With the director's moves, the only controls that may change a game: by name,
# and the events that each may record.
SAYS_SO = {
    r"Save$|Fill in|Random character": {"sheet_written"},
    r"Deal the cards": {"dealt"},
    r"Save the cards": {"dealt", "cards_corrected", "accusations_reopened"},
    r"Begin the story": {"begun"},
    r"Skip the notes": {"notes_skipped"},
    r"I’m .*: show my card|Copy the (private|next)": {"looked"},
    r"Hold it back": {"twist_held"},
    r"Spend it": {"rolled", "escalated", "ended", "thread_left", "thread_ended"},
    r"Learn$": {"learned"},
    r"Remove one Escalation|Spend it": {"bought_off", "ended"},
    r"Said it": {"said"},
    r"Use$|Set the scene": {"scene_set"},
    r"Short|Usual|Long": {"length_set"},
    r"Add player": {"player_added"},
    r"Remove ": {"player_removed"},
    r"Move ": {"seats_swapped"},
    r"Deal them in": {"joined"},
    r"Step away|Come back": {"stepped_away"},
    r"Play on": {"begun"},
    r"Tell them|Tell the table$": {"twist_told"},
    r"The Lemon is stolen": {"ended"},
    r".*One (more|fewer)|End it": {"seat_corrected", "group_corrected", "ended"},
    r"Use this|Reroll": {"heist_changed"},
    r"Accuse": {"accused"},
    r"Save the accusations|That’s right": {"accusations_entered"},
}
BY_ACTION = {"deal.pick": {"picked"}, "correct.aid": {"aid_corrected"}}
# What the story adds to any of those.
TELLING = {"narrated", "owner_named", "beat_begun", "scene_set"}
WORDS = [*AWKWARD, "", " ", "\u2000", "é" * 41, "Ana, Bo, Cy", "Damp"]
STARTS = [
    lambda: Table(NAMES[:4]),
    lambda: Table(NAMES).dealt(),
    lambda: Table(NAMES[:5]).playing().fail(3),
    lambda: Table().playing().fail(8),
    lambda: Table(NAMES).playing().do(play.steal),
]


def step(tab, dice):
    """Do anything at all, and return the control that was pressed, if one was."""
    move, fields, controls = dice.random(), tab.fields(), tab.controls()
    if move < 0.06:
        tab.back(dice.choice([-1, -1, 1]))
    elif move < 0.09:
        tab.reload()
    elif move < 0.12:
        tab.send(dice.choice(["page.cover", "page.away", "page.wake"]))
    elif not controls or (tab.browser.passage != "play" and move < 0.5):
        tab.go("play")
    elif fields and move < 0.45:
        field = dice.choice(fields)
        if field.tag == "select":
            tab.type(field, dice.choice(field.children)["value"])
        elif not field["type"]:
            tab.type(field, dice.choice(WORDS))
        elif not field.has("disabled"):
            tab.tick(field)
    else:
        main = [control for control in controls if control.has_class("main")]
        control = dice.choice(main if main and move > 0.8 else controls)
        tab.tap(control)
        return control
    return None


def position(tab):
    game = tab.app.open_game.game
    return game and ([json.loads(row) for row in game.history.rows], game.history.done)


@pytest.mark.parametrize("seed", range(10))
def test_the_game_changes_only_when_a_control_that_says_so_is_pressed(seed):
    dice = random.Random(seed)
    tab = tab_with(STARTS[seed % len(STARTS)](), seed=seed)
    changes = 0
    for _ in range(500):
        id_, before = tab.app.open_game.id, position(tab)
        control = step(tab, dice)
        if tab.app.open_game.id != id_ or position(tab) == before:
            continue
        changes += 1
        assert control, "the game changed with no control pressed"
        rows, done = position(tab)
        if control.name in ("Undo", "Redo"):
            assert (rows, done) == (before[0], before[1] + (1 if control.name == "Redo" else -1))
            continue
        assert (rows[:-1], done) == (before[0][: before[1]], before[1] + 1)
        if control["data-move"]:
            continue
        allowed = BY_ACTION.get(control["data-do"], TELLING).union(
            *(events for name, events in SAYS_SO.items() if re.match(name, control.name))
        )
        assert {event["type"] for event in tab.history.action(done - 1)} <= allowed, control.name
    assert changes > 5
    if tab.app.open_game.game:
        assert tab.stored()[tab.app.open_game.id].history.state == tab.state
