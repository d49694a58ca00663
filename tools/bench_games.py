"""What the benchmark puts in a browser's storage before it opens the page."""

from __future__ import annotations

import json
import random
from typing import TYPE_CHECKING

from capers.content.pack_format import MOST_BYTES, read_pack
from capers.content.tables import ORIGINAL, TABLES, tables_of
from capers.incoming import PACK
from capers.rules import DEFAULT_HOUSE_RULES
from capers.session.commands import deal, setup, sheets
from capers.session.game import Game
from capers.session.heists import generate
from capers.session.history import History
from capers.session.saves import save
from capers.session.story import director
from capers.session.story.teller import Teller
from capers.web.keeping.storage import PREFIX

if TYPE_CHECKING:
    from capers.content.pack_format import Pack
    from capers.session.views import Plan

Stored = dict[str, str]
CREW = ["Ana", "Bo", "Cy", "Dee", "Eli", "Fitz"]
SCENES = 6


def largest_pack() -> Pack:
    """Every list at its longest, with as much text as the limit on its size allows."""

    def words(start: str, length: int) -> str:
        return (start + " and so on" * 30)[:length].strip()

    pack: Pack = {"format": PACK.name, "version": PACK.version, "title": "The largest"}
    pack |= {table + "s": [words(f"{table} {n}", 200) for n in range(100)] for table in TABLES}
    pack["tropes"] = [{"text": f"Trope {n}", "adjectives": list("ABCD")} for n in range(100)]
    acts = ("in", "guards", "grab")
    pack["scenes"] = [
        {"text": words(f"Scene {n}", 150), "act": acts[n % 3]}
        | {outcome: words(outcome, 90) for outcome in ("success", "failure")}
        for n in range(500)
    ]
    assert len(json.dumps(pack)) > 0.95 * MOST_BYTES
    return read_pack(pack)


def saved_game(actions: int, pack: Pack | None = None) -> str:
    """Six players, dealt by passing the device; then scenes, and rolls with aid."""
    chance = random.Random(1).randrange
    history = History()
    heist = generate(tables_of(pack or ORIGINAL), chance)
    history.record(setup.start(CREW, heist, DEFAULT_HOUSE_RULES, pack or ORIGINAL))
    history.record(sheets.fill_sheets(history.state, list(range(6)), chance))
    history.record(deal.deal_cards(history.state, chance))
    for seat in range(6):
        history.record(deal.make_pick(history.state, seat, 0))
        history.record(deal.pass_on(history.state, seat))
    history.record(director.follow(Teller(history.state, chance), deal.begin(history.state)))
    while history.done < actions:
        state = history.state
        # The dice always succeed, so that the game never ends.
        teller = Teller(state, lambda sides: 3 + chance(3) if sides == 6 else chance(sides))
        if state["step"] < SCENES and state["step"] * actions <= state["rolls"] * (SCENES + 4):
            history.record(director.play(teller, ("next", [])))
            continue
        seat = state["rolls"] % 6
        plan: Plan = {
            "seat": seat,
            "adjectives": state["players"][seat]["sheet"]["adjectives"][:2],
            "aid": [(seat + 5) % 6],
            "hinder": [],
            "needed": 1,
            "grab": False,
            "said": [],
        }
        teller.state = state | {"plan": plan}
        history.record(director.play(teller, ("throw", [])))
    return save.write(Game(history, 0))


def open_game(actions: int, pack: Pack | None = None) -> Stored:
    stored = {PREFIX + "game:" + "bench": saved_game(actions, pack), PREFIX + "current": '"bench"'}
    if pack:
        stored |= {PREFIX + "pack:bench": json.dumps(pack), PREFIX + "pack": '"bench"'}
    return stored


def many_games(count: int) -> Stored:
    text = saved_game(40)
    return {f"{PREFIX}game:{number}": text for number in range(count)}
