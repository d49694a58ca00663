"""Copying text. The browser answers later, with page.copied or page.copy_denied."""

from capers.web.browser import call
from capers.web.stage import stage


def copy(what: str, text: str) -> None:
    stage.copying = (what, text)
    call("copy", text)
