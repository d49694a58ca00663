"""Scenes and the twist, and the switches that govern them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.rules.dice import roll_dice
from capers.session.commands import play, story
from capers.web.table.moves import act, finish, sound, state_of

if TYPE_CHECKING:
    from capers.session.events import Action
    from capers.web.app import App
    from capers.web.shell.tap import Tap

DICE_TO_TRY = 3


def _set_scene(app: App, action: Action) -> None:
    act(app, action)
    for event in action:
        if event["type"] == "scene_set":
            app.preferences.remember_scene(event["scene"]["ref"])
    app.display.bring_into_view(".backdrop", ".obstacle")


def on_next(app: App, tap: Tap) -> None:
    _set_scene(app, story.next_scene(state_of(app), app.preferences.scenes_seen(), app.chance))


def on_skip(app: App, tap: Tap) -> None:
    _set_scene(app, story.skip_scene(state_of(app), app.preferences.scenes_seen(), app.chance))


def on_obstacle(app: App, tap: Tap) -> None:
    _set_scene(app, story.draw_obstacle(state_of(app), app.preferences.scenes_seen(), app.chance))


def on_own(app: App, tap: Tap) -> None:
    action = story.own_scene(state_of(app), tap.form.text("scene"), tap.form.number("needed", 1))
    finish(app, action, tap.form.name)


def on_use(app: App, tap: Tap) -> None:
    """Put one of the twist's obstacles before the table, without telling the twist."""
    finish(app, story.use_obstacle(state_of(app), tap.arg))


def on_length(app: App, tap: Tap) -> None:
    act(app, story.set_length(state_of(app), int(tap.arg)))


def on_hold_back(app: App, tap: Tap) -> None:
    finish(app, story.hold_twist(state_of(app)))


def on_turn_card(app: App, tap: Tap) -> None:
    """The opening cards share one entry in the history, or Back would lead through them all."""
    app.router.go(tap.arg, replace=bool(app.router.parts))
    app.open_game.changed()


def on_tell_twist(app: App, tap: Tap) -> None:
    """With an `arg`, the GM has just read the offer, which was question enough."""
    action = story.tell_twist(state_of(app))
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
