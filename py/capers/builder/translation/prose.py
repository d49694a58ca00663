"""Finding what there is to translate in the passages and in page.html, among their markup."""

import re
from collections.abc import Callable, Iterator

from capers.builder.translation.entry import Entry

JINJA = r"\{\{.*?\}\}"
# What is never inside a message: a tag, a comment, or a template's logic.
DIVIDER = re.compile(r"(<!--.*?-->|<[^<>]*>|\{%.*?%\})")
# A line break within a paragraph: the next line is not a list item, a heading or markup.
WRAPPED = re.compile(r"(?<=[^\s>}])\n *(?![-#<{]|\d+\. )(?=\S)")
# Splits a line in three: its Markdown marker and any leading pictures, its words, and what trails.
WORDS = re.compile(rf"((?:#+ |- |\d+\. |\s|{JINJA})*)(.*?)((?:\s|\{{\{{[^{{}}]*\}}\}})*)")
ASKS = re.compile(r"(<!-- asks: )(.*)( -->)")
CALL = re.compile(r'(?:\{# Translators: (.*?) #\}\s*)|\b_\("([^"]*)"')
ASKS_NOTE = (
    "Not shown: words, with commas between them, that people may search for to find “{}”. "
    "List your language’s own, as many as are useful."
)

# Returns the text to put where an entry was. Its second argument has the template expression
# behind each {name} in the entry.
Replace = Callable[[Entry, dict[str, str]], str]


def with_text_replaced(route: str, source: str, replace: Replace) -> str:
    """A passage's template, with each paragraph, list item and heading put through `replace`."""
    heading = route

    def entry(english: str, note: str) -> Entry:
        return Entry("passages", route, english, "", f"passages/{route}.md", (note,), prose=True)

    def piece(text: str, is_heading: bool) -> str:
        nonlocal heading
        parts = WORDS.fullmatch(text)
        assert parts
        if not re.search(r"\w", parts[2]):
            return text
        places: dict[str, str] = {}

        def place(found: re.Match[str]) -> str:
            # Named for its last word: figures.picture("trust") is {trust}.
            name: str = re.findall(r"\w+", found[0])[-1]
            places[name] = found[0][2:-2].strip()
            return "{" + name + "}"

        english = re.sub(JINJA, place, parts[2])
        note = "A heading." if is_heading else f"Under “{heading}”."
        note += "".join(f" {{{name}}} is a picture." for name in places if "pict" in places[name])
        heading = english if is_heading else heading
        return f"{parts[1]}{replace(entry(english, note), places)}{parts[3]}"

    def line(text: str) -> str:
        nonlocal heading
        if asks := ASKS.fullmatch(text):
            return asks[1] + replace(entry(asks[2], ASKS_NOTE.format(heading)), {}) + asks[3]
        is_heading = text.startswith(("#", '{{ "#'))
        if is_heading and (named := re.search(r'\("(\w+)"\) \}\}$', text)):
            heading = named[1]
        pieces = DIVIDER.split(text)
        pieces[::2] = [piece(each, is_heading) for each in pieces[::2]]
        return "".join(pieces)

    return "\n".join(line(text) for text in WRAPPED.sub(" ", source).split("\n"))


def in_passage(route: str, source: str) -> list[Entry]:
    entries: list[Entry] = []

    def keep(entry: Entry, _: dict[str, str]) -> str:
        entries.append(entry)
        return ""

    with_text_replaced(route, source, keep)
    return entries


def page_entry(english: str, note: str = "") -> Entry:
    notes = (note or "In the bar, the menu or the footer, or shown when the page has trouble.",)
    return Entry("passages", "page", english, "", "page/page.html", notes, prose=True)


def in_page(source: str) -> Iterator[Entry]:
    """A {# Translators: … #} comment is about the next message."""
    note = ""
    for comment, english in CALL.findall(source):
        if english:
            yield page_entry(english, note)
        note = comment
