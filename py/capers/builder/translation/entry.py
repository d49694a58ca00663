"""One thing to translate, and what a translation of it must keep."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

# A named place in a message, such as {name}.
PLACE = re.compile(r"\{(\w+)\}")
LINK = re.compile(r"\[[^\[\]]+\]\(([^()\s]+)\)")
EMPHASIS = re.compile(r"(\*\*?)(?=[^\s*])(.+?)(?<=[^\s*])\1")
TAG = re.compile(r"</?[A-Za-z][^>]*>")


@dataclass(frozen=True)
class Entry:
    """A message, a paragraph of a passage, or a text in a pack."""

    # The .po file's name, and gettext's msgctxt, which tells equal English texts apart.
    catalogue: str
    context: str | None
    english: str
    plural: str = ""
    source: str = ""
    notes: tuple[str, ...] = ()
    # Whether it may hold Markdown's links and emphasis.
    prose: bool = False
    # Whether it is a list of words that will become part of a regular expression.
    is_words: bool = False
    # The most characters that a translation may have, or 0 for no limit.
    longest: int = 0

    @property
    def key(self) -> tuple[str, str | None, str]:
        return self.catalogue, self.context, self.english

    def faults(self, text: str, for_one_number: bool = False) -> Iterator[str]:
        """What is wrong with a translation, or with one of its plural forms.

        A form that is `for_one_number` may spell it out, as in "One die". Any other must keep {n}:
        Russian's first form is for 21 as well as 1.
        """
        wanted, found = set(PLACE.findall(self.english + self.plural)), set(PLACE.findall(text))
        allowed = wanted | {"n"} if self.plural else wanted
        if self.plural and for_one_number:
            wanted.discard("n")
        yield from (f"it lacks {{{name}}}" for name in sorted(wanted - found))
        yield from (f"the English has no {{{name}}}" for name in sorted(found - allowed))
        if re.search("[{}]", PLACE.sub("", text)):
            yield "it has a { or } that is not part of a place"
        if tag := TAG.search(text):
            yield f"it has the HTML {tag[0]}"
        if self.is_words and re.search(r"[\\()\[\]|*+?^$]", text):
            yield "it may hold only words, with commas between them"
        if 0 < self.longest < len(text):
            yield f"it is longer than {self.longest} characters"
        if not self.prose:
            return
        if sorted(links := LINK.findall(self.english)) != sorted(LINK.findall(text)):
            listed = ", ".join(f"[…]({link})" for link in links)
            yield f"its links should be {listed}" if links else "the English has no link"
        if "*" in EMPHASIS.sub("", text):
            yield "it has a * without its partner, or with a space on the inner side"
