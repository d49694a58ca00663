"""How well the story hangs together, over many simulated games. See docs/story.md."""

from __future__ import annotations

import random
from dataclasses import dataclass, field
from statistics import mean, median

from capers.content import built_in
from capers.content.books import RETIRED, chapter, text_for
from capers.content.tables import ORIGINAL, tables_of
from capers.session.heists import generate
from capers.session.story.shape import SHAPES
from tools.figures import Figures
from tools.players import Crew, Night

EARLY_ROLLS = 4
GAMES_IN_A_SITTING = 3
WAYS_IN = ("outside", "in")


@dataclass
class Told:
    """What one game's table heard."""

    scenes: list[dict[str, str]] = field(default_factory=list)
    refs: list[str] = field(default_factory=list)
    excuses: list[str] = field(default_factory=list)
    # For each thread, the number of the roll that first left it.
    left: dict[str, int] = field(default_factory=dict)
    # The threads that came back at all, that shaped a scene, and that came at the grab or after.
    back: set[str] = field(default_factory=set)
    shaping: set[str] = field(default_factory=set)
    late: set[str] = field(default_factory=set)


def told(night: Night) -> Told:
    found, rolls, is_late = Told(), 0, False
    for index in range(night.history.done):
        for event in night.history.action(index):
            kind, scene = event["type"], event.get("scene")
            lines = event.get("lines", []) + event.get("lead_in", []) + event.get("said", [])
            rolls += kind == "rolled"
            is_late = is_late or kind == "ended" or bool(scene and scene["beat"] == "grab")
            shaping = set()
            if kind == "thread_left":
                found.left.setdefault(event["thread"], rolls)
            if scene:
                lines.append(scene["line"])
                found.scenes.append({"ref": scene["line"]["ref"], "act": scene["act"]})
                shaping = {*scene["sways"], scene["line"].get("thread", "")} - {""}
            back = shaping | {line["thread"] for line in lines if "thread" in line}
            found.refs += [line["ref"] for line in lines]
            found.excuses += [each["ref"] for each in lines if each["kind"] in ("alibi", "gesture")]
            found.shaping |= shaping
            found.back |= back
            found.late |= back if is_late else set()
    return found


def _sittings(count: int, luck: random.Random) -> list[list[Told]]:
    """Each is a few games in a new browser, by a crew of three to six."""
    sittings = []
    for number in range(count):
        seen: list[str] = []
        nights = (
            Night(luck, seen).start(3 + number % 4).play(Crew("sensible"))
            for _ in range(GAMES_IN_A_SITTING)
        )
        sittings.append([told(night) for night in nights])
    return sittings


def enters_twice(game: Told) -> bool:
    acts = [scene["act"] for scene in game.scenes]
    return any(
        after in WAYS_IN and act != "outside" for act, after in zip(acts, acts[1:], strict=False)
    )


def _seen_before(sitting: list[Told]) -> int:
    earlier = {scene["ref"] for game in sitting[:-1] for scene in game.scenes}
    twists = [path.stem for path in (built_in.STORY / "twists").iterdir()]
    return sum(
        scene["ref"] in earlier and scene["ref"].split("/")[0] not in twists
        for scene in sitting[-1].scenes
    )


def _repeats(refs: list[str]) -> int:
    return len(refs) - len(set(refs))


def _never_drawn(count: int, luck: random.Random) -> list[str]:
    """In long games, in a browser that forgets nothing.

    Half hold the twist back, and some have a GM's own setting.
    """
    names = [name for name in built_in.chapter_files() if name != RETIRED]
    left = {scene["id"] for name in names for scene in chapter(name).entries("scenes")}
    seen: list[str] = []
    for number in range(count):
        heist = generate(tables_of(ORIGINAL), luck.randrange)
        heist |= {key: {"ids": [], "own": key} for key in heist if not luck.randrange(5)}
        night = Night(luck, seen, 10_000).start(4, length=max(SHAPES), heist=heist)
        night.play(Crew("timid", tells_the_twist=bool(number % 2)))
        left -= {scene["ref"] for scene in told(night).scenes}
        if not left:
            break
    return sorted(left)


def measure(count: int) -> Figures:
    luck, figures, column = random.Random(1), Figures("Measure"), "Found"
    sittings = _sittings(-(-count // GAMES_IN_A_SITTING), luck)
    games = [game for sitting in sittings for game in sitting]
    shaped = mean(any(game.left[ref] <= EARLY_ROLLS for ref in game.shaping) for game in games)
    figures.share("Games in which an early result changes a later scene", column, shaped, 0.95)
    back, late = median(len(game.back) for game in games), median(len(game.late) for game in games)
    figures.count("Earlier results called back, in a median game", column, back, 3)
    figures.count("Of those, at the grab or after", column, late, 1)
    lost = mean(ref not in game.back for game in games for ref in game.left)
    figures.share("Threads left and never heard of again", column, lost, most=0.099)
    entrances = sum(map(enters_twice, games))
    figures.count("Games with an entrance after the crew is inside", column, entrances, most=0)
    twice = sum(_repeats(game.refs) > 0 for game in games)
    figures.count("Games in which a line is read twice", column, twice, most=0)
    owner = min(sum("{owner}" in text_for(ref) for ref in game.refs) for game in games)
    figures.count("Fewest lines that name the owner", column, owner, 3)
    again = max(map(_seen_before, sittings))
    figures.count(
        "Most scenes of a third game seen before, the twist’s aside", column, again, most=1
    )
    excuses = max(_repeats([ref for game in each for ref in game.excuses]) for each in sittings)
    figures.count("Most alibis and gestures repeated in three games", column, excuses, most=0)
    undrawn = _never_drawn(2 * count, luck)
    figures.count(" ".join(["Built-in scenes never drawn", *undrawn]), column, len(undrawn), most=0)
    return figures
