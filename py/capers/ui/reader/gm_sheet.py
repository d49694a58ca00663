"""The whole game on one side of paper, with the tables of the pack in use."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.refs import word_text
from capers.content.tables import label
from capers.language import _, isolated
from capers.rules.deck import COMBINATIONS, MAX_PLAYERS
from capers.rules.dice import success_ways
from capers.session.views.secrets import pick_text
from capers.ui.art import picture
from capers.ui.markup import Html, joined, tag
from capers.ui.reader.paper import printable
from capers.ui.reader.table_dice import dice_for, results_for
from capers.ui.words import COMMA, dice_count, percent

if TYPE_CHECKING:
    from capers.content.tables import Tables


def _grid(heads: list[str], lines: list[list[str]], opening: str = "table") -> Html:
    head = tag("tr", [tag('th scope="col"', text) for text in heads])
    body = [
        tag("tr", tag('th scope="row"', line[0]), [tag("td", cell) for cell in line[1:]])
        for line in lines
    ]
    return tag(opening, tag("thead", head), tag("tbody", body))


def _rolls(pack: Tables, heads: list[str], tables: list[str]) -> Html:
    """Tables of one length stand side by side, and share their dice."""
    columns = [[entry[1] for entry in pack.entries[table]] for table in tables]
    length = len(columns[0])
    if any(len(column) != length for column in columns):
        return joined([_rolls(pack, [head], [table]) for head, table in zip(heads, tables)])
    (results, spare), dice = results_for(length), dice_for(length)
    lines = [list(line) for line in zip(results, *columns)]
    if spare:
        lines.append([spare] + [_("Roll again")] * len(tables))
    return _grid(
        [_("Die") if dice == 1 else dice_count(dice)] + heads, lines, 'table class="rolled"'
    )


def _part(title: str, *content: object) -> Html:
    return tag("div", tag("h3", title), *content)


def _points(*lines: str) -> Html:
    return tag("ul", [tag("li", line) for line in lines])


def gm_sheet(pack: Tables) -> Html:
    chances = [
        [str(pool)] + [percent(success_ways(pool, needed), 1 << pool) for needed in (1, 2, 3)]
        for pool in range(1, 7)
    ]
    needs = [_("Need {count}", count=needed) for needed in (1, 2, 3)]
    tropes = [
        [label("trope", trope["ref"]), COMMA.join([word_text(ref) for ref in trope["adjectives"]])]
        for trope in pack.tropes()
    ]
    twists = pack.entries["twist"]
    reroll = [
        tag("p", _("On a {face}, roll the location again for the true one.", face=result))
        for result, entry in zip(results_for(len(twists))[0], twists)
        if entry[0] == "second_location"
    ]
    has_long_table = any(dice_for(len(entries)) > 1 for entries in pack.entries.values())
    digits = _("Roll several dice one by one, and read them as digits: a 3 and then a 5 is 35.")
    pairs = "; ".join([pick_text(pair) for pair in COMBINATIONS])
    page = tag(
        'div class="gm-sheet"',
        tag("h2", picture("logo"), _("GM sheet"), " ", tag("small", isolated(pack.pack["title"]))),
        tag("p", digits) if has_long_table else "",
        _part(
            _("Owner and guards"),
            _rolls(pack, [_("Owner"), _("Guards (twice)")], ["owner", "guard"]),
        ),
        _part(_("Location"), _rolls(pack, [_("First roll"), _("Second roll")], ["mood", "place"])),
        _part(_("Twist, for Traitors’ ears only"), _rolls(pack, [_("Twist")], ["twist"]), reroll),
        _part(_("Tropes: take two, invent a third"), _grid([_("Trope"), _("Adjectives")], tropes)),
        _part(
            _("In play"),
            _points(
                _("Pool: 1 die, +1 an adjective, +1 an aid, −1 a hindrance. A 4, 5 or 6 succeeds."),
                _("Need 1 success (average), 2 (difficult) or 3+ (super)."),
                _("Everyone has 2 Trust. Aid goes to the roller; hindrance goes to you."),
                _("Three failures running: an Escalation, and a new adjective each."),
                _("Pooling 3 Trust Tokens removes one Escalation."),
                _(
                    "It ends with the Lemon stolen, 3 Escalation, or no Trust. Detectives then "
                    "accuse."
                ),
            ),
        ),
        _part(_("Chance of success"), _grid([_("Dice")] + needs, chances)),
        _part(
            _("Who wins"),
            _points(
                _("Straight-Laced: the Lemon is stolen."),
                _("Detective: stolen, and names exactly the Traitors."),
                _("Friend of All: stolen, and aided by everyone."),
                _("Traitor: not stolen, and named by no Detective."),
                _("Nihilist: never says “capybara” once the story begins."),
                _("Multihat: either role of one pair. {pairs}.", pairs=pairs),
            ),
        ),
        _part(_("Crew and cards"), [Html('<p class="blank"></p>')] * MAX_PLAYERS),
    )
    return printable(
        _("GM sheet"), _("The whole game on one side, with room for your notes."), page
    )
