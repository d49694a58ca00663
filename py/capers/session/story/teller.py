"""Building one action: choosing what is told, and keeping up with the state as it goes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.books import book_of, chapter, chapter_about
from capers.rules.chance import pick
from capers.session.events import fold
from capers.session.story import subjects

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from capers.content.books import Book, Entry
    from capers.rules.chance import Chance
    from capers.session.events import Action, Event
    from capers.session.state import Line, State

    # Subjects, the best first. Those in one list are as good as each other, and "" is any heist.
    Ranks = list[list[str]]

# Our chapters that fit any heist: for each act or kind of line, those that have any.
# fmt: off
GENERAL = {
    "pairs": ("pair",),
    "chase": ("again",),
    "outcomes": ("worked", "cost", "snatched", "miss", "calm", "parting", "arrival", "kept_thread"),
    "trust": (
        "alibi", "gesture", "aided_won", "aided_lost", "hindered_won", "hindered_lost", "mishap",
    ),
    "questions": (
        "asks_hinder", "asks_way", "asks_stingy", "asks_hoard", "asks_failure", "asks_helper",
        "asks_anyone", "slip", "motives", "honest", "dodge", "confide",
    ),
    "epilogues": (
        "fate_won", "fate_lost", "motive", "best_roll", "worst_roll", "secret", "knew", "idle",
        "keepsake",
    ),
}
# fmt: on


def _general_books(name: str) -> list[Book]:
    found = [chapter(each) for each in GENERAL if name in GENERAL[each]]
    return found + ([chapter("anywhere")] if name == "calm" or not found else [])


class Teller:
    """`seen` is what this browser has shown in any game, the latest last."""

    def __init__(
        self, state: State, chance: Chance, seen: Sequence[str] = (), plain: bool = False
    ) -> None:
        self.state, self.chance, self._seen = state, chance, seen
        # With no GM there is nobody else to tell a story.
        self.plain = plain and state["has_gm"]
        self.action: Action = []
        # The refs that the browser should now count as seen.
        self.shown: list[str] = []
        self._places: dict[str, int] = {}

    def add(self, *events: Event) -> None:
        self.action += events
        self.state = fold(self.state, list(events))

    def choose(
        self,
        field: str,
        name: str,
        ranks: Ranks,
        is_fit: Callable[[Entry], bool] | None = None,
        freshness_first: bool = False,
        may_repeat: bool = False,
        only_the_packs: bool = False,
    ) -> Entry | None:
        """One of the "scenes" of an act, or of the "lines" of a kind, that this game has not had.

        A pack's own come first. Then the best rank wins and, within it, what this browser has not
        seen; or those two the other way round, with `freshness_first`.
        """
        rank_of = {fits: n for n in range(len(ranks) - 1, -1, -1) for fits in ranks[n]}
        pack, ruled_out = book_of(self.state["pack"]), subjects.ruling_out(self.state)
        heard = self.state["heard"][-1:] if may_repeat else self.state["heard"]
        for is_ours in (False,) if only_the_packs else (False, True):
            books = [pack]
            if is_ours:
                books = _general_books(name) + [chapter_about(f) for f in sorted(rank_of) if f]
            found = [
                entry
                for place, book in enumerate(books)
                if book not in books[:place]
                for entry in book.group(field, name)
                if entry.get("fits", "") in rank_of
                and entry.get("unless") not in ruled_out
                and (is_fit is None or is_fit(entry))
            ]
            unheard = {entry["id"] for entry in found} - set(heard) if found else set()
            if unheard:
                found = [entry for entry in found if entry["id"] in unheard]
                return self.best(found, rank_of, freshness_first)
        return None

    def last_seen(self) -> dict[str, int]:
        """For each ref that this browser has shown, a number: the higher, the more lately."""
        if self._seen and not self._places:
            self._places = dict(zip(self._seen, range(1, len(self._seen) + 1)))
        return self._places

    def best(self, found: list[Entry], rank_of: dict[str, int], freshness_first: bool) -> Entry:
        scores, last_seen = [], self.last_seen()
        for entry in found:
            age, rank = last_seen.get(entry["id"], 0), rank_of.get(entry.get("fits", ""), 0)
            scores.append((freshness_first and age > 0, "needs" not in entry, rank, age))
        best = min(scores)
        return pick([entry for entry, score in zip(found, scores) if score == best], self.chance)

    def line_for(self, kind: str, ref: str, text: str, seats: Sequence[int] = ()) -> Line:
        """A line as it is saved: its ref, and what fills its places, such as {name} and {place}."""
        line: Line = {"kind": kind, "ref": ref}
        if seats:
            line["seats"] = list(seats)
        for frame in subjects.FRAMES:
            if "{" + frame + "}" in text:
                line["about"] = subjects.framed(self.state, frame)
        if "{owner}" in text:
            self.name_the_owner()
        return line

    def name_the_owner(self) -> None:
        if not self.state["owner_name"]:
            name = self.choose("lines", "owner_name", [subjects.owner(self.state), [""]])
            assert name
            self.shown.append(name["id"])
            self.add({"type": "owner_named", "name": name["id"]})

    def line(
        self,
        kind: str,
        about: Sequence[str] = (),
        seats: Sequence[int] = (),
        is_fit: Callable[[Entry], bool] | None = None,
        freshness_first: bool = False,
    ) -> list[Line]:
        """One line of this kind, if any is left: `about` these subjects, or else a general one."""
        entry = self.choose("lines", kind, [list(about), [""]], is_fit, freshness_first)
        if entry is None:
            return []
        self.shown.append(entry["id"])
        # A line that solo games rule out is a question to the table, which the recap omits.
        told_as = "prompt" if entry.get("unless") == "alone" else kind
        return [self.line_for(told_as, entry["id"], entry["text"], seats)]

    def voice(self, kind: str, seat: int, others: Sequence[int] = ()) -> list[Line]:
        """A stand-in's own words."""
        about = ["cast:" + self.state["players"][seat]["stand_in"]]
        return self.line(kind, about, [seat] + list(others))

    def tell(self, lines: list[Line]) -> None:
        if lines:
            self.add({"type": "narrated", "lines": lines})
