"""The big moments of a game. They are read from the table's view, so none can tell a secret."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.session.views import trust_held
from capers.ui.heist_picture import BANNER, heist_picture
from capers.ui.markup import NOTHING, Html, html

if TYPE_CHECKING:
    from capers.session.views import TableView

# Each moment's sound in bridge/sound.js, and the words that are stamped on the picture.
MOMENTS = {
    "won": ("won", ""),
    "lost": ("lost", ""),
    "escalated": ("escalation", _("Escalation!")),
    "twist": ("twist", _("The twist!")),
    "last-token": ("danger", _("The last Trust Token!")),
    "grab": ("danger", _("The grab!")),
    "ended-stolen": ("triumph", _("Stolen!")),
    "ended-escalation": ("defeat", _("Busted!")),
    "ended-trust": ("defeat", _("The crew splits up!")),
}


def moment_of(view: TableView) -> str:
    """What has just happened, or ""."""
    moment, roll, scene = view["moment"], view["last_roll"], view["scene"]
    if view["ending"]:
        return "ended-" + view["ending"]
    if moment == "scene":
        return "grab" if scene and scene["act"] == "grab" else ""
    spent = moment == "bought_off" or (
        moment in ("won", "lost") and roll and roll["aid"] + roll["hinder"]
    )
    if spent and sum(trust_held(view)) == 1:
        return "last-token"
    return moment if moment in MOMENTS else ""


def backdrop(view: TableView, title: object = "") -> Html:
    """The heist's picture, stamped with the moment. A new id sets its animation off again."""
    moment = moment_of(view)
    words = MOMENTS[moment][1] if moment else ""
    template = '<p class="stamp {0}" id="stamp-{0}-{1}"><b>{2}</b></p>'
    return html(
        '<div class="backdrop {}">{}{}{}</div>',
        "stamped" if words else "",
        heist_picture(view["as_told"], view["escalation"], view["ending"], BANNER),
        title,
        html(template, moment, view["rolls"], words) if words else NOTHING,
    )
