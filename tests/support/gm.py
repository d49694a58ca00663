"""Driving the real page as a GM does: by the names of its buttons."""

import json
import re
from contextlib import contextmanager

from playwright.sync_api import Locator, expect

from support.games import NAMES
from support.onward import ONWARD, RUSH

PREFIX = "capybara-capers:"
HAND_LABELS = {
    "Straight-Laced": "straight_laced",
    "Traitor": "traitor",
    "Detective": "detective",
    "Friend of All": "friend_of_all",
    "Capybara Nihilist": "nihilist",
    "Multihat Versatilist": "multihat",
}


class Gm:
    """`at` is the page or, on itch.io, the frame in it."""

    def __init__(self, page, at=None):
        self.page = page
        self.at = at or page
        self.main = self.at.locator("main")
        self.live = self.at.locator(".current .live")
        self.alert = self.at.locator("#alert")
        self.names = []
        self.after_step = lambda: None

    def ready(self):
        self.at.wait_for_selector("html[data-ready]", state="attached", timeout=30_000)
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def go(self, address):
        self.at.evaluate(
            """address => new Promise(done => {
                location.hash = address;
                setTimeout(done);
            })""",
            address,
        )
        self.after_step()
        return self

    @contextmanager
    def clock_stopped(self):
        """In a profile that is not hurried. However busy the machine, no time passes unasked."""
        clock = self.page.clock
        clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 20)
        yield clock
        clock.resume()

    def tap_repeatedly(self, name, times=2, gap=0, touch=True):
        """On one spot, whatever comes to be there, `gap` milliseconds apart."""
        control = self.control(name).first
        control.click(trial=True)
        box = control.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        with self.clock_stopped() as clock:
            for count in range(1, times + 1):
                if touch:
                    self.page.touchscreen.tap(x, y)
                else:
                    self.page.mouse.move(x, y)
                    self.page.mouse.down(click_count=count)
                    self.page.mouse.up(click_count=count)
                clock.run_for(gap)
        return self

    def control(self, name):
        """A string matches the start of a name."""
        pattern = (
            re.compile("^" + re.escape(name).replace("/", r"\/")) if isinstance(name, str) else name
        )
        dialog = self.at.locator("dialog[open]")
        scope = dialog if dialog.count() else self.main
        return scope.get_by_role("button", name=pattern).or_(
            scope.get_by_role("link", name=pattern)
        )

    def press(self, target):
        target.click()

    def tap(self, *names):
        for name in names:
            self.press(self.control(name).first if isinstance(name, str | re.Pattern) else name)
            self.after_step()
        return self

    def type(self, label, text):
        self.main.get_by_label(label).fill(text)
        return self

    def tick(self, box):
        box.check()

    def choose(self, select, value):
        select.select_option(value)

    def sees(self, text):
        expect(self.main).to_contain_text(text, use_inner_text=True)
        return self

    def heading(self, text):
        expect(self.main.locator(".current h1").first).to_contain_text(text)
        return self

    def start(self, names=NAMES[:3], *house_rules):
        self.names = names
        self.go("play").type("Players", "\n".join(names))
        if house_rules:
            self.press(self.main.locator("summary", has_text="House rules"))
        for answer in house_rules:
            self.tick(self.main.get_by_label(answer))
        return self.tap("Start game", "Fill in everyone")

    def card_showing(self):
        return HAND_LABELS[self.main.locator(".face-up h2").inner_text()]

    def pass_round(self, option=0):
        """Deal on screen, and return each player's card."""
        self.tap("Deal the cards")
        cards = []
        for _ in self.names:
            self.tap(re.compile("show my card"))
            cards.append(self.card_showing())
            self.tap(self.main.locator(".options button").nth(option), "Cover and pass on")
        self.tap("Begin the story")
        return cards

    def real_cards(self, hands):
        self.tap("I dealt real cards", "I’m the GM")
        for seat, hand in enumerate(hands):
            self.choose(self.main.locator("select").nth(seat), hand)
        return self.tap("Save the cards", "Skip the notes", "Begin the story")

    def plan(self, seat=0, aid=(), hinder=()):
        self.tap(self.main.locator(".crew .who").nth(seat))
        for verb, seats in (("Aid", aid), ("Hinder", hinder)):
            for other in seats:
                self.tap(
                    self.main.locator(".crew li").nth(other).get_by_role("button", name=verb + ":")
                )
        return self

    def roll(self, successes=None, **planned):
        return self.plan(**planned).throw(successes)

    def throw(self, successes=None):
        """On screen, or with real dice that show so many successes."""
        if (self.control("Real dice").get_attribute("aria-pressed") == "true") == (
            successes is None
        ):
            self.tap("Real dice")
        return self.tap(re.compile(r"^Roll \d") if successes is None else f"{successes} success")

    def grab(self):
        """Pass over every scene before the last, and win that one with real dice."""
        while not self.live.locator(".caption", has_text="The grab").count():
            self.tap("Next scene")
        return self.plan().tap("Need 1").throw(1)

    def steal(self):
        """The shortest way to an ending."""
        return self.tap("More", "The Lemon is stolen", "The Lemon is stolen")

    def accuse_round(self, accusations=None):
        self.tap("Talk it over", "Pass round to accuse")
        for seat in range(len(self.names)):
            self.tap(re.compile("let me accuse"))
            for other in (accusations or {}).get(seat, []):
                self.tick(self.main.locator(f'input[value="{other}"]'))
            self.tap("Accuse")
        return self

    def reveal_all(self):
        """Each player's verdict, in words. The cards are turned in the order of the seats."""
        self.tap(*["Reveal"] * len(self.names))
        expect(self.control("Epilogues")).to_be_visible()
        return [
            " ".join(verdict.locator("> p:not([class])").all_inner_texts())
            for verdict in reversed(self.main.locator(".verdict").all())
        ]

    def epilogues(self):
        return self.tap("Epilogues", *["Next epilogue"] * (len(self.names) - 1), "The end")

    def onward(self):
        """Take the obvious next step. False once the game is over."""
        control = self.at.evaluate_handle(ONWARD).as_element()
        return bool(control and self.tap(control))

    def to_the_end(self):
        for _ in range(300):
            if not self.onward():
                return self
        raise AssertionError("the game never ended")

    def rush(self):
        """The same with no real taps, and so no `after_step`."""
        self.at.evaluate(f"({RUSH})()")
        return self

    def trust(self):
        tokens = self.main.locator(".crew .tokens")
        return [int(token.get_attribute("aria-label").split()[0]) for token in tokens.all()]

    def stored(self):
        """Each stored game's text, by key."""
        everything = self.at.evaluate("({...localStorage})")
        return {key: text for key, text in everything.items() if key.startswith(PREFIX + "game:")}

    def actions_saved(self):
        (text,) = self.stored().values()
        game = json.loads(text)
        return len(game["actions"]) - game["undone"]

    def shelve(self, text, id_="a1"):
        """Put a save in storage, as the last game played."""
        self.at.evaluate(
            """([prefix, id, text]) => {
                localStorage.setItem(prefix + "game:" + id, text);
                localStorage.setItem(prefix + "current", JSON.stringify(id));
                sessionStorage.clear();
            }""",
            [PREFIX, id_, text],
        )
        return self

    def resume(self, table):
        self.names = [sheet["name"] for sheet in table.each("sheet")]
        return self.go("start").shelve(table.text()).reload().go("play")

    def download(self, name="Export"):
        with self.page.expect_download() as download:
            self.tap(name)
        return download.value.path().read_bytes()

    def upload(self, content, name="game.json"):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
        self.main.locator("input[type=file]").set_input_files(file)
        return self

    def copied(self, name):
        self.page.evaluate("navigator.clipboard.writeText('')")
        self.tap(name)
        for _ in range(100):
            if text := self.page.evaluate("navigator.clipboard.readText()"):
                return text
            self.page.wait_for_timeout(30)
        raise AssertionError("nothing was copied")

    def python(self, code):
        """Run code in the page's own interpreter, through PyScript, and return its `result`."""
        return self.at.evaluate(
            """code => new Promise(done => {
                globalThis.report = done;
                const script = document.createElement("script");
                script.type = "mpy";
                script.textContent = `import js\\ntry:\\n exec(${JSON.stringify(code)})\\n`
                    + "except Exception as error:\\n result = repr(error)\\njs.report(result)";
                document.body.append(script);
            })""",
            code,
        )


class KeyboardGm(Gm):
    """Never touches the mouse, and never moves focus but with Tab."""

    def reach(self, target):
        element = target.element_handle() if isinstance(target, Locator) else target
        element.wait_for_element_state("enabled")
        for _ in range(90):
            place = element.evaluate(
                """target => target === document.activeElement ? 0
                    : document.activeElement.compareDocumentPosition(target)"""
            )
            if not place:
                assert element.evaluate(
                    """target => {
                        const {x, y, width, height} = target.getBoundingClientRect();
                        const top = document.elementFromPoint(x + width / 2, y + height / 2);
                        return target.contains(top);
                    }"""
                ), f"{target} has focus, but is hidden"
                return
            self.page.keyboard.press("Tab" if place & 4 else "Shift+Tab")
        raise AssertionError(f"Tab never reaches {target}")

    def press(self, target):
        self.reach(target)
        self.page.keyboard.press("Enter")
        assert self.at.evaluate("document.activeElement !== document.body"), "focus was lost"

    def type(self, label, text):
        self.reach(self.main.get_by_label(label))
        self.page.keyboard.type(text)
        return self

    def tick(self, box):
        self.reach(box)
        self.page.keyboard.press("Space")

    def choose(self, select, value):
        self.reach(select)
        for _ in range(10):
            if select.input_value() != value:
                self.page.keyboard.press("ArrowDown")
