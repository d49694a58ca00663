"""The first screen of a game: names, heist and house rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.cast import FULL_CREW
from capers.language import _, isolated, listed, ngettext
from capers.rules.deck import MIN_PLAYERS
from capers.rules.rulings import DEFAULT_HOUSE_RULES, HOUSE_RULE_IDS, answers
from capers.ui.art import sign
from capers.ui.briefing import briefing
from capers.ui.controls import button, choice, form, group, link, signed, submit, text_area
from capers.ui.heist_picture import vista
from capers.ui.house_rules import ANSWERS, QUESTIONS
from capers.ui.layout import aside, box, dock, folded, heading, row
from capers.ui.markup import NOTHING, Html, html, joined, tag
from capers.ui.words import some_of

if TYPE_CHECKING:
    from capers.rules.heist import Heist
    from capers.session.views import Reading
    from capers.ui.draft import Draft


def house_rules_in(draft: Draft) -> dict[str, str]:
    return {rule: draft.text(rule, DEFAULT_HOUSE_RULES[rule]) for rule in HOUSE_RULE_IDS}


def _chosen(draft: Draft, readings: list[Reading]) -> int:
    return min(draft.number("reading"), len(readings) - 1)


def crew_in(draft: Draft, readings: list[Reading]) -> list[str]:
    """The reading that was chosen, less the names that were removed from it."""
    names = list(readings[_chosen(draft, readings)]["names"])
    for name in draft.all("removed"):
        if name in names:
            names.remove(name)
    return names


def has_gm_in(draft: Draft) -> bool:
    return not draft.all("no_gm")


def wants_stand_ins(draft: Draft, players: int) -> bool:
    """With no GM, too few players get them unasked."""
    is_needed = players < MIN_PLAYERS and not has_gm_in(draft)
    return 0 < players < FULL_CREW and (is_needed or bool(draft.all("stand_ins")))


def _seating(draft: Draft, players: int) -> Html:
    no_gm = choice("checkbox", _("No GM: the page runs the game"), "no_gm", 1, not has_gm_in(draft))
    label = ngettext(
        "Add {n} stand-in, played by the page",
        "Add {n} stand-ins, played by the page",
        FULL_CREW - players,
    )
    if not 0 < players < FULL_CREW:
        stand_ins = NOTHING
    elif players < MIN_PLAYERS and not has_gm_in(draft):
        stand_ins = aside(_("Stand-ins, played by the page, fill the empty seats."))
    else:
        stand_ins = choice("checkbox", label, "stand_ins", 1, wants_stand_ins(draft, players))
    return tag('div class="choices stacked seating"', no_gm, stand_ins)


def _house_rules(draft: Draft) -> Html:
    chosen = house_rules_in(draft)
    questions = [
        group(
            QUESTIONS[rule],
            [
                choice("radio", ANSWERS[id_], rule, id_, chosen[rule] == id_)
                for id_ in answers(rule)
            ],
            "stacked",
        )
        for rule in HOUSE_RULE_IDS
    ]
    return folded(_("House rules"), questions)


def _question(draft: Draft, readings: list[Reading]) -> Html:
    chosen = _chosen(draft, readings)
    options = [
        choice(
            "radio",
            listed([isolated(name) for name in reading["names"]]),
            "reading",
            n,
            n == chosen,
        )
        for n, reading in enumerate(readings)
    ]
    return group(_("That can be read in more than one way. Who is playing?"), options, "stacked")


def _preview(draft: Draft, readings: list[Reading]) -> Html:
    reading, names = readings[_chosen(draft, readings)], crew_in(draft, readings)
    chips = [
        tag(
            "li",
            button(
                joined(isolated(name), sign("cross")),
                "setup.leave_out",
                f"{place}/{name}",
                "chip",
                name=_("Remove {name}", name=isolated(name)),
            ),
        )
        for place, name in enumerate(names)
    ]
    removed = [name for name in draft.all("removed") if name in reading["names"]]
    left_out = removed + reading["left_out"]
    put_back = button(_("Put back"), "setup.put_back", "", "quiet") if removed else ""
    count = ngettext("{n} player:", "{n} players:", len(names))
    return joined(
        html('<div class="crew-preview"><b>{}</b><ul>{}</ul></div>', count, chips)
        if names
        else aside(
            _("Three to six names, not counting the GM.")
            if has_gm_in(draft)
            else _("Up to six names.")
        ),
        aside(_("Left out: {pieces}", pieces=some_of(left_out)), " ", put_back) if left_out else "",
        _question(draft, readings) if len(readings) > 1 else "",
    )


def new_game(draft: Draft, readings: list[Reading], heist: Heist, source: Html, hint: Html) -> Html:
    # Translators: three short names, as an example of a crew.
    example = _("Ana, Bo, Cy")
    return joined(
        heading(_("Gather the crew"), link(_("New GM?"), "guide", "quiet")),
        form(
            draft,
            text_area(_("Players"), "players", draft.text("players"), 3, example, has_names=True),
            tag("div", _preview(draft, readings)),
            _seating(draft, len(crew_in(draft, readings))),
            box(
                vista(heist),
                tag('h2 class="unseen"', _("The heist")),
                briefing(heist),
                source,
                row(
                    button(signed("dice", _("Roll another")), "heist.generate", "", "again"),
                    link(signed("pencil", _("Change it")), "heistgenerator"),
                ),
            ),
            _house_rules(draft),
            hint,
            dock(submit(_("Start game"), "setup.start")),
            on_input="setup.typed",
        ),
    )
