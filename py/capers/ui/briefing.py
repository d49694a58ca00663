"""A heist in sentences."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content import built_in
from capers.content.tables import label
from capers.language import CLOSE, _, isolated, listed
from capers.rules.heist import LINE_TABLES, PUBLIC_LINES, SECRET_LINES
from capers.ui.controls import labelled
from capers.ui.markup import Html, joined, rich, tag

if TYPE_CHECKING:
    from capers.rules.heist import Heist, Line

LINES = PUBLIC_LINES + SECRET_LINES
LABELS = {
    "owner": _("Owner"),
    "location": _("Location"),
    "guards": _("Guards"),
    "twist": _("Twist"),
    "true_location": _("True location"),
}
# For the original's entries, whose phrases are worded to fit. {it} is such a phrase.
SENTENCES = {
    "owner": _("The Lemon’s owner is {it}."),
    # Translators: {it} is a location with its preposition, such as "at a creepy jungle base".
    "location": _("The Lemon is kept {it}."),
    "guards": _("It is protected by {it}."),
    "true_location": _("Its true hiding place is {it}."),
}
STOPS = ".!?…。！？"


def _phrase(key: str, ids: list[str], aloud: bool) -> str:
    """Empty unless every entry is the original's."""
    phrases = built_in.phrases()
    if key == "owner":
        plain = phrases.get("owner " + ids[0], "")
        return phrases.get(f"owner {ids[0]} aloud", plain) if aloud else plain
    if key != "guards":
        return phrases.get("location " + " ".join(ids), "")
    if ids[0] == ids[1]:
        return phrases.get(f"guards {ids[0]} twice", "")
    both = [phrases.get("guards " + id_, "") for id_ in ids]
    return listed(both) if all(both) else ""


def _as_written(key: str, line: Line, aloud: bool) -> str:
    """A pack's words and the GM's could be anything, so they are put in no sentence."""
    if line["own"]:
        return isolated(line["own"])
    first, *rest = [label(table, id_, aloud) for table, id_ in zip(LINE_TABLES[key], line["ids"])]
    if not rest:
        return first
    if key != "guards":
        return _("{place} ({mood})", place=rest[0], mood=first)
    return (
        _("{guards} (a double helping)", guards=first)
        if first == rest[0]
        else listed([first] + rest)
    )


def _worded(key: str, line: Line, aloud: bool, has_label: bool) -> tuple[str, str]:
    """A message with the place {it}, and what fills it."""
    phrase = _phrase(key, line["ids"], aloud) if line["ids"] and key in SENTENCES else ""
    if phrase:
        return SENTENCES[key], phrase
    words = _as_written(key, line, aloud)
    if not has_label:
        return "{it}", words
    frame = labelled(LABELS[key], "{it}")
    ends = words.replace(CLOSE, "")[-1:] in STOPS
    return (frame if ends else _("{sentence}.", sentence=frame)), words


def sentence(key: str, line: Line, aloud: bool = False, has_label: bool = False) -> Html:
    message, words = _worded(key, line, aloud, has_label)
    return rich(message, it=tag("strong", words))


def briefing(heist: Heist) -> Html:
    """Whichever lines the view holds, worded to be read aloud."""
    return joined(
        [tag("p", sentence(key, heist[key], True, True)) for key in LINES if key in heist]
    )


def briefing_lines(heist: Heist, aloud: bool = True) -> list[str]:
    worded = [_worded(key, heist[key], aloud, True) for key in LINES if key in heist]
    return [message.format(it=words) for message, words in worded]


def heist_title(heist: Heist) -> str:
    """As "The Abandoned Water Park Job"."""
    line = heist["location"]
    title = built_in.phrases().get("title " + " ".join(line["ids"]))
    return title or isolated(line["own"]) or label("place", line["ids"][1])
