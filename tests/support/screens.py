"""Every address of a game, read from the table of panels, and what the table sees at each."""

from capers.web.table.panels import PANELS
from support.tab import tab_with

_NAMES = dict.fromkeys(panel.name for panel in PANELS)
PLAY_ADDRESSES = [
    "play/new",
    *(f"play/{name}".rstrip("/") for name in _NAMES),
    *(f"play/{name}/1" for name in _NAMES if name),
]
ADDRESSES = [*PLAY_ADDRESSES, "games", "paper/sheets/filled", "paper/gm"]
COPIED = ("Copy the briefing", "Copy the status", "Copy the recap")


def table_facing(table, addresses=ADDRESSES):
    """With no cover lifted: every screen, title and address, and all that is copied or sent."""
    tab = tab_with(table).send("table.asked")
    seen = []
    for address in addresses:
        tab.go(address)
        seen += [tab.markup(), tab.markup("toolbar"), tab.browser.title, tab.browser.address()]
    if tab.go("play").state["phase"] == "play":
        rollers = [control for control in tab.controls() if control["data-move"] == "roller"]
        seen.append(tab.tap(*rollers[:1]).markup())
    for control in tab.go("play/chat").controls():
        if control.name in COPIED:
            seen.append(tab.tap(control).browser.clipboard)
    tab.go("table").send("table.heard", tab.browser.told[0])
    return [*seen, tab.markup(), tab.browser.told[0]]


def behind_covers(table):
    """Every secret screen."""
    tab = tab_with(table)
    for address in PLAY_ADDRESSES:
        for control in tab.go(address).controls():
            if control["data-do"] in ("page.uncover", "heist.show"):
                yield tab.tap(control).markup()
