"""What every action on the open game does first, and last."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.host.browser import attempt
from capers.language import _, sentences
from capers.refusal import Refusal
from capers.session.events import KINDS
from capers.session.views.log import entries
from capers.ui.play.log import action_line

if TYPE_CHECKING:
    from capers.session.events import Action
    from capers.session.game import Game
    from capers.session.state import State
    from capers.session.views import TableView
    from capers.web.app import App


def game_of(app: App) -> Game:
    """The open game. A tap that was aimed at an out-of-date screen is refused."""
    if app.open_game.catch_up():
        raise Refusal(_("This game moved on in another tab. This is the latest; please try again."))
    if app.open_game.game is None:
        raise Refusal(_("No game is open."))
    return app.open_game.game


def state_of(app: App) -> State:
    return game_of(app).history.state


def view_of(app: App) -> TableView:
    game_of(app)
    return shown(app)


def shown(app: App) -> TableView:
    """The table's view of the open game, as this browser's switches have it."""
    assert app.open_game.game
    return app.open_game.game.view(app.preferences.is_plain())


def sound(app: App, name: str) -> None:
    on = app.preferences.switches()
    if "sound" in on or "vibration" in on:
        attempt(app.browser.play_sound, name, "sound" in on, "vibration" in on)


def act(app: App, action: Action) -> None:
    """Record an action, save it, and tell screen readers what the log says of it."""
    if not action:
        return
    assert app.open_game.game
    history = app.open_game.game.history
    history.record(action)
    app.open_game.save(new_row=True)
    view = shown(app)
    line = action_line(view, entries(action, history.state))
    if KINDS[action[-1]["type"]].is_staged:
        from capers.ui.play.moments import MOMENTS, moment_of
        from capers.ui.play.stage import lines_to_read

        app.display.has_news = True
        line = sentences([line] + lines_to_read(view))
        if moment_of(view):
            sound(app, MOMENTS[moment_of(view)][0])
    app.feedback.announce(line)


def finish(app: App, action: Action, form: str = "") -> None:
    """Record an action from a panel, be done with its `form`, and go back to the game."""
    # A secret is covered first, because covering one also silences what was being announced.
    app.covers.cover()
    act(app, action)
    app.drafts.drop(form)
    app.router.go("play", replace=True)
