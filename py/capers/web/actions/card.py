"""What a player does with the card on their own phone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.session import limits
from capers.session.saves.format import MOST_TRUST
from capers.text import within

if TYPE_CHECKING:
    from capers.web.app import App
    from capers.web.shell.tap import Tap


def on_count(app: App, tap: Tap) -> None:
    own = app.own_card
    own.marks["trust"] = max(0, min(own.marks["trust"] + int(tap.arg.split("/")[1]), MOST_TRUST))
    own.save()


def _toggle(app: App, tap: Tap, ticked: list[str]) -> None:
    """Tick or untick another player. Names are stored, as seats can change."""
    own = app.own_card
    if own.card:
        name = own.card["others"][int(tap.arg)]
        (ticked.remove if name in ticked else ticked.append)(name)
        own.save()


def on_tick(app: App, tap: Tap) -> None:
    _toggle(app, tap, app.own_card.marks["aided_by"])


def on_suspect(app: App, tap: Tap) -> None:
    _toggle(app, tap, app.own_card.marks["suspects"])


def on_learned(app: App, tap: Tap) -> None:
    """Saved at each keystroke."""
    app.own_card.marks["learned"] = within(tap.form.text("learned"), limits.NOTES, "learned")
    app.own_card.save()


def on_keep_instead(app: App, tap: Tap) -> None:
    app.own_card.keep_instead()
    app.feedback.toast(_("Saved."))


def on_forget(app: App, tap: Tap) -> None:
    detail = _("Your ticks and your count go too. Your GM can show you the code again.")
    tap.confirm(_("Forget this card?"), detail, _("Forget it"))
    app.own_card.forget()
    app.router.go("start", replace=True)
    app.feedback.toast(_("The card is forgotten."))
