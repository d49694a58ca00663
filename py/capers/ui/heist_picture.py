"""A heist's picture, stacked from the parts in page/heists.svg."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.tables import is_original
from capers.ui.markup import Html, html, tag

if TYPE_CHECKING:
    from capers.rules.heist import Heist, Line

WHOLE = "0 0 480 240"
# Centred on the band with the faces and the Lemon, so that a frame of any height keeps them.
BANNER = "0 52 480 188"
CLOSE_UPS = {"place": "60 0 360 240", "owner": "242 100 120 80", "guard": "66 106 168 112"}
GUARD_POSTS = (' transform="translate(150 208)"', ' transform="translate(385 208)scale(-1 1)"')


def _drawn(line: Line, table: str, index: int = 0) -> str:
    """Anything but the original's entries gets the part that the GM picked, or a neutral one."""
    ref = "".join(line["ids"][index : index + 1])
    for each in (ref, line.get("picture", "")):
        if is_original(table, each):
            return each
    return "other"


def _use(kind: str, id_: object, placing: str = "") -> str:
    return f'<use href="#{kind}-{id_}"{placing}/>'


def heist_picture(heist: Heist, escalation: int = 0, ending: str = "", crop: str = WHOLE) -> Html:
    """It shows a twist only if `heist` has one. The briefing says the same in words."""
    where = heist.get("true_location", heist["location"])
    mood, stolen = _drawn(where, "mood"), ending == "stolen"
    parts = [
        _use("sky", mood),
        _use("place", _drawn(where, "place", 1)),
        _use("weather", mood),
        '<use href="#prize-gone"/>' if stolen else '<use href="#prize"/>',
        _use("owner", _drawn(heist["owner"], "owner")),
    ]
    for index, post in enumerate(GUARD_POSTS):
        parts.append(_use("guard", _drawn(heist["guards"], "guard", index), post))
    parts.append('<use href="#crew-away"/>' if stolen else '<use href="#crew"/>')
    if "twist" in heist and not stolen:
        parts.append(_use("twist", _drawn(heist["twist"], "twist")))
    if escalation:
        parts.append(_use("alarm", escalation))
    return html(
        '<svg class="heist-picture" data-picture viewBox="{}" aria-hidden="true"'
        + ' preserveAspectRatio="xMidYMid slice">{}</svg>',
        crop,
        Html("".join(parts)),
    )


def thumbnail(table: str, id_: str) -> Html:
    """One owner, place or guard by itself. With no id, the neutral one."""
    part = _use(table, id_ or "other", GUARD_POSTS[0] if table == "guard" else "")
    template = '<svg class="thumbnail" viewBox="{}" aria-hidden="true">{}</svg>'
    return html(template, CLOSE_UPS[table], Html(_use("sky", "other") + part))


def vista(heist: Heist) -> Html:
    """The picture of the lines that are showing, in a frame as tall as the screen can spare."""
    return tag('div class="vista"', heist_picture(heist))
