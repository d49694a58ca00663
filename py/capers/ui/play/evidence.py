"""The public record, at a glance."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.ui.art import picture, sign, trust_tokens
from capers.ui.controls import labelled
from capers.ui.layout import aside, panel
from capers.ui.markup import Html, html, joined, tag
from capers.ui.words import COMMA

if TYPE_CHECKING:
    from capers.session.views import TableView
    from capers.session.views.evidence import Choice
    from capers.ui.context import Context


def _tally(view: TableView, seats: list[int]) -> str:
    counts = [(view["crew"][seat]["name"], seats.count(seat)) for seat in sorted(set(seats))]
    return COMMA.join([name + (f"\xa0×{count}" if count > 1 else "") for name, count in counts])


def _choice(choice: Choice) -> Html:
    words = choice["way"] or (_("The grab") if choice["grab"] else _("A roll"))
    if choice["is_poor_way"]:
        words = _("{way} (the longer shot)", way=words)
    mark = '<span class="{}" role="img" aria-label="{}">{}</span>'
    how = ("won", _("Won"), sign("tick")) if choice["won"] else ("lost", _("Failed"), sign("cross"))
    return tag('span class="choice-made"', html(mark, *how), words)


def evidence(view: TableView, choices: list[list[Choice]]) -> Html:
    items = []
    for member, own in zip(view["crew"], choices):
        aided = labelled(_("Aided"), _tally(view, member["aids"]) or _("nobody"))
        hindered = labelled(_("Hindered"), _tally(view, member["hinders"]))
        items.append(
            html(
                "<li>{}<p><b>{}</b> {} <small>{}</small></p><p>{} {}</p><p>{}</p></li>",
                picture(member["persona"]["portrait"]),
                member["name"],
                trust_tokens(member["trust"]),
                member["stand_in"],
                tag("span", aided),
                tag("strong", hindered) if member["hinders"] else "",
                [joined(_choice(choice), " ") for choice in own],
            )
        )
    return html(
        '<ul class="evidence" data-evidence aria-label="{}">{}</ul>', _("The evidence"), items
    )


def evidence_panel(context: Context) -> Html:
    advice = aside(_("Only what everyone saw. What it means is up to you."))
    return panel(context.title, advice, evidence(context.table, context.log.choices()))
