"""The log of one game, with undo and redo, at a cost that does not grow with its length."""

from __future__ import annotations

import binascii
import json
from typing import TYPE_CHECKING

from capers.host import host
from capers.language import _, number
from capers.refusal import Refusal
from capers.session import limits
from capers.session.events import KINDS, apply, fold
from capers.session.state import copy_of, new_state, plan_of

if TYPE_CHECKING:
    from capers.session.events import Action
    from capers.session.state import Plan, State

# Undo replays from the last kept state, so it never folds more actions than this.
CHECKPOINT = 8


def _size(row: str) -> int:
    return len(row.encode()) + len(",\r\n")


class History:
    """`rows` holds each action as JSON: the first `done` are in force, and the rest can be redone.

    Rows are text because text is saved as it is and costs the garbage collector almost nothing.
    """

    def __init__(self) -> None:
        self.rows: list[str] = []
        self.done = 0
        self.state = new_state()
        self._checkpoints = [new_state()]
        self._bytes = 0
        # For each number of rows, the CRC-32 of that many.
        self._checksums = [0]
        # The plan for the next roll, as it stood after each tap. The roll records it, so these
        # are no rows; but each can be undone. The one at `_planned` is in force.
        self._plans: list[Plan | None] = [None]
        self._planned = 0

    def checksum(self) -> int:
        return self._checksums[-1]

    def _keep(self, row: str) -> None:
        self._checksums[len(self.rows) + 1 :] = [
            binascii.crc32(row.encode(), self._checksums[len(self.rows)])
        ]
        self.rows.append(row)

    def action(self, index: int) -> Action:
        action: Action = json.loads(self.rows[index])
        return action

    def record(self, action: Action) -> None:
        """Add an action, dropping any undone ones. A step of a plan is kept apart."""
        if [event["type"] for event in action] == ["planned"]:
            self.plan(action[0]["plan"])
            return
        after = fold(self.state, action)
        row = host.write_json(action)
        size = self._bytes + _size(row) - sum([_size(undone) for undone in self.rows[self.done :]])
        if self.done >= limits.ACTIONS:
            message = _(
                "This game has reached its limit of {limit} actions. Undo some, or start anew."
            )
            raise Refusal(message.format(limit=number(limits.ACTIONS)))
        if size > limits.LOG_BYTES:
            raise Refusal(_("This game has reached its limit of 1 MB. Undo some, or start anew."))
        self.rows[self.done :] = []
        self._keep(row)
        self._bytes = size
        self._advance(after)

    def restore(self, row: str) -> None:
        """Add an action from a save, which the caller has applied to `state` in place."""
        self._keep(row)
        self._bytes += _size(row)
        self._advance(self.state)

    def plan(self, plan: Plan | None) -> None:
        if plan != self.state["plan"]:
            self._plans[self._planned + 1 :] = [plan]
            self._turn_to_plan(self._planned + 1)

    def can_undo(self) -> bool:
        if self._planned:
            return True
        is_final = not self.state["has_gm"] and any(
            KINDS[e["type"]].is_final for e in self.to_undo()
        )
        return self.done > 1 and not is_final

    def can_redo(self) -> bool:
        return self.done < len(self.rows) or self._planned + 1 < len(self._plans)

    def undo(self) -> Action:
        """Gives what was undone, which for a step of a plan is nothing."""
        if not self.can_undo():
            raise Refusal(_("There is nothing to undo."))
        action = self.to_undo()
        if action:
            self.rewind(self.done - 1)
        else:
            self._turn_to_plan(self._planned - 1)
        return action

    def to_undo(self) -> Action:
        return [] if self._planned else self.action(self.done - 1)

    def redo(self) -> Action:
        if not self.can_redo():
            raise Refusal(_("There is nothing to redo."))
        if self._planned + 1 < len(self._plans):
            self._turn_to_plan(self._planned + 1)
            return []
        action = self.action(self.done)
        self._advance(fold(self.state, action))
        return action

    def _turn_to_plan(self, number: int) -> None:
        self.state, self._planned = self.state | {"plan": self._plans[number]}, number

    def rewind(self, done: int) -> None:
        kept = done // CHECKPOINT
        state = self._checkpoints[kept]
        for index in range(kept * CHECKPOINT, done):
            state = fold(state, self.action(index))
        self._checkpoints[kept + 1 :] = []
        # The usual reason to undo a roll is "wait, I wanted to aid", so its plan comes back.
        undone = self.action(done)[0] if done < len(self.rows) else {}
        plan = self.action(done - 1)[-1].get("plan")
        if "roll" in undone:
            plan = plan_of(undone["roll"], undone["said"])
        self.state, self.done = state | {"plan": plan}, done
        self._plans, self._planned = [plan], 0

    def _advance(self, state: State) -> None:
        self.state, self._plans, self._planned = state, [state["plan"]], 0
        self.done += 1
        if self.done % CHECKPOINT == 0:
            self._checkpoints.append(copy_of(state))


def replay_unchanged(rows: list[str]) -> History:
    """For rows that a `History` wrote and nothing has touched since, which need no checking."""
    history = History()
    for row in rows:
        action = json.loads(row)
        for event in action:
            apply(history.state, event, action[0])
        history.restore(row)
    return history
