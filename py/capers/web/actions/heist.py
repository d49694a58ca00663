"""The heist generator. On #play/heist the same buttons change the open game's heist."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.tables import tables_of
from capers.language import _, sentences
from capers.refusal import Refusal
from capers.rules.heist import LINE_TABLES, PUBLIC_LINES, lines_of
from capers.session.heists import reroll, rewrite
from capers.ui.briefing import briefing_lines

if TYPE_CHECKING:
    from capers.content.tables import Tables
    from capers.rules.heist import Heist
    from capers.web.app import App
    from capers.web.shell.tap import Tap


def _in_game(app: App) -> bool:
    return app.router.passage == "play" and app.router.parts[:1] == ["heist"]


def _form(app: App) -> str:
    return "form-heist" if _in_game(app) else "form-generator"


def _heist(app: App) -> Heist:
    if not _in_game(app):
        return app.generator.heist
    from capers.web.table.moves import state_of

    return state_of(app)["heist"]


def _tables(app: App) -> Tables:
    game = app.open_game.game if _in_game(app) else None
    return tables_of(game.history.state["pack"]) if game else app.generator.tables()


def _locked(app: App) -> list[str]:
    return [] if _in_game(app) else app.generator.locked


def _keep(app: App, heist: Heist, changed: tuple[str, ...]) -> None:
    if heist == _heist(app):
        return
    if _in_game(app):
        from capers.session.commands.setup import change_heist
        from capers.web.table.moves import act, state_of

        act(app, change_heist(state_of(app), heist))
    else:
        app.generator.change(heist)
    # A secret line is changed only while it is showing, so reading it out gives nothing away.
    app.feedback.announce(sentences(briefing_lines(lines_of(heist, changed), False)))


def _announce_public(app: App) -> None:
    app.feedback.announce(sentences(briefing_lines(lines_of(app.generator.heist, PUBLIC_LINES))))


def on_generate(app: App, tap: Tap) -> None:
    heist, locked = app.generator.heist, app.generator.locked
    if all(key in locked for key in heist):
        raise Refusal(_("Every line is locked. Unlock one to roll it."))
    app.covers.cover()
    app.generator.roll()
    _announce_public(app)


def on_undo(app: App, tap: Tap) -> None:
    app.covers.cover()
    app.generator.undo()
    _announce_public(app)


def on_reroll(app: App, tap: Tap) -> None:
    _keep(app, reroll(_heist(app), tap.arg, _locked(app), _tables(app), app.chance), (tap.arg,))


def on_lock(app: App, tap: Tap) -> None:
    app.generator.lock(tap.arg, tap.arg not in app.generator.locked)


def on_edit(app: App, tap: Tap) -> None:
    form = _form(app)
    if app.drafts.get(form).text("line") != tap.arg:
        app.drafts.drop(form)
        app.drafts.keep(form, {"line": [tap.arg]})
    app.display.focus('[name="entry0"]')
    app.display.bring_into_view("#heist-" + tap.arg)


def on_cancel(app: App, tap: Tap) -> None:
    app.drafts.drop(_form(app))
    app.display.focus_button("heist.edit", tap.arg)


def on_typed(app: App, tap: Tap) -> None:
    """Picking an entry clears the GM's own words, which would otherwise overrule it."""
    tap.redraw = tap.arg.startswith("entry")
    if tap.redraw:
        app.drafts.keep(tap.form.name, {"own": [""]})


def on_save(app: App, tap: Tap) -> None:
    ids = [tap.form.text(f"entry{index}") for index in range(len(LINE_TABLES[tap.arg]))]
    own, picture = tap.form.text("own"), tap.form.text("picture")
    _keep(
        app,
        rewrite(_heist(app), tap.arg, ids, own, _locked(app), _tables(app), app.chance, picture),
        (tap.arg,),
    )
    # One tap on Generate would otherwise wipe out what the GM chose.
    if not _in_game(app):
        app.generator.lock(tap.arg, True)
    on_cancel(app, tap)


def on_show(app: App, tap: Tap) -> None:
    app.covers.lift(tap.arg)
    app.display.focus('[data-line="twist"]')


def on_hide(app: App, tap: Tap) -> None:
    app.covers.cover()
    app.display.focus('[data-do="heist.show"]')


def on_copy(app: App, tap: Tap) -> None:
    from capers.ui.sharing.messages import heist_message, in_parts

    heist = app.generator.heist
    if tap.arg:
        app.clipboard.copy(
            _("The briefing, with secrets"), in_parts(heist_message(heist)), discreet=True
        )
    else:
        app.clipboard.copy(
            _("The briefing"), in_parts(heist_message(lines_of(heist, PUBLIC_LINES)))
        )
