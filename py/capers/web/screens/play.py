"""#play: the panel that the address and the game call for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.session.views import is_alone
from capers.session.views.log import Log
from capers.ui.context import Context, GmContext, PlayerContext
from capers.ui.layout import toolbar
from capers.ui.markup import joined
from capers.web.shell.display import Screen
from capers.web.shell.router import number_in
from capers.web.shell.tap import find
from capers.web.table.panels import key_of, on_offer, panel_for, shown

if TYPE_CHECKING:
    from capers.session.game import Game
    from capers.session.state import State
    from capers.ui.markup import Html
    from capers.web.app import App
    from capers.web.table.panels import Panel


def draw(app: App) -> Screen:
    open_game = app.open_game
    if app.router.parts[:1] == ["minute"]:
        from capers.web.screens import minute

        return minute.draw(app, app.router.number())
    if open_game.game is None or app.router.parts[:1] == ["new"]:
        from capers.web.screens import new_game

        screen = new_game.draw(app)
    elif open_game.is_deleted:
        from capers.ui.setup.notices import deleted_elsewhere

        screen = Screen("deleted", deleted_elsewhere())
    else:
        screen = _panel(app, open_game.game)
    if app.outbox.trouble or open_game.is_a_new_copy:
        from capers.ui.setup.notices import carrying_on_with_a_copy, not_saving

        screen.notice = joined(
            not_saving(app.outbox.trouble, open_game.game is not None),
            carrying_on_with_a_copy() if open_game.is_a_new_copy else "",
        )
    return screen


def _owner(app: App, state: State, name: str, number: int) -> str:
    """A sheet's form is its player's, wherever they sit. Any other is the game's."""
    return app.open_game.id + ("/" + state["players"][number]["id"] if name == "sheet" else "")


def where_is(app: App, address: str, owner: str) -> str:
    """The address at which this owner's panel opens now, or "" if the game does not allow it."""
    game, parts = app.open_game.game, address.split("/")[1:]
    if not (game and parts):
        return ""
    name, state = parts[0], game.history.state
    for number in range(len(state["players"])) if name == "sheet" else [number_in(parts)]:
        if _owner(app, state, name, number) == owner and panel_for(shown(app), name, number):
            return f"play/sheet/{number}" if name == "sheet" else address
    return ""


def _panel(app: App, game: Game) -> Screen:
    history = game.history
    view = shown(app)
    name, number = "".join(app.router.parts[:1]), app.router.number()
    panel = panel_for(view, name, number)
    if panel is None:
        # Left in the address, it would spring open when the game next allowed it.
        app.router.drop_parts()
        return _panel(app, game)
    if panel.seat:
        number = panel.seat(view, number)
    key = key_of(panel, number)
    context = Context(
        view,
        history.state["pack"],
        Log(history),
        panel.title,
        number,
        key,
        lambda name: on_offer(view, name),
    )
    if panel.draft:
        subject = [number, panel.draft(history.state, number)]
        owner = _owner(app, history.state, name, number)
        context.draft = app.drafts.open("form-" + (name or "play"), subject, owner)
    context.real_dice, context.switches = app.preferences.real_dice, app.preferences.switches()
    context.is_fresh, context.tried = app.display.has_news, app.practice_dice
    if name == "messages":
        is_lifted = app.covers.is_lifted(key)
        context.copied = app.copied_messages.seats(app.open_game.id, history.state, is_lifted)
    # Someone alone has nobody to hide their own card from.
    is_open = panel.audience == "table" or is_alone(view)
    if app.covers.is_lifted(key) and not is_open:
        # Each step of a player's turn is a new screen, so that each is guarded.
        step = history.done if panel.audience == "player" else ""
        screen = Screen(f"{app.covers.lifted}/open/{step}", _secret(app, game, panel, context))
        app.covers.outlasts_blur = panel.outlasts_blur or bool(context.draft.text("line"))
    else:
        if app.covers.lifted:
            app.covers.cover()
        if is_open and panel.audience == "player":
            screen = Screen(key, _secret(app, game, panel, context))
        else:
            screen = Screen(key, _drawn(panel.draw if is_open else panel.cover, context))
        screen.toolbar = toolbar(
            history.can_undo(),
            history.can_redo(),
            view["has_gm"],
            is_alone(view),
            view["phase"] != "setup",
        )
        screen.look = panel.look
    screen.guarded, screen.awake = not is_open, True
    return screen


def _secret(app: App, game: Game, panel: Panel, context: Context) -> Html:
    from capers.session.views.secrets import gm_view, player_view

    state = game.history.state
    if panel.audience == "gm":
        return _drawn(panel.draw, GmContext(context, gm_view(state, game.notes)))
    code = None
    if app.covers.is_lifted(context.key + "/code"):
        from capers.web.table.card_code import card_address, card_code

        link = app.device.link_to(card_address(game, app.open_game.id, context.number))
        code = card_code(app.browser, state, context.number, link)
    return _drawn(panel.draw, PlayerContext(context, player_view(state, context.number), code))


def _drawn(drawing: str, context: Context) -> Html:
    module, function = drawing.rsplit(".", 1)
    body: Html = find("ui." + module, function)(context)
    return body
