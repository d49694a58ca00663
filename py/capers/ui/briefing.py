"""A heist in sentences."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content import built_in
from capers.content.tables import label
from capers.language import CLOSE, _, isolated, sentences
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
# Translators: {it} is the GM's own words in quotation marks. They may be a name, a phrase or a
# sentence, of any gender or number, so nothing may agree with them.
QUOTING = {
    "owner": _("Your file on the Lemon’s owner says {it}."),
    "location": _("The Lemon is kept at the spot marked {it} on your map."),
    "guards": _("As for the guards, the warning signs say {it}."),
    "true_location": _("Its true hiding place is the spot marked {it}."),
}
GUARDS_TWICE = _("As for the guards, the warning signs say {it}, twice.")
# Translators: follows the sentence about a location. {it} is its mood, in quotation marks.
MOOD = _("The guidebook’s verdict is {it}.")
# Translators: joins two kinds of guard, as in "sharks and llamas".
BOTH = _("{one} and {other}")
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
    return BOTH.format(one=both[0], other=both[1]) if all(both) else ""


def _quoted(words: str) -> str:
    """The sentence round them brings its own full stop."""
    bare = words.replace(CLOSE, "")
    if bare[-1:] in ".。" and bare[-2:] != ".." and len(bare) > 2:
        words = bare[:-1] + words[len(bare) :]
    return _("“{field}”", field=words)


def _worded(key: str, line: Line, aloud: bool, stands_alone: bool) -> list[tuple[str, str]]:
    """Each sentence as a message with the place {it}, and what fills it."""
    phrase = _phrase(key, line["ids"], aloud) if line["ids"] and key in SENTENCES else ""
    if phrase:
        return [(SENTENCES[key], phrase)]
    entries = [label(table, id_, aloud) for table, id_ in zip(LINE_TABLES[key], line["ids"])]
    first, *rest = entries or [isolated(line["own"])]
    if not stands_alone and (line["own"] or key == "twist"):
        return [("{it}", first)]
    if key == "twist":
        frame, ends = labelled(LABELS[key], "{it}"), first.replace(CLOSE, "")[-1:] in STOPS
        return [(frame if ends else _("{sentence}.", sentence=frame), first)]
    if rest and key != "guards":
        return [(QUOTING[key], _quoted(rest[0])), (MOOD, _quoted(first))]
    if rest == [first]:
        return [(GUARDS_TWICE, _quoted(first))]
    words = BOTH.format(one=_quoted(first), other=_quoted(rest[0])) if rest else _quoted(first)
    return [(QUOTING[key], words)]


def sentence(key: str, line: Line, aloud: bool = False, stands_alone: bool = False) -> Html:
    """Unless it `stands_alone`, it is under a heading, where typed words need no frame."""
    worded = _worded(key, line, aloud, stands_alone)
    parts = [rich(message, it=tag("strong", words)).text for message, words in worded]
    return Html(sentences(parts))


def briefing(heist: Heist) -> Html:
    """Whichever lines the view holds, worded to be read aloud."""
    return joined(
        [tag("p", sentence(key, heist[key], True, True)) for key in LINES if key in heist]
    )


def briefing_lines(heist: Heist, aloud: bool = True) -> list[str]:
    worded = [_worded(key, heist[key], aloud, True) for key in LINES if key in heist]
    return [sentences([message.format(it=words) for message, words in each]) for each in worded]


def heist_title(heist: Heist) -> str:
    """As "The Abandoned Water Park Job"."""
    line = heist["location"]
    title = built_in.phrases().get("title " + " ".join(line["ids"]))
    return title or isolated(line["own"]) or label("place", line["ids"][1])
