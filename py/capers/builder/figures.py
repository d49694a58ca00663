"""The tables and pictures in the passages, made from the rules module."""

from collections.abc import Iterable
from fractions import Fraction

from markupsafe import Markup, escape

from capers.builder.routes import MENU
from capers.builder.translation.choosing import translator
from capers.content import built_in
from capers.language import listed, percentage
from capers.rules import COMBINATIONS, deck_for, roles_of
from capers.rules.deck import CARD_IDS, COPIES, holding_ways
from capers.rules.dice import is_success, success_chance, success_ways
from capers.rules.rulings import answers
from capers.session.flavour import CARD_NAMES
from capers.ui import art
from capers.ui.house_rules import ANSWERS, QUESTIONS
from capers.ui.words import COMMA, percent

_ = translator("figures")

POOLS = range(9)
NEEDS = range(1, 5)
# Translators: the full name of a trope. Its short name is in packs.po.
TROPES = {
    "sheltered": _("Sheltered Capybara"),
    "jungle": _("Jungle Capybara"),
    "crazy": _("Crazy Capybara"),
    "corporate": _("Corporate Capybara"),
    "scholar": _("Scholar Capybara"),
    "urban": _("Urban Capybara"),
}
# For each part of a heist: the caption of its table, and the heading of each column by its list in
# the original pack.
HEIST_TABLES = {
    "owner": (_("The owner"), {"owners": _("Owner")}),
    "location": (_("The location"), {"moods": _("First roll"), "places": _("Second roll")}),
    "guards": (_("The guards"), {"guards": _("Guards")}),
    "twist": (_("The twist"), {"twists": _("Twist")}),
}


def picture(name: str) -> Markup:
    return Markup(art.picture(name).text)


def sign(name: str) -> Markup:
    return Markup(art.sign(name).text)


def _table(caption: str, heads: list[str], rows: Iterable[list[str]], kind: str) -> Markup:
    """Each row's first cell is its header. The spaces keep words apart for the search."""
    body = Markup().join(
        Markup('<tr><th scope="row">{}</th> {}</tr>').format(
            row[0], Markup().join(Markup("<td>{}</td> ").format(cell) for cell in row[1:])
        )
        for row in rows
    )
    head = Markup().join(Markup('<th scope="col">{}</th> ').format(text) for text in heads)
    return Markup(
        '<table class="{}"><caption class="unseen">{} </caption>'
        "<thead><tr>{}</tr></thead><tbody>{}</tbody></table>"
    ).format(kind, caption, head, body)


def main_menu() -> Markup:
    """The first group is the rules' chapters, which are numbered."""
    parts = []
    for group in MENU:
        links = Markup().join(
            Markup('<li><a href="#{}">{}</a></li>').format(link.routes[0], link.title)
            for link in group.links
        )
        parts.append(
            Markup('<h2 id="{0}">{1}</h2><{2} class="{3}">{4}</{2}>').format(
                "mainmenu-" + group.anchor,
                group.title,
                "ol" if group is MENU[0] else "ul",
                "contents minor" if group.is_minor else "contents",
                links,
            )
        )
    return Markup().join(parts)


def heist_table(line: str) -> Markup:
    caption, columns = HEIST_TABLES[line]
    original = built_in.pack("original")
    rows = [
        [Markup(art.die(face).text), *(original[table][face - 1]["text"] for table in columns)]
        for face in range(1, 7)
    ]
    # Translators: heads a column of die faces.
    return _table(caption, [_("Roll"), *columns.values()], rows, "rolls")


def tropes() -> Markup:
    rows = [
        [
            Markup("<span>{}{}</span>").format(picture(trope["id"]), TROPES[trope["id"]]),
            COMMA.join(built_in.words().get(word, word) for word in trope["adjectives"]),
        ]
        for trope in built_in.pack("original")["tropes"]
    ]
    return _table(_("Capybara Tropes"), [_("Trope"), _("Adjectives")], rows, "tropes")


def card(card_id: str) -> Markup:
    return picture(card_id) + CARD_NAMES[card_id]


def combinations() -> Markup:
    return Markup("<ul>{}</ul>").format(
        Markup(" ").join(
            Markup("<li>{}</li>").format(
                listed([CARD_NAMES[r] for r in roles_of("multihat", pair)])
            )
            for pair in COMBINATIONS
        )
    )


def decks() -> Markup:
    rows = [
        [CARD_NAMES[card_id], *(str(deck_for(players).count(card_id)) for players in (3, 4, 5))]
        for card_id in CARD_IDS
    ]
    heads = [_("Card"), _("3 players"), _("4 players"), _("5 or 6 players")]
    return _table(_("Copies of each card in the deck"), heads, rows, "numbers")


def faces() -> Markup:
    dice = (art.die(face, is_success(face)).text for face in range(1, 7))
    return Markup('<p class="dice">{}</p>').format(Markup("".join(dice)))


def difficulties() -> Markup:
    # Translators: how hard a task is. The play screen shortens these to Average, Difficult, Super.
    rows = [
        ["1", _("Average for a capybara")],
        ["2", _("Difficult for a capybara")],
        ["3+", _("Super Capybaras only")],
    ]
    return _table(_("Difficulty"), [_("Successes"), _("The task is")], rows, "difficulties")


def house_rule(rule: str) -> Markup:
    default, *others = (ANSWERS[answer] for answer in answers(rule))
    # Translators: {answer} is an answer to a house rule, such as "It changes hands".
    sentences = [_("Default: {answer}.", answer=default)] + [
        _("Or: {answer}.", answer=other) for other in others
    ]
    return Markup("<p><strong>{}</strong> {}</p>").format(QUESTIONS[rule], " ".join(sentences))


def _chance(ways: int, total: int) -> str:
    if not ways:
        return percentage(0)
    return Markup("{} <small>{}</small>").format(percent(ways, total), Fraction(ways, total))


def _need(successes: int) -> str:
    # Translators: heads a narrow column: the roll needs this many successes.
    return _("Need {count}", count=successes)


def roll_odds() -> Markup:
    rows = [
        [str(pool), *(_chance(success_ways(pool, needed), 1 << pool) for needed in NEEDS)]
        for pool in range(12)
    ]
    heads = [_("Dice"), *(_need(needed) for needed in NEEDS)]
    return _table(_("Chance of success"), heads, rows, "numbers")


def card_odds(card_id: str) -> Markup:
    rows = [
        [str(players), *(_chance(*holding_ways(players, card_id, copies)) for copies in range(3))]
        for players in COPIES
    ]
    # Translators: the last three are how many copies of a card are dealt.
    heads = [_("Players"), _("None"), _("One"), _("Two")]
    return _table(
        _("Chance that {card} cards are dealt", card=CARD_NAMES[card_id]), heads, rows, "numbers"
    )


def odds_chart() -> Markup:
    def x(pool: int) -> int:
        return 44 + pool * 38

    def y(chance: float) -> int:
        return round(212 - chance * 200)

    parts = [
        f'<path class="grid" d="M{x(0)} {y(share / 100)}H{x(POOLS[-1])}"/>'
        f'<text x="{x(0) - 8}" y="{y(share / 100) + 4}" text-anchor="end">'
        f"{percentage(share * 10)}</text>"
        for share in range(0, 101, 25)
    ]
    parts += [f'<text x="{x(pool)}" y="232" text-anchor="middle">{pool}</text>' for pool in POOLS]
    axis = escape(_("Dice in the pool"))
    parts.append(f'<text x="{x(4)}" y="250" text-anchor="middle">{axis}</text>')
    for needed in NEEDS:
        points = [(x(pool), y(success_chance(pool, needed))) for pool in POOLS]
        line = " ".join(f"{across},{down}" for across, down in points)
        dots = "".join(f"M{across} {down}h0" for across, down in points[needed:])
        across, down = points[2 * needed - 1]
        parts.append(
            f'<g class="need{needed}"><polyline points="{line}"/><path d="{dots}"/>'
            f'<text x="{across + 4}" y="{down + 15}">{escape(_need(needed))}</text></g>'
        )
    label = escape(
        _("Chance of success against dice in the pool. The table below has the same figures.")
    )
    return Markup(
        f'<div class="chart"><svg viewBox="0 0 360 256" role="img" aria-label="{label}">'
        f"{''.join(parts)}</svg></div>"
    )
