"""Starting a game, and changing its heist."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content import cast
from capers.language import _
from capers.refusal import Refusal
from capers.rules.characters import STARTING_ADJECTIVES
from capers.rules.rulings import HOUSE_RULE_IDS, answers
from capers.rules.tokens import STARTING_TRUST
from capers.session.names import check_crew
from capers.session.phases import require
from capers.session.state import names
from capers.text import clean

if TYPE_CHECKING:
    from collections.abc import Sequence

    from capers.content.tables import PackRef
    from capers.rules.heist import Heist
    from capers.session.events import Action
    from capers.session.state import Pin, State


def start(
    crew: list[str],
    heist: Heist,
    house_rules: dict[str, str],
    pack: PackRef,
    stand_ins: Sequence[str] = (),
    has_gm: bool = True,
    pinned: Sequence[Pin] = (),
) -> Action:
    """`stand_ins` are ids from the cast, who sit down after the `crew`."""
    for rule in HOUSE_RULE_IDS:
        if house_rules.get(rule) not in answers(rule):
            raise Refusal(_("Pick an answer for each house rule."))
    seated = [clean(name) for name in crew] + [cast.name_of(id_) for id_ in stand_ins]
    return [
        {
            "type": "started",
            "names": check_crew(seated if crew else []),
            "house_rules": house_rules,
            "pack": pack,
            "heist": heist,
            "trust": [STARTING_TRUST] * len(seated),
            "has_gm": has_gm,
            "stand_ins": [""] * len(crew) + list(stand_ins),
            "pinned": list(pinned),
        }
    ]


def start_again(state: State, heist: Heist, pack: PackRef) -> Action:
    """A new heist for the same crew, who forget what they learned."""
    action = start(names(state), heist, state["house_rules"], pack, (), state["has_gm"])
    action[0]["stand_ins"] = [player["stand_in"] for player in state["players"]]
    for seat, player in enumerate(state["players"]):
        sheet = player["sheet"].copy()
        sheet["adjectives"] = sheet["adjectives"][:STARTING_ADJECTIVES]
        action.append({"type": "sheet_written", "seat": seat, "sheet": sheet})
    return action


def change_heist(state: State, heist: Heist) -> Action:
    require(state, "change_heist")
    return [{"type": "heist_changed", "heist": heist}]
