"""A kept heist's run-through: on screen with its controls, and on paper as one sheet."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.refs import own_words
from capers.language import _, isolated
from capers.text import filled
from capers.ui.art import sign
from capers.ui.briefing import briefing, briefing_lines
from capers.ui.controls import (
    button,
    choice,
    form,
    group,
    icon_button,
    labelled,
    signed,
    submit,
    text_area,
)
from capers.ui.layout import aside, back, cover, credit, dock, folded, heading, row
from capers.ui.markup import Html, html, joined, tag
from capers.ui.play.stage import GRAB, INSIDE, TWIST
from capers.ui.play.ways import KNACKS
from capers.ui.words import difficulty

if TYPE_CHECKING:
    from capers.host.browser import ActionName
    from capers.session.saves.kept_heist import KeptHeist
    from capers.session.views.run_through import PreparedScene, PreparedWay
    from capers.ui.draft import Draft

ADDING = -1
ROUTES = {"front": _("If they go in by the front"), "back": _("If they go in by the back")}
PARTS = {"turn": TWIST, "twist": TWIST, "grab": GRAB}
OUTCOMES = {"success": ("tick", _("Success")), "failure": ("cross", _("Failure"))}
# With more characters than these, the sheet is printed a size smaller to stay on one side.
FULL_SHEETS = (6_600, 7_900, 9_500)


def _part_of(scene: PreparedScene) -> str:
    return ROUTES.get(scene["route"]) or PARTS.get(scene["beat"], INSIDE)


def _way(way: PreparedWay) -> Html:
    terms = [KNACKS[way["knack"]]] if way["knack"] else []
    terms.append(_("Need {count}", count=way["needed"]))
    outcomes = [
        html(
            '<p>{}<span><span class="unseen">{} </span>{} <i>{}</i></span></p>',
            sign(OUTCOMES[name][0]),
            labelled(OUTCOMES[name][1], ""),
            # Paper has no room for threads, unless one is all that an outcome has.
            *(filled([words, thread and _("Thread: {thread}", thread=thread)]) + ["", ""])[:2],
        )
        for name, words, thread in way["outcomes"]
    ]
    return tag("li", tag("b", way["text"]), " ", tag("small", " · ".join(terms)), outcomes)


def _editor(draft: Draft, text: str, needed: int) -> Html:
    chosen = draft.number("needed", needed)
    levels = [choice("radio", difficulty(n), "needed", n, n == chosen) for n in (1, 2, 3)]
    example = _("A goose has the only key, and is sitting on it.")
    return form(
        draft,
        text_area(_("What is in the way?"), "scene", draft.text("scene", text), 3, example),
        group(_("Difficulty"), levels),
        row(
            submit(_("Use this"), "prepare.save"),
            button(_("Cancel"), "prepare.cancel", "", "cancel"),
        ),
    )


def _tools(index: int, scene: PreparedScene, is_busy: bool) -> list[Html]:
    """While one scene is being written, the others hold still, so that its draft stays good."""
    is_firm = scene["is_firm"]

    def name(label: str) -> str:
        return labelled(label, _("Scene {number}", number=index + 1))

    def tool(icon: str, label: str, action: ActionName, look: str = "", off: bool = False) -> Html:
        return button(
            signed(icon, label), action, index, "quiet " + look, None, off or is_busy, name(label)
        )

    if scene["is_written"]:
        return [
            tool("cross", _("Remove"), "prepare.remove"),
            tool("pencil", _("Edit"), "prepare.edit"),
        ]
    # Translators: two verbs. One keeps a scene in its place, and the other draws another for it.
    pin, swap = _("Pin"), _("Swap")
    lock = signed("lock" if is_firm else "unlock", pin)
    return [
        button(lock, "prepare.pin", index, "chip quiet", is_firm, is_busy, name(pin)),
        tool("dice", swap, "prepare.swap", "again", is_firm),
        icon_button("pencil", name(_("Write my own")), "prepare.edit", index, is_busy, "quiet"),
    ]


def _scene(index: int, scene: PreparedScene, editor: Html | None, is_busy: bool) -> Html:
    """The tools come first, so that they stay under the thumb whatever a swap brings."""
    ways = tag("ul", [_way(way) for way in scene["ways"]])
    labels = [way["text"] for way in scene["ways"] if way["text"]]
    if labels:
        ways = joined(folded(" · ".join(labels), ways), tag('div class="paper-only"', ways))
    gives_way = _("Unless you pin it, a thread that the crew holds comes back here instead.")
    return html(
        '<div class="prepared" id="prepared-{}"><h3>{}</h3><div class="tools">{}</div>'
        + "<p data-prepared>{}</p>{}{}</div>",
        index,
        index + 1,
        _tools(index, scene, is_busy),
        scene["text"],
        aside(gives_way) if scene["beat"] == "thread" and not scene["is_firm"] else "",
        editor or ways,
    )


def _top(id_: str, kept: KeptHeist, *beside: Html) -> Html:
    return joined(
        back(isolated(kept["title"]), "heists/" + id_), heading(_("Tonight’s scenes"), *beside)
    )


def covered(id_: str, kept: KeptHeist, cover_key: str) -> Html:
    caution = _("For the GM’s eyes only.")
    return joined(
        _top(id_, kept), cover(_("I’m the GM: show me"), cover_key, caution, "prepare.show")
    )


def _adding(draft: Draft, editing: int | None, can_add: bool) -> Html:
    label = signed("plus", _("Add a scene of my own"))
    add = (
        row(button(label, "prepare.edit", ADDING, disabled=editing is not None)) if can_add else ""
    )
    return tag('div class="screen-only"', _editor(draft, "", 2) if editing == ADDING else add)


def _sheet(kept: KeptHeist, scenes: list[PreparedScene], body: list[Html]) -> Html:
    """On paper, the scenes have the heist before them and the notes after."""
    notes = [tag("h2", _("Prep notes")), tag('p class="notes" dir="auto"', kept["notes"])]
    return html(
        '<div class="run-through size-{}">{}{}{}</div>',
        len([full for full in FULL_SHEETS if _length(kept, scenes) > full]),
        tag('div class="paper-only"', tag("h2", isolated(kept["title"])), briefing(kept["heist"])),
        body,
        tag('div class="paper-only"', notes if kept["notes"] else "", credit()),
    )


def _foot(id_: str, can_undo: bool) -> Html:
    redraw = button(signed("dice", _("Swap all but the pinned")), "prepare.redraw", "", "again")
    return joined(
        tag('div class="screen-only"', row(redraw)),
        dock(
            icon_button("undo", _("Undo"), "prepare.undo", "", not can_undo, "quiet again"),
            button(signed("print", _("Print")), "prepare.print"),
            button(_("Play it"), "library.play", id_, "main"),
        ),
    )


def run_through(
    id_: str,
    kept: KeptHeist,
    scenes: list[PreparedScene],
    draft: Draft,
    editing: int | None,
    can_undo: bool,
    can_add: bool,
) -> Html:
    """`editing` is the index of the scene that is being written, or ADDING."""
    body, part = [], ""
    for index, (scene, pin) in enumerate(zip(scenes, kept["scenes"])):
        if _part_of(scene) != part:
            body += [_adding(draft, editing, can_add)] if part == INSIDE else []
            part = _part_of(scene)
            body.append(tag("h2", part))
        own = (own_words(pin["ref"]), pin["needed"]) if scene["is_written"] else ("", 2)
        editor = _editor(draft, *own) if editing == index else None
        body.append(_scene(index, scene, editor, editing is not None))
    advice = _(
        "The game tells these in order, and suits our difficulties to your crew. A pinned scene "
        "stays when you swap the rest, and in a short game."
    )
    hide = button(signed("eye", _("Hide scenes")), "page.cover", "", "quiet")
    return joined(
        tag('div class="screen-only"', _top(id_, kept, hide), aside(advice)),
        _sheet(kept, scenes, body),
        _foot(id_, can_undo) if editing is None else "",
    )


def _length(kept: KeptHeist, scenes: list[PreparedScene]) -> int:
    """Roughly. A Japanese character is as wide as two, and a new line wastes half of one."""
    ways = [way for scene in scenes for way in scene["ways"]]
    texts = [scene["text"] for scene in scenes] + [way["text"] for way in ways]
    texts += [words for way in ways for _name, words, _thread in way["outcomes"]]
    text = "".join(texts + briefing_lines(kept["heist"]) + [kept["notes"]])
    return (len(text) + len(text.encode())) // 2 + 35 * (text.count("\n") + len(scenes))
