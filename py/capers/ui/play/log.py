"""The log in plain words. The same lines are read out to screen readers as things happen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.refs import word_text
from capers.language import _, isolated, listed, sentences
from capers.ui.briefing import briefing_lines
from capers.ui.controls import link
from capers.ui.layout import panel, row
from capers.ui.markup import Html, html, tag
from capers.ui.words import (
    COMMA,
    LENGTHS,
    dice_count,
    ending_line,
    help_lines,
    named,
    payment_line,
    quoted,
    successes,
)

if TYPE_CHECKING:
    from collections.abc import Callable

    from capers.session.views import TableView
    from capers.session.views.log import Entry
    from capers.session.views.story import LineView
    from capers.ui.context import Context

ACTIONS_A_PAGE = 25
COUNTS = {
    "trust": _("The GM corrected {name}’s Trust to {value}."),
    "owed": _("The GM corrected the adjectives owed to {name} to {value}."),
    "streak": _("The GM corrected the streak to {value}."),
    "escalation": _("The GM corrected Escalation to {value}."),
}
# By whether the roll was won, and whether it was the grab.
OUTCOMES = {
    (True, False): _("{name} succeeded: {successes} on {dice}, {needed} needed."),
    (False, False): _("{name} failed: {successes} on {dice}, {needed} needed."),
    (True, True): _("{name} succeeded at the grab: {successes} on {dice}, {needed} needed."),
    (False, True): _("{name} failed at the grab: {successes} on {dice}, {needed} needed."),
}


def _name(view: TableView, entry: Entry) -> str:
    """Seats can change before the deal, so events of that time carry a name of their own."""
    if "seat" in entry:
        return named(view, [entry["seat"]])
    return isolated(entry.get("sheet", entry).get("name", ""))


def _rolled(view: TableView, entry: Entry) -> str:
    roll = entry["roll"]
    faces = COMMA.join([str(face) for face in roll["faces"]])
    lines = [
        OUTCOMES[roll["won"], roll["grab"]].format(
            name=named(view, [roll["seat"]]),
            successes=successes(roll["successes"]),
            dice=dice_count(roll["pool"]) + (f" ({faces})" if faces else ""),
            needed=roll["needed"],
        )
    ]
    if roll["adjectives"]:
        words = listed([word_text(word) for word in roll["adjectives"]])
        lines.append(_("Being {adjectives} helped.", adjectives=words))
    lines += help_lines(view, roll)
    spenders = roll["aid"] + roll["hinder"]
    if spenders:
        held = [f"{named(view, [n])} {entry['trust'][n]}" for n in [roll["seat"]] + spenders]
        lines.append(_("Trust: {counts}.", counts=COMMA.join(held)))
    if entry["streak"]:
        lines.append(_("Streak: {count}.", count=entry["streak"]))
    return sentences(lines)


def _said(view: TableView, entry: Entry) -> str:
    if entry["said"]:
        return _("{name} said the word.", name=_name(view, entry))
    return _("{name} did not say the word after all.", name=_name(view, entry))


def _lines(view: TableView, lines: list[LineView]) -> str:
    return sentences([quoted(view, line) for line in lines])


def _scene_set(view: TableView, entry: Entry) -> str:
    scene = entry["scene"]
    if not scene["act"]:
        return _("Obstacle: {text}", text=scene["text"])
    if entry["replaces"]:
        return _("That scene was skipped. Instead: {text}", text=scene["text"])
    text = sentences(
        [_lines(view, entry["lead_in"]), scene["text"], _lines(view, entry["follow_up"])]
    )
    return _("Scene {number}: {text}", number=entry["step"], text=text)


def _way_chosen(view: TableView, entry: Entry) -> str:
    return _("The way: “{way}”.", way=entry["label"] or _("Something else"))


def _corrected(view: TableView, entry: Entry) -> str:
    return COUNTS[entry["count"]].format(name=_name(view, entry), value=entry["value"])


def _aid_corrected(view: TableView, entry: Entry) -> str:
    message = _("The GM corrected who has aided {name}: {names}.")
    return message.format(
        name=_name(view, entry), names=named(view, entry["aided_by"]) or _("nobody")
    )


# For each type of event: a message that may have the place {name}, or a function that words it.
# fmt: off
LINES: dict[str, str | Callable[[TableView, Entry], str]] = {
    "started": _("The crew gathered."),
    "heist_changed": _("The GM changed the heist."),
    "sheet_written": _("{name}’s character was saved."),
    "player_added": _("{name} joined the crew."),
    "player_removed": _("{name} left the crew."),
    "seats_swapped": _("Two players changed seats."),
    "joined": _("{name} joined the crew."),
    "stepped_away": lambda view, entry: (
        _("{name} stepped away.") if entry["away"] else _("{name} came back.")
    ).format(name=_name(view, entry)),
    "dealt": lambda view, entry:
        _("The GM entered real cards.") if entry["real"] else _("The cards were dealt."),
    "picked": _("{name} made a pick."),
    "seen": _("{name} saw their card."),
    "cards_corrected": _("The GM corrected the cards."),
    "begun": _("The story began."),
    "rolled": _rolled,
    "escalated": lambda view, entry: _("Escalation rose to {count}.", count=entry["escalation"]),
    "learned": lambda view, entry: _(
        "{name} learned to be {adjective}.",
        name=_name(view, entry), adjective=word_text(entry["adjective"]),
    ),
    "bought_off": lambda view, entry: payment_line(view, entry["paid"], entry["escalation"]),
    "said": _said,
    "scene_set": _scene_set,
    "beat_begun": "",
    "owner_named": "",
    "planned": "",
    "pledged": "",
    "thread_ended": "",
    "asked": "",
    "narrated": lambda view, entry: _lines(view, entry["lines"]),
    "bids_made": lambda view, entry: _lines(view, entry["bids"]),
    "route_chosen": lambda view, entry: _("The route: “{way}”.", way=entry["line"]),
    "way_chosen": _way_chosen,
    "roller_sent": _("{name} was chosen to roll."),
    "thread_left": lambda view, entry: _("Now with you: {thread}.", thread=entry["thread"]),
    "argued": _("The crew talked it over."),
    "closed": _("The story ended."),
    "length_set": lambda view, entry: _(
        "The story’s length: {length}.", length=LENGTHS[entry["length"]]
    ),
    "twist_told": lambda view, entry:
        sentences([_("The table was told the twist.")] + briefing_lines(entry["told"])),
    "twist_held": _("The GM held the twist back."),
    "notes_skipped": _("The secret notes were skipped."),
    "looked": _("{name} looked at their card."),
    "accusations_entered": _("The accusations were entered."),
    "seat_corrected": _corrected,
    "group_corrected": _corrected,
    "aid_corrected": _aid_corrected,
    "ended": lambda view, entry: ending_line(view),
    "accused": _("{name} had their say."),
    "accusations_reopened": _("Everyone is to accuse again."),
    "judged": _("The accusations are in."),
    "revealed": _("{name}’s card was revealed."),
}
# fmt: on
# For an action that does the same for several players at once.
FOR_SEVERAL = {
    "sheet_written": _("The characters of {names} were saved."),
    "learned": _("New adjectives for {names}."),
}


def action_line(view: TableView, entries: list[Entry]) -> str:
    lines = []
    for entry in entries:
        if entry["type"] == "narrated" and not view["story"]:
            continue
        line = LINES[entry["type"]]
        lines.append(
            line.format(name=_name(view, entry)) if isinstance(line, str) else line(view, entry)
        )
    return sentences(lines)


def headline(view: TableView, entries: list[Entry]) -> str:
    """Short enough for a toast."""
    if entries[0]["type"] == "rolled":
        return _("{name}’s roll", name=named(view, [entries[0]["roll"]["seat"]]))
    said = [entry for entry in entries if entry["type"] not in ("narrated", "bids_made")]
    entries = [entry for entry in said if LINES[entry["type"]]] or entries
    kind = entries[-1]["type"]
    names = [_name(view, entry) for entry in entries if entry["type"] == kind]
    if names[1:] and kind in FOR_SEVERAL:
        return FOR_SEVERAL[kind].format(names=listed(names))
    return action_line(view, entries[-1:])


def _page(context: Context, skip: int) -> Html:
    actions = context.log.latest(ACTIONS_A_PAGE, skip)
    items = [tag("li", action_line(context.table, action)) for action in actions]
    return html('<ol class="log" reversed start="{}">{}</ol>', context.log.length - skip, items)


def log(context: Context) -> Html:
    last_page = (context.log.length - 1) // ACTIONS_A_PAGE
    page = max(0, min(context.number, last_page))
    return panel(
        context.title,
        _page(context, page * ACTIONS_A_PAGE),
        row(
            link(_("Newer"), f"play/log/{page - 1}") if page else "",
            link(_("Older"), f"play/log/{page + 1}") if page < last_page else "",
        ),
    )
