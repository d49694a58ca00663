"""Starting a game, and making characters."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content import cast
from capers.content.refs import word, word_ref
from capers.content.tables import tables_of
from capers.language import _
from capers.rules.characters import LISTED_ADJECTIVES
from capers.rules.heist import PUBLIC_LINES
from capers.session.commands import setup, sheets
from capers.session.heists import generate, generate_after
from capers.session.pasted_crew import readings
from capers.session.state import is_alone
from capers.ui.setup.characters import sheet_in
from capers.ui.setup.new_game import crew_in, has_gm_in, house_rules_in, wants_stand_ins
from capers.web.table.moves import act, finish, start_game, state_of

if TYPE_CHECKING:
    from capers.session.state import Sheet
    from capers.web.app import App
    from capers.web.shell.tap import Tap


def on_typed(app: App, tap: Tap) -> None:
    """Editing the list of players forgets which way of reading it was chosen."""
    if tap.arg == "players":
        app.drafts.keep(tap.form.name, {"reading": []})


def on_leave_out(app: App, tap: Tap) -> None:
    removed = app.drafts.get(tap.form.name).all("removed") + [tap.arg.split("/", 1)[1]]
    app.drafts.keep(tap.form.name, {"removed": removed})
    app.display.focus_button("setup.put_back")


def on_put_back(app: App, tap: Tap) -> None:
    app.drafts.keep(tap.form.name, {"removed": []})


def on_start(app: App, tap: Tap) -> None:
    crew = crew_in(app.drafts.get(tap.form.name), readings(tap.form.text("players")))
    kept, has_gm, pack = app.generator.as_kept(), has_gm_in(tap.form), app.generator.pack()
    stand_ins = cast.filling(crew, app.chance) if wants_stand_ins(tap.form, len(crew)) else []
    heist = kept["heist"]
    if not has_gm:
        # Anyone may have looked at the generator's twist, or have it in their library.
        heist = generate(tables_of(pack), app.chance, heist, list(PUBLIC_LINES))
    # Notes and scenes are the GM's secrets, and were prepared for another twist.
    pinned = kept["scenes"] if has_gm else []
    action = setup.start(crew, heist, house_rules_in(tap.form), pack, stand_ins, has_gm, pinned)
    start_game(app, action, kept["title"], kept["notes"] if has_gm else "")
    app.generator.hand_over()
    app.drafts.drop(tap.form.name)


def on_again(app: App, tap: Tap) -> None:
    state, pack = state_of(app), app.packs.in_use()
    if is_alone(state):
        app.router.go("solo")
        return
    heist = generate_after(state["heist"], tables_of(pack), app.chance)
    start_game(app, setup.start_again(state, heist, pack))
    app.feedback.toast(_("A new heist. The last one is in Saved Games."))


def on_fill(app: App, tap: Tap) -> None:
    act(app, sheets.fill_sheets(state_of(app), tap.numbers(), app.chance))


def on_fill_blanks(app: App, tap: Tap) -> None:
    state = state_of(app)
    others = [player["sheet"] for player in state["players"]]
    before = others.pop(int(tap.arg))
    tropes, suggested = (
        sheets.tropes_open_to(state, before),
        app.drafts.get(tap.form.name).all("suggested"),
    )
    name, character, trope, listed, own = sheet_in(tap.form, before, tropes)
    slots = (listed + [""] * LISTED_ADJECTIVES)[:LISTED_ADJECTIVES]
    so_far: Sheet = {
        "name": name,
        "character": word_ref(character.strip(), suggested),
        "trope": trope,
        "adjectives": slots + [word_ref(text.strip(), suggested) for text in own],
    }
    sheet = sheets.completed(so_far, others, tropes, app.chance)
    third = sheet["adjectives"][LISTED_ADJECTIVES]
    fields = {
        "character": [word(sheet["character"])],
        "trope": [sheet["trope"]],
        "listed": sheet["adjectives"][:LISTED_ADJECTIVES],
        "own0": [word(third)],
        "suggested": [sheet["character"], third],
    }
    app.drafts.keep(tap.form.name, fields)


def on_save_sheet(app: App, tap: Tap) -> None:
    state, seat = state_of(app), int(tap.arg)
    before = state["players"][seat]["sheet"]
    fields = sheet_in(tap.form, before, sheets.tropes_open_to(state, before))
    suggested = app.drafts.get(tap.form.name).all("suggested")
    finish(app, sheets.write_sheet(state, seat, *fields, suggested=suggested), tap.form.name)
