"""Starting a game, and writing character sheets."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.rules.chance import draw, pick
from capers.rules.characters import (
    LISTED_ADJECTIVES,
    SPARE_ADJECTIVES,
    SPARE_NAMES,
    STARTING_ADJECTIVES,
    TROPE_IDS,
    TROPES,
    trope_name,
)
from capers.rules.heist import roll_heist
from capers.rules.rulings import HOUSE_RULE_IDS, answers
from capers.rules.tokens import STARTING_TRUST
from capers.session import limits
from capers.session.commands import seated
from capers.session.names import check_crew
from capers.session.refusal import Refusal
from capers.session.state import names
from capers.session.text import clean, likeness, quoted, typed

if TYPE_CHECKING:
    from capers.rules.chance import Chance
    from capers.rules.heist import Heist
    from capers.session.events import Action, Sheet
    from capers.session.state import State


def start(crew: list[str], heist: Heist, house_rules: dict[str, str]) -> Action:
    for rule in HOUSE_RULE_IDS:
        if house_rules.get(rule) not in answers(rule):
            raise Refusal("Pick an answer for each house rule.")
    return [
        {
            "type": "started",
            "names": check_crew([clean(name) for name in crew]),
            "house_rules": {rule: house_rules[rule] for rule in HOUSE_RULE_IDS},
            "heist": heist,
            "trust": [STARTING_TRUST] * len(crew),
        }
    ]


def start_again(state: State, chance: Chance) -> Action:
    """A new heist for the same crew, who forget what they learned."""
    action = start(names(state), roll_heist(chance), state["house_rules"])
    for seat, player in enumerate(state["players"]):
        sheet = player["sheet"].copy()
        sheet["adjectives"] = sheet["adjectives"][:STARTING_ADJECTIVES]
        action.append({"type": "sheet_written", "seat": seat, "sheet": sheet})
    return action


def change_heist(heist: Heist) -> Action:
    return [{"type": "heist_changed", "heist": heist}]


def write_sheet(
    state: State,
    seat: int,
    name: str,
    character: str,
    trope: str,
    listed: list[str],
    own: list[str],
) -> Action:
    """`own` holds the invented adjective, then any that were learned."""
    before = seated(state, seat)["sheet"]
    crew = names(state)
    crew[seat] = clean(name)
    check_crew(crew, "name")
    sheet: Sheet = {
        "name": crew[seat],
        "character": typed(character, limits.NAME, "The character’s name", "character"),
        "trope": trope,
        "adjectives": [],
    }
    # A name can be fixed before its player has picked anything.
    if trope or before["trope"] or any(own):
        if len(listed) + len(own) != max(STARTING_ADJECTIVES, len(before["adjectives"])):
            _check_listed(trope, listed)
            raise Refusal("This sheet has gained or lost an adjective. Check it and save again.")
        sheet["adjectives"] = _adjectives(trope, listed, own)
    return [{"type": "sheet_written", "seat": seat, "sheet": sheet}]


def _check_listed(trope: str, listed: list[str]) -> None:
    if trope not in TROPES:
        raise Refusal("Pick a trope.", "trope")
    if len(listed) != LISTED_ADJECTIVES or len(set(listed) & set(TROPES[trope])) != len(listed):
        raise Refusal(f"Tick exactly two of the {trope_name(trope)} adjectives.", "listed")


def _adjectives(trope: str, listed: list[str], own: list[str]) -> list[str]:
    _check_listed(trope, listed)
    adjectives = list(listed)
    for index, text in enumerate(own):
        adjectives.append(new_adjective(text, adjectives, f"own{index}"))
    invented = adjectives[LISTED_ADJECTIVES]
    if likeness(invented) in [likeness(word) for word in TROPES[trope]]:
        problem = f"{quoted(invented)} is on the {trope_name(trope)} list."
        raise Refusal(problem + " Invent one of your own.", "own0")
    return adjectives


def new_adjective(text: str, held: list[str], field: str) -> str:
    adjective = typed(text, limits.NAME, "That adjective", field)
    if not adjective:
        raise Refusal("Invent an adjective, such as “Buoyant”.", field)
    if likeness(adjective) in [likeness(word) for word in held]:
        raise Refusal(f"{quoted(adjective)} is on that sheet already. Invent another.", field)
    return adjective


def _unused(options: tuple[str, ...], used: list[str], chance: Chance) -> str:
    taken = {word.lower() for word in used}
    return pick([option for option in options if option.lower() not in taken] or options, chance)


def spare_adjective(held: list[str], others: list[str], chance: Chance) -> str:
    """One that is not `held` and, while there are such, not among the `others` either."""
    taken = {likeness(word) for word in held}
    fresh = tuple(word for word in SPARE_ADJECTIVES if word.lower() not in taken)
    return _unused(fresh, others, chance)


def completed(sheet: Sheet, others: list[Sheet], chance: Chance) -> Sheet:
    """Fill a sheet's blanks at random, unlike the others where it can be. "" marks a blank."""
    trope = sheet["trope"] or _unused(TROPE_IDS, [other["trope"] for other in others], chance)
    slots = sheet["adjectives"] + [""] * (STARTING_ADJECTIVES - len(sheet["adjectives"]))
    listed = [word for word in slots[:LISTED_ADJECTIVES] if word in TROPES[trope]]
    unpicked = [word for word in TROPES[trope] if word not in listed]
    listed += draw(unpicked, LISTED_ADJECTIVES - len(listed), chance)
    own = slots[LISTED_ADJECTIVES:]
    own[0] = own[0] or spare_adjective(
        own, [word for other in others for word in other["adjectives"]], chance
    )
    character = sheet["character"] or _unused(SPARE_NAMES, [o["character"] for o in others], chance)
    return {
        "name": sheet["name"],
        "character": character,
        "trope": trope,
        "adjectives": listed + own,
    }


def fill_sheets(state: State, seats: list[int], chance: Chance) -> Action:
    """Give these seats a random character: a new one, for those who have one already."""
    if state["phase"] != "setup" or not seats:
        raise Refusal("Everyone has a character already.")
    sheets = [player["sheet"] for player in state["players"]]
    action: Action = []
    for seat in seats:
        old = seated(state, seat)["sheet"]
        chosen_name = "" if old["character"] in SPARE_NAMES else old["character"]
        blank: Sheet = {
            "name": old["name"],
            "character": chosen_name,
            "trope": "",
            "adjectives": [],
        }
        sheets[seat] = completed(blank, sheets, chance)
        action.append({"type": "sheet_written", "seat": seat, "sheet": sheets[seat]})
    return action
