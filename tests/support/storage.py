"""Ways in which a browser's storage goes wrong."""

GAMES = "capybara-capers:game:"
BLOCKED = """for (const area of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, area, {
        get() { throw new DOMException("Access is denied", "SecurityError"); },
    });
}"""

FILL_UP = """() => {
    let count = 0;
    for (let size = 1 << 20; size; size >>= 1) {
        try {
            for (;;) localStorage.setItem("other:" + count++, "x".repeat(size));
        } catch {}
    }
}"""
