"""What each audience may see. A view is built by listing its contents, never by deleting keys.

This module has the table's view; `secrets` has one player's and the GM's. In a view, whatever
someone typed is isolated, and so is ready to be put in a sentence.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, TypedDict

from capers.content.cast import temperament_of
from capers.content.refs import word_text
from capers.content.tables import is_original, label
from capers.language import isolated
from capers.recall import last_few
from capers.rules.heist import PUBLIC_LINES, lines_of
from capers.session.commands.planning import current_plan
from capers.session.phases import is_allowed
from capers.session.state import SOMETHING_ELSE as SOMETHING_ELSE
from capers.session.state import can_pay, is_being_dealt, twist_is_told
from capers.session.story.shape import scene_count as scene_count
from capers.session.story.steps import step
from capers.session.views.story import scene_view, story_view

if TYPE_CHECKING:
    from capers.rules.heist import Heist
    from capers.session.phases import Command as Command
    from capers.session.phases import Phase
    from capers.session.state import Plan as Plan
    from capers.session.state import Roll as Roll
    from capers.session.state import Sheet as Sheet
    from capers.session.state import State
    from capers.session.story.stand_ins import Move as Move
    from capers.session.story.steps import Step
    from capers.session.views.reveals import Reveal
    from capers.session.views.story import SceneView
    from capers.session.views.story import Story as Story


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
    # A stand-in's temperament, or "" for a person.
    stand_in: str
    trust: int
    aids: list[int]
    hinders: list[int]
    owed: int
    aided_by: list[int]
    said: bool
    away: bool
    missed_the_end: bool
    real_card: bool
    being_dealt: bool
    has_card: bool
    accused: bool


class TableView(TypedDict):
    phase: Phase
    house_rules: dict[str, str]
    has_gm: bool
    step: Step
    # Once every card is up, it has the twist even if that was never told.
    heist: Heist
    as_told: Heist
    crew: list[Member]
    streak: int
    escalation: int
    moment: str
    cards_were_corrected: bool
    rolls: int
    plan: Plan | None
    last_roll: Roll | None
    last_paid: list[int]
    can_pay: list[int]
    story: Story | None
    scene: SceneView | None
    scene_rolls: int
    ending: str
    ended_by: str
    # Whom each seat accuses, or None where the table is not told. Empty until everyone has.
    accusations: list[list[int] | None]
    reveals: list[Reveal]


def allows(view: TableView, command: Command) -> bool:
    return is_allowed(view["phase"], view["has_gm"], command)


def is_legal(view: TableView, name: str, *numbers: int) -> bool:
    """Whether the director has this move now: with these numbers or, given none, with any."""
    moves = view["step"]["moves"]
    return (name, list(numbers)) in moves if numbers else name in dict(moves)


def is_alone(view: TableView) -> bool:
    return bool(view["story"] and view["story"]["alone"])


def is_finished(view: TableView) -> bool:
    return len(view["reveals"]) == len(view["crew"])


def trust_held(view: TableView) -> list[int]:
    return [member["trust"] for member in view["crew"]]


def portrait_of(trope: str) -> str:
    return trope if is_original("trope", trope) else "stranger"


def persona(sheet: Sheet) -> Persona:
    return {
        "name": isolated(sheet["name"]),
        "character": word_text(sheet["character"]),
        "trope": label("trope", sheet["trope"]) if sheet["trope"] else "",
        "portrait": portrait_of(sheet["trope"]),
        "adjectives": [word_text(word) for word in sheet["adjectives"]],
    }


# Most moves change no sheet, and undo goes back to the same ones.
_persona_of = last_few(persona, 12)


def _member(state: State, seat: int) -> Member:
    player = state["players"][seat]
    shown, stand_in = _persona_of(player["sheet"]), player["stand_in"]
    return {
        "name": shown["name"],
        "persona": shown | {"portrait": stand_in} if stand_in else shown,
        "sheet": player["sheet"],
        "stand_in": stand_in and temperament_of(stand_in),
        "trust": player["trust"],
        "aids": player["aids"],
        "hinders": player["hinders"],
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


def _accusations(state: State) -> list[list[int] | None]:
    return [
        player["accuses"]
        if player["answered"] and (state["accusations_are_public"] or seat in state["revealed"])
        else None
        for seat, player in enumerate(state["players"])
    ]


def _face_up(state: State, accusations: list[list[int] | None]) -> list[Reveal]:
    if not state["revealed"]:
        return []
    from capers.session.views.reveals import reveals

    return reveals(state, accusations)


def table_view(state: State, plain: bool = False) -> TableView:
    """The `plain` tracker has no story, and loses an obstacle once it is rolled for."""
    players, scene, plain = state["players"], state["scene"], plain and state["has_gm"]
    crew = [_member(state, seat) for seat in range(len(players))]
    all_accused = state["ending"] and all(member["accused"] for member in crew)
    accusations = _accusations(state) if all_accused else []
    face_up = _face_up(state, accusations)
    as_told = state["heist"] if twist_is_told(state) else lines_of(state["heist"], PUBLIC_LINES)
    return {
        "phase": state["phase"],
        "house_rules": state["house_rules"],
        "has_gm": state["has_gm"],
        "step": step(state, plain),
        "heist": state["heist"] if len(face_up) == len(players) else as_told,
        "as_told": as_told,
        "crew": crew,
        "streak": state["streak"],
        "escalation": state["escalation"],
        "moment": state["moment"],
        "cards_were_corrected": state["cards_were_corrected"],
        "rolls": state["rolls"],
        "plan": current_plan(state),
        "last_roll": state["deeds"][-1]["roll"] if state["deeds"] else None,
        "last_paid": state["last_paid"],
        "can_pay": can_pay(state),
        "story": None if plain else story_view(state),
        "scene": scene_view(state, scene)
        if scene and not (plain and state["scene_rolls"])
        else None,
        "scene_rolls": state["scene_rolls"],
        "ending": state["ending"],
        "ended_by": state["ended_by"],
        "accusations": accusations,
        "reveals": face_up,
    }
