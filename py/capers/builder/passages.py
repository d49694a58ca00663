"""Markdown passages into HTML. Each is a Jinja template first, so it can call on the rules.

Tables and titles come in this process's language: see texts.py for a page in any other.
"""

import re

from jinja2 import Environment, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup

from capers import __version__
from capers.builder import figures, routes
from capers.builder.files import PACKAGE, read
from capers.builder.routes import Passage
from capers.builder.translation.entry import EMPHASIS, Entry
from capers.builder.translation.language import Language
from capers.builder.translation.prose import with_text_replaced
from capers.rules import CARDS
from capers.ui.layout import credit

# A comment under a heading becomes its attribute. "asks" lists more words that search finds it by,
# and "rules" lists the passages that a ruling is about.
REMARK = re.compile(r"<!-- (asks|rules): (.*) -->\n")
# Each paragraph is swapped for a numbered marker until Markdown has been parsed, so that a
# translation that starts with "1." or "#" cannot turn into a list or a heading.
HELD = re.compile("\ue000(\\d+)\ue001")
# What a passage's template may use.
IN_SCOPE = {"figures": figures, "routes": routes, "version": __version__}

_markdown = MarkdownIt("commonmark")
_templates = Environment(autoescape=True, undefined=StrictUndefined)


def inline(text: str, **places: object) -> Markup:
    """A sentence or two of Markdown, with each {name} filled in."""

    # CommonMark would not see emphasis next to Japanese punctuation.
    def emphasised(found: re.Match[str]) -> str:
        return "<{0}>{1}</{0}>".format("strong" if found[1] == "**" else "em", found[2])

    html = _markdown.renderInline(EMPHASIS.sub(emphasised, text))
    # In itch.io's frame, an ordinary link would replace the game.
    return Markup(html.replace('<a href="https:', '<a target="_blank" href="https:')).format(
        **places
    )


def _anchor(route: str, heading: str) -> str:
    """A heading's id, made from its English so that a link works in every language.

    A card's heading comes already translated, so its English is found from its picture's id.
    """
    card = re.search(r'href="#art-(\w+)"', heading)
    words = CARDS[card[1]] if card and card[1] in CARDS else Markup(heading).striptags()
    return "-".join([route, *re.findall(r"[a-z]+", words.lower())])


def _render(passage: Passage, language: Language, nested: bool = False) -> str:
    """With `nested`, as a chapter of the one page of rules: smaller headings, and no ids."""
    english: list[str] = []
    worded: list[Markup] = []

    def hold(entry: Entry, places: dict[str, str]) -> str:
        values = {name: _templates.compile_expression(places[name])(IN_SCOPE) for name in places}
        english.append(entry.english)
        worded.append(inline(language.say(entry), **values))
        return f"\ue000{len(worded) - 1}\ue001"

    text = read(PACKAGE / "passages" / f"{passage.route}.md")
    template = _templates.from_string(with_text_replaced(passage.route, text, hold))
    source = template.render(IN_SCOPE, title=passage.title, nested=nested)
    tokens = _markdown.parse(source)
    for index, token in enumerate(tokens):
        if token.type in ("heading_open", "heading_close") and nested:
            token.tag = f"h{int(token.tag[1]) + 1}"
        elif token.type == "heading_open" and token.tag == "h2":
            heading = HELD.sub(lambda held: english[int(held[1])], tokens[index + 1].content)
            token.attrSet("id", _anchor(passage.route, heading))
        elif token.type == "html_block" and (remark := REMARK.fullmatch(token.content)):
            token.content = ""
            above = next(t for t in reversed(tokens[:index]) if t.type == "heading_open")
            if not nested:
                above.attrSet(f"data-{remark[1]}", remark[2])
    html: str = _markdown.renderer.render(tokens, _markdown.options, {})
    return HELD.sub(lambda held: worded[int(held[1])], html)


def render_chapters(language: Language) -> Markup:
    """The rules again, for the one page that has them all."""
    chapters = Markup().join(
        Markup('<div data-chapter="{}">{}</div>').format(
            passage.route, Markup(_render(passage, language, nested=True))
        )
        for passage in routes.CHAPTERS
    )
    return chapters + Markup(credit().text)


def render_licences(licences: list[tuple[str, str]]) -> Markup:
    details = Markup('<details><summary>{}</summary><p class="licence">{}</p></details>')
    return Markup().join(
        details.format(name, Markup("<br>").join(text.splitlines())) for name, text in licences
    )


def render_passages(language: Language) -> dict[str, Markup]:
    """The body of every passage that is not live, by route."""
    bodies = {}
    for passage in routes.PASSAGES:
        if not passage.live:
            bodies[passage.route] = Markup(_render(passage, language))
        if onward := passage.leads_to:
            bodies[passage.route] += Markup(
                '<p class="onward"><a class="button" href="#{}" rel="next">{}{}</a></p>'
            ).format(onward, routes.TITLES[onward], figures.sign("next"))
    return bodies
