"""Which secret, if any, may be drawn."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from capers.web.shell.dialogs import Dialogs
    from capers.web.shell.feedback import Feedback
    from capers.web.shell.router import Router


class Covers:
    def __init__(self, router: Router, dialogs: Dialogs, feedback: Feedback) -> None:
        self._router, self._dialogs, self._feedback = router, dialogs, feedback
        # The key of the one secret that is showing, and after a slash which part of it.
        self.lifted = ""
        # Set by a screen that the GM must leave the window to use. On Android, even opening a
        # drop-down counts as leaving.
        self.outlasts_blur = False

    def is_lifted(self, key: str) -> bool:
        return (self.lifted + "/").startswith(key + "/")

    def lift(self, key: str) -> None:
        self._router.open_layer()
        self.lifted = key

    def cover(self) -> None:
        """Whatever was said about the secret goes with it, and so does any dialog."""
        if self.lifted:
            self._feedback.hush()
        self.lifted, self.outlasts_blur = "", False
        self._dialogs.close()
