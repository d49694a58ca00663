"""Start-up, in the page."""

import sys

from capers.host import bridge
from capers.web.app import App


def start() -> None:
    app = App(bridge.connected())

    def receive(message: str) -> None:
        try:
            app.receive(message)
        except Exception as error:
            _crash(app, error)

    bridge.listen(receive)


def _crash(app: App, error: Exception) -> None:
    """An action is saved whole or not at all, so the last save is sound."""
    import io

    app.covers.cover()
    app.display.clear()
    details = io.StringIO()
    sys.print_exception(error, details)  # type: ignore[attr-defined]
    app.browser.crash(details.getvalue())
    app.display.mark_ready()
