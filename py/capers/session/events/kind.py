"""Everything about a type of event is declared once, with `@event`, above its fold."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from collections.abc import Callable

    from capers.session.phases import Command
    from capers.session.state import State
    from capers.shapes import Shape

    # Its "type", and the fields that its kind declares.
    Event = dict[str, Any]
    Fold = Callable[[State, Event], None]

KINDS: dict[str, Kind] = {}


class Kind:
    """Use it as a decorator: the function below it changes a state as the event says."""

    def __init__(
        self,
        name: str,
        commands: tuple[Command, ...],
        fields: dict[str, Shape],
        public: tuple[str, ...] = (),
        undo_warning: tuple[str, str] | None = None,
        is_staged: bool = False,
        is_final: bool = False,
    ) -> None:
        self.name = name
        # A save may have it in any phase that allows one of these.
        self.commands = commands
        self.fields = fields
        # The fields that the table may read in the log.
        self.public = public
        # A question and its reason, for an event that shows people something they cannot unsee.
        self.undo_warning = undo_warning
        # Whether it is played out with motion and sound. No secret event is.
        self.is_staged = is_staged
        # With no GM, undoing it would be a way to someone else's secret, so it cannot be undone.
        self.is_final = is_final or undo_warning is not None

    def __call__(self, fold: Fold) -> Fold:
        self.fold = fold
        KINDS[self.name] = self
        return fold


event = Kind
