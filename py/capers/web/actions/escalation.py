"""Learning from an Escalation, and buying one off."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.refs import word
from capers.language import _
from capers.session.commands import play
from capers.session.commands.sheets import spare_adjective
from capers.session.events import ends_the_heist
from capers.web.table.moves import finish, state_of, view_of

if TYPE_CHECKING:
    from capers.web.app import App
    from capers.web.shell.tap import Tap

OFFER = "form-buyoff"


def _suggest(app: App, form: str, seat: int, ref: str) -> None:
    suggested = app.drafts.get(form).all("suggested") + [ref]
    app.drafts.keep(form, {f"learn{seat}": [word(ref)], "suggested": suggested})


def on_take(app: App, tap: Tap) -> None:
    seat, ref = tap.arg.split("/", 1)
    _suggest(app, tap.form.name, int(seat), ref)


def on_suggest(app: App, tap: Tap) -> None:
    """Fill each blank: from that player's own failures, if they have any."""
    players, story = state_of(app)["players"], view_of(app)["story"]
    lessons = story["lessons"] if story else []
    used = [ref for player in players for ref in player["sheet"]["adjectives"]]
    for seat, player in enumerate(players):
        if f"learn{seat}" in tap.form.fields and not tap.form.text(f"learn{seat}").strip():
            own = [ref for failed, ref, _scene in lessons if failed == seat]
            taken = used + app.drafts.get(tap.form.name).all("suggested")
            ref = spare_adjective(player["sheet"]["adjectives"], taken, app.chance, own)
            _suggest(app, tap.form.name, seat, ref)


def on_learn(app: App, tap: Tap) -> None:
    state = state_of(app)
    words = [tap.form.text(f"learn{seat}") for seat in range(len(state["players"]))]
    finish(
        app, play.learn(state, words, app.drafts.get(tap.form.name).all("suggested")), tap.form.name
    )


def _offered(app: App) -> list[int]:
    return [
        app.drafts.get(OFFER).number(str(seat)) for seat in range(len(state_of(app)["players"]))
    ]


def on_offer(app: App, tap: Tap) -> None:
    seat, step = tap.numbers()
    app.drafts.keep(OFFER, {str(seat): [str(_offered(app)[seat] + step)]})
    app.feedback.announce(_("Tokens offered: {count}.", count=sum(_offered(app))))


def on_buy_off(app: App, tap: Tap) -> None:
    action = play.buy_off(state_of(app), _offered(app))
    if ends_the_heist(action):
        tap.confirm(_("Spend the last Trust Token?"), _("The heist will fail."), _("Spend it"))
    finish(app, action)
