"""Scripts that play any game to its end, in any language and any browser."""

# The control that a player in a hurry would press next, or null once the game is over.
ONWARD = """() => {
    if (document.querySelector(".current [data-finished]")) return null;
    const scope = document.querySelector("dialog[open]") ?? document.querySelector(".current");
    const all = selector => [...scope.querySelectorAll(selector)].filter(part => part.offsetParent);
    const isBlank = all("input[name^=learn]").some(field => !field.value);
    const needsWay = !all("[data-way][aria-pressed=true], .throw").length;
    for (const selector of [
        isBlank && "[data-do='escalation.suggest']",
        ".main",
        ".face-down button",
        needsWay && "[data-way]",
        "[data-move=route]",
        ".spotlit .who",
        ".crew .who",
        "[data-move]",
    ]) {
        const [control] = selector ? all(selector) : [];
        if (control) return control;
    }
    throw new Error("No way onward from: " + scope.innerText);
}"""
# Presses them all from inside the page, which is many times faster than real taps.
# `after` is called on each screen, and whatever it lists is returned.
RUSH = (
    """async (after = () => []) => {
    const found = [];
    for (let taps = 0; taps < 400; taps++) {
        do await new Promise(done => setTimeout(done));
        while (document.querySelector(".current fieldset.live:disabled"));
        found.push(...after());
        const control = ("""
    + ONWARD
    + """)();
        if (!control) return [...new Set(found)];
        control.click();
    }
    throw new Error("The game never ended: " + document.querySelector("main").innerText);
}"""
)
