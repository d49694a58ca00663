"""A simulated game, as it would be read aloud. What is only done or shown is in brackets."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.language import without_isolates
from capers.rules.heist import lines_of
from capers.session.views import table_view
from capers.session.views.secrets import CARD_NAMES
from capers.ui.briefing import briefing_lines, heist_title
from capers.ui.play.ways import reasons, terms
from capers.ui.words import cast_line, ending_line, named, quoted

if TYPE_CHECKING:
    from collections.abc import Iterator

    from capers.session.views import TableView
    from tools.players import Night, Players


def _scene(view: TableView) -> Iterator[str]:
    story, scene = view["story"], view["scene"]
    assert story and scene
    yield ""
    yield from [line["text"] for line in story["lead_in"]] + [scene["text"]]
    yield from [line["text"] for line in story["follow_up"]]
    yield from [f"  • {way['text']} ({terms(way)})" for way in scene["ways"]]
    yield from [f"  {why}" for why in reasons(scene["ways"])]
    yield from [quoted(view, line) for bid in story["bids"] for line in bid["said"]]


def _roll(before: TableView, view: TableView) -> Iterator[str]:
    story, scene, roll = before["story"], before["scene"], view["last_roll"]
    assert story and roll
    way = scene["ways"][story["way"]]["text"] if scene and story["way"] >= 0 else "…"
    yield from [quoted(view, line) for line in story["said"]]
    helped = ["+" + named(view, roll["aid"]), "−" + named(view, roll["hinder"])]
    count = f"{'✓' if roll['won'] else '✗'} {roll['successes']}/{roll['needed']}"
    parts = [named(view, [roll["seat"]]), way] + [each for each in helped if each[1:]] + [count]
    yield f"[{' | '.join(parts)}]"


def _news(before: TableView, view: TableView, move: str) -> Iterator[str]:
    story, was = view["story"], before["story"]
    assert story and was
    if view["rolls"] > before["rolls"]:
        yield from _roll(before, view)
    elif move in ("next", "tell", "epilogue") and view["moment"] != "scene":
        yield ""
    if move == "epilogue":
        yield f"[{named(view, story['asked'][-1:])}]"
    yield from [quoted(view, line) for line in story["passage"] if line not in was["passage"]]
    if view["as_told"] != before["as_told"]:
        has_telling = any(line["kind"] == "telling" for line in story["passage"])
        news = ("true_location",) if has_telling else ("twist", "true_location")
        yield from briefing_lines(lines_of(view["as_told"], news))
    if view["moment"] == "scene" and view["scene"] != before["scene"]:
        yield from _scene(view)
    yield from [
        f"[+ {each['text']}]"
        for each in story["threads"]
        if each["is_new"] and each not in was["threads"]
    ]
    if view["ending"] and not before["ending"]:
        yield f"[{ending_line(view)}]"
    for reveal in view["reveals"][len(before["reveals"]) :]:
        card = f"[{named(view, [reveal['seat']])}: {CARD_NAMES[reveal['card']]}]"
        yield " ".join([card, *reveal["belief"]])


def _lines(night: Night, players: Players) -> Iterator[str]:
    view = table_view(night.state)
    story = view["story"]
    assert story
    yield f"## {heist_title(view['heist'])}"
    yield " ".join(briefing_lines(view["heist"]))
    yield from [f"[{cast_line(member['persona'])}]" for member in view["crew"]]
    yield from ["", *[line["text"] for line in story["passage"]]]
    for name, numbers in night.moves(players):
        if name == "route":
            yield f"[{story['routes'][numbers[0]]}]"
        before, view = view, table_view(night.state)
        yield from _news(before, view, name)


def transcript(night: Night, players: Players) -> str:
    """Plays the game, from its first line."""
    return without_isolates("\n".join(_lines(night, players)))
