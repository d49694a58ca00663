"""What really happened: the moments of the record that a turned card explains."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _, sentences
from capers.ui.markup import NOTHING, Html, joined, tag
from capers.ui.words import named

if TYPE_CHECKING:
    from capers.session.views import TableView
    from capers.session.views.evidence import Moment
    from capers.session.views.reveals import Reveal

# By what someone did in a roll, and whether it was won. {other} made the roll.
DEEDS = {
    ("hinder", False): _("{name} hindered {other}, and the roll failed."),
    ("hinder", True): _("{name} hindered {other}, who managed anyway."),
    ("poor_way", False): _("{name} chose the longer shot, “{way}”, and failed."),
    ("poor_way", True): _(
        "{name} chose the longer shot, “{way}”, and was unlucky enough to succeed."
    ),
    ("held_back", False): _("{name} had a token, kept it, and watched {other} fail."),
    ("held_back", True): _("{name} had a token, and left {other} to manage without it."),
    ("aid", False): _("{name} aided {other}, though the roll still failed."),
    ("aid", True): _("{name} aided {other}, and it worked."),
    ("won", True): _("{name} made the roll, and pulled it off."),
}


def _deed(view: TableView, seat: int, moment: Moment) -> str:
    names = {"name": named(view, [seat]), "other": named(view, [moment["roller"]])}
    return DEEDS[moment["kind"], moment["won"]].format(way=moment["way"], **names)


def _belief(view: TableView, reveal: Reveal) -> Html:
    """What a stand-in believed, and why."""
    words = [_("“{words}”", words=line) for line in reveal["belief"]]
    if "traitor" in reveal["roles"]:
        why = [_("The accusation was only for show.")] if reveal["accuses"] else []
    elif reveal["accuses"]:
        grounds = [_deed(view, seat, moment) for seat, moment in reveal["grounds"]]
        why = grounds or [_("Nobody had done much wrong, so it was a guess.")]
    else:
        why = [_("Nobody’s slips added up to a case.")]
    return tag('p class="belief"', tag("b", sentences(words)), " ", sentences(why))


def replay(view: TableView, reveal: Reveal) -> Html:
    if view["story"] is None:
        return NOTHING
    seat, name = reveal["seat"], named(view, [reveal["seat"]])
    belief = _belief(view, reveal) if reveal["belief"] else NOTHING
    if reveal["is_cleared"]:
        title = _("Suspected, but no Traitor")
        bare = _("Whatever it looked like, {name} was not working against you.", name=name)
    elif "traitor" in reveal["roles"]:
        title = _("What really happened")
        bare = _("{name} lay low all night, and left it to the dice.", name=name)
    else:
        return belief
    items = [
        tag("li", tag("small", moment["scene"]), " ", _deed(view, seat, moment))
        for moment in reveal["moments"]
    ]
    record = tag("ol", items) if items else tag("p", bare)
    return joined(belief, tag('div class="replay"', tag("h3", title), record))
