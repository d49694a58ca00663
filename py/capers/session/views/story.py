"""The story as the table hears it, in words that are ready to read out."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypedDict

from capers.content.books import find_scene, note_text, text_for
from capers.content.refs import own_words, word_text
from capers.content.tables import label
from capers.language import isolated, listed
from capers.session.state import is_alone, is_grab, is_waiting, people
from capers.session.story import alone, choices, difficulty, shape, steps, threads
from capers.session.story.outlook import pools_of

if TYPE_CHECKING:
    from capers.session.state import Line, Scene, State

# In these a character is called by name. In the rest, the table needs to know which player it is.
IN_CHARACTER = ("scene", "success", "failure", "arrival")
# A player's own words, in which the first seat is the speaker's.
SPOKEN = (
    "alibi", "gesture", "aid", "hinder", "volunteer", "agree", "insist", "excuse", "defend",
    "modest", "doubt", "pledge",
)  # fmt: skip
TABLE_OF = {"place": "place", "guards": "guard", "nature": "owner"}
ROUTES = ("front", "back")


class LineView(TypedDict):
    kind: str
    text: str
    # The seat of whoever says it, if it is a player's own words.
    speaker: list[int]


class WayView(TypedDict):
    text: str
    knack: str
    needed: int
    # The thread that makes it easier (-1) or harder (1), if one does, and its own word on that.
    thread: str
    why: str
    sway: int


class SceneView(TypedDict):
    """`act` is "" for an obstacle that is no part of the story."""

    id: str
    act: str
    beat: str
    needed: int
    # The character whom its words name.
    calls: list[int]
    spotlight: list[int]
    text: str
    ways: list[WayView]


class ThreadView(TypedDict):
    text: str
    kind: str
    is_new: bool


class BidView(TypedDict):
    seat: int
    way: int
    said: list[LineView]


class Alone(TypedDict):
    """What only someone who plays alone is shown. All of it follows from public facts."""

    seat: int
    # Who is to make this scene's roll, or -1; and everyone's dice for each way.
    roller: int
    pools: list[list[int]]
    lessons: list[str]
    # From 0 to 3: how guilty their moves have made them look.
    suspicion: int


class Story(TypedDict):
    """Where the telling stands."""

    step: int
    scenes: int
    length: int
    twist_offer: str
    is_near_the_grab: bool
    # Whose turn it is, and who reads where there is no GM.
    spotlight: list[int]
    reader: list[int]
    tally: dict[str, int]
    # What is read before the scene's own words, and after them.
    lead_in: list[LineView]
    follow_up: list[LineView]
    passage: list[LineView]
    routes: list[str]
    # The way that is chosen, and the adjectives of each seat that suit it.
    way: int
    suited: list[list[str]]
    bids: list[BidView]
    # What each helper and hinderer of the planned roll says, or could say.
    said: list[LineView]
    threads: list[ThreadView]
    asked: list[int]
    # From each failure behind the last Escalation: the seat, an adjective, and the scene.
    lessons: list[tuple[int, str, str]]
    alone: Alone | None


def _plain(ref: str) -> str:
    return isolated(own_words(ref)) or text_for(ref)


def _filling(state: State, line: Line, place: str) -> str:
    """Empty for a place that this line has nothing for, which is then left as it is written."""
    seats, about = line.get("seats", []), line.get("about", "")
    if place in ("name", "other"):
        sheets = [
            state["players"][seat]["sheet"]
            for seat in (seats[:1] if place == "name" else seats[1:])
        ]
        in_character = line["kind"] in IN_CHARACTER
        return listed(
            [(in_character and word_text(s["character"])) or isolated(s["name"]) for s in sheets]
        )
    if place == "owner":
        return state["owner_name"] and _plain(state["owner_name"])
    if not about:
        return ""
    if place in TABLE_OF:
        # A frame brings its own full stop.
        typed = own_words(about)
        return isolated(typed[:-1] if typed[-1:] in ".。" else typed) or label(
            TABLE_OF[place], about, True
        )
    return (
        note_text(about) if place == "note" else _plain(about) if place in ("thread", "way") else ""
    )


def worded(state: State, line: Line) -> str:
    text = text_for(line["ref"])
    if "{" in text and line["kind"] != "written":
        text, *pieces = text.split("{")
        for piece in pieces:
            place, closing, rest = piece.partition("}")
            filling = closing and _filling(state, line, place)
            text += filling + rest if filling else "{" + piece
    return isolated(text) if own_words(line["ref"]) else text


def lines_view(state: State, lines: list[Line]) -> list[LineView]:
    return [
        {
            "kind": line["kind"],
            "text": worded(state, line),
            "speaker": line.get("seats", [])[:1] if line["kind"] in SPOKEN else [],
        }
        for line in lines
        if line["kind"] not in ROUTES
    ]


def around_the_scene(state: State, lead_in: list[Line]) -> tuple[list[LineView], list[LineView]]:
    """What is read before a scene's own words, and what after: a thread coming back."""
    return (
        lines_view(state, [line for line in lead_in if "thread" not in line]),
        lines_view(state, [line for line in lead_in if "thread" in line]),
    )


def _ways(state: State, scene: Scene) -> list[WayView]:
    entry, found = find_scene(state["pack"], scene["line"]["ref"]), []
    is_own = own_words(scene["line"]["ref"])
    for way, needed, ref in zip(entry.get("ways", []), scene["ways"], scene["sways"]):
        thread = threads.entry_of(state, ref) if ref else {}
        # At the grab, the thread has just had a line of its own.
        why = "" if is_grab(scene) else thread.get("sway", "")
        view: WayView = {
            "text": isolated(way.get("text", "")) if is_own else way.get("text", ""),
            "knack": way.get("knack", ""),
            "needed": needed,
            "thread": _plain(ref) if ref else "",
            "why": isolated(why) if own_words(ref) else why,
            "sway": threads.sway_of(thread) if ref else 0,
        }
        found.append(view)
    return found


def scene_view(state: State, scene: Scene) -> SceneView:
    line = scene["line"]
    return {
        "id": line["ref"],
        "act": scene["act"],
        "beat": scene["beat"],
        "needed": scene["needed"],
        "calls": line.get("seats", [])[:1] if "{name}" in text_for(line["ref"]) else [],
        "spotlight": scene["spotlight"],
        "text": worded(state, line),
        "ways": _ways(state, scene),
    }


def _threads(state: State) -> list[ThreadView]:
    return [
        {
            "text": _plain(thread["ref"]),
            "kind": threads.entry_of(state, thread["ref"]).get("kind", "prop"),
            "is_new": thread["rolls"] == state["rolls"] and bool(state["scene_rolls"]),
        }
        for thread in threads.held(state)
    ]


def _lessons(state: State) -> list[tuple[int, str, str]]:
    found: list[tuple[int, str, str]] = []
    for deed in state["taught_by"] if any(player["owed"] for player in state["players"]) else []:
        seat, line = deed["roll"]["seat"], deed["scene"]
        lesson = find_scene(state["pack"], line["ref"]).get("lesson", "") if line else ""
        if line and lesson and (seat, lesson) not in [each[:2] for each in found]:
            found.append((seat, lesson, worded(state, line)))
    return found


def _alone(state: State) -> Alone:
    from capers.session.story import suspicion

    seat, seats = people(state)[0], range(len(state["players"]))
    guilt = suspicion.suspicion(state["deeds"], len(seats))[seat]
    return {
        "seat": seat,
        "roller": alone.roller_of(state),
        "pools": [pools_of(state, n) for n in seats],
        "lessons": choices.lessons(state, seat) if state["players"][seat]["owed"] else [],
        "suspicion": len([level for level in suspicion.LEVELS if guilt >= level]),
    }


def _suited(state: State) -> list[list[str]]:
    scene, way = state["scene"], state["way"]
    ways = find_scene(state["pack"], scene["line"]["ref"]).get("ways", []) if scene else []
    seats = range(len(state["players"]))
    return [difficulty.fitting(state, n, ways[way]) if 0 <= way < len(ways) else [] for n in seats]


def story_view(state: State) -> Story:
    scene, plan, passage = state["scene"], state["plan"], state["passage"]
    ahead = shape.beats_left(state)
    lead_in, follow_up = around_the_scene(state, state["lead_in"])
    return {
        "step": state["step"],
        "scenes": shape.scenes_in_all(state),
        "length": state["length"],
        "twist_offer": shape.twist_offer(state),
        # A GM who sets no scenes has a story of their own, and knows when it is near.
        "is_near_the_grab": len(ahead) <= 2 or (not state["step"] and state["rolls"] >= 3),
        "spotlight": scene["spotlight"] if scene and is_waiting(state) else state["asked"][-1:],
        "reader": steps.reader(state),
        "tally": state["tally"],
        "lead_in": lead_in,
        "follow_up": follow_up,
        "passage": lines_view(state, passage),
        "routes": [worded(state, line) for line in passage if line["kind"] in ROUTES],
        "way": state["way"],
        "suited": _suited(state),
        "bids": [
            {"seat": bid["seat"], "way": bid["way"], "said": lines_view(state, bid["said"])}
            for bid in state["bids"]
        ],
        "said": lines_view(state, plan["said"]) if plan else [],
        "threads": _threads(state),
        "asked": state["asked"],
        "lessons": _lessons(state),
        "alone": _alone(state) if is_alone(state) else None,
    }
