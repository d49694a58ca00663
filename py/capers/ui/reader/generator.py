"""The heist generator, which also edits the heist of a game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.tables import ORIGINAL, lacks_drawing, tables_of
from capers.language import _, isolated
from capers.rules.heist import LINE_TABLES, PUBLIC_LINES, SECRET_LINES, lines_of
from capers.ui.art import die, sign
from capers.ui.briefing import LABELS, sentence
from capers.ui.controls import (
    button,
    choice,
    field,
    form,
    group,
    icon_button,
    link,
    select,
    signed,
    submit,
)
from capers.ui.heist_picture import thumbnail, vista
from capers.ui.layout import aside, dock, heading, note, panel, row, secret
from capers.ui.markup import Html, html, joined, tag

if TYPE_CHECKING:
    from capers.content.tables import Tables
    from capers.rules.heist import Heist, Line
    from capers.ui.context import Context, GmContext
    from capers.ui.draft import Draft

# For each line: an example of the GM's own words, and the names of its three buttons.
WORDS = {
    "owner": (
        _("A retired pirate with a cold"),
        _("Lock owner"),
        _("Reroll owner"),
        _("Change owner"),
    ),
    "location": (
        _("Grandma’s attic"),
        _("Lock location"),
        _("Reroll location"),
        _("Change location"),
    ),
    "guards": (_("Three furious geese"), _("Lock guards"), _("Reroll guards"), _("Change guards")),
    "twist": (_("The Lemon can talk"), _("Lock twist"), _("Reroll twist"), _("Change twist")),
    "true_location": (
        _("The bottom of the well"),
        _("Lock true location"),
        _("Reroll true location"),
        _("Change true location"),
    ),
}


def _pictures(key: str, line: Line, draft: Draft, ids: list[str]) -> Html:
    """For an entry that has a drawing, the stylesheet hides these until own words are typed."""
    table, chosen = LINE_TABLES[key][-1], draft.text("picture", line.get("picture", ""))
    choices = [
        choice(
            "radio",
            joined(thumbnail(table, id_), tag('span class="unseen"', name)),
            "picture",
            id_,
            id_ == chosen,
        )
        for id_, name in [("", _("Neutral"))] + tables_of(ORIGINAL).entries[table]
    ]
    is_needed = lacks_drawing(key, {"ids": ids, "own": ""})
    return group(_("Picture"), choices, "pictures" if is_needed else "pictures if-typed")


def _editor(key: str, line: Line, draft: Draft, pack: Tables) -> Html:
    tables = LINE_TABLES[key]
    labels = [_("Pick an entry")] if len(tables) == 1 else [_("First roll"), _("Second roll")]
    pickers, ids = [], []
    for index, table in enumerate(tables):
        rolled_on = pack.for_line(key)[table]
        entries = [(ref, f"{face} · {text}") for face, (ref, text) in enumerate(rolled_on, 1)]
        # With nothing picked, emptying the GM's own words is refused and not taken for entry 1.
        held = "".join(line["ids"][index : index + 1])
        blank = [] if held in dict(rolled_on) else [("", _("Choose…"))]
        chosen = draft.text(f"entry{index}", held)
        pickers.append(select(labels[index], f"entry{index}", blank + entries, chosen))
        ids.append(chosen)
    return form(
        draft,
        pickers,
        field(_("Or type your own"), "own", draft.text("own", line["own"]), WORDS[key][0]),
        _pictures(key, line, draft, ids) if key in PUBLIC_LINES else "",
        row(
            submit(_("Use this"), "heist.save", key),
            button(_("Cancel"), "heist.cancel", key, "cancel"),
        ),
        on_input="heist.typed",
    )


def _dice(key: str, line: Line, pack: Tables) -> list[Html]:
    """Only where a die could have rolled it. Short tables share its faces, as on the GM sheet."""
    entries = pack.for_line(key)
    refs = [[entry[0] for entry in entries[table][:7]] for table in LINE_TABLES[key]]
    rolled = [
        (table, ref) for table, ref in zip(refs, line["ids"]) if len(table) <= 6 and ref in table
    ]
    return [die(table.index(ref) * (6 // len(table)) + 1) for table, ref in rolled]


def _line(
    key: str, line: Line, locked: list[str] | None, draft: Draft, editing: str, pack: Tables
) -> Html:
    """While one line is being edited, the others hold still, so that its draft stays good."""
    _example, lock, reroll, change = WORDS[key]
    held, busy = key in (locked or []), bool(editing)
    tools = [
        icon_button("dice", reroll, "heist.reroll", key, held or busy, "again"),
        icon_button("pencil", change, "heist.edit", key, busy and key != editing),
    ]
    if locked is not None:
        icon = sign("lock" if held else "unlock")
        tools.insert(0, button(icon, "heist.lock", key, "icon", held, busy, lock))
    return html(
        '<div class="line" id="heist-{0}"><h2>{1}</h2><span class="dice">{2}</span>'
        + '<span class="tools">{3}</span><p data-line="{0}">{4}</p>{5}</div>',
        key,
        LABELS[key],
        _dice(key, line, pack),
        tools,
        sentence(key, line, aloud=locked is None),
        _editor(key, line, draft, pack) if key == editing else "",
    )


def _editing(heist: Heist, draft: Draft) -> str:
    return draft.text("line") if draft.text("line") in heist else ""


def _lines(
    heist: Heist, locked: list[str] | None, draft: Draft, cover_key: str, pack: Tables
) -> Html:
    """The twist is shown only if `heist` has it. With `locked` as None there are no locks."""

    def lines(keys: tuple[str, ...]) -> list[Html]:
        editing = _editing(heist, draft)
        return [
            _line(key, heist[key], locked, draft, editing, pack) for key in keys if key in heist
        ]

    if "twist" in heist:
        twist = secret(lines(SECRET_LINES), button(signed("eye", _("Hide twist")), "heist.hide"))
    else:
        is_locked = "twist" in (locked or [])
        twist = tag(
            'div class="line hidden"',
            tag("h2", LABELS["twist"], sign("lock") if is_locked else ""),
            aside(
                _("Locked: a new heist keeps it.")
                if is_locked
                else _("For the GM and the Traitors only.")
            ),
            button(signed("eye", _("Show twist")), "heist.show", cover_key),
        )
    return tag('div class="lines"', lines(PUBLIC_LINES), twist)


def source(pack: Tables, kept_title: str, has_packs: bool = True, has_heists: bool = True) -> Html:
    """Where the generator's heist comes from, for someone who has anywhere else to get one."""
    links = [
        link(_("Pack: {title}", title=isolated(pack.pack["title"])), "packs", "quiet")
        if has_packs
        else "",
        link(_("Heist Library"), "heists", "quiet") if has_heists else "",
    ]
    kept = _(
        "This is “{title}”, from your library. With a GM, its notes and scenes go into the game.",
        title=isolated(kept_title),
    )
    return joined(note(kept) if kept_title else "", tag('div class="row sources"', links))


def generator(
    heist: Heist,
    locked: list[str],
    draft: Draft,
    cover_key: str,
    pack: Tables,
    can_undo: bool,
    was_played: bool,
    kept_title: str,
) -> Html:
    undo = icon_button("undo", _("Undo"), "heist.undo", "", not can_undo, "quiet again")
    moved = _("Your last heist is in the game that you started. This is a new one.")
    top = joined(
        heading(_("Generate a Heist"), undo, vista(heist)),
        note(moved) if was_played else "",
        _lines(heist, locked, draft, cover_key, pack),
    )
    if _editing(heist, draft):
        # The editor has the main button: Generate or Play would pass over what is being typed.
        return top
    return joined(
        top,
        row(
            link(signed("save", _("Keep it")), "heists/keep", "quiet"),
            button(signed("book", _("Prepare scenes")), "library.prepare", "", "quiet"),
            button(signed("copy", _("Copy briefing")), "heist.copy", "", "quiet"),
            button(signed("copy", _("Copy with secrets")), "heist.copy", "secrets", "quiet"),
        ),
        source(pack, kept_title),
        dock(
            button(_("Generate a new heist"), "heist.generate", "", "main again"),
            link(_("Play it"), "play/new"),
        ),
    )


def _game_heist(context: Context, heist: Heist) -> Html:
    advice = _("If a secret line changes after the deal, let everyone look at their card.")
    return panel(
        context.title,
        _lines(heist, None, context.draft, context.key, tables_of(context.pack)),
        aside(advice),
    )


def public_heist(context: Context) -> Html:
    return _game_heist(context, lines_of(context.table["heist"], PUBLIC_LINES))


def whole_heist(context: GmContext) -> Html:
    return _game_heist(context, context.gm["heist"])
