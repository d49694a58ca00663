"""Planning a roll: its pool, its difficulty, and the button that throws it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.rules.dice import DIFFICULTIES, pool_size, success_ways
from capers.rules.tokens import ending_for, streak_after, trust_after
from capers.session.views import trust_held
from capers.ui.art import picture, sign
from capers.ui.controls import button, labelled, move_button, rule
from capers.ui.layout import warning
from capers.ui.markup import NOTHING, Html, html, joined, remembered
from capers.ui.words import dice_count, difficulty, odds, successes

if TYPE_CHECKING:
    from capers.session.views import Plan, TableView


def pool_of(plan: Plan) -> int:
    return pool_size(len(plan["adjectives"]), len(plan["aid"]), len(plan["hinder"]))


def to_succeed(plan: Plan, can_change: bool = True) -> str:
    pool = pool_of(plan)
    if pool < plan["needed"] and can_change:
        return _("0%: add an adjective or aid")
    return _("{chance} to succeed", chance=odds(success_ways(pool, plan["needed"]), 1 << pool))


def prospects(plan: Plan, can_change: bool = True) -> str:
    return _(
        "{dice}, {chance}.", dice=dice_count(pool_of(plan)), chance=to_succeed(plan, can_change)
    )


def spends_last_trust(view: TableView, plan: Plan) -> bool:
    held = trust_held(view)
    return not sum(
        trust_after(held, plan["seat"], plan["aid"], plan["hinder"], view["house_rules"])
    )


@remembered
def _difficulty(needed: int) -> Html:
    levels = []
    for count in range(1, len(DIFFICULTIES) + 1):
        name = _("Need {count}: {difficulty}", count=count, difficulty=difficulty(count))
        levels.append(move_button(count, ("needed", [count]), "chip", count == needed, name=name))
    beyond = needed > len(DIFFICULTIES)
    label = f"{needed}+" if beyond else sign("plus")
    name = _("Need {count}. Ask for one more", count=needed) if beyond else _("Need more than 3")
    return html(
        '<span class="need" role="group" aria-label="{}"><small>{}</small>{}{}</span>',
        _("Difficulty"),
        # Translators: one short word, before the buttons 1, 2 and 3 that set the successes needed.
        _("Need"),
        levels,
        button(label, "move.harder", "", "chip step", beyond, name=name, move="needed"),
    )


def _real_results(plan: Plan) -> Html:
    pool, needed = pool_of(plan), plan["needed"]
    results = [
        move_button(
            count, ("throw", [count]), "main" if count >= needed else "", name=successes(count)
        )
        for count in range(pool + 1)
    ]
    if not pool:
        label = _("No dice: it fails")
        results = [move_button(label, ("throw", [0]), name=labelled(successes(0), label))]
    question = _("How many show 4, 5 or 6?") if pool else ""
    return html('<p>{} {}</p><span class="results">{}</span>', prospects(plan), question, results)


def throw_button(plan: Plan, can_change: bool = True) -> Html:
    words = _("Roll {dice}", dice=dice_count(pool_of(plan)))
    label = html("<span>{}</span> <small>{}</small>", words, to_succeed(plan, can_change))
    return move_button(label, ("throw", []), "main throw")


def stakes(view: TableView, plan: Plan) -> Html:
    if spends_last_trust(view, plan):
        return warning(_("This spends the crew’s last Trust Token."))
    _streak, escalates = streak_after(view["streak"], False, view["house_rules"])
    if ending_for(False, trust_held(view), view["escalation"] + escalates):
        return warning(_("If this roll fails, the heist is lost."))
    return NOTHING


def roll_dock(view: TableView, plan: Plan, real_dice: bool) -> Html:
    grab, grab_name = joined(picture("lemon"), _("Grab")), _("Grab: success steals the Lemon")
    can_grab = plan["grab"] or view["story"] is None or view["story"]["is_near_the_grab"]
    return html(
        '<div class="dock rolling">{}{}{}{}<div class="throwing">{}{}</div></div>',
        stakes(view, plan),
        _difficulty(plan["needed"]),
        move_button(grab, ("grab", []), "chip", plan["grab"], name=grab_name) if can_grab else "",
        rule("mech", _("Rules: rolling")),
        button(_("Real dice"), "move.real_dice", "", "chip", real_dice),
        _real_results(plan) if real_dice else throw_button(plan),
    )
