"""Planning a roll, and making it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.rules.dice import DIFFICULTIES
from capers.session.commands import planning
from capers.session.commands.play import roll
from capers.ui.play.roll import prospects, spends_last_trust
from capers.web.table.moves import act, game_of, state_of, view_of

if TYPE_CHECKING:
    from capers.session.state import Plan
    from capers.web.app import App
    from capers.web.shell.tap import Tap


def _change(app: App, plan: Plan | None) -> None:
    game_of(app).history.plan(plan)
    app.open_game.save()
    if plan:
        app.feedback.announce(prospects(plan))


def on_who(app: App, tap: Tap) -> None:
    _change(app, planning.choose_roller(state_of(app), int(tap.arg)))
    app.display.bring_into_view(".obstacle", ".adjectives")


def on_adjective(app: App, tap: Tap) -> None:
    _change(app, planning.toggle_adjective(state_of(app), int(tap.arg)))


def on_aid(app: App, tap: Tap) -> None:
    _change(app, planning.toggle_aid(state_of(app), int(tap.arg)))


def on_hinder(app: App, tap: Tap) -> None:
    _change(app, planning.toggle_hinder(state_of(app), int(tap.arg)))


def on_needed(app: App, tap: Tap) -> None:
    _change(app, planning.set_needed(state_of(app), int(tap.arg)))


def on_harder(app: App, tap: Tap) -> None:
    state = state_of(app)
    needed = max(planning.planned(state)["needed"], len(DIFFICULTIES)) + 1
    _change(app, planning.set_needed(state, needed))


def on_grab(app: App, tap: Tap) -> None:
    _change(app, planning.toggle_grab(state_of(app)))


def on_real(app: App, tap: Tap) -> None:
    app.preferences.toggle_real_dice()


def on_throw(app: App, tap: Tap) -> None:
    state = state_of(app)
    plan = planning.planned(state)
    if spends_last_trust(view_of(app), plan):
        if plan["grab"]:
            detail = _("The heist will fail, unless this roll steals the Lemon.")
        else:
            detail = _("The heist will fail, whatever the dice say.")
        tap.confirm(_("Spend the last Trust Token?"), detail, _("Spend it"))
    act(app, roll(state, plan, app.chance, int(tap.arg) if tap.arg else None))
    app.display.focus("#who-rolls", "top")
