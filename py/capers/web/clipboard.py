"""Copying text. The browser answers later, with page.copied or page.copy_denied."""

from capers.ui.dialogs import text_to_copy
from capers.web.browser import attempt, call
from capers.web.stage import stage


def copy(what: str, text: str, discreet: bool = False) -> None:
    """`discreet` text has secrets and no cover, so it shows only if nothing else will do."""
    stage.copying = (what, text, discreet)
    call("copy", text)


def copied() -> None:
    if stage.copying:
        stage.toast("Copied: " + stage.copying[0])
        stage.close_dialog()


def denied() -> None:
    if stage.copying is None:
        return
    what, text, discreet = stage.copying
    call("openDialog", text_to_copy(what, text).text)
    # The old way of copying still works in frames that deny the new one.
    worked = attempt("copySelected", "to-copy")
    if worked and discreet:
        copied()
    else:
        outcome = "Copied. If it will not paste, copy" if worked else "The clipboard is off. Copy"
        call("fill", "copy-outcome", outcome + " it from this box.")
