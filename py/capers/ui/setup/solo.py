"""The first screen of a game alone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _, sentences
from capers.ui.briefing import briefing_lines
from capers.ui.controls import button
from capers.ui.heist_picture import vista
from capers.ui.layout import aside, captioned, heading
from capers.ui.markup import Html, joined, tag
from capers.ui.words import adjectives, character

if TYPE_CHECKING:
    from capers.rules.heist import Heist
    from capers.session.views import Persona


def who_will_you_be(heist: Heist, personas: list[Persona]) -> Html:
    options = [
        button(
            captioned(each["portrait"], character(each), adjectives(each)),
            "solo.start",
            n,
            move="start",
        )
        for n, each in enumerate(personas)
    ]
    aim = _("Steal the Awesome Lemon, with three strangers.")
    return joined(
        heading(_("Play Alone")),
        tag(
            'div class="solo-heist"',
            vista(heist),
            aside(sentences([aim] + briefing_lines(heist))),
        ),
        tag('h2 class="asking"', _("Who will you be?")),
        tag('div class="dock below characters"', options),
    )
