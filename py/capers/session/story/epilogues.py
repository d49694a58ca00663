"""Each player's epilogue: a question from their card, and one from their night."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.session.story import threads

if TYPE_CHECKING:
    from capers.session.state import Line, State
    from capers.session.story.teller import Teller


def yet_to_tell(state: State) -> list[int]:
    """The stand-ins go first, so that people have the last word."""
    players = state["players"]
    order = sorted([(not player["stand_in"], seat) for seat, player in enumerate(players)])
    return [seat for _is_person, seat in order if seat not in state["asked"]]


def _from_their_night(teller: Teller, seat: int) -> list[Line]:
    """A thread that they left and the crew still has; or else something that only they knew."""
    state, player = teller.state, teller.state["players"][seat]
    for thread in reversed(state["threads"]):
        if thread["seat"] == seat and not thread["is_over"]:
            ref = thread["ref"]
            own = threads.returning(teller, ref, "epilogue")
            return own or [line | {"about": ref} for line in teller.line("keepsake")]
    rolls = [deed["roll"] for deed in state["deeds"] if deed["roll"]["seat"] == seat]
    kinds = ["motive"] if player["pick"] and "+" not in player["pick"] else []
    kinds += [{"note": "secret", "twist": "knew"}[secret] for secret in player["has_read"]]
    if teller.chance(2):
        kinds.reverse()
    kinds += ["best_roll" if roll["won"] else "worst_roll" for roll in rolls[-1:]] or ["idle"]
    for kind in kinds:
        for line in teller.line(kind, ["motive:" + player["pick"]]):
            return [line | {"about": player["note"]} if kind == "secret" else line]
    return []


def tell(teller: Teller) -> None:
    state = teller.state
    seat = yet_to_tell(state)[0]
    player, how = state["players"][seat], "won" if state["verdicts"][seat]["won"] else "lost"
    teller.add({"type": "asked", "seats": [seat]})
    if player["stand_in"]:
        teller.tell(teller.voice(how, seat))
    else:
        teller.tell(teller.line("fate_" + how, ["card:" + player["card"]]))
        teller.tell(_from_their_night(teller, seat))
