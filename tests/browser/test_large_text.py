"""A phone of 360 px whose owner has set the browser's default font to 32 px."""

from capers.session.saves import kept_heist
from support.games import DECOY, NAMES, Table, alone
from support.packs import MUSEUM, file_of

ADDRESSES = [
    "start", "mainmenu", "heist", "character", "win", "mech", "summary", "odds", "rulings",
    "heistgenerator", "packs", "packs/copy/example", "heists", "heists/keep", "games", "paper",
    "paper/gm", "paper/deck/6", "paper/sheets", "play/new", "play", "play/crew", "play/sheet/0",
    "solo",
]  # fmt: skip
FAULTS = """() => {
    const faults = document.documentElement.scrollWidth > innerWidth ? ["scrolls sideways"] : [];
    const rows = ".bar, .current :is(.heading, .line, .dock, .rows > li)";
    // A line's text may tuck under the padding of the buttons above it.
    const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 3
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;
    const spills = part =>
        part.matches("h1, button, .button") && part.scrollWidth > part.clientWidth + 1;
    for (const row of document.querySelectorAll(rows)) {
        const parts = [...row.children].filter(p => p.checkVisibility() && !p.matches(".skip"));
        const boxes = parts.map(part => part.getBoundingClientRect());
        if (boxes.some((a, n) => boxes.slice(n + 1).some(b => overlap(a, b)))) {
            faults.push(row.className + " overlaps");
        }
        if (parts.some(spills)) faults.push(row.className + " spills");
    }
    return faults;
}"""


def test_nothing_overlaps_or_scrolls_sideways(gm):
    gm.resume(Table(NAMES[:4]).filled()).go("packs").upload(file_of(MUSEUM)).sees("Museum")
    kept = kept_heist.write({"title": "Friday", "notes": "", "heist": DECOY, "pack": ""})
    gm.go("heists").upload(kept.encode()).sees("Friday")
    browser = gm.page.context.new_cdp_session(gm.page)
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    gm.page.wait_for_function("() => getComputedStyle(document.documentElement).fontSize == '32px'")
    faults = {address: gm.go(address).page.evaluate(FAULTS) for address in ADDRESSES}
    faults["scene"] = gm.resume(Table(NAMES).playing().next_scene()).page.evaluate(FAULTS)
    faults["rolling"] = gm.plan().page.evaluate(FAULTS)
    faults["alone"] = gm.resume(alone().until(lambda t: t.state["scene"])).page.evaluate(FAULTS)
    assert {address: found for address, found in faults.items() if found} == {}
