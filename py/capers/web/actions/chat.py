"""Copying messages for a voice chat."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.session.commands import deal
from capers.session.views import table_view
from capers.session.views.log import Log
from capers.session.views.secrets import hand_of, possible_hands
from capers.ui.ending.recap import chapters
from capers.ui.sharing import messages
from capers.web.table.card_code import card_address
from capers.web.table.moves import act, game_of, state_of, view_of

if TYPE_CHECKING:
    from capers.web.app import App
    from capers.web.shell.tap import Tap


def _to_chat(app: App, what: str, text: str) -> None:
    app.clipboard.copy(what, messages.in_parts(text))


def on_briefing(app: App, tap: Tap) -> None:
    _to_chat(app, _("The briefing"), messages.briefing_message(table_view(state_of(app))))


def on_status(app: App, tap: Tap) -> None:
    _to_chat(app, _("The status"), messages.status_message(table_view(state_of(app))))


def on_private(app: App, tap: Tap) -> None:
    state, seat = state_of(app), int(tap.arg.split("/")[0])
    view = table_view(state)
    what = _("The private message for {name}", name=view["crew"][seat]["name"])
    link = app.device.link_to(card_address(game_of(app), app.open_game.id, seat))
    hands = [hand_of(state, seat)] + possible_hands(state, seat)
    texts = [messages.private_message(view, seat, hand, link) for hand in hands]
    # In as many parts as any card would take, since the table may see them being counted.
    parts = messages.in_parts(texts[0], max([len(messages.in_parts(text)) for text in texts]))
    act(app, deal.look(state, seat))
    app.clipboard.copy(what, parts, discreet=not app.covers.lifted)
    app.copied_messages.note(app.open_game.id, state, seat)


def on_recap(app: App, tap: Tap) -> None:
    history, view = game_of(app).history, view_of(app)
    _to_chat(app, _("The recap"), messages.recap_message(view, chapters(view, Log(history))))
