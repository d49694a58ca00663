"""Which names can sit down together."""

from __future__ import annotations

from capers.language import _, isolated, ngettext
from capers.refusal import Refusal
from capers.rules.deck import MAX_PLAYERS, MIN_PLAYERS
from capers.session import limits
from capers.text import likeness


def check_name(name: str, others: list[str], field: str) -> str:
    """The same name, if it can join the others."""
    if not name:
        raise Refusal(_("Every player needs a name."), field)
    if len(name) > limits.NAME:
        message = _("The name that begins “{start}” is too long: the limit is {limit} characters.")
        raise Refusal(message.format(start=isolated(name[:12]), limit=limits.NAME), field)
    for other in others:
        if likeness(other) == likeness(name):
            message = _(
                "“{one}” and “{other}” are the same name. Add an initial to tell them apart."
            )
            raise Refusal(message.format(one=isolated(other), other=isolated(name)), field)
    return name


def check_crew(names: list[str]) -> list[str]:
    """The same names, if they can sit down to a game."""
    count = len(names)
    if not MIN_PLAYERS <= count <= MAX_PLAYERS:
        found = ngettext("That is only {n} name.", "That is {n} names.", count)
        hint = _("Put each on its own line, or use commas.")
        if count > 1:
            hint = (
                _("Add one more, or a stand-in.") if count < MIN_PLAYERS else _("Leave the GM out.")
            )
        decks = _("The game has decks only for 3 to 6 players.")
        raise Refusal(
            f"{found if count else _('There are no names yet.')} {decks} {hint}", "players"
        )
    for seat, name in enumerate(names):
        check_name(name, names[:seat], "players")
    return names
