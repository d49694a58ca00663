"""The three counts that decide a heist."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.rules.tokens import ESCALATION_TO_LOSE, STREAK_TO_ESCALATE
from capers.session.views import trust_held
from capers.ui.art import picture, sign
from capers.ui.controls import button, link, signed
from capers.ui.markup import Html, html, joined, remembered, tag

if TYPE_CHECKING:
    from capers.session.views import TableView

# A button's id is made from its argument, so two for one rule must differ after a slash.
RULES = ("trusttokens", "escalation/streak", "escalation")
LINKS = {"evidence": ("search", _("Evidence")), "said": ("chat", _("Said the word"))}


def _slots(filled: int, slots: int, mark: Html) -> Html:
    return Html(mark.text * min(filled, slots) + "<i></i>" * (slots - filled))


def _meter(label: str, marks: Html, words: str, passage: str) -> Html:
    if not passage:
        template = (
            '<p class="meter"><small>{}</small><span role="img" aria-label="{}">{}</span></p>'
        )
        return html(template, label, words, marks)
    name = _("{label}: {count}. Read the rule", label=label, count=words)
    face = html("<small>{}</small><span>{}</span>", label, marks)
    return button(face, "page.rule", passage, "meter", name=name)


@remembered
def _meters(
    trust: int, streak: int, escalation: int, open_rules: bool, links: tuple[str, ...]
) -> Html:
    counts = [
        (_("Trust"), joined(picture("trust"), trust), _("{count} in all", count=trust)),
        (
            _("Streak"),
            _slots(streak, STREAK_TO_ESCALATE, sign("cross")),
            _("{count} of {most} failures", count=streak, most=STREAK_TO_ESCALATE),
        ),
        (
            _("Escalation"),
            _slots(escalation, ESCALATION_TO_LOSE, picture("escalation")),
            _("{count} of {most}", count=escalation, most=ESCALATION_TO_LOSE),
        ),
    ]
    return tag(
        'div class="meters last-token"' if trust == 1 else 'div class="meters"',
        [
            _meter(label, marks, words, passage if open_rules else "")
            for (label, marks, words), passage in zip(counts, RULES)
        ],
        [link(signed(*LINKS[name]), "play/" + name, "tool") for name in links],
    )


def meters(view: TableView, open_rules: bool = True, links: tuple[str, ...] = ()) -> Html:
    """`links` are panels that the whole table may want at any moment."""
    return _meters(sum(trust_held(view)), view["streak"], view["escalation"], open_rules, links)
