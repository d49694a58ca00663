"""A heist's likely scenes, drawn before there is a crew, for the GM to swap, pin and add to."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.books import book_of, find_scene
from capers.content.refs import own_words, ref_to
from capers.language import _
from capers.refusal import Refusal
from capers.rules.heist import SECRET_LINES, lines_of
from capers.session import limits
from capers.session.state import new_state
from capers.session.story import pins, shape
from capers.session.story.drawing import draw, wanted_for
from capers.session.story.teller import Teller
from capers.text import typed

if TYPE_CHECKING:
    from collections.abc import Sequence

    from capers.content.tables import PackRef
    from capers.rules.chance import Chance
    from capers.rules.heist import Heist
    from capers.session.state import Pin, State

# The beat and route of each scene in a usual game. Any that the GM adds come between the two.
BEFORE_THE_TWIST = [(beat, route) for route in ("front", "back") for beat in ("outside", "in")] + [
    (beat, "") for beat in shape.SHAPES[8] if beat in shape.INSIDE
]
FROM_THE_TWIST = [("turn", ""), ("twist", ""), ("grab", "")]


def state_at(heist: Heist, pack: PackRef, earlier: list[Pin], beat: str, route: str) -> State:
    """As a game would stand at this beat, with no crew, and with the twist told in its turn."""
    state = new_state()
    on_the_way = [pin for pin in earlier if pin["route"] in ("", route or "front")]
    state["heist"], state["pack"], state["route"] = heist, pack, route or "front"
    state["beats"] = [pin["beat"] for pin in on_the_way]
    state["heard"] = [pin["ref"] for pin in on_the_way]
    if (beat, route) in FROM_THE_TWIST:
        state["told"], state["has_turned"] = lines_of(heist, SECRET_LINES), beat != "turn"
    return state


class RunThrough:
    """Each method takes the scenes as they stand, and gives a new list."""

    def __init__(
        self, heist: Heist, pack: PackRef, chance: Chance, seen: Sequence[str] = ()
    ) -> None:
        self._heist, self._pack, self._chance, self._seen = heist, pack, chance, seen

    def _is_sound(self, state: State, pin: Pin) -> bool:
        """The heist or its pack may have changed since the scene was drawn."""
        ref = pin["ref"]
        is_gone = own_words(ref) and not pin["needed"] and not book_of(self._pack).find(ref)
        return not is_gone and pins.fits(state, pins.entry_of(state, pin))

    def _drawn(self, state: State, beat: str, route: str, others: list[Pin]) -> Pin:
        taken = [pin["ref"] for pin in others if not (route and pin["route"] not in ("", route))]
        state = state.copy()
        state["heard"] = state["heard"] + taken
        entry = draw(Teller(state, self._chance, self._seen), beat, state["beats"])
        return {"beat": beat, "route": route, "ref": entry["id"], "needed": 0, "is_firm": False}

    def _is_in_already(self, state: State) -> bool:
        """Whether to skip the "in" beat, as a pack's only "in" scene has filled "outside"."""
        ranks, teller = wanted_for(state, "in", [])[0][1], Teller(state, self._chance)
        was_in = find_scene(self._pack, state["heard"][-1]).get("act") == "in"
        return was_in and not teller.choose("scenes", "in", ranks, only_the_packs=True)

    def completed(self, scenes: list[Pin], redraw: Sequence[Pin] = ()) -> list[Pin]:
        """With a new scene wherever one is missing, no longer fits, or is among `redraw`."""
        added = [("added", "")] * len([pin for pin in scenes if pin["beat"] == "added"])
        left = list(scenes)
        done: list[Pin] = []
        for beat, route in BEFORE_THE_TWIST + added + FROM_THE_TWIST:
            state = state_at(self._heist, self._pack, done, beat, route)
            old = [pin for pin in left if (pin["beat"], pin["route"]) == (beat, route)][:1]
            if old:
                left.remove(old[0])
            kept = [pin for pin in old if pin not in redraw and self._is_sound(state, pin)]
            if beat == "in" and not (kept and kept[0]["is_firm"]) and self._is_in_already(state):
                continue
            done += kept or [self._drawn(state, beat, route, left + list(redraw))]
        return done

    def swapped(self, scenes: list[Pin], index: int, turned_down: list[Pin]) -> list[Pin]:
        """A scene that was `turned_down` earlier comes round again only when no other is left."""
        pin = scenes[index]
        beat, route = pin["beat"], pin["route"]
        state = state_at(self._heist, self._pack, scenes[:index], beat, route)
        for avoided in (scenes + turned_down, scenes):
            new = self._drawn(state, beat, route, avoided)
            if new["ref"] not in [each["ref"] for each in avoided if each["route"] == route]:
                return self.completed(scenes[:index] + [new] + scenes[index + 1 :])
        raise Refusal(_("No other scene fits here. You can write your own."))

    def redrawn(self, scenes: list[Pin]) -> list[Pin]:
        loose = [pin for pin in scenes if not pin["is_firm"]]
        if not loose:
            raise Refusal(_("Every scene is pinned. Unpin one to swap it."))
        return self.completed(scenes, loose)

    def written(self, scenes: list[Pin], index: int, text: str, needed: int) -> list[Pin]:
        """In the place of the scene at `index` or, with -1, as one more."""
        text = typed(text, limits.SCENE, "scene")
        if not text:
            raise Refusal(_("Type what stands in the crew’s way."), "scene")
        beat, route = (
            (scenes[index]["beat"], scenes[index]["route"]) if index >= 0 else ("added", "")
        )
        own: Pin = {
            "beat": beat,
            "route": route,
            "ref": ref_to(text),
            "needed": needed,
            "is_firm": True,
        }
        others = [pin for n, pin in enumerate(scenes) if n != index]
        if any(
            pin["ref"] == own["ref"] and not (route and pin["route"] not in ("", route))
            for pin in others
        ):
            raise Refusal(_("This heist has that scene already."), "scene")
        place = index if index >= 0 else len(scenes)
        return self.completed(others[:place] + [own] + others[place:])
