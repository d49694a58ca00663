"""What every action on the open game does first, and last."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.host.browser import attempt
from capers.language import _, sentences
from capers.refusal import Refusal
from capers.session.events import KINDS
from capers.session.game import Game
from capers.session.history import History
from capers.session.story import director
from capers.session.story.teller import Teller
from capers.session.views import is_alone
from capers.session.views.log import entries
from capers.ui.play.log import action_line
from capers.ui.play.moments import MOMENTS, moment_of
from capers.ui.play.roll import prospects
from capers.web.table.panels import shown

if TYPE_CHECKING:
    from capers.session.events import Action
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


def sound(app: App, name: str) -> None:
    on = app.preferences.switches()
    if "sound" in on or "vibration" in on:
        attempt(app.browser.play_sound, name, "sound" in on, "vibration" in on)


def teller_for(app: App, state: State) -> Teller:
    return Teller(state, app.chance, app.preferences.seen(), app.preferences.is_plain())


def record(app: App, teller: Teller) -> None:
    """Save what a teller has made, and tell screen readers what the log says of it."""
    assert app.open_game.game
    history, action = app.open_game.game.history, teller.action
    done = history.done
    history.record(action)
    app.open_game.save(new_row=history.done > done)
    app.preferences.remember(teller.shown if history.done > done else [])
    view = shown(app)
    line = action_line(view, entries(action, history.state))
    if any(KINDS[event["type"]].is_staged for event in action):
        app.display.has_news = True
        if moment_of(view) and action[0]["type"] != "asked":
            sound(app, MOMENTS[moment_of(view)][0])
    if view["plan"] and action[-1]["type"] == "planned":
        line = sentences([line, prospects(view["plan"], can_change=not is_alone(view))])
    app.feedback.announce(line)


def act(app: App, action: Action) -> None:
    """Record a command's action, with whatever the story makes of it."""
    if action:
        teller = teller_for(app, state_of(app))
        director.follow(teller, action)
        record(app, teller)


def finish(app: App, action: Action, form: str = "") -> None:
    """Record an action from a panel, be done with its `form`, and go back to the game."""
    # A secret is covered first, because covering one also silences what was being announced.
    app.covers.cover()
    act(app, action)
    app.drafts.drop(form)
    app.router.go("play", replace=True)


def start_game(app: App, action: Action, title: str = "", notes: str = "") -> None:
    history = History()
    history.record(director.follow(teller_for(app, history.state), action))
    app.open_game.start(Game(history, 0, title, notes))
    app.router.go("play", replace=True)
