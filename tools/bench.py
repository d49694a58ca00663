"""`python build.py bench`. The method is in docs/performance.md."""

import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser, Page, sync_playwright

from capers.builder.cli import build_checkout
from capers.builder.files import write_all
from capers.builder.runtime import pinned_files
from tools import chromium
from tools.bench_games import Stored, largest_pack, many_games, open_game
from tools.preparing import prepare
from tools.serving import serve

HERE = Path(__file__).parent
LOADS = 9
TAP_TRIALS = 3
TAP_ROUNDS = 20
GAMES_ALONE = 2
# Leaves room under the limit of 2,000 for the roll that is timed.
LONGEST_GAME = 1998
# Each measure: its label, its name, its unit, what it is a ratio of if anything, and its target.
TARGETS = (
    ("First paint of the cover", "paint", "ms", "floor", 2.0),
    ("Generator ready", "generator", "ms", "baseline", 0.9),
    ("A 60-action game resumed", "resume", "ms", "baseline", 1.1),
    ("Tap, 95th percentile, CPU slowed 4x", "tap 60", "ms", "baseline", 0.4),
    ("The same when three stand-ins move", "stand-ins move", "ms", "baseline", 0.6),
    ("The same when they accuse, median", "stand-ins accuse", "ms", "baseline", 0.6),
    ("The same at 2,000 actions", "tap 2000", "ms", "tap 60", 1.5),
    ("An undo at 2,000 actions", "undo 2000", "ms", "undo 60", 1.5),
    ("Saved Games usable with 400 games", "list 400", "ms", "list 10", 3),
    ("Rows of Saved Games that shift", "shifts", "", "", 0),
    ("A heist from a pack at its limits", "heist largest", "ms", "heist original", 1.5),
    ("A scene from a pack at its limits", "scene largest", "ms", "scene original", 1.5),
    ("The largest offline file", "size", "KB", "", 1250),
    ("WebAssembly memory after 5,000 taps", "memory", "MB", "", 32),
    ("The same after 20 games alone", "memory alone", "MB", "", 32),
)
Samples = defaultdict[str, list[float]]
BASELINE = b"""<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<link rel="stylesheet" href="core.css">
<script type="module" src="core.js"></script>
<mpy-config hidden>{"interpreter": "./micropython.mjs"}</mpy-config>
<script type="mpy">
from pyscript import document, window
document.body.append("Hello")
window.performance.mark("capers:ready")
</script><body>"""
# The least that any page can paint.
FLOOR = b"""<link rel="icon" href="data:,"><h1>Hello</h1>
<script>performance.mark("capers:ready")</script>"""


def lay_out(folder: Path) -> int:
    """Gives the size of the largest offline file."""
    runtime = prepare()
    stock = prepare(HERE / "baseline.lock.json")
    stock |= {Path(pin.path).name: runtime[pin.name] for pin in pinned_files()}
    files = {folder / "baseline" / name: content for name, content in stock.items()}
    files[folder / "baseline/index.html"] = BASELINE
    files[folder / "blank.html"] = b'<link rel="icon" href="data:,">'
    files[folder / "floor.html"] = FLOOR
    write_all(files)
    build_checkout(folder, runtime)
    pages = [folder / "dist/index.html", *folder.glob("dist/*/index.html")]
    return max(page.stat().st_size for page in pages if page.parent.name != "site")


@contextmanager
def visit(browser: Browser, origin: str, path: str, stored: Stored | None = None) -> Iterator[Page]:
    """A new profile with a cold cache. Every visit, the baseline's too, follows a blank page."""
    with browser.new_context(viewport={"width": 390, "height": 664}) as context:
        context.add_init_script(path=HERE / "bench.js")
        page = context.new_page()
        page.goto(origin + "/blank.html")
        page.evaluate("stored => Object.assign(localStorage, stored) && null", stored or {})
        # A new window keeps the browser busy for a moment.
        page.wait_for_timeout(1000)
        with page.expect_console_message(lambda message: message.text == "ready"):
            page.goto(origin + path, wait_until="commit")
        yield page


def time_loads(browser: Browser, origin: str, samples: Samples) -> None:
    loads = [
        ("baseline", "/baseline/", {}, "capers:ready"),
        ("floor", "/floor.html", {}, "first-contentful-paint"),
        ("paint", "/dist/", {}, "first-contentful-paint"),
        ("generator", "/dist/#heistgenerator", {}, "capers:ready"),
        ("resume", "/dist/#play", open_game(60), "capers:ready"),
        ("list 10", "/dist/#games", many_games(10), "capers:ready"),
        ("list 400", "/dist/#games", many_games(400), "capers:ready"),
    ]
    for _ in range(LOADS):
        for name, path, stored, mark in loads:
            with visit(browser, origin, path, stored) as page:
                samples[name].append(page.evaluate("mark => bench.timeOf(mark)", mark))
                if name == "list 400":
                    samples["shifts"].append(page.evaluate("bench.rowsThatShift()"))


def slow_down(page: Page) -> None:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})


def time_taps(browser: Browser, origin: str, samples: Samples) -> None:
    games = {"60": open_game(60), "2000": open_game(LONGEST_GAME)}
    for _ in range(TAP_TRIALS):
        for name, stored in games.items():
            with visit(browser, origin, "/dist/#play", stored) as page:
                slow_down(page)
                times = page.evaluate("rounds => bench.taps(rounds)", TAP_ROUNDS)
                samples["tap " + name].append(quantiles(times["all"], n=20)[-1])
                samples["undo " + name].append(median(times["undo"]))


def time_stand_ins(browser: Browser, origin: str, samples: Samples) -> None:
    for _ in range(TAP_TRIALS):
        with visit(browser, origin, "/dist/#solo") as page:
            slow_down(page)
            times = page.evaluate("games => bench.tapsAlone(games)", GAMES_ALONE)
            samples["stand-ins move"].append(quantiles(times["move"], n=20)[-1])
            samples["stand-ins accuse"] += times["accuse"]


def time_packs(browser: Browser, origin: str, samples: Samples) -> None:
    jobs = [("heist", "heistgenerator", "heist.generate:"), ("scene", "play", "move.make:skip")]
    for _ in range(TAP_TRIALS):
        for name, pack in (("original", None), ("largest", largest_pack())):
            for job, address, button in jobs:
                with visit(browser, origin, "/dist/#" + address, open_game(20, pack)) as page:
                    times = page.evaluate("id => bench.repeat(id, 30)", button)
                    samples[f"{job} {name}"].append(median(times))


def measure(browser: Browser, origin: str) -> dict[str, float]:
    samples: Samples = defaultdict(list)
    with visit(browser, origin, "/dist/#play", open_game(60)) as page:
        samples["memory"].append(page.evaluate("bench.memoryAfter(5000)") / 1e6)
    with visit(browser, origin, "/dist/#solo") as page:
        samples["memory alone"].append(page.evaluate("bench.memoryAlone(20)") / 1e6)
    for timing in (time_loads, time_taps, time_stand_ins, time_packs):
        timing(browser, origin, samples)
    return {name: median(values) for name, values in samples.items()} | {
        "shifts": max(samples["shifts"])
    }


def report(figures: dict[str, float]) -> bool:
    """Print each measure beside its target, and say whether all were met."""
    all_met = True
    for label, name, unit, against, target in TARGETS:
        value = figures[name]
        met = value <= target * figures.get(against, 1)
        all_met &= met
        goal = f"target {target}"
        if against:
            goal = f"{value / figures[against]:.2f}x of {figures[against]:.0f} ms, {goal}x"
        print(f"{label:<42}{value:7.1f} {unit:<3}{goal:<32}{'met' if met else 'MISSED'}")
    return all_met


def main() -> int:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        size = lay_out(folder)
        with serve(folder) as origin, sync_playwright() as playwright:
            browser = playwright.chromium.launch(
                executable_path=chromium.installed(), args=chromium.FLAGS
            )
            print(f"Chromium {browser.version}, medians of {LOADS} loads and {TAP_TRIALS} tap runs")
            figures = measure(browser, origin)
        return 0 if report(figures | {"size": size / 1000}) else 1


if __name__ == "__main__":
    sys.exit(main())
