"""Games from file:// in Firefox and WebKit. Run with `python build.py browsers`."""

import os
import shutil
from pathlib import Path

import pytest

from capers.session.saves import save
from support.gm import PREFIX
from support.onward import ONWARD
from tools.preparing import ROOT
from tools.serving import serve

pytestmark = pytest.mark.engines

FIND = """const scope = document.querySelector("dialog[open]") ?? document.querySelector("main");
    const control = [...scope.querySelectorAll("button, a")].find(control =>
        control.offsetParent && !control.matches(":disabled, :disabled a")
        && !document.querySelector(".shield")
        && (control.getAttribute("aria-label") ?? control.textContent).startsWith(arguments[0]));
    control?.scrollIntoView({block: "center"});
    return control;"""

FIND_BY_SELECTOR = """const control = [...document.querySelectorAll(arguments[0])].find(control =>
        control.offsetParent && !control.matches(":disabled, :disabled a"));
    control?.scrollIntoView({block: "center"});
    return !document.querySelector(".shield") && control;"""


NEXT = f"""if (document.querySelector(".shield, .current .live:disabled")) return null;
    const control = ({ONWARD})();
    control?.scrollIntoView({{block: "center"}});
    return control;"""
PHONE = (390, 664)


def launch(engine):
    # Selenium is installed only for this command.
    from selenium import webdriver

    if engine.startswith("webkit"):
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
        options.add_argument("--automation")
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
        return webdriver.WebKitGTK(options=options, service=service)
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.cookie.cookieBehavior", 2 if "blocked" in engine else 5)
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


class Gm:
    def __init__(self, driver):
        self.driver = driver

    def until(self, script, *arguments):
        from selenium.webdriver.support.wait import WebDriverWait

        wait = WebDriverWait(self.driver, 20, 0.05)
        return wait.until(
            lambda d: d.execute_script(script, *arguments), f"no {arguments or script}"
        )

    def find(self, selector):
        return self.until("return document.querySelector(arguments[0])", selector)

    def tap(self, *names):
        for name in names:
            self.until(FIND, name).click()
            assert not self.driver.execute_script("return !crash.hidden && crash.textContent")
        return self

    def type(self, selector, text):
        """WebKit's driver cannot send keys to an element in a frame, only to the window."""
        from selenium.webdriver import ActionChains

        self.until(FIND_BY_SELECTOR, selector).click()
        ActionChains(self.driver).send_keys(text).perform()
        self.until("return document.activeElement.value == arguments[0]", text)

    def has(self, selector):
        return self.driver.execute_script("return !!document.querySelector(arguments[0])", selector)

    def onward(self, is_there):
        """Take the obvious next step, again and again."""
        for _ in range(300):
            if is_there():
                return self
            self.until(NEXT).click()
            assert not self.driver.execute_script("return !crash.hidden && crash.textContent")
            assert self.driver.execute_script("return document.body.scrollWidth <= innerWidth")
        raise AssertionError("the game never got there")

    def to_the_end(self):
        return self.onward(lambda: self.has("[data-finished]"))

    def saved_state(self):
        stored = self.driver.execute_script("return {...localStorage}")
        (text,) = [text for key, text in stored.items() if key.startswith(PREFIX + "game:")]
        return save.read(text).history.state

    def sees(self, text):
        self.until("return document.querySelector('main').innerText.includes(arguments[0])", text)
        return self

    def look(self, name):
        assert self.driver.execute_script("return document.body.scrollWidth <= innerWidth"), name
        if folder := os.environ.get("CAPERS_SCREENSHOTS"):
            width = self.driver.execute_script("return innerWidth")
            self.driver.save_screenshot(f"{folder}/{self.driver.name}-{width}-{name}.png")


@pytest.fixture(params=["firefox", "firefox, storage blocked", "webkit"])
def engine(request):
    return request.param


in_each_engine_and_on_a_phone = pytest.mark.parametrize(
    "engine", ["firefox", "webkit", "webkit, phone"]
)


@pytest.fixture
def gm(engine):
    with launch(engine) as driver:
        driver.set_window_size(500, 850)
        yield Gm(driver)


@pytest.fixture
def visit(gm, engine, built, tmp_path):
    """WebKitGTK's window is never narrower than its toolbar, so its phone is a frame."""
    width, height = PHONE
    with serve(built / "dist") as origin, serve(tmp_path) as outer:

        def open_page(address=""):
            if "phone" not in engine:
                gm.driver.get("about:blank")
                gm.driver.get((built / "dist/index.html").as_uri() + address)
                return
            (tmp_path / "phone.html").write_text(
                f'<body style="margin: 0"><iframe src="{origin}/index.html{address}" '
                f'style="border: 0; width: {width}px; height: {height}px"></iframe>'
            )
            gm.driver.get(f"{outer}/phone.html?{address[1:]}")
            gm.driver.switch_to.frame(0)
            gm.until("return innerWidth == arguments[0] && innerHeight == arguments[1]", *PHONE)

        yield open_page


def test_the_committed_page_starts_from_a_local_build(gm, built):
    gm.driver.get((built / "index.html").as_uri() + "#heistgenerator")
    gm.tap("Generate a new heist", "Show twist").find('[data-line="twist"]')
    gm.look("generator")


def test_a_whole_game_with_a_table_screen(gm, built, engine):
    driver = gm.driver
    driver.get((built / "dist/index.html").as_uri())
    gm.find("html[data-ready]")
    gm.look("start")
    gm.tap("Start playing").find("[name=players]").send_keys("Zoë, Bo, Cy")
    gm.tap("Start game", "Fill in everyone", "Deal the cards")
    for _ in range(3):
        gm.tap("I’m")
        gm.tap(gm.find(".options button").text, "Keep it on my phone").find(".code svg")
        gm.tap("Back to my card").look("card")
        gm.tap("Cover and pass on")
    gm.tap("Begin the story", "Secrets", "I’m the GM")
    driver.back()
    gm.sees("For the GM’s eyes only").tap("Back to the game", "Next scene", "Next scene")
    gm.tap("Bo", "Aid: Cy")
    gm.look("roll")
    gm.tap("Rules: rolling", "Back to the game", "Roll ")
    if "blocked" in engine:
        gm.sees("Not saving")
    else:
        driver.refresh()
        gm.sees("Aided by Cy")

    own_window = driver.current_window_handle
    gm.tap("More", "Open table screen", "The Lemon is stolen", "The Lemon is stolen")
    gm.tap("Talk it over", "Pass round")
    for _ in range(3):
        gm.tap("I’m", "Accuse nobody")
    gm.tap("Reveal", "Reveal", "Reveal", "Recap").sees("The verdicts")
    gm.tap("Poster").find(".poster")
    gm.look("poster")
    (table,) = set(driver.window_handles) - {own_window}
    driver.switch_to.window(table)
    gm.sees("Zoë: ").look("table")

    driver.switch_to.window(own_window)
    driver.execute_script("location.hash = 'games'")
    gm.find("#games #import-text")
    text = (ROOT / "tests/saves/v1.json").read_text(encoding="utf-8")
    driver.execute_script("document.getElementById('import-text').value = arguments[0]", text)
    gm.tap("Import pasted text").sees("Friday").tap("Copy as text")


@in_each_engine_and_on_a_phone
def test_a_game_alone(gm, visit):
    visit()
    gm.find("html[data-ready]")
    gm.tap("Play alone").onward(lambda: gm.has("[data-scene]")).look("alone")
    visit("#play")
    gm.find("[data-scene]")
    gm.to_the_end().sees("Play with friends").look("alone-end")
    assert gm.saved_state()["is_closed"]


@in_each_engine_and_on_a_phone
def test_a_game_with_no_gm(gm, visit):
    visit("#play")
    gm.type("[name=players]", "Ana, Bo")
    gm.until(FIND_BY_SELECTOR, "label:has([name=no_gm])").click()
    gm.onward(lambda: gm.has(".lengths")).tap("Short").onward(lambda: gm.has(".throw")).look(
        "no-gm"
    )
    state = gm.to_the_end().saved_state()
    assert state["is_closed"] and not state["has_gm"] and len(state["players"]) == 4


def test_a_game_with_a_pack_in_a_translated_edition(gm, built_in_all):
    def do(*selectors):
        for selector in selectors:
            gm.until(FIND_BY_SELECTOR, selector).click()

    gm.driver.get((built_in_all / "dist/ja/index.html").as_uri() + "#packs")
    gm.find("html[data-ready]")
    pack = '{"format":"capybara-capers-pack","version":1,"title":"Café","places":["Crêperie"]}'
    gm.driver.execute_script("document.getElementById('import-text').value = arguments[0]", pack)
    ours = '[data-arg="original"], [data-arg="example"]'
    do('button[data-do="packs.import"]', f'[data-do="packs.use"]:not({ours})')
    gm.driver.execute_script("location.hash = 'play'")
    gm.find("[name=players]").send_keys("Ana, Bo, Cy")
    gm.onward(lambda: gm.has("[data-scene]")).sees("Crêperie").look("japanese")
    do('[href="#play/more"]', '[data-do="story.steal"]', '[data-do="page.confirm"]')
    gm.to_the_end().sees("ポスター")
