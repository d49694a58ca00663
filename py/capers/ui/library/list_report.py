"""Under each list of the pack's form: every entry as it was read, and what was left out."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from capers.content.tables import text_of
from capers.content.typed_entries import line_of
from capers.content.typed_list import AS_A_TABLE, AS_TYPED, REMOVED, RESTORED
from capers.language import _, isolated
from capers.ui.art import sign
from capers.ui.controls import button, labelled
from capers.ui.layout import aside, warning
from capers.ui.markup import NOTHING, Html, html, joined, tag
from capers.ui.words import COMMA, difficulty, some_of

if TYPE_CHECKING:
    from capers.content.typed_list import Item, TypedList
    from capers.host.browser import ActionName

READINGS = {AS_A_TABLE: _("As a table"), AS_TYPED: _("Line by line")}


def _start(text: str) -> str:
    return isolated(text[:60] + ("…" if text[60:] else ""))


def _scene_facts(scene: Any) -> list[Html]:
    if type(scene) is not dict:
        return []
    facts = [difficulty(scene["needed"])] if scene.get("needed") in (1, 2, 3) else []
    for key, label in (("success", _("Success")), ("failure", _("Failure"))):
        facts += [labelled(label, isolated(scene[key]))] if key in scene else []
    if "ways" in scene:
        facts = [labelled(_("Ways"), COMMA.join([isolated(text_of(w)) for w in scene["ways"]]))]
    return [tag("small", fact) for fact in facts]


def _tool(face: Html, name: str, action: ActionName, arg: str, kind: str = "icon") -> Html:
    """A screen reader hears its `name`, which says which entry it is for."""
    seen = tag('span aria-hidden="true"', face) if kind != "icon" else face
    return button(joined(tag('span class="unseen"', name), " ", seen), action, arg, kind)


def entry_row(name: str, item: Item, is_faulty: bool) -> Html:
    text, arg = text_of(item.entry), name + "/"
    words = joined(isolated(line_of(name, item.entry) if name == "tropes" else text))
    tools, start = [], _start(text)
    if item.wrapped:
        keys = "/".join([RESTORED + key for key in item.wrapped])
        split = _("Split")
        tools = [_tool(joined(split), labelled(split, start), "packs.choose", arg + keys, "quiet")]
    if name == "scenes":
        words = joined(words, _scene_facts(item.entry))
        tools.append(_tool(sign("pencil"), labelled(_("Edit"), start), "scene.open", item.key))
    remove = _("Remove {name}", name=start)
    tools.append(_tool(sign("cross"), remove, "packs.choose", arg + REMOVED + item.key))
    return html('<li class="{}"><span>{}</span>{}</li>', "bad" * is_faulty, words, tools)


def _left_out(typed: TypedList) -> Html:
    pieces = []
    for key, words in typed.left_out:
        piece = tag("s", _start(words))
        if key:
            label = joined(piece, " ", tag('span class="unseen"', _("Restore")), sign("undo"))
            piece = button(label, "packs.choose", f"{typed.name}/{RESTORED}{key}", "chip")
        pieces.append(piece)
    title = tag("b", _("Left out:"))
    return tag('div class="choices left-out"', title, " ", pieces) if pieces else NOTHING


def _readings(typed: TypedList) -> Html:
    chips = [
        button(
            READINGS.get(how) or _start(column),
            "packs.read_as",
            f"{typed.name}/{how}",
            "chip",
            how == typed.how,
        )
        for how, column in typed.readings
    ]
    label = _("Column:") if typed.readings and typed.readings[0][1] else _("Read it:")
    return tag('div class="choices"', tag("b", label), chips) if chips else NOTHING


def list_report(
    typed: TypedList, rows: list[Html], faults: list[str], doubts: list[str], slips: list[str]
) -> Html:
    """`rows` are its first entries, and `slips` those that say the Nihilist's word."""
    count = len(typed.items)
    caution = _("Read aloud, this says the Nihilist’s word: {pieces}", pieces=some_of(slips))
    guesses = [text_of(item.entry) for item in typed.items if item.is_doubtful]
    check = _("Check how these were read: {pieces}", pieces=some_of(guesses))
    summary = joined(
        aside(_("Entries: {count}.", count=count)) if count else "",
        [warning(_("Before you save: {fault}.", fault=fault)) for fault in faults],
        [warning(doubt) for doubt in doubts],
        warning(check) if guesses else "",
        warning(caution) if slips else "",
    )
    more = button(_("Show all"), "packs.show_all", typed.name, "quiet")
    return joined(
        tag('div aria-live="polite"', summary),
        _readings(typed),
        html('<ul class="entries {}">{}</ul>', typed.name, rows) if rows else "",
        more if len(rows) < count else "",
        _left_out(typed),
    )
