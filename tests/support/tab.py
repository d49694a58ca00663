"""Driving the app as a GM does, by the names of its controls, with no browser."""

import json

from capers.session.saves import save
from capers.web.app import App
from capers.web.keeping.storage import PREFIX
from support.headless import Headless, Profile
from support.markup import parse
from support.storage import GAMES


def tab_with(table, address="play", **profile):
    profile = Profile(**profile)
    profile.local |= {GAMES + "a1": table.text(), PREFIX + "current": '"a1"'}
    return Tab(profile, address)


class Tab:
    def __init__(self, profile=None, address="play"):
        self.profile = profile or Profile()
        self.browser = Headless(self.profile)
        self.browser.replace_address(address)
        self.reload()

    def reload(self):
        self.browser.load_page()
        self.app = App(self.browser)
        self._trees = {}
        return self.send("page.open")

    def send(self, action, arg="", **rest):
        self.app.receive(json.dumps({"action": action, "arg": arg, **rest}))
        while self.browser.inbox:
            self.send(self.browser.inbox.pop(0))
        return self

    def wait(self):
        """Let every timer that is running go off."""
        timers, self.browser.timers = self.browser.timers, []
        for action in timers:
            self.send(action)
        return self

    def go(self, address):
        """Through the address bar."""
        self.browser.push_address(address, False)
        return self.send("page.travel")

    def back(self, step=-1):
        self.browser.go_back(step)
        return self.send(self.browser.inbox.pop()) if self.browser.inbox else self

    def markup(self, region="live"):
        name = "live-" + self.browser.passage if region == "live" else region
        return self.browser.regions.get(name, "")

    def region(self, name="live"):
        """Typing changes the tree, as it does a page, until the region is next drawn."""
        markup = self.markup(name)
        if self._trees.get(name, (None,))[0] is not markup:
            self._trees[name] = (markup, parse(markup))
        return self._trees[name][1]

    def nodes(self):
        regions = ["dialog"] if self.markup("dialog") else ["alert", "notice", "live", "toolbar"]
        return [node for name in regions for node in self.region(name).walk()]

    @property
    def text(self):
        return " ".join(self.region(name).text for name in ("alert", "notice", "live", "dialog"))

    @property
    def alert(self):
        return self.region("alert").text

    def sees(self, text):
        assert text in self.text
        return self

    def lacks(self, text):
        assert text not in self.text
        return self

    def controls(self):
        return [n for n in self.nodes() if n.tag in ("button", "a") and not n.has("disabled")]

    def control(self, name):
        found = [node for node in self.controls() if node.name.startswith(name)]
        assert found, f"no {name!r} among {[node.name for node in self.controls()]}"
        return min(found, key=lambda node: node.name != name)

    def is_pressed(self, name):
        return self.control(name)["aria-pressed"] == "true"

    def tap(self, *names):
        for name in names:
            node = self.control(name) if isinstance(name, str) else name
            if node.tag == "a":
                self.send("page.link", node["href"][1:], tap=True)
            else:
                self.send(node["data-do"], node["data-arg"], tap=True, **_form_of(node))
        return self

    def fields(self):
        return [n for n in self.nodes() if n.tag in ("input", "textarea", "select") and n["name"]]

    def field(self, label):
        for node in self.fields():
            own = node.above("label") or node.parent.children[0]
            if own.text.startswith(label) or node["name"] == label:
                return node
        raise AssertionError(f"no field {label!r}")

    def value(self, label):
        return _value(self.field(label))

    def type(self, label, text):
        """Also chooses from a drop-down."""
        node = self.field(label) if isinstance(label, str) else label
        before = {} if node.tag == "select" else {"before": _value(node)}
        node.attributes["typed"] = text
        return self._input(node, **before)

    def tick(self, label):
        node = self.field(label) if isinstance(label, str) else label
        was_ticked = node.has("checked") and node["type"] == "checkbox"
        for other in self.fields():
            if other is node or (node["type"] == "radio" and other["name"] == node["name"]):
                other.attributes.pop("checked", None)
        if not was_ticked:
            node.attributes["checked"] = ""
        return self._input(node)

    def _input(self, node, **rest):
        form = _form_of(node)
        if "before" in rest:
            form["fields"] = {node["name"]: [_value(node)]}
        return self.send(node.above("form")["data-input"], node["name"], **form, **rest)

    def paste(self, text):
        self.browser.pasted = text
        return self.tap("Import pasted text")

    def upload(self, content):
        (chooser,) = [node for node in self.nodes() if node["type"] == "file"]
        self.browser.file = content
        start = ",".join(map(str, content[:16]))
        return self.send(chooser["data-do"], tap=True, fields={"start": [start]})

    def download(self, name):
        return self.tap(name).browser.downloads[-1][1]

    def roll(self, successes, who="Ana", *steps):
        """With real dice."""
        self.tap(who, *steps)
        if not self.is_pressed("Real dice"):
            self.tap("Real dice")
        return self.tap(f"{successes} success")

    @property
    def history(self):
        return self.app.open_game.game.history

    @property
    def state(self):
        return self.history.state

    def stored(self):
        """Each stored game, by id."""
        texts = {k[len(GAMES) :]: t for k, t in self.profile.local.items() if k.startswith(GAMES)}
        return {id_: save.read(text) for id_, text in texts.items()}


def _value(node):
    if node.has("typed"):
        return node["typed"]
    if node.tag == "select":
        chosen = [option for option in node.walk() if option.has("selected")]
        return (chosen or node.children)[0]["value"]
    return "".join(node.children)[1:] if node.tag == "textarea" else node["value"]


def _form_of(control):
    form = control.above("form")
    if not form:
        return {}
    fields = {}
    for node in form.walk():
        if node["name"]:
            values = fields.setdefault(node["name"], [])
            if node.has("checked") or node["type"] not in ("checkbox", "radio"):
                values.append(_value(node))
    return {"form": form["id"], "fields": fields}
