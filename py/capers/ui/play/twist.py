"""The twist, as the GM is offered it at the turn of the story."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.ui.controls import button
from capers.ui.layout import aside, dock, heading, secret, secret_heading
from capers.ui.markup import Html, joined
from capers.ui.play.stage import twist_card

if TYPE_CHECKING:
    from capers.ui.context import GmContext


def twist_offer(context: GmContext) -> Html:
    return joined(
        heading(context.title),
        secret(
            secret_heading(_("Only you and any Traitors know this")),
            twist_card(context.gm["telling"], context.gm["heist"]),
            aside(_("Once it is told, the scenes are about it. Held back, it stays on offer.")),
        ),
        dock(
            button(_("Hold it back"), "story.hold_back", move="hold"),
            button(_("Tell the table"), "story.tell_twist", "read", "main", move="tell"),
        ),
    )
