"""Running a game without passing anything."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _, sentences
from capers.session.views import allows, is_finished
from capers.session.views.secrets import CARD_NAMES, option_picked
from capers.ui.controls import button, link, signed
from capers.ui.layout import aside, dock, gm_cover, panel, progress, row, rows, secret, who
from capers.ui.markup import NOTHING, Html, html, joined, tag

if TYPE_CHECKING:
    from capers.host.browser import ActionName
    from capers.ui.context import Context, GmContext


def _copy(label: str, action: ActionName, kind: str = "") -> Html:
    return button(signed("copy", label), action, "", kind)


def voice_chat(context: Context) -> Html:
    public = [
        _copy(_("Copy the briefing"), "chat.briefing"),
        _copy(_("Copy the status"), "chat.status"),
    ]
    if is_finished(context.table):
        public.append(_copy(_("Copy the recap"), "chat.recap"))
    private = aside(_("Deal the cards first. Then you can send each player theirs."))
    if context.offers("messages"):
        private = row(link(signed("eye", _("Private messages")), "play/messages"))
    return panel(
        context.title,
        tag("h2", _("For the whole group")),
        tag('div class="tiles"', public),
        joined(tag("h2", _("For one player")), private) if context.table["has_gm"] else "",
        tag("h2", _("Dice bots and accusations")),
        tag(
            "p",
            _(
                "Choose Real dice on a roll, and enter the successes that the bot shows. At the "
                "end, each private message asks for an accusation, which you enter yourself."
            ),
        ),
    )


def _copy_next(context: Context) -> Html:
    copied = [
        done or bool(each["stand_in"]) for done, each in zip(context.copied, context.table["crew"])
    ]
    if all(copied) or not any(context.copied):
        return NOTHING
    seat = copied.index(False)
    label = _("Copy the next, for {name}", name=context.table["crew"][seat]["name"])
    return button(signed("copy", label), "chat.private", f"{seat}/next", "main")


def covered_messages(context: Context) -> Html:
    """Coming back from the chat app finds the list covered. Copying the next shows no secret."""
    step = _copy_next(context)
    if not step.text:
        return gm_cover(context)
    return joined(gm_cover(context), progress(context.table["crew"], context.copied), dock(step))


def _player(context: GmContext, seat: int) -> Html:
    member, hand = context.table["crew"][seat], context.gm["hands"][seat]
    name, detail = member["name"], CARD_NAMES[hand["card"]]
    replies = NOTHING
    if member["stand_in"]:
        return who(member, detail)
    if member["being_dealt"]:
        numbers = [
            button(
                n + 1,
                "deal.pick",
                f"{seat}/{n}",
                "chip",
                n == option_picked(hand),
                name=_("{name} picked {number}", name=name, number=n + 1),
            )
            for n in range(3)
        ]
        replies = html('<span class="replies"><small>{}</small>{}</span>', _("Picked"), numbers)
        if hand["card"] == "multihat" and hand["twist"]:
            detail = _(
                "{card}, now a Traitor. Send the message again: it has the twist.", card=detail
            )
    label, full = signed("copy", _("Copy")), _("Copy the private message for {name}", name=name)
    if context.copied[seat]:
        label, full = signed("tick", _("Copied")), _("{action} (copied)", action=full)
    return joined(who(member, detail), button(label, "chat.private", seat, name=full), replies)


def private_messages(context: GmContext) -> Html:
    advice = [_("Send each message to that player alone.")]
    step = link(_("Cover and go back"), "play", "main")
    if allows(context.table, "begin"):
        advice.append(_("Then enter the number that they reply with."))
        label = _("Begin the story") if context.table["crew"][0]["being_dealt"] else _("Play on")
        step = button(label, "deal.begin", "", "main")
    elif allows(context.table, "accuse"):
        step = link(_("Enter the accusations"), "play/accusations", "main")
    players = [_player(context, seat) for seat in range(len(context.gm["hands"]))]
    return panel(
        context.title,
        secret(aside(sentences(advice)), rows(players)),
        row(_copy(_("Copy the group’s briefing"), "chat.briefing", "quiet")),
        dock(step),
    )
