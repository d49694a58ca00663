"""Addresses, and the history of them."""

from __future__ import annotations

from capers.web.browser import attempt, call
from capers.web.stage import stage

HOME = "start"


def _show(address: str, scroll: str) -> None:
    """An address is a passage, an anchor in one, or a live passage and its panel."""
    anchor, *panel = address.split("/")
    passage = call("passageOf", anchor) if anchor else ""
    if not passage or (panel and not call("isLive", passage)):
        passage, anchor, panel = HOME, HOME, []
    stage.show(passage, panel)
    if anchor == passage or stage.live:
        stage.focus("h1", scroll)
    else:
        stage.focus(f'[id="{anchor}"]', "start")


def arrive() -> None:
    """Show the address in the address bar, scrolled to wherever it was left."""
    _show(call("address"), "back")


def go(address: str, replace: bool = False) -> None:
    """With `replace`, Back skips the screen being left: a form that is done with, say."""
    same = address == call("address") or call("atSecret")
    attempt("replace" if replace or same else "push", address)
    _show(address, "top")


def uncover(key: str) -> None:
    """Show a secret, on a history entry of its own so that Back covers it and goes no further."""
    if not call("atSecret"):
        attempt("push", call("address"), True)
    stage.uncovered = key
