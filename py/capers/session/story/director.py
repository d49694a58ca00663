"""The director. `step` says what is being asked, who acts and which moves are legal; `play` makes a
move; and `follow` adds the story to what any other command has decided.

Buttons, the table screen, stand-ins, the simulation and the random-play tests all ask it. It reads
only what the table knows, and never alters a die.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.refusal import Refusal
from capers.rules.heist import SECRET_LINES, lines_of
from capers.session.commands import deal, ending, planning, sheets
from capers.session.commands import play as rules_of_play
from capers.session.phases import require
from capers.session.state import (
    NO_WAY,
    is_alone,
    is_waiting,
    people,
    twist_is_told,
)
from capers.session.story import (
    breather,
    choices,
    epilogues,
    outcomes,
    rolling,
    scenes,
    shape,
    subjects,
    turns,
)
from capers.session.story.steps import step as step

if TYPE_CHECKING:
    from collections.abc import Callable

    from capers.session.events import Action
    from capers.session.state import Plan, State
    from capers.session.story.stand_ins import Move as Move
    from capers.session.story.teller import Teller


def follow(teller: Teller, action: Action) -> Action:
    """A command's action, with all that the story and the stand-ins make of it."""
    before = teller.state
    teller.add(*action)
    happened = [event["type"] for event in teller.action]
    if not teller.plain:
        _narrate(teller, before, happened)
    if "started" in happened:
        turns.make_characters(teller)
    if "dealt" in happened:
        turns.take_cards(teller)
    if "escalated" in happened and not teller.state["ending"]:
        turns.learn_and_pledge(teller)
    if teller.state["phase"] == "accuse":
        turns.accuse(teller)
    return teller.action


def _narrate(teller: Teller, before: State, happened: list[str]) -> None:
    if "rolled" in happened:
        outcomes.after_roll(teller, before, teller.state["deeds"][-1]["roll"])
    if "ended" in happened:
        outcomes.way_out(teller)
    elif "escalated" in happened:
        outcomes.alarm(teller)
    elif "rolled" in happened:
        turns.voice_doubts(teller, before)
    elif "bought_off" in happened:
        payers = [
            n
            for n, paid in enumerate(teller.state["last_paid"])
            if paid and n not in people(before)
        ]
        teller.tell(teller.voice("pledge", payers[0]) if payers else [])
        teller.tell(teller.line("calm", outcomes.roused(before)))
    elif "twist_told" in happened:
        teller.tell(teller.line("telling", subjects.twist(teller.state)))
    elif "joined" in happened and before["phase"] == "play":
        teller.tell(teller.line("arrival", (), [len(before["players"])]))
    elif "begun" in happened and before["phase"] == "deal":
        scenes.go_on(teller)
    elif "scene_set" in happened:
        turns.make_bids(teller)


def tell_twist(state: State) -> Action:
    require(state, "tell_twist")
    if twist_is_told(state):
        raise Refusal(_("The table knows the twist already."))
    return [{"type": "twist_told", "told": lines_of(state["heist"], SECRET_LINES)}]


def hold_twist(state: State) -> Action:
    require(state, "tell_twist")
    return [{"type": "twist_held"}]


def set_length(state: State, length: int) -> Action:
    """No action at all, if that is the length already."""
    require(state, "set_scene")
    if length not in shape.SHAPES:
        raise Refusal(_("A game is short, usual or long."))
    return [] if length == state["length"] else [{"type": "length_set", "length": length}]


def _route(teller: Teller, number: int) -> None:
    route = ("front", "back")[number]
    for line in [line for line in teller.state["passage"] if line["kind"] == route]:
        teller.add({"type": "route_chosen", "route": route, "line": line})
    scenes.go_on(teller)


def _next(teller: Teller) -> Action | None:
    state = teller.state
    is_turn = shape.next_beat(state) in ("twist", "motives") and not shape.second_half(state)
    if is_turn and not (state["has_gm"] or twist_is_told(state)):
        return tell_twist(state)
    if state["moment"] == "plan":
        _route(teller, teller.chance(2))
    else:
        scenes.go_on(teller)
    return None


def _skip(teller: Teller) -> Action | None:
    """A scene that has been rolled for has happened, so it is followed and not replaced."""
    scene = teller.state["scene"]
    if not (scene and scene["beat"] and is_waiting(teller.state)):
        return _next(teller)
    scenes.swap(teller, scene["beat"])
    return None


def _way(teller: Teller, way: int) -> None:
    (rolling.urge if is_alone(teller.state) else rolling.choose_way)(teller, way)


def _accept(teller: Teller, number: int) -> None:
    """A way that the table has already chosen stands."""
    bid, way = teller.state["bids"][number], teller.state["way"]
    rolling.choose_way(teller, bid["way"] if way == NO_WAY else way, bid["seat"])


def _stance(name: str) -> Callable[[Teller, int], Action | None]:
    def take(teller: Teller, seat: int) -> Action | None:
        """In a solo game the stand-ins have chosen already, so this also rolls the dice."""
        if not is_alone(teller.state):
            rolling.toggle_stance(teller, seat, name)
            return None
        rolling.take_stance(teller, seat, name)
        teller.action = []
        return rolling.thrown(teller, None)

    return take


def _learn(teller: Teller, seat: int, number: int) -> Action:
    adjective = choices.lessons(teller.state, seat)[number]
    return [{"type": "learned", "seat": seat, "adjective": adjective}]


def _buy_off(teller: Teller, *payers: int) -> Action:
    seats = range(len(teller.state["players"]))
    return rules_of_play.buy_off(teller.state, [payers.count(seat) for seat in seats])


def _fill(teller: Teller) -> Action:
    blank = [n for n, player in enumerate(teller.state["players"]) if not player["sheet"]["trope"]]
    return sheets.fill_sheets(teller.state, blank, teller.chance)


def _pass_on(teller: Teller, seat: int) -> Action:
    """Someone alone has nobody to pass to, and no opening to hear."""
    action = deal.pass_on(teller.state, seat)
    return action + [{"type": "begun"}] if is_alone(teller.state) else action


def _planned(plan: Plan) -> Action:
    return [{"type": "planned", "plan": plan}]


# What each move does. It adds events to the teller, or returns events for `follow`, or both.
MOVES: dict[str, Callable[..., Action | None]] = {
    "fill": _fill,
    "deal": lambda teller: deal.deal_cards(teller.state, teller.chance),
    "pick": lambda teller, seat, option: deal.make_pick(teller.state, seat, option),
    "pass_on": _pass_on,
    "begin": lambda teller: deal.begin(teller.state),
    "route": _route,
    "next": _next,
    "skip": _skip,
    "obstacle": scenes.set_obstacle,
    "tell": lambda teller: tell_twist(teller.state),
    "hold": lambda teller: hold_twist(teller.state),
    "ask": breather.ask,
    "reply": breather.reply,
    "way": _way,
    "accept": _accept,
    "send": rolling.send,
    "roller": rolling.choose_roller,
    "adjective": lambda teller, number: _planned(planning.toggle_adjective(teller.state, number)),
    "needed": lambda teller, needed: _planned(planning.set_needed(teller.state, needed)),
    "grab": lambda teller: _planned(planning.toggle_grab(teller.state)),
    "aid": _stance("aid"),
    "hinder": _stance("hinder"),
    "stand_by": _stance("stand_by"),
    "throw": lambda teller, successes=None: rolling.thrown(teller, successes),
    "learn": _learn,
    "buy_off": _buy_off,
    "argue": lambda teller: [{"type": "argued"}],
    "accuse": lambda teller, *named: ending.accuse(
        teller.state, step(teller.state, teller.plain)["actors"][0], list(named)
    ),
    "reveal": lambda teller, seat: ending.reveal(teller.state, seat),
    "epilogue": epilogues.tell,
    "close": lambda teller: [{"type": "closed"}],
}
# These accept other numbers than the listed ones: who pays, and what real dice showed.
OPEN_ENDED = ("buy_off", "throw")


def play(teller: Teller, move: Move) -> Action:
    """One of the legal moves, and all that follows from it."""
    name, numbers = move
    legal = step(teller.state, teller.plain)["moves"]
    is_open_ended = name in OPEN_ENDED and not is_alone(teller.state)
    if not (move in legal or (is_open_ended and name in [each for each, _numbers in legal])):
        raise Refusal(_("The game has moved on, so that cannot be done now."))
    return follow(teller, MOVES[name](teller, *numbers) or [])
