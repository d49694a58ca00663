"""The recap as one picture. It takes nothing from the stylesheet, so a PNG of it looks the same."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _, sentences
from capers.rules.dice import is_success
from capers.rules.heist import SECRET_LINES, lines_of
from capers.session.views.secrets import CARD_NAMES
from capers.ui.art import PIPS
from capers.ui.briefing import briefing_lines, heist_title
from capers.ui.controls import button, icon_button, signed
from capers.ui.ending.lettering import lettering
from capers.ui.heist_picture import heist_picture
from capers.ui.layout import dock, folded, panel
from capers.ui.markup import Html, bare, html, joined, tag
from capers.ui.words import (
    character,
    dice_count,
    ending_line,
    longest_shot,
    percent_of,
    successes,
)

if TYPE_CHECKING:
    from capers.session.views import Member, Roll, TableView
    from capers.session.views.reveals import Reveal
    from capers.ui.context import Context

PAPER, CARD, INK, SOFT_INK = "#fbf3e2", "#fffcf4", "#3b2a1e", "#6d5641"
TEAL, LEMON, BRICK, LINE = "#17696b", "#ffd93b", "#a63a22", "#e6d5b4"
# The crew stands in rows of two from CREW_TOP, so the poster is 4 by 5, or 5 by 7 for a big crew.
WIDTH, CREW_TOP, ROW, BELOW_CREW = 600, 426, 90, 144
CREDIT = _("Capybara Capers, a game by momatoes. Unofficial edition.")


def _roll_lines(view: TableView, roll: Roll | None) -> list[str]:
    if not roll:
        return [_("Not one roll succeeded.") if view["rolls"] else _("Not one die was rolled.")]
    odds = _(
        "It took {successes} from {dice}: a chance of {chance}.",
        successes=successes(roll["needed"]),
        dice=dice_count(roll["pool"]),
        chance=percent_of(roll),
    )
    return [_("Best roll: {name}", name=view["crew"][roll["seat"]]["name"]), odds]


def _art(name: str, x: int, y: int, size: int) -> Html:
    return html('<use href="#art-{0}" x="{1}" y="{2}" width="{3}" height="{3}"/>', name, x, y, size)


def _plate(box: tuple[int, int, int, int], fill: str, edge: str) -> Html:
    x, y, width, height = box
    return html(
        '<rect x="{}" y="{}" width="{}" height="{}" rx="{}" fill="{}" stroke="{}"'
        + ' stroke-width="2"/>',
        x, y, width, height, min(16, height // 2), fill, edge,
    )  # fmt: skip


def _label(text: str, box: tuple[int, int, int, int], size: int, fill: str) -> Html:
    x, y, width, height = box
    words = lettering(text, (x + 4, y + 1, width - 8, height - 2), size, CARD)
    return joined(_plate(box, fill, PAPER), words)


def _player(member: Member, reveal: Reveal, x: int, y: int) -> Html:
    won, persona = reveal["won"], member["persona"]
    return joined(
        _plate((x, y, 276, 82), "#ffe987" if won else CARD, "#b98a00" if won else LINE),
        _art(persona["portrait"], x + 7, y + 9, 64),
        lettering(member["name"], (x + 76, y + 4, 138, 32), 22, INK),
        lettering(
            persona["character"] or persona["trope"], (x + 76, y + 35, 138, 24), 15, SOFT_INK
        ),
        lettering(CARD_NAMES[reveal["card"]], (x + 76, y + 59, 138, 19), 15, TEAL),
        _art(reveal["card"], x + 219, y + (8 if won else 16), 50),
        _label(_("Winner"), (x + 216, y + 55, 56, 20), 12, TEAL) if won else "",
    )


def _dice(faces: list[int], y: int) -> Html:
    dice = [
        html(
            '<g transform="translate({} 2)"><rect width="24" height="24" rx="6" fill="{}"/>'
            + '<path d="{}" stroke-width="4.4"/></g>',
            2 + 28 * place,
            LEMON if is_success(face) else CARD,
            PIPS[face - 1],
        )
        for place, face in enumerate(faces)
    ]
    return html(
        '<svg x="20" y="{}" width="560" height="40" viewBox="0 0 {} 28" stroke="{}"'
        + ' stroke-width="1.3" stroke-linecap="round">{}</svg>',
        y, 28 * len(faces), INK, dice,
    )  # fmt: skip


def _foot(top: int, roll_lines: list[str], faces: list[int]) -> Html:
    y = top + (40 if faces else 18)
    waves = '<path d="m0 {}q25-10 50 0' + "t50 0" * 11 + 'v60h-600z" fill="{}"/>'
    return joined(
        _dice(faces, top + 1) if faces else "",
        lettering(roll_lines[0], (30, y, 540, 26), 20, INK),
        [lettering(odds, (30, y + 24, 540, 20), 15, SOFT_INK) for odds in roll_lines[1:]],
        html(waves, top + 92, "#8fdcd0"),
        html(waves, top + 98, TEAL),
        _art("logo", 14, top + 104, 36),
        _art("lemon", 550, top + 104, 36),
        lettering(CREDIT, (56, top + 106, 488, 32), 15, CARD),
    )


def _in_words(member: Member, reveal: Reveal) -> str:
    if reveal["won"]:
        message = _("{name} played {character}, held the card {card}, and won.")
    else:
        message = _("{name} played {character}, held the card {card}, and lost.")
    card = CARD_NAMES[reveal["card"]]
    return message.format(name=member["name"], character=character(member["persona"]), card=card)


def poster(context: Context) -> Html:
    view = context.table
    heist, ending = view["heist"], view["ending"]
    by_seat = {reveal["seat"]: reveal for reveal in view["reveals"]}
    crew = [(member, by_seat[seat]) for seat, member in enumerate(view["crew"])]
    title, twist = heist_title(heist), sentences(briefing_lines(lines_of(heist, SECRET_LINES)))
    best = longest_shot(context.log.rolls())
    roll_lines = _roll_lines(view, best)
    bottom = CREW_TOP + (len(crew) + 1) // 2 * ROW
    parts = [
        tag(
            'svg width="600" height="300"',
            heist_picture(view["as_told"], view["escalation"], ending),
        ),
        _label(ending_line(view), (100, 286, 400, 34), 20, TEAL if ending == "stolen" else BRICK),
        lettering(title, (16, 324, 568, 62), 42, INK),
        lettering(twist, (24, 384, 552, 36), 14, SOFT_INK),
        _foot(bottom, roll_lines, best["faces"] if best else []),
    ]
    for seat, (member, reveal) in enumerate(crew):
        x = 304 if seat % 2 else 162 if seat == len(crew) - 1 else 20
        parts.append(_player(member, reveal, x, CREW_TOP + seat // 2 * ROW))
    picture = html(
        '<svg class="poster" role="img" aria-label="{0}" width="{1}" height="{2}"'
        + ' viewBox="0 0 {1} {2}" font-family="Fredoka,ui-rounded,system-ui,sans-serif"'
        + ' font-weight="600" text-anchor="middle" text-rendering="geometricPrecision">'
        + '<defs></defs><rect width="{1}" height="{2}" fill="{3}"/>{4}</svg>',
        bare(_("Poster: {title}", title=title)), WIDTH, bottom + BELOW_CREW, PAPER, parts,
    )  # fmt: skip
    words = [title, ending_line(view), twist] + [_in_words(*each) for each in crew]
    return panel(
        context.title,
        picture,
        folded(
            _("The poster in words"), [tag("p", line) for line in words + roll_lines + [CREDIT]]
        ),
        dock(
            icon_button("print", _("Print"), "page.print", ""),
            button(signed("save", _("Save image")), "poster.export", "save", "main save"),
            button(signed("share", _("Share")), "poster.export", "share", "main share"),
        ),
    )
