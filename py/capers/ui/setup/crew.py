"""Changing who plays."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.rules.deck import MAX_PLAYERS
from capers.session.views import allows
from capers.ui.controls import field, form, icon_button, row_button, rule, submit
from capers.ui.layout import aside, panel, rows, who
from capers.ui.markup import NOTHING, Html, joined, tag

if TYPE_CHECKING:
    from capers.session.views import TableView
    from capers.ui.context import Context


def _tools(view: TableView, seat: int) -> list[Html]:
    member, count = view["crew"][seat], len(view["crew"])
    name = member["name"]
    if allows(view, "change_crew"):
        return [
            icon_button("up", _("Move {name} up", name=name), "crew.move", f"{seat}/-1", not seat),
            icon_button(
                "down",
                _("Move {name} down", name=name),
                "crew.move",
                f"{seat}/1",
                seat == count - 1,
            ),
            # Never disabled: the refusal says why three must stay.
            icon_button("cross", _("Remove {name}", name=name), "crew.remove", seat),
        ]
    if not allows(view, "step_away"):
        return []
    label = _("Come back") if member["away"] else _("Step away")
    return [row_button(label, "crew.away", seat, name)]


def _beside(name: Html, add: Html) -> Html:
    return tag('div class="field-and-button"', name, add)


def _newcomer(context: Context) -> Html:
    view = context.table
    if len(view["crew"]) >= MAX_PLAYERS:
        return aside(_("The crew is full."))
    name = field(_("New player’s name"), "name", context.draft.text("name"), is_name=True)
    if allows(view, "change_crew"):
        return form(context.draft, _beside(name, submit(_("Add player"), "crew.add")))
    advice = _(
        "A latecomer gets a random character, two Trust Tokens, and a card that nobody holds."
    )
    return form(context.draft, _beside(name, submit(_("Deal them in"), "crew.join")), aside(advice))


def _advice(view: TableView) -> Html:
    if allows(view, "step_away"):
        return aside(_("Whoever steps away keeps their card and their tokens, and can come back."))
    mid_deal = _(
        "To move or remove a player, undo the deal. Once the story begins, anyone can step away."
    )
    return NOTHING if allows(view, "change_crew") else aside(mid_deal)


def crew(context: Context) -> Html:
    view = context.table
    members = [
        joined(who(member, _("Away") if member["away"] else ""), _tools(view, seat))
        for seat, member in enumerate(view["crew"])
    ]
    return panel(
        context.title,
        _advice(view),
        rows(members),
        _newcomer(context) if allows(view, "change_crew") or allows(view, "join") else "",
        beside=rule("character", _("Rules: characters")),
    )
