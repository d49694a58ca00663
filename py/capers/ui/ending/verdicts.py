"""Who won, and why."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _, ngettext
from capers.session.views.secrets import CARD_NAMES
from capers.ui.art import picture, sign
from capers.ui.markup import Html, html, tag
from capers.ui.words import named

if TYPE_CHECKING:
    from capers.session.views import TableView
    from capers.session.views.reveals import Reveal

# Translators: each ends "Won: …" or "Lost: …", said to one player. {names} is one or more others.
WHYS = {
    "stolen": _("the Lemon was stolen"),
    "solved": _("the Lemon was stolen, and you unmasked {names}"),
    "no_traitors": _("the Lemon was stolen, and you saw that there was no Traitor"),
    "got_away": _("the heist failed, and no Detective named you"),
    "aided_by_all": _("the Lemon was stolen, and everyone aided you"),
    "silent": _("you never said the word"),
    "not_stolen": _("the Lemon was not stolen"),
    "foiled": _("the crew stole the Lemon in spite of you"),
    "caught": _("{names} named you"),
    "wrongly_accused": _("you wrongly accused {names}"),
    "missed": _("you failed to name {names}"),
    "not_aided": _("{names} never aided you"),
    "spoke": _("you said the word"),
}
# Translators: the same, said about a stand-in, whose name is {name}.
OF_A_STAND_IN = {
    "solved": _("the Lemon was stolen, and {name} unmasked {names}"),
    "no_traitors": _("the Lemon was stolen, and {name} saw that there was no Traitor"),
    "got_away": _("the heist failed, and no Detective named {name}"),
    "aided_by_all": _("the Lemon was stolen, and everyone aided {name}"),
    "foiled": _("the crew stole the Lemon in spite of {name}"),
    "caught": _("{names} named {name}"),
    "wrongly_accused": _("{name} wrongly accused {names}"),
    "missed": _("{name} failed to name {names}"),
    "not_aided": _("{names} never aided {name}"),
}
# By whether it was won. A Multihat has two roles, so the second of each names the role.
FRAMES = {
    True: (_("Won: {why}."), _("Won as {role}: {why}.")),
    False: (_("Lost: {why}."), _("Lost as {role}: {why}.")),
    None: (
        _("Undecided: it hangs on a card that is still face down."),
        _("Undecided as {role}: it hangs on a card that is still face down."),
    ),
}
BADGES = {
    True: ("tick", _("Winner")),
    False: ("cross", _("No luck")),
    None: ("more", _("Wait for it")),
}


def reasons(view: TableView, reveal: Reveal) -> list[str]:
    """One sentence for each role, spoken to the player, or about a stand-in."""
    lines, member = [], view["crew"][reveal["seat"]]
    whys = WHYS | OF_A_STAND_IN if member["stand_in"] else WHYS
    for reason in reveal["reasons"]:
        frames = FRAMES[None if reason["why"] == "pending" else reason["won"]]
        why = whys.get(reason["why"], "").format(
            name=member["name"], names=named(view, reason["seats"])
        )
        frame = frames[len(reveal["reasons"]) > 1]
        lines.append(frame.format(why=why, role=CARD_NAMES[reason["role"]]))
    return lines


def badge(reveal: Reveal) -> Html:
    icon, words = BADGES[reveal["won"]]
    return tag('p class="badge won"' if reveal["won"] else 'p class="badge"', sign(icon), words)


def verdict(view: TableView, reveal: Reveal, *below: object) -> Html:
    name = view["crew"][reveal["seat"]]["name"]
    return html(
        '<div class="verdict" id="verdict-{}">{}<h2>{}</h2>{}{}{}</div>',
        reveal["seat"],
        picture(reveal["card"]),
        _("{name}: {card}", name=name, card=CARD_NAMES[reveal["card"]]),
        badge(reveal),
        [tag("p", line) for line in reasons(view, reveal)],
        list(below),
    )


def winning_seats(view: TableView) -> list[int]:
    return sorted([reveal["seat"] for reveal in view["reveals"] if reveal["won"]])


def winners_line(view: TableView) -> str:
    seats = winning_seats(view)
    if not seats:
        return _("Nobody wins!")
    return ngettext("{names} wins!", "{names} win!", len(seats), names=named(view, seats))


def accusation_line(view: TableView, seat: int) -> str:
    accused = view["accusations"][seat]
    if accused is None:
        return _("Away") if view["crew"][seat]["away"] else ""
    return _("Accuses {names}", names=named(view, accused)) if accused else _("Accuses nobody")
