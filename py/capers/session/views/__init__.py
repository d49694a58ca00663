"""What each audience may see. A view is built by listing its contents, never by deleting keys.

This module has the table's view; `secrets` has one player's and the GM's. In a view, whatever
someone typed is fenced, and so is ready to be put in a sentence.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, TypedDict

from capers.content.refs import word_text
from capers.content.tables import is_original, label
from capers.language import fenced
from capers.recall import last_few
from capers.rules.heist import PUBLIC_LINES, lines_of
from capers.session.arc import twist_offer, waiting_longest
from capers.session.commands.planning import current_plan
from capers.session.phases import PHASES
from capers.session.state import is_being_dealt, twist_is_told

if TYPE_CHECKING:
    from capers.rules.heist import Heist
    from capers.session.phases import Command, Phase
    from capers.session.state import Plan as Plan
    from capers.session.state import Roll as Roll
    from capers.session.state import Sheet as Sheet
    from capers.session.state import State
    from capers.session.views.reveals import Reveal
    from capers.session.views.story import SceneView


class Reading(TypedDict):
    """One way to read a pasted crew. `left_out` has the pieces that were not taken for names."""

    names: list[str]
    left_out: list[str]


class Persona(TypedDict):
    """A sheet in words that are ready to show. `portrait` is the name of a picture."""

    name: str
    character: str
    trope: str
    portrait: str
    adjectives: list[str]


class Member(TypedDict):
    name: str
    persona: Persona
    sheet: Sheet
    trust: int
    owed: int
    aided_by: list[int]
    said: bool
    away: bool
    missed_the_end: bool
    real_card: bool
    being_dealt: bool
    has_card: bool
    accused: bool


class Story(TypedDict):
    """Where the telling stands."""

    step: int
    length: int
    # How the twist is on offer: "" if it is not, "turn", "held", or "last" just before the grab.
    twist_offer: str
    # The seat that has gone longest without a roll, once anyone has rolled.
    spotlight: list[int]
    tally: dict[str, int]
    # The passage to read, just after an Escalation or the twist.
    passage: str
    lessons: list[tuple[int, str, str]]


class TableView(TypedDict):
    phase: Phase
    house_rules: dict[str, str]
    heist: Heist
    crew: list[Member]
    streak: int
    escalation: int
    news: str
    rolls: int
    plan: Plan | None
    last_roll: Roll | None
    last_paid: list[int]
    story: Story | None
    scene: SceneView | None
    scene_rolls: int
    ending: str
    ended_by: str
    # Whom each seat accuses, or None where the table is not told. Empty until everyone has.
    accusations: list[list[int] | None]
    reveals: list[Reveal]


def allows(view: TableView, command: Command) -> bool:
    return command in PHASES[view["phase"]]


def is_finished(view: TableView) -> bool:
    return len(view["reveals"]) == len(view["crew"])


def trust_at_hand(view: TableView) -> list[int]:
    return [0 if member["away"] else member["trust"] for member in view["crew"]]


def trust_held(view: TableView) -> list[int]:
    return [member["trust"] for member in view["crew"]]


def portrait_of(trope: str) -> str:
    return trope if is_original("trope", trope) else "stranger"


def persona(sheet: Sheet) -> Persona:
    return {
        "name": fenced(sheet["name"]),
        "character": word_text(sheet["character"]),
        "trope": label("trope", sheet["trope"]) if sheet["trope"] else "",
        "portrait": portrait_of(sheet["trope"]),
        "adjectives": [word_text(word) for word in sheet["adjectives"]],
    }


# Most moves change no sheet, and undo goes back to the same ones.
_persona_of = last_few(persona, 12)


def _member(state: State, seat: int) -> Member:
    player = state["players"][seat]
    shown = _persona_of(player["sheet"])
    return {
        "name": shown["name"],
        "persona": shown,
        "sheet": player["sheet"],
        "trust": player["trust"],
        "owed": player["owed"],
        "aided_by": player["aided_by"],
        "said": player["said"],
        "away": player["away"],
        "missed_the_end": player["missed_the_end"],
        "real_card": player["real_card"],
        "being_dealt": is_being_dealt(state, seat),
        "has_card": player["seen"] or bool(player["card"] and not is_being_dealt(state, seat)),
        "accused": player["accused"] or player["away"],
    }


def _story(state: State) -> Story:
    passage, learned = "", []
    if state["news"] in ("escalated", "twist_told") or state["ending"] or state["taught_by"]:
        from capers.session.views.story import alarm, lessons, telling

        if state["news"] == "escalated" or state["ending"] == "escalation":
            passage = alarm(state, state["escalation"])
        elif state["news"] == "twist_told" and twist_is_told(state):
            passage = telling(state, state["told"])
        if any(player["owed"] for player in state["players"]):
            learned = lessons(state)
    return {
        "step": state["step"],
        "length": state["length"],
        "twist_offer": twist_offer(state),
        "spotlight": waiting_longest(state)[:1] if state["rolls"] else [],
        "tally": state["tally"],
        "passage": passage,
        "lessons": learned,
    }


def _scene(state: State, plain: bool) -> SceneView | None:
    if not state["scene"] or (plain and state["scene_rolls"]):
        return None
    from capers.session.views.story import scene_view

    return scene_view(state, state["scene"])


def _accusations(state: State) -> list[list[int] | None]:
    return [
        player["accuses"]
        if player["answered"] and (state["accusations_are_public"] or seat in state["revealed"])
        else None
        for seat, player in enumerate(state["players"])
    ]


def table_view(state: State, plain: bool = False) -> TableView:
    """The `plain` tracker has no story, and loses an obstacle once it is rolled for."""
    players = state["players"]
    crew = [_member(state, seat) for seat in range(len(players))]
    face_up: list[Reveal] = []
    if state["revealed"]:
        from capers.session.views.reveals import reveals

        face_up = reveals(state)
    twist_known = twist_is_told(state) or len(face_up) == len(players)
    all_accused = state["ending"] and all(member["accused"] for member in crew)
    return {
        "phase": state["phase"],
        "house_rules": state["house_rules"],
        "heist": state["heist"] if twist_known else lines_of(state["heist"], PUBLIC_LINES),
        "crew": crew,
        "streak": state["streak"],
        "escalation": state["escalation"],
        "news": state["news"],
        "rolls": state["rolls"],
        "plan": current_plan(state),
        "last_roll": state["last_roll"],
        "last_paid": state["last_paid"],
        "story": None if plain else _story(state),
        "scene": _scene(state, plain),
        "scene_rolls": state["scene_rolls"],
        "ending": state["ending"],
        "ended_by": state["ended_by"],
        "accusations": _accusations(state) if all_accused else [],
        "reveals": face_up,
    }
