"""Text to paste into a chat. None of it can ping anyone or format itself."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _, sentences, without_isolates
from capers.session.views import allows
from capers.ui.briefing import briefing_lines, heist_title
from capers.ui.card import card_lines, options_in_full, pick_label
from capers.ui.controls import labelled
from capers.ui.ending.accusations import how_many
from capers.ui.play.ways import reasons, terms
from capers.ui.words import COMMA, cast_line, ending_line, quoted

if TYPE_CHECKING:
    from capers.rules.heist import Heist
    from capers.session.views import TableView
    from capers.session.views.secrets import Hand

MARKDOWN = "\\*_~`|#<>[]"
ZERO_WIDTH_SPACE = "\u200b"
# Discord takes 2,000 characters, and a part needs room for its number.
LONGEST_PART = 1_980


def for_chat(lines: list[str]) -> str:
    """Our own words use none of these marks, and begin every line, so all of it is escaped."""
    text = "\n".join([without_isolates(line) for line in lines])
    for mark in MARKDOWN:
        text = text.replace(mark, "\\" + mark)
    # A hidden space spoils @mentions, :emoji: and addresses.
    text = text.replace("@", "@" + ZERO_WIDTH_SPACE).replace(":", ":" + ZERO_WIDTH_SPACE)
    return text.replace(ZERO_WIDTH_SPACE + " ", " ").replace(ZERO_WIDTH_SPACE + "\n", "\n")


def _length(text: str) -> int:
    """As chats count it, with an emoji as two."""
    return len(text) + len([char for char in text if char > "\uffff"])


def in_parts(text: str, at_least: int = 1) -> list[str]:
    """Messages that a chat will take: split between lines or, in a very long line, words."""
    if _length(text) <= LONGEST_PART and at_least == 1:
        return [text]
    parts = [""]
    for line in text.split("\n"):
        pieces = line.split(" ") if _length(line) > LONGEST_PART else [line]
        for place, piece in enumerate(pieces):
            if _length(parts[-1]) + _length(piece) >= LONGEST_PART:
                parts.append("")
            parts[-1] += (" " if place else "\n") + piece
    while len(parts) < at_least:
        longest = parts.index(max(parts, key=lambda part: part.strip().count("\n")))
        lines = parts[longest].strip().split("\n")
        half = len(lines) // 2
        parts[longest : longest + 1] = ["\n".join(lines[:half]), "\n".join(lines[half:])]
    return [f"({n}/{len(parts)}) {part.strip()}" for n, part in enumerate(parts, 1)]


def bulleted(lines: list[str]) -> list[str]:
    return ["• " + line for line in lines]


def heist_message(heist: Heist) -> str:
    title = _("GM ONLY, with secrets: {title}") if "twist" in heist else _("The heist: {title}")
    lines = bulleted(briefing_lines(heist, False))
    return for_chat([title.format(title=heist_title(heist))] + lines)


def briefing_message(view: TableView) -> str:
    return for_chat(
        [_("The heist: {title}", title=heist_title(view["heist"]))]
        + bulleted(briefing_lines(view["heist"]))
        + ["", _("The crew:")]
        + bulleted([cast_line(member["persona"]) for member in view["crew"]])
        + [
            "",
            _("Roll one die, plus one for each adjective that helps. Each 4, 5 or 6 is a success."),
            _("Spend a Trust Token to add a die to someone’s roll, or to take one away."),
        ]
    )


def _story_lines(view: TableView) -> list[str]:
    """What the table would be looking at: the passage, the ways on offer, and the threads."""
    story, scene = view["story"], view["scene"]
    if story is None or view["accusations"]:
        return []
    lines, options = (
        [quoted(view, line) for line in story["passage"] + story["lead_in"]],
        story["routes"],
    )
    if scene and not (view["scene_rolls"] or view["ending"]):
        lines += [scene["text"]] + [line["text"] for line in story["follow_up"]]
        lines += reasons(scene["ways"])
        options = [f"{way['text']} ({terms(way)})" for way in scene["ways"]]
    told = [labelled(_("The story"), sentences(lines))] if lines else []
    held = COMMA.join([thread["text"] for thread in story["threads"]])
    return told + bulleted(options) + ([labelled(_("With you"), held)] if held else [])


def status_message(view: TableView) -> str:
    trust = COMMA.join([f"{member['name']} {member['trust']}" for member in view["crew"]])
    parts = [
        _("Trust: {counts}", counts=trust),
        _("Streak {count}", count=view["streak"]),
        _("Escalation {count} of 3", count=view["escalation"]),
    ]
    roll = view["last_roll"]
    if roll:
        last = _("Last roll: {name} succeeded") if roll["won"] else _("Last roll: {name} failed")
        parts.append(last.format(name=view["crew"][roll["seat"]]["name"]))
    if view["ending"]:
        parts.append(ending_line(view))
    return for_chat([" · ".join(parts)] + _story_lines(view))


def private_message(table: TableView, seat: int, hand: Hand, link: str = "") -> str:

    member = table["crew"][seat]
    who = member["persona"]
    warning = _("PRIVATE, for {name} only. Do not post it to the group.", name=who["name"])
    lines = [warning, cast_line(who)] + card_lines(hand)
    if member["being_dealt"] and not (hand["pick"] or member["real_card"]):
        lines.append(_("{what}: reply with 1, 2 or 3.", what=pick_label(hand)))
        lines += [f"({number}) {text}" for number, text in enumerate(options_in_full(hand), 1)]
    if allows(table, "accuse") and not member["away"]:
        lines += [_("Who is a Traitor?"), how_many(table)]
    if not 0 < len(link) < LONGEST_PART:
        return for_chat(lines)
    return for_chat(lines + [_("Your card, to keep:")]) + "\n" + link


def recap_message(view: TableView, chapters: list[tuple[str, list[str]]]) -> str:
    lines = [_("Recap: {title}", title=heist_title(view["heist"]))]
    for title, chapter in chapters:
        lines += ["", title] + bulleted(chapter)
    return for_chat(lines)
