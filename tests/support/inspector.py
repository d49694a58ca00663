"""Checking a screen: axe, reflow at 320 px, and the size of targets."""

from axe_playwright_python.sync_playwright import Axe

# A 1280 × 720 laptop zoomed to 200% is 640 × 360.
NARROW = [{"width": 640, "height": 360}, {"width": 320, "height": 568}]
LAPTOP = {"width": 1280, "height": 800}
SMALL_TARGETS = """[...document.querySelectorAll("button, .button, .choice, select")]
    .filter(control => control.offsetParent)
    .filter(control => Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map(control => control.textContent)"""
CUT_OFF = """[...document.querySelectorAll("html, dialog[open], .current table")]
    .filter(box => box.scrollWidth > box.clientWidth + 1).map(box => box.tagName)"""
SHAPE = """[...new Set([...document.querySelectorAll(".current *, dialog *, #notice *")]
    .filter(part => !part.closest("svg"))
    .map(part => part.tagName + part.getAttribute("class")))]"""


def inspector(gm, size):
    """A check to run after each step, and the list that it fills with problems."""
    problems = []
    gm.page.evaluate(Axe().axe_script)
    # Every drawing is decoration in a box of fixed size, and axe would walk all their shapes.
    gm.page.evaluate("document.querySelector('#sprites defs').remove()")
    gm.page.evaluate("sprites.innerHTML = '<svg><defs></defs></svg>'")

    def inspect():
        # axe takes whatever is scrolled under a bar or a dock for too small a target.
        gm.page.set_viewport_size(size | {"height": 3000})
        gm.page.evaluate("scrollTo(0, 0)")
        found = gm.page.evaluate(
            """axe.run({rules: {"target-size": {enabled: true}}, resultTypes: ["violations"]})
                .then(results => results.violations.map(v => v.id + ": " + v.nodes[0].html))"""
        )
        for narrow in [*NARROW, size]:
            gm.page.set_viewport_size(narrow)
            found += [f"{box} scrolls sideways at {narrow}" for box in gm.page.evaluate(CUT_OFF)]
        found += [f"small target: {text}" for text in gm.page.evaluate(SMALL_TARGETS)]
        problems.extend(f"{gm.page.title()}: {problem[:200]}" for problem in found)

    return inspect, problems


def inspect_new_screens(gm, size):
    """From now on, after any step that shows a kind of element not seen before.

    Returns two lists that fill as the game goes on: those screens' titles, and their problems.
    """
    inspect, problems = inspector(gm, size)
    parts, seen = set(), []

    def after_step():
        if new := set(gm.page.evaluate(SHAPE)) - parts:
            parts.update(new)
            seen.append(gm.page.title())
            inspect()

    gm.after_step = after_step
    return seen, problems
