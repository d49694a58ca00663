"""A `Browser` with no browser behind it, so that capers.web can be tested in milliseconds.

What only a real one can show, such as layout, focus and timing, is tested in tests/browser.
"""

import json
import random
import re

from capers.builder.routes import PASSAGES
from capers.host.browser import BrowserError

LIVE = {passage.route for passage in PASSAGES if passage.live}
ROUTES = {name: p.route for p in PASSAGES for name in (p.route, *p.aliases)}


class Profile:
    """What the tabs of one browser share."""

    def __init__(self, seed=0, address="file:///capers.html"):
        self.local = {}
        self.refuses = ""
        self.address = address
        self.random = random.Random(seed)


class Headless:
    def __init__(self, profile):
        self.profile = profile
        self.session = {}
        self.entries, self.entry = [("", False)], 0
        self.load_page()

    def load_page(self):
        self.regions, self.passage, self.title = {}, "", ""
        self.inbox, self.timers, self.told, self.downloads = [], [], [], []
        self.clipboard, self.is_held, self.pasted = "", False, ""
        self._rows, self._stored, self._outgoing, self._aside = [], None, [], {}
        self.warns_on_leaving = False

    def __getattr__(self, name):
        """Calls that only move focus, scroll or touch the device have nothing to show here."""
        return lambda *arguments: None

    def later(self, action, milliseconds):
        (self.timers if milliseconds else self.inbox).append(action)

    def random_word(self):
        return self.profile.random.getrandbits(16)

    def surroundings(self):
        here = self.profile.address
        return json.dumps(
            {"framed": False, "file": here.startswith("file"), "firefox": False, "address": here}
        )

    def date(self, seconds):
        return "some day"

    def address(self):
        return self.entries[self.entry][0]

    def on_layer(self):
        return self.entries[self.entry][1]

    def push_address(self, address, layer):
        self.entry += 1
        self.entries[self.entry :] = [(address, layer)]

    def replace_address(self, address):
        self.entries[self.entry] = (address, False)

    def go_back(self, step=-1):
        if 0 <= self.entry + step < len(self.entries):
            self.entry += step
            self.inbox.append("page.travel")

    def passage_of(self, anchor):
        return ROUTES.get(anchor, "")

    def is_live(self, passage):
        return passage in LIVE

    def show(self, passage):
        self.passage = passage

    def heading(self):
        found = re.search("<h1[^>]*>(.*?)</h1>", self.regions.get("live-" + self.passage, ""))
        return re.sub("<.*?>", "", found[1]) if found else ""

    def set_title(self, text):
        self.title = text

    def fill(self, region, html):
        self.regions[region] = html
        self.is_held = self.is_held and not region.startswith("live-")

    def morph(self, region, html):
        self.regions[region] = html

    def append(self, region, html):
        page = self.regions["live-" + self.passage]
        end = page.index("</ul>", page.index(f'id="{region}"'))
        self.regions["live-" + self.passage] = page[:end] + html + page[end:]

    def chapter(self, passage):
        return f"<h2>{passage}</h2>"

    def rulings(self, passage):
        return ""

    def open_dialog(self, html):
        self.regions["dialog"] = html

    def close_dialog(self):
        self.regions["dialog"] = ""

    def hold_controls(self, region):
        self.is_held = True

    def _area(self, area="localStorage"):
        if self.profile.refuses == "blocked":
            raise BrowserError("SecurityError")
        return self.profile.local if area == "localStorage" else self.session

    def load(self, area, key):
        return self._area(area).get(key)

    def store(self, area, key, text):
        if self.profile.refuses == "full" and area == "localStorage":
            raise BrowserError("QuotaExceededError")
        self._area(area)[key] = text

    def remove(self, key):
        self._area().pop(key, None)

    def set_aside(self, key):
        self._aside[key] = self._area().pop(key, None)

    def put_back(self, key):
        if self._area() is not None and self._aside.get(key):
            self.store("localStorage", key, self._aside[key])

    def first_matches(self, prefix, pattern):
        texts = {key: text for key, text in self._area().items() if key.startswith(prefix)}
        found = {key: re.search(pattern, text) for key, text in texts.items()}
        return json.dumps([[key[len(prefix) :], m[1] if m else ""] for key, m in found.items()])

    def warn_on_leaving(self, warn):
        self.warns_on_leaving = warn

    def hold_rows(self, keep, added):
        self._rows[keep:] = added.split("\n") if added else []

    def watch_game(self, key):
        self._stored = None
        self._stored = self._area().get(key)
        return self._stored is not None

    def game_change(self, key):
        stored = self._area().get(key)
        return "" if stored == self._stored else "gone" if stored is None else "changed"

    def store_game(self, key, head, between, tail):
        self.store("localStorage", key, head + between.join(self._rows) + tail)
        self._stored = self._area()[key]

    def hold_field(self, field):
        self._held = self.pasted
        return len(self._held.encode())

    def hold_file(self, encoding):
        try:
            self._held = self.file.decode(encoding)
        except UnicodeDecodeError as error:
            raise BrowserError("TypeError") from error
        return len(self._held.encode())

    def hold_text(self, text):
        self._held = text

    def held_text(self):
        return self._held

    def split_held(self, list_name):
        try:
            self._parts = json.loads(self._held)[list_name]
        except (ValueError, LookupError, TypeError):
            self._parts = []
        return len(self._parts)

    def held_part(self, index):
        part = self._parts[index]
        return part if isinstance(part, str) else json.dumps(part)

    def add_to_download(self, text):
        self._outgoing.append(text)

    def add_stored_to_download(self, key, as_json):
        self._outgoing.append(self._area()[key])

    def download(self, name):
        self.downloads.append((name, "".join(self._outgoing)))
        self._outgoing = []

    def copy(self, text):
        self.clipboard = text
        self.inbox.append("page.copied")

    def qr(self, text):
        return "10\n01"

    def tell(self, to, text):
        self.told.append(text)
