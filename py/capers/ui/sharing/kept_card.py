"""A card to keep: its QR code, and the plain text that stands in for a link."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _, without_isolates
from capers.session.views import persona
from capers.ui.card import card_lines
from capers.ui.layout import aside, secret_heading
from capers.ui.markup import Html, html, tag
from capers.ui.words import cast_line

if TYPE_CHECKING:
    from capers.session.views.secrets import Hand

QUIET_ZONE = 4


def plain_card(hand: Hand) -> str:
    # Our words come first, so that a camera never takes a name for a link.
    sheet = persona(hand["sheet"])
    lines = [_("For {name}", name=sheet["name"]), cast_line(sheet)]
    return without_isolates("\n".join(lines + card_lines(hand)))


def qr_code(cells: list[str], is_link: bool) -> Html:
    """`cells` has a string of 0s and 1s for each row; none, if the text did not fit."""
    if not cells:
        return tag('p id="secret-start" class="note"', _("This sheet is too long for a QR code."))
    runs = []
    for y, line in enumerate(cells):
        x = QUIET_ZONE
        for run in line.split("0"):
            if run:
                runs.append(f"M{x} {y + QUIET_ZONE}h{len(run)}v1h-{len(run)}z")
            x += len(run) + 1
    if is_link:
        advice = _("It holds a link to your card, so keep it away from other cameras.")
    else:
        advice = _(
            "It holds your card as plain text, so keep it away from other cameras. "
            "An iPhone’s camera may not show it: take a photo of your card instead."
        )
    return html(
        '<div class="code">{2}<svg viewBox="0 0 {0} {0}" role="img" aria-label="{3}"'
        + ' shape-rendering="crispEdges">'
        + '<rect width="{0}" height="{0}" fill="#fff"/><path d="{1}"/></svg>{4}</div>',
        len(cells) + 2 * QUIET_ZONE,
        Html("".join(runs)),
        secret_heading(_("Scan it with your camera")),
        _("QR code"),
        aside(advice),
    )
