"""Scenes and the twist, and the switches that govern them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.rules.dice import roll_dice
from capers.session.commands import play
from capers.session.phases import require
from capers.session.story import director, scenes
from capers.web.table.moves import act, finish, record, sound, state_of, teller_for

if TYPE_CHECKING:
    from capers.session.story.teller import Teller
    from capers.web.app import App
    from capers.web.shell.tap import Tap

DICE_TO_TRY = 3


def _back_to_the_game(app: App, teller: Teller, form: str = "") -> None:
    app.covers.cover()
    director.follow(teller, [])
    record(app, teller)
    app.drafts.drop(form)
    app.router.go("play", replace=True)


def on_own(app: App, tap: Tap) -> None:
    state, form = state_of(app), tap.form
    require(state, "set_scene")
    teller = teller_for(app, state)
    scenes.write(teller, form.text("scene"), form.number("needed", 1), bool(form.all("grab")))
    _back_to_the_game(app, teller, form.name)


def on_use(app: App, tap: Tap) -> None:
    """Put one of the twist's obstacles before the table, without telling the twist."""
    state = state_of(app)
    require(state, "set_scene")
    teller = teller_for(app, state)
    scenes.set_obstacle(teller, tap.arg)
    _back_to_the_game(app, teller)


def on_length(app: App, tap: Tap) -> None:
    act(app, director.set_length(state_of(app), int(tap.arg)))


def on_hold_back(app: App, tap: Tap) -> None:
    finish(app, director.hold_twist(state_of(app)))


def on_turn_card(app: App, tap: Tap) -> None:
    """The opening cards share one entry in the history, or Back would lead through them all."""
    app.router.go(tap.arg, replace=bool(app.router.parts))
    app.open_game.changed()


def on_tell_twist(app: App, tap: Tap) -> None:
    """Asks first, unless an `arg` says that the GM is on the panel that offers the twist."""
    action = director.tell_twist(state_of(app))
    if not tap.arg:
        detail = _("It will no longer be a secret.")
        tap.confirm(_("Tell the table the twist?"), detail, _("Tell them"))
    finish(app, action)


def on_steal(app: App, tap: Tap) -> None:
    action = play.steal(state_of(app))
    detail = _("The crew has the Lemon, and the accusations begin.")
    tap.confirm(_("End the heist?"), detail, _("The Lemon is stolen"))
    finish(app, action)


def on_try_dice(app: App, tap: Tap) -> None:
    app.practice_dice = roll_dice(DICE_TO_TRY, app.chance)


def on_switch(app: App, tap: Tap) -> None:
    app.preferences.toggle(tap.arg)
    app.open_game.changed()
    if tap.arg != "plain" and tap.arg in app.preferences.switches():
        sound(app, "won")
