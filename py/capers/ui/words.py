"""Small phrases that many screens use."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _, isolated, listed, ngettext, percentage
from capers.rules.dice import success_chance, success_ways

if TYPE_CHECKING:
    from capers.session.views import Persona, Roll, TableView
    from capers.session.views.story import LineView

# Translators: goes between the items of a plain series, such as a character's adjectives.
COMMA = _(", ")
LENGTHS = {5: _("Short"), 8: _("Usual"), 12: _("Long")}


def some_of(pieces: list[str]) -> str:
    """The first few pieces of typed text."""
    shown = [isolated(piece[:60]) for piece in pieces[:6]]
    return COMMA.join(shown + (["…"] if pieces[6:] else []))


def named(view: TableView, seats: list[int]) -> str:
    return listed([view["crew"][seat]["name"] for seat in seats])


def character(persona: Persona) -> str:
    """As "Biscuit (Jungle)", or just the trope."""
    name, trope = persona["character"], persona["trope"]
    return _("{name} ({trope})", name=name, trope=trope) if name and trope else name or trope


def adjectives(persona: Persona) -> str:
    return COMMA.join(persona["adjectives"])


def cast_line(persona: Persona) -> str:
    if not persona["trope"]:
        return persona["name"]
    message = _("{name} plays {character}: {adjectives}.")
    if not persona["character"]:
        message = _("{name} ({character}): {adjectives}.")
    return message.format(
        name=persona["name"], character=character(persona), adjectives=adjectives(persona)
    )


def dice_count(count: int) -> str:
    return ngettext("{n} die", "{n} dice", count)


def successes(count: int) -> str:
    return ngettext("{n} success", "{n} successes", count)


def difficulty(needed: int) -> str:
    if needed == 1:
        return _("Average")
    return _("Difficult") if needed == 2 else _("Super")


def percent(ways: int, total: int) -> str:
    """To a tenth, but never rounded to a certainty."""
    tenths = (ways * 2000 + total) // (total * 2)
    if 0 < ways < total and tenths in (0, 1000):
        return _("over 99.9%") if tenths else _("under 0.1%")
    return percentage(tenths)


def odds(ways: int, total: int) -> str:
    """As "87.5% (7 in 8)", where the total is a power of two."""
    share = percent(ways, total)
    while ways and not ways % 2 and total > 1:
        ways, total = ways // 2, total // 2
    return _("{percent} ({ways} in {all})", percent=share, ways=ways, all=total) if ways else share


def chance_of(roll: Roll) -> float:
    return success_chance(roll["pool"], roll["needed"])


def longest_shot(rolls: list[Roll]) -> Roll | None:
    """The least likely roll that was won and, of equals, the latest."""
    wins = [roll for roll in reversed(rolls) if roll["won"]]
    return min(wins, key=chance_of) if wins else None


def percent_of(roll: Roll) -> str:
    return percent(success_ways(roll["pool"], roll["needed"]), 1 << roll["pool"])


def quoted(view: TableView, line: LineView) -> str:
    """A player's own words come with their name."""
    if not line["speaker"]:
        return line["text"]
    return _("{name}: “{words}”", name=named(view, line["speaker"]), words=line["text"])


def ending_line(view: TableView) -> str:
    ending, twist = view["ending"], view["as_told"].get("twist")
    if ending == "stolen" and twist and twist["ids"] == ["two_lemons"]:
        return _("Both Awesome Lemons are stolen!")
    if ending == "stolen":
        return _("The Awesome Lemon is stolen!")
    if ending == "escalation":
        return _("Three Escalation Tokens: the heist has failed.")
    return _("No Trust is left: the heist has failed.")


def help_lines(view: TableView, roll: Roll) -> list[str]:
    lines = [_("Aided by {names}.", names=named(view, roll["aid"]))] if roll["aid"] else []
    if roll["hinder"]:
        lines.append(_("Hindered by {names}.", names=named(view, roll["hinder"])))
    return lines


def payment_line(view: TableView, paid: list[int], escalation: int) -> str:
    payers = [
        ngettext(
            "{name} paid {n} token", "{name} paid {n} tokens", tokens, name=named(view, [seat])
        )
        for seat, tokens in enumerate(paid)
        if tokens
    ]
    return _(
        "{payments}, and Escalation fell to {count}.", payments=listed(payers), count=escalation
    )
