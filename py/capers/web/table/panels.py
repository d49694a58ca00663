"""Every screen of a game: when it shows, who may see it, and the draft that it owns.

Routing, the More menu, covers, drafts and the secrecy tests are all read from this table.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import _
from capers.rules.tokens import can_buy_off
from capers.session.phases import PHASES
from capers.session.state import at_hand
from capers.session.views import is_alone, is_finished

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Literal

    from capers.session.phases import Command, Phase
    from capers.session.state import State
    from capers.session.views import TableView
    from capers.web.app import App

    # "play.log.log" is the function `log` in capers.ui.play.log. The build checks each one.
    DrawingName = str


class Panel:
    """The screen at #play/`name`, or at #play/`name`/<number>.

    `when` and `seat` see only the table's view, so which panel shows can give nothing away.
    """

    def __init__(
        self,
        name: str,
        draw: DrawingName,
        phases: Sequence[Phase],
        title: str = "",
        when: Callable[[TableView, int], bool] | None = None,
        audience: Literal["table", "gm", "player"] = "table",
        cover: DrawingName = "layout.gm_cover",
        seat: Callable[[TableView, int], int] | None = None,
        outlasts_blur: bool = False,
        draft: Callable[[State, int], object] | None = None,
        more: str = "",
        look: str = "panel",
    ) -> None:
        self.name, self.draw, self.phases, self.title, self.when = name, draw, phases, title, when
        # Until its audience lifts the cover, a panel is drawn by `cover` from the table's view.
        self.audience, self.cover, self.seat = audience, cover, seat
        self.outlasts_blur = outlasts_blur
        # Gives what the panel's form is about. The draft dies when that changes.
        self.draft = draft
        # The icon with which the More menu lists it.
        self.more = more
        # What the stylesheet makes room for.
        self.look = look


def _allowing(*commands: Command) -> list[Phase]:
    return [phase for phase in PHASES for command in commands if command in PHASES[phase]]


def _unseen(view: TableView) -> list[int]:
    return [seat for seat, member in enumerate(view["crew"]) if not member["has_card"]]


def _yet_to_accuse(view: TableView) -> list[int]:
    return [
        seat
        for seat, member in enumerate(view["crew"])
        if not (member["accused"] or member["stand_in"])
    ]


def _nobody_has_accused(view: TableView, number: int) -> bool:
    return all(member["away"] or not member["accused"] for member in view["crew"])


def _at(*kinds: str) -> Callable[[TableView, int], bool]:
    """While the director is at a step of one of these kinds."""
    return lambda view, number: view["step"]["kind"] in kinds


def _in_company(view: TableView, number: int) -> bool:
    return not is_alone(view)


def _you(view: TableView, number: int) -> int:
    return [member["stand_in"] for member in view["crew"]].index("")


def _in_an_epilogue(view: TableView, number: int) -> bool:
    return bool(view["story"] and view["story"]["asked"]) and view["step"]["kind"] != "finished"


def _has_card(view: TableView, seat: int) -> bool:
    member = view["crew"][seat] if 0 <= seat < len(view["crew"]) else None
    return member is not None and member["has_card"] and (view["has_gm"] or not member["stand_in"])


def _can_buy_off(view: TableView, number: int) -> bool:
    return can_buy_off(view["can_pay"], view["escalation"], view["house_rules"])


def _sheet(state: State, seat: int) -> object:
    sheet = state["players"][seat]["sheet"]
    return [sheet["name"], sheet["character"], sheet["trope"], sheet["adjectives"]]


def _hands(state: State, number: int) -> object:
    return [[player["card"], player["pick"], player["accuses"]] for player in state["players"]]


def _tokens(state: State, number: int) -> object:
    return [state["escalation"]] + at_hand(state)


def _heist(state: State, number: int) -> object:
    return [[key, line["ids"], line["own"]] for key, line in sorted(state["heist"].items())]


def _accusing(name: str, when: Callable[[TableView, int], bool]) -> Panel:
    return Panel(
        name,
        "ending.accusations.accusation",
        _allowing("accuse"),
        when=when,
        audience="player",
        cover="ending.accusations.pass_to_accuse",
        seat=lambda view, number: _yet_to_accuse(view)[0],
        draft=lambda state, seat: [seat, _hands(state, seat)],
    )


ALWAYS = tuple(PHASES)

# Of the rows with one name, the first that fits is shown. "" is #play itself.
# fmt: off
PANELS = (
    Panel("", "setup.characters.characters", _allowing("fill_sheets")),
    Panel("", "setup.deal.dealt_card", _allowing("pass_on"),
          when=lambda view, number: bool(_unseen(view)),
          audience="player", cover="setup.deal.pass_to",
          seat=lambda view, number: _unseen(view)[0]),
    Panel("", "setup.deal.all_dealt", _allowing("begin")),
    Panel("", "play.gamebook.gamebook", _allowing("roll"), when=lambda view, number: is_alone(view),
          audience="player", seat=_you, look="tracker"),
    Panel("", "play.tracker.tracker", _allowing("roll"), look="tracker"),
    Panel("", "ending.accusations.the_end", _allowing("accuse"), when=lambda view, number: (
          view["step"]["kind"] == "argue"
          or (not view["story"] and _nobody_has_accused(view, number)))),
    Panel("", "ending.accusations.argument", _allowing("accuse"),
          when=lambda view, number: _nobody_has_accused(view, number) and not is_alone(view)),
    _accusing("", lambda view, number: bool(_yet_to_accuse(view))),
    Panel("", "ending.reveal.finished", _allowing("reveal"), when=_at("finished")),
    Panel("", "ending.epilogues.epilogues", _allowing("tell_epilogue"), when=_in_an_epilogue),
    Panel("", "ending.reveal.reveals", _allowing("reveal")),

    Panel("more", "play.more.more", ALWAYS, _("More")),
    Panel("log", "play.log.log", ALWAYS, _("The log")),
    Panel("evidence", "play.evidence.evidence_panel", _allowing("look"), _("The evidence")),
    Panel("rules", "play.more.rules", ALWAYS, _("Rules"), more="help"),
    Panel("card", "setup.deal.card_alone", _allowing("look"), _("My card"), audience="player",
          when=lambda view, number: is_alone(view), seat=_you),
    Panel("chat", "sharing.voice_chat.voice_chat", ALWAYS, _("Voice chat")),
    Panel("opening", "opening.opening", ("deal", "play"),
          when=lambda view, number: not _unseen(view)),
    Panel("scene", "play.story_settings.own_scene", _allowing("set_scene"), _("Your own scene"),
          when=_in_company,          draft=lambda state, number: state["step"]),
    Panel("story", "play.story_settings.settings", ALWAYS, _("Story and sound"), more="book"),
    Panel("said", "play.corrections.said_the_word", _allowing("mark_said"), _("Said the word")),
    Panel("corrections", "play.corrections.corrections", ALWAYS, _("Corrections"),
          when=_in_company, more="pencil"),
    Panel("look", "setup.deal.own_card", _allowing("look"), when=_has_card,
          audience="player", cover="setup.deal.pass_to_look", seat=lambda view, number: number),
    Panel("look", "setup.deal.whose_card", _allowing("look"), _("Look at a card"),
          when=_in_company, more="eye"),
    Panel("characters", "setup.characters.roster", _allowing("write_sheet"), _("Edit characters")),
    Panel("crew", "setup.crew.crew", _allowing("change_crew", "join", "step_away"),
          _("Change the crew"), when=_in_company,
          draft=lambda state, number: len(state["players"]), more="crew"),
    Panel("sheet", "setup.characters.sheet_editor", _allowing("write_sheet"),
          when=lambda view, seat: 0 <= seat < len(view["crew"]), draft=_sheet),
    Panel("heist", "reader.generator.whole_heist", _allowing("change_heist"), _("Edit the heist"),
          audience="gm", cover="reader.generator.public_heist", draft=_heist),
    Panel("learn", "play.escalation.learn", _allowing("learn"), _("Learn new adjectives"),
          when=lambda view, number: any(each["owed"] and not each["away"] for each in view["crew"]),
          draft=lambda state, number: [player["owed"] for player in state["players"]]),
    Panel("buyoff", "play.escalation.buy_off", _allowing("buy_off"), _("Who pays?"),
          when=_can_buy_off, draft=_tokens),
    _accusing("accuse", lambda view, number: bool(_yet_to_accuse(view))),
    Panel("recap", "ending.recap.recap", _allowing("reveal"),
          when=lambda view, number: is_finished(view)),

    Panel("poster", "ending.poster.poster", _allowing("reveal"), _("The poster"),
          when=lambda view, number: is_finished(view)),
    Panel("secrets", "play.secrets.secrets", ALWAYS, _("The GM’s secrets"),
          audience="gm", draft=lambda state, number: ""),
    Panel("twist", "play.twist.twist_offer", _allowing("tell_twist"), _("The twist"),
          when=lambda view, number: "twist" not in view["heist"], audience="gm"),
    Panel("cards", "play.corrections.card_entry", _allowing("deal", "correct_cards"),
          _("Who holds which card?"), audience="gm", outlasts_blur=True, draft=_hands),
    Panel("messages", "sharing.voice_chat.private_messages", _allowing("look"),
          _("Private messages"), audience="gm", cover="sharing.voice_chat.covered_messages",
          outlasts_blur=True),
    Panel("accusations", "ending.accusations.accusation_entry", _allowing("accuse"),
          _("Enter the accusations"), audience="gm", outlasts_blur=True, draft=_hands),
)
# fmt: on
_NAMED: dict[str, list[Panel]] = {}
for _panel in PANELS:
    _NAMED.setdefault(_panel.name, []).append(_panel)


def shown(app: App) -> TableView:
    """The table's view of the open game, as this browser's switches have it."""
    assert app.open_game.game
    return app.open_game.game.view(app.preferences.is_plain())


def key_of(panel: Panel, number: int) -> str:
    """Names one screen, and the cover over it."""
    return f"{panel.draw}:{number}"


def panel_for(view: TableView, name: str, number: int = -1) -> Panel | None:
    """`number` is -1 where the address has none."""
    for panel in _NAMED.get(name, ()):
        # With no GM, nobody may see what a GM would.
        fits = view["phase"] in panel.phases and (view["has_gm"] or panel.audience != "gm")
        if fits and (panel.when is None or panel.when(view, number)):
            return panel
    return None


def on_offer(view: TableView, name: str = "") -> list[tuple[str, str, str]]:
    """The name, title and More icon of each panel that can be opened now with no number."""
    return [
        (panel.name, panel.title, panel.more)
        for panel in (_NAMED[name] if name else PANELS)
        if panel.title and panel_for(view, panel.name) is panel
    ]
