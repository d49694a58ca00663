"""The form for one scene of a pack, and that scene as the table will see it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from capers.content.pack_checks import ACT_NAMES
from capers.content.tables import text_of
from capers.content.typed_entries import says_the_word
from capers.content.typed_scene import MOST_WAYS, OUTCOMES, thread_named, way_field, whole
from capers.language import _, isolated
from capers.ui.controls import button, choice, field, form, select, signed, submit, text_area
from capers.ui.layout import aside, dock, heading, row, warning
from capers.ui.markup import Html, bare, html, joined, tag
from capers.ui.play.stage import ACTS
from capers.ui.play.ways import KNACKS
from capers.ui.words import difficulty

if TYPE_CHECKING:
    from capers.ui.draft import Draft

    Options = list[tuple[str, str]]

# The story's order. The two halves of a pair are joined in a pack's file, and not here.
OFFERED_ACTS = ("outside", "in", "guards", "turn", "twist", "grab", "again")
NEEDED = [(str(n), f"{n} · {difficulty(n)}") for n in (1, 2, 3)]
# Each outcome's label, an example of it, and the labels for what it does to threads.
WORDS = {
    "success": (_("Success"), _("It waves you on."), _("Success leaves")),
    "failure": (_("Failure"), _("It tags along."), _("Failure leaves")),
}


def _outcome(fields: dict[str, str], number: int, outcome: str, is_a_way: bool) -> Html:
    label, example, leaves = WORDS[outcome]
    name = way_field(number, outcome)
    said = text_area(label, name, fields[name], 2, example)
    if not is_a_way:
        return said
    thread = html(
        '<label class="field thread"><span>{}</span><input name="{}" value="{}" placeholder="{}"'
        + ' list="known-threads" dir="auto"></label>',
        leaves,
        name + "_leaves",
        bare(fields[name + "_leaves"]),
        _("No thread"),
    )
    ends = _("This ends the thread that the scene needs")
    is_ticked = fields[name + "_ends"] == "1"
    return joined(
        said,
        thread,
        choice("checkbox", ends, name + "_ends", 1, is_ticked) if fields["needs"] else "",
    )


def _way(fields: dict[str, str], number: int, is_a_way: bool) -> Html:
    text, knack, needed = [way_field(number, key) for key in ("text", "knack", "needed")]
    hardness = select(_("Difficulty"), needed, NEEDED, fields[needed])
    outcomes = [_outcome(fields, number, outcome, is_a_way) for outcome in OUTCOMES]
    if not is_a_way:
        return joined(hardness, outcomes)
    title = _("Way {number}", number=number + 1)
    knacks = [("", _("Any"))] + [(key, KNACKS[key]) for key in sorted(KNACKS)]
    return html(
        '<fieldset class="box"><legend>{}</legend>{}<div class="two">{}{}</div>{}{}</fieldset>',
        title,
        field(_("What they try"), text, fields[text], _("Make small talk")),
        select(_("Knack"), knack, knacks, fields[knack]),
        hardness,
        outcomes,
        button(_("Remove {name}", name=title), "scene.remove_way", number, "quiet"),
    )


def _fits(subjects: list[tuple[str, Options]], chosen: str) -> Html:
    option = '<option value="{}"{}>{}</option>'

    def options(pairs: Options) -> list[Html]:
        return [
            html(option, bare(id_), " selected" * (id_ == chosen), bare(text))
            for id_, text in pairs
        ]

    is_listed = any(id_ == chosen for _label, pairs in subjects for id_, _text in pairs)
    return html(
        '<div class="field"><label for="field-fits">{}</label>'
        + '<select id="field-fits" name="fits">{}{}</select></div>',
        _("Fits"),
        options([("", _("Any heist"))] + ([] if is_listed or not chosen else [(chosen, chosen)])),
        [
            html('<optgroup label="{}">{}</optgroup>', name, options(pairs))
            for name, pairs in subjects
        ],
    )


def scene_preview(scene: dict[str, Any], threads: list[Any], fillings: dict[str, str]) -> Html:
    """`fillings` are examples of what goes in places such as {name}."""

    def worded(text: str) -> str:
        for place in fillings:
            text = text.replace("{" + place + "}", fillings[place])
        return isolated(text)

    def need(way: dict[str, Any]) -> str:
        return _("Need {count}", count=way.get("needed", 1))

    def face(way: dict[str, Any]) -> Html:
        terms = [KNACKS[way["knack"]]] if "knack" in way else []
        return tag(
            "li", tag("b", worded(way["text"])), tag("small", " · ".join(terms + [need(way)]))
        )

    def told(way: dict[str, Any], outcome: str) -> Html:
        thread = thread_named(way.get(outcome + "_leaves", ""), threads)
        chip = '<ul class="threads"><li class="{}">{}</li></ul>'
        label = [worded(way["text"]), " · "] if way is not scene else []
        return joined(
            html(
                '<p class="outcome {}"><small>{}{}</small> {}</p>',
                "alarm" * (outcome == "failure"),
                label,
                WORDS[outcome][0],
                worded(way[outcome]),
            )
            if outcome in way
            else "",
            html(chip, thread.get("kind", ""), isolated(thread["text"])) if thread else "",
        )

    ways = scene.get("ways", [])
    caution = _(
        "Read aloud, this says the Nihilist’s word: {pieces}", pieces=isolated(scene["text"])
    )
    return joined(
        html(
            '<div class="obstacle"><p class="caption"><b>{}</b> <span>{}</span></p>'
            + "<p data-scene>{}</p></div>",
            ACTS[scene["act"]],
            "" if ways else need(scene),
            worded(scene["text"]) or "…",
        ),
        tag('ul class="ways"', [face(way) for way in ways]) if ways else "",
        [told(way, outcome) for way in ways or [scene] for outcome in OUTCOMES],
        warning(caution) if says_the_word(scene) else "",
    )


def scene_form(
    draft: Draft,
    fields: dict[str, str],
    subjects: list[tuple[str, Options]],
    threads: list[Any],
    why_never: str,
    preview: Html,
) -> Html:
    count, act, needs = int(fields["ways"]), fields["act"], fields["needs"]
    acts = [(key, ACT_NAMES[key]) for key in OFFERED_ACTS + (() if act in OFFERED_ACTS else (act,))]
    needed = thread_named(needs, threads)
    held = [(needs, needed.get("text", needs))] if needs else []
    for thread in map(whole, threads):
        if thread["text"] != needed.get("text"):
            held.append((thread.get("id", thread["text"]), thread["text"]))
    never = _("This scene can never be drawn. {why}", why=why_never)
    writing = joined(
        text_area(_("What happens"), "text", fields["text"], 3, _("The mummy wants {name}’s hat.")),
        tag('div class="two"', select(_("Act"), "act", acts, act), _fits(subjects, fields["fits"])),
        select(_("Needs"), "needs", [("", _("No thread"))] + held, needs) if held else "",
        tag('div aria-live="polite"', warning(never) if why_never else ""),
        [_way(fields, number, count > 0) for number in range(max(1, count))],
        row(button(signed("plus", _("Add a way")), "scene.add_way")) if count < MOST_WAYS else "",
        aside(
            _(
                "A way is a choice for the table. It can leave a thread: a prop or a trouble that "
                "follows the crew, and that another scene can need."
            )
        ),
        tag(
            'datalist id="known-threads"',
            [html('<option value="{}"></option>', bare(text_of(t))) for t in threads],
        ),
    )
    shown = tag(
        'div class="sample"',
        tag("h2", _("As the table will see it")),
        tag('div id="scene-preview" class="story"', preview),
    )
    return joined(
        heading(_("Write a scene")),
        form(
            draft,
            tag('div class="tables scene"', tag("div", writing), shown),
            dock(
                button(_("Cancel"), "scene.cancel", "", "cancel"), submit(_("Done"), "scene.keep")
            ),
            on_input="scene.typed",
        ),
    )
