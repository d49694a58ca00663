"""Threads: the friends, props and troubles that earlier rolls have left the crew with."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.content.books import find_thread, part_ref

if TYPE_CHECKING:
    from capers.content.books import Entry
    from capers.session.state import Line, State, Thread
    from capers.session.story.teller import Teller

# The crew holds the latest few. An earlier one can still turn up on the way out.
MOST_HELD = 3
MOST_ON_THE_WAY_OUT = 4


def held(state: State) -> list[Thread]:
    return [thread for thread in state["threads"] if not thread["is_over"]][-MOST_HELD:]


def entry_of(state: State, ref: str) -> Entry:
    return find_thread(state["pack"], ref) or {"id": ref, "text": ""}


def sway_of(entry: Entry) -> int:
    """What it adds to a suggested difficulty. It never touches the dice."""
    return 1 if entry.get("kind") == "trouble" else -1


def left_by(scene: Entry) -> list[str]:
    """The refs of all that its outcomes can leave."""
    fields = ("success_leaves", "failure_leaves")
    return [way[field] for way in scene.get("ways", ()) for field in fields if field in way]


def returning(teller: Teller, ref: str, part: str) -> list[Line]:
    """A thread's own line for the "grab", the "getaway", the "rout" or an "epilogue"."""
    entry = entry_of(teller.state, ref)
    line_ref = part_ref(ref, entry, part)
    if not line_ref or line_ref in teller.state["heard"]:
        return []
    return [teller.line_for("thread_" + part, line_ref, entry[part]) | {"thread": ref}]


def leave(teller: Teller, way: Entry, outcome: str, needed: str, seat: int) -> None:
    """What this outcome does to the threads. `needed` is the one that its scene was about."""
    if needed and way.get(outcome + "_ends"):
        teller.add({"type": "thread_ended", "thread": needed})
    state, ref = teller.state, way.get(outcome + "_leaves", "")
    if ref and find_thread(state["pack"], ref) and ref not in [each["ref"] for each in held(state)]:
        teller.add({"type": "thread_left", "thread": ref, "seat": seat})


def least_heard_of(threads: list[Thread]) -> list[str]:
    """Their refs, from those that have never come back, and then from the oldest."""
    order = sorted([(len(thread["returns"]), n) for n, thread in enumerate(threads)])
    return [threads[n]["ref"] for _returns, n in order]


def tie_up(teller: Teller, part: str) -> None:
    """Mention the open threads in the "getaway" or "rout", each in its own or a general line."""
    open_ = [thread for thread in teller.state["threads"] if not thread["is_over"]]
    chosen = least_heard_of(open_)[:MOST_ON_THE_WAY_OUT]
    for ref in [thread["ref"] for thread in open_ if thread["ref"] in chosen]:
        lines = returning(teller, ref, part)
        teller.tell(
            lines or [each | {"about": ref, "thread": ref} for each in teller.line("kept_thread")]
        )
