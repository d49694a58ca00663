"""The ending, and the round of accusations that follows it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _, ngettext
from capers.rules.deck import most_traitors, roles_of
from capers.session.views import is_alone, is_legal
from capers.session.views.secrets import CARD_NAMES
from capers.ui.controls import choice, form, group, link, move_button, rule, signed, submit
from capers.ui.layout import (
    aside,
    cover,
    dock,
    dock_below,
    folded,
    heading,
    panel,
    progress,
    row,
    secret,
    secret_heading,
    who,
)
from capers.ui.markup import NOTHING, Html, html, joined, tag
from capers.ui.play.evidence import evidence
from capers.ui.play.moments import backdrop, moment_of
from capers.ui.play.stage import last_roll, outcome
from capers.ui.play.tips import after_correcting
from capers.ui.words import ending_line, named, payment_line

if TYPE_CHECKING:
    from capers.session.views import TableView
    from capers.ui.context import Context, GmContext, PlayerContext
    from capers.ui.draft import Draft


NOBODY = "nobody"


def what_ended_it(view: TableView) -> Html:
    """And then the way out."""
    cause, story = view["ended_by"], view["story"]
    told = outcome(view, story["passage"]) if story else NOTHING
    if cause == "rolled":
        return joined(last_roll(view), told)
    why = _("The GM corrected a count.") if cause != "ended" else ""
    if cause == "bought_off":
        why = payment_line(view, view["last_paid"], view["escalation"])
    return joined(tag('p class="closing"', why) if why else "", told)


def _rule() -> Html:
    return rule("resolution", _("Rules: endings"))


def _other_ways(view: TableView) -> list[Html]:
    if not view["has_gm"]:
        return []
    return [
        link(_("The GM enters the accusations"), "play/accusations", "quiet"),
        link(signed("chat", _("Playing online? Ask by message")), "play/messages", "quiet"),
    ]


def _to_accuse(kind: str) -> Html:
    return link(_("Pass round to accuse"), "play/accuse", kind)


def the_end(context: Context) -> Html:
    view = context.table
    finale = html(
        '<div class="finale {} {}">{}<h1>{}</h1>{}</div>',
        "fresh" if context.is_fresh else "",
        moment_of(view),
        backdrop(view),
        ending_line(view),
        what_ended_it(view),
    )
    if is_alone(view):
        return joined(
            finale, dock_below(move_button(_("Who was a Traitor?"), ("argue", []), "main"))
        )
    hush = tag('p class="hush"', _("Keep your cards secret a little longer!"))
    if is_legal(view, "argue"):
        step = dock_below(hush, move_button(_("Talk it over"), ("argue", []), "main"))
        return joined(
            finale, after_correcting(view), step, row(_to_accuse("quiet"), _other_ways(view))
        )
    advice = _("Everyone now names their suspects in private, so that the Detectives stay hidden.")
    return joined(
        finale,
        after_correcting(view),
        tag("p", advice),
        row(_other_ways(view), _rule()),
        dock(hush, _to_accuse("main")),
    )


def argument(context: Context) -> Html:
    view = context.table
    advice = _(
        "Take a minute to argue, with your cards face down. Then everyone names their suspects in "
        "private, so that the Detectives stay hidden."
    )
    return joined(
        heading(_("Was there a Traitor?"), _rule()),
        after_correcting(view),
        aside(advice),
        evidence(view, context.log.choices()),
        row(_other_ways(view)),
        dock(_to_accuse("main")),
    )


def pass_to_accuse(context: Context) -> Html:
    crew = context.table["crew"]
    name = crew[context.number]["name"]
    return joined(
        heading(_("Pass to {name}", name=name), _rule()),
        progress(crew, [member["accused"] for member in crew]),
        cover(_("I’m {name}: let me accuse", name=name), context.key),
        row(_other_ways(context.table)[:1]),
    )


def _suspects(view: TableView, seat: int, ticked: list[int], portraits: bool) -> list[Html]:
    full = len(ticked) >= most_traitors(len(view["crew"]))
    return [
        choice(
            "checkbox",
            who(other) if portraits else other["name"],
            f"by{seat}",
            n,
            n in ticked,
            full,
        )
        for n, other in enumerate(view["crew"])
        if n != seat
    ]


def how_many(view: TableView) -> str:
    most = most_traitors(len(view["crew"]))
    return ngettext("Name {n} player, or nobody", "Name up to {n} players, or nobody", most)


def accusation(context: PlayerContext) -> Html:
    table, seat = context.table, context.number
    ticked = context.draft.numbers(f"by{seat}", context.player["accuses"])
    names = named(table, ticked)
    label = _("Accuse {names} and cover", names=names) if ticked else _("Accuse nobody and cover")
    advice = _("It counts only if you are a Detective, but everyone should take their time.")
    if is_alone(table):
        label = _("Accuse {names}", names=names) if ticked else _("Accuse nobody")
        advice = _(
            "Everyone accuses, though only a Detective’s word counts. There may be no Traitor."
        )
    return joined(
        heading(_("{name} accuses", name=table["crew"][seat]["name"])),
        secret(
            secret_heading(_("Who is a Traitor?")),
            aside(advice),
            form(
                context.draft,
                tag(
                    'div class="case"',
                    group(how_many(table), _suspects(table, seat, ticked, True), "lineup"),
                    evidence(table, context.log.choices()) if table["story"] else "",
                ),
                dock(submit(label, "ending.accuse", seat, "accuse")),
                on_input="page.redraw",
            ),
        ),
    )


def answer_in(draft: Draft, seat: int, saved: list[int] | None) -> list[int] | None:
    """The seats that are ticked; none, if “Nobody” is; or None for a blank."""
    ticks = draft.all(f"by{seat}", [NOBODY] if saved == [] else [str(n) for n in saved or []])
    return [int(tick) for tick in ticks if tick.isdigit()] if ticks else None


def accusation_entry(context: GmContext) -> Html:
    table = context.table
    detectives, others = [], []
    for seat, hand in enumerate(context.gm["hands"]):
        if table["crew"][seat]["away"] or table["crew"][seat]["stand_in"]:
            continue
        ticked = answer_in(context.draft, seat, context.gm["accusations"][seat])
        nobody = choice("checkbox", _("Nobody"), f"by{seat}", NOBODY, ticked == [], bool(ticked))
        name, card = table["crew"][seat]["name"], CARD_NAMES[hand["card"]]
        legend = _("{name} ({card}) accuses", name=name, card=card)
        entry = group(legend, _suspects(table, seat, ticked or [], False) + [nobody])
        if "detective" in roles_of(hand["card"], hand["pick"]):
            detectives.append(entry)
        else:
            others.append(entry)
    return panel(
        context.title,
        secret(
            aside(
                _(
                    "Ask everyone in private, so that the Detectives stay hidden. If you leave "
                    "anyone blank, each accusation is shown only as its maker’s card turns."
                )
            ),
            form(
                context.draft,
                detectives or tag("p", _("Nobody here is a Detective.")),
                folded(_("Other players’ suspicions (optional)"), others),
                dock(submit(_("Save the accusations"), "ending.enter")),
                on_input="page.redraw",
            ),
        ),
    )
