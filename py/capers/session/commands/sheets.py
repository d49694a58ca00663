"""Writing character sheets, by hand or at random. A sheet's words are refs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.refs import word, word_ref, word_text
from capers.content.tables import label, tables_of
from capers.language import _
from capers.refusal import Refusal
from capers.rules.chance import draw, pick
from capers.rules.characters import (
    LISTED_ADJECTIVES,
    SPARE_ADJECTIVES,
    SPARE_NAMES,
    STARTING_ADJECTIVES,
)
from capers.session import limits
from capers.session.commands import seated
from capers.session.names import check_name
from capers.session.phases import require
from capers.session.state import names
from capers.text import clean, likeness, typed

if TYPE_CHECKING:
    from collections.abc import Sequence

    from capers.content.tables import Trope
    from capers.rules.chance import Chance
    from capers.session.events import Action
    from capers.session.state import Sheet, State


def _alike(refs: Sequence[str]) -> list[str]:
    return [likeness(word(ref)) for ref in refs]


def tropes_open_to(state: State, sheet: Sheet) -> list[Trope]:
    return tables_of(state["pack"]).tropes_for(
        sheet["trope"], sheet["adjectives"][:LISTED_ADJECTIVES]
    )


def write_sheet(
    state: State,
    seat: int,
    name: str,
    character: str,
    trope: str,
    listed: list[str],
    own: list[str],
    suggested: Sequence[str] = (),
) -> Action:
    """`own` holds the invented adjective and any that were learned, as typed, like `character`.

    Either may still read as it did, or as we `suggested`, and then it stays ours to translate.
    """
    require(state, "write_sheet")
    before = seated(state, seat)["sheet"]
    known = [before["character"]] + before["adjectives"][LISTED_ADJECTIVES:] + list(suggested)
    others = [other for number, other in enumerate(names(state)) if number != seat]
    sheet: Sheet = {
        "name": check_name(clean(name), others, "name"),
        "character": word_ref(typed(character, limits.NAME, "character"), known),
        "trope": trope,
        "adjectives": [],
    }
    # A name can be fixed before its player has picked anything.
    if trope or before["trope"] or any(own):
        on_list = _listed_for(tropes_open_to(state, before), trope, listed)
        if len(listed) + len(own) != max(STARTING_ADJECTIVES, len(before["adjectives"])):
            raise Refusal(_("This sheet has gained or lost an adjective. Check it and save again."))
        # The form gives them in the order of the book, which need not be the sheet's.
        unchanged = set(listed) == set(before["adjectives"][:LISTED_ADJECTIVES])
        adjectives = list(before["adjectives"][:LISTED_ADJECTIVES] if unchanged else listed)
        for index, text in enumerate(own):
            adjectives.append(new_adjective(text, adjectives, known, f"own{index}"))
        invented = adjectives[LISTED_ADJECTIVES]
        if likeness(word(invented)) in _alike(on_list):
            message = _("“{adjective}” is on the {trope} list. Invent one of your own.")
            raise Refusal(
                message.format(adjective=word_text(invented), trope=label("trope", trope)), "own0"
            )
        sheet["adjectives"] = adjectives
    return [{"type": "sheet_written", "seat": seat, "sheet": sheet}]


def _listed_for(tropes: list[Trope], trope: str, ticked: list[str]) -> list[str]:
    for each in tropes:
        if each["ref"] == trope:
            if not len(set(ticked) & set(each["adjectives"])) == len(ticked) == LISTED_ADJECTIVES:
                raise Refusal(_("Tick exactly two of the trope’s adjectives."), "listed")
            return each["adjectives"]
    raise Refusal(_("Pick a trope."), "trope")


def new_adjective(text: str, held: list[str], known: list[str], field: str) -> str:
    text = typed(text, limits.NAME, field)
    if not text:
        raise Refusal(_("Invent an adjective, such as “Buoyant”."), field)
    adjective = word_ref(text, known)
    if likeness(text) in _alike(held):
        message = _("“{adjective}” is on that sheet already. Invent another.")
        raise Refusal(message.format(adjective=word_text(adjective)), field)
    return adjective


def _unused(options: Sequence[str], used: list[str], chance: Chance) -> str:
    return pick([option for option in options if option not in used] or options, chance)


def spare_adjective(
    held: list[str], others: list[str], chance: Chance, lessons: Sequence[str] = ()
) -> str:
    """One that is not `held` nor, if it can be, among the `others`. `lessons` are tried first."""
    taken = _alike(held)
    for lesson in lessons:
        if lesson not in others and likeness(word(lesson)) not in taken:
            return lesson
    fresh = [
        ref for ref, alike in zip(SPARE_ADJECTIVES, _alike(SPARE_ADJECTIVES)) if alike not in taken
    ]
    return _unused(fresh, others, chance)


def completed(sheet: Sheet, others: list[Sheet], tropes: list[Trope], chance: Chance) -> Sheet:
    """Fill a sheet's blanks at random, unlike the others where it can be. "" marks a blank."""
    lists = {trope["ref"]: trope["adjectives"] for trope in tropes}
    refs = [trope["ref"] for trope in tropes]
    trope = sheet["trope"] or _unused(refs, [other["trope"] for other in others], chance)
    slots = sheet["adjectives"] + [""] * (STARTING_ADJECTIVES - len(sheet["adjectives"]))
    listed = [ref for ref in slots[:LISTED_ADJECTIVES] if ref in lists[trope]]
    unpicked = [ref for ref in lists[trope] if ref not in listed]
    listed += draw(unpicked, LISTED_ADJECTIVES - len(listed), chance)
    own = slots[LISTED_ADJECTIVES:]
    in_use = [ref for other in others for ref in other["adjectives"]]
    own[0] = own[0] or spare_adjective(own + lists[trope], in_use, chance)
    character = sheet["character"] or _unused(SPARE_NAMES, [o["character"] for o in others], chance)
    return {
        "name": sheet["name"],
        "character": character,
        "trope": trope,
        "adjectives": listed + own,
    }


def random_sheet(
    state: State, name: str, character: str, others: list[Sheet], chance: Chance
) -> Sheet:
    blank: Sheet = {"name": name, "character": character, "trope": "", "adjectives": []}
    return completed(blank, others, tables_of(state["pack"]).tropes(), chance)


def fill_sheets(state: State, seats: list[int], chance: Chance) -> Action:
    """Give these seats a random character: a new one, for those who have one already."""
    require(state, "fill_sheets")
    if not seats:
        raise Refusal(_("Everyone has a character already."))
    sheets = [player["sheet"] for player in state["players"]]
    action: Action = []
    for seat in seats:
        old = seated(state, seat)["sheet"]
        chosen_name = "" if old["character"] in SPARE_NAMES else old["character"]
        sheets[seat] = random_sheet(state, old["name"], chosen_name, sheets, chance)
        if state["players"][seat]["stand_in"]:
            # It is a character already, and goes by its own name.
            sheets[seat]["character"] = ""
        action.append({"type": "sheet_written", "seat": seat, "sheet": sheets[seat]})
    return action
