"""Packs and the heist library on MicroPython, whose text and JSON differ from CPython's."""

import json

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from capers.builder.cli import main
from support.packs import DOCUMENTED, HEAD, MARKUP, MUSEUM, at_its_limits, file_of, with_markup
from support.pastes import LOOKALIKES, TABLES
from tools.preparing import CACHE


def is_accessible(gm):
    return [v["id"] for v in Axe().run(gm.page).response["violations"]] == []


def test_a_pack_is_typed_through_a_reload_exported_and_imported(gm):
    gm.go("packs").tap("New pack").type("Title", "Musée 🦙")
    gm.type("Places", "d6\tPlace\n1–3\tCafé\n4–6\t水族館").type("Guards", "• Robot capybaras")
    gm.reload().sees("Left out: d6 Place").sees("Nihilist’s word: Robot capybaras")
    expect(gm.main.locator("#report-places li > span")).to_have_text(["Café", "水族館"])
    assert is_accessible(gm)
    exported = gm.tap("Save the pack").download("Export: Musée")
    lists = {"title": "Musée 🦙", "places": ["Café", "水族館"], "guards": ["Robot capybaras"]}
    assert json.loads(exported) == HEAD | lists
    gm.tap("Delete: Musée", "Delete").upload(exported.decode().encode("utf-16"))
    expect(gm.tap("Use Musée").control("Use Musée")).to_have_attribute("aria-pressed", "true")
    assert is_accessible(gm)
    gm.upload(DOCUMENTED.replace('"Gift shop"', "7").encode())
    expect(gm.alert).to_contain_text("Places, entry 2: it should be text")


def paste(gm, label, html, plain):
    gm.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    gm.page.evaluate(
        """([html, plain]) => navigator.clipboard.write([new ClipboardItem({
            "text/html": new Blob([html], {type: "text/html"}),
            "text/plain": new Blob([plain], {type: "text/plain"})})])""",
        [html, plain],
    )
    gm.main.get_by_label(label, exact=True).press("ControlOrMeta+v")


def test_the_page_reads_tables_as_cpython_does_and_loads_its_parser_only_for_them(gm):
    assert gm.go("packs").page.evaluate("typeof Papa") == "undefined"
    entries = gm.go("packs/edit/new").main.locator("#report-places li > span")
    cases = [(text, ["Hall", "Gift shop", "Roof"]) for text in TABLES]
    for text, expected in cases + [("\n".join(lines), lines) for lines in LOOKALIKES]:
        gm.type("Places", "").type("Places", text)
        expect(entries, text).to_have_text(expected)
    gm.type("Places", '1,"Hall,east"\n2,"The ""Blue"" Room"').reload()
    expect(entries).to_have_text(["Hall,east", 'The "Blue" Room'])


def test_a_table_is_taken_from_the_clipboards_html_with_its_empty_and_merged_cells(gm):
    gm.go("packs/edit/new").type("Title", "Museum").main.get_by_text("Tropes and scenes").click()
    rooms = """<style>td {color: red}</style><h2>Wings</h2><table>
        <tr><th>Floor<th>Room <tr><td rowspan=3>Ground<td><p>Great</p><p>hall</p>
        <tr><td><b>"Gift"</b> shop <tr><td>Roof<script>x()</script></table>"""
    paste(gm, "Places", rooms, "Wings Floor Room Ground")
    paste(gm, "Guards", "<p>Geese</p>", "Geese")
    moods = "<p>Moods<ol><li><p>Dim</p><ul><li>at night</ul><li>Very<br>Loud</ol><p>Share this"
    paste(gm, "Moods", moods, "Moods Dim Very Loud")
    scenes = "<table><tr><td>A door.<td>1<td>Yes.<td><tr><td>A mummy.<td>2<td><td>No.</table>"
    paste(gm, "Scenes", scenes, "A door. 1 Yes. A mummy. 2 No.")
    pack = json.loads(gm.sees("Left out: Wings").tap("Save the pack").download("Export: Museum"))
    assert (pack["places"], pack["guards"]) == (["Great hall", '"Gift" shop', "Roof"], ["Geese"])
    assert pack["moods"] == ["Dim", "Very Loud"]
    assert pack["scenes"][1] == {"text": "A mummy.", "needed": 2, "failure": "No."}


def test_a_scene_is_written_in_its_form_and_shown_as_the_table_will_see_it(gm):
    gm.go("packs/edit/new").type("Title", "Musée").main.get_by_text("Tropes and scenes").click()
    gm.tap("Write a scene").type("What happens", "Une momie éternue.").tap("Add a way")
    gm.type("What they try", "Bless it").type("Failure leaves", "A fond mummy")
    expect(gm.main.locator("#scene-preview")).to_contain_text("A fond mummy")
    gm.main.get_by_label("Fits").select_option(label="Sharks")
    gm.main.get_by_label("Act", exact=True).select_option(label="Getting in")
    assert is_accessible(gm.reload().sees("can never be drawn"))
    gm.main.get_by_label("Act", exact=True).select_option(label="The grab")
    expect(gm.tap("Done").control("Edit: Une momie")).to_be_focused()
    assert is_accessible(gm)
    pack = json.loads(gm.tap("Save the pack").download("Export: Musée"))
    way = {"text": "Bless it", "needed": 1, "failure_leaves": "A fond mummy"}
    scene = {"text": "Une momie éternue.", "act": "grab", "fits": "Sharks", "ways": [way]}
    assert (pack["scenes"], pack["threads"][0]["text"]) == ([scene], "A fond mummy")


def test_back_passes_over_a_saved_form_in_which_a_scene_was_written(gm):
    gm.go("rules").go("packs").go("packs/edit/new").type("Title", "Museum")
    gm.main.get_by_text("Tropes and scenes").click()
    gm.tap("Write a scene").type("What happens", "A mummy sneezes.").tap("Done", "Save the pack")
    entry = gm.page.evaluate("navigation.currentEntry.index")
    gm.page.go_back()
    gm.page.wait_for_function("to => navigation.currentEntry.index === to", arg=entry - 2)
    expect(gm.control("Edit: Museum")).to_be_visible()
    gm.page.go_back()
    expect(gm.page.locator(".passage:visible")).to_have_id("rules")


def test_typing_in_a_long_form_is_kept_by_a_reload_or_a_tap_that_comes_at_once(gm):
    gm.go("packs").upload(file_of(at_its_limits())).tap("Edit: Museum")
    gm.type("Places", "Roof").reload().type("Guards", "Geese").tap("Save the pack")
    pack = json.loads(gm.download("Export: Museum"))
    assert (pack["places"], pack["guards"]) == (["Roof"], ["Geese"])


def test_an_entry_may_end_in_any_letter(gm):
    gm.go("packs").upload(file_of(HEAD | {"owners": ["Owns the café"], "guards": ["ねこのあし"]}))
    gm.tap("Use Museum").go("play").sees("says “Owns the café”.").sees("ねこのあし")


def test_a_typed_scene_has_its_signs_read_and_its_difficulty_checked(gm):
    gm.go("packs/edit/new").type("Title", "Museum").main.get_by_text("Tropes and scenes").click()
    gm.type("Scenes", "{Name} slips. | 5").sees("should be one of 1, 2, 3")
    exported = gm.type("Scenes", "｛Name｝ slips.｜２").tap("Save the pack").download("Export: Mus")
    assert json.loads(exported)["scenes"] == [{"text": "{name} slips.", "needed": 2}]


def test_a_game_with_a_pack_plays_on_a_device_without_it_and_its_text_stays_text(visit):
    gm = visit().go("packs").upload(file_of(with_markup(MUSEUM))).tap("Use <x-a")
    gm.start().sees(MARKUP + "Tour Guide")
    other = visit().go("games").upload(gm.go("games").download("Export: ")).tap("Resume")
    other.names = gm.names
    other.pass_round()
    other.go("play/crew").type("New player", "Dee").tap("Deal them in")
    other.reload().go("play/characters").sees("Dee").sees(MARKUP + "Tour Guide")
    other.go("play/more").sees(MARKUP + "Dinosaur hall")
    expect(other.page.locator("x-a")).to_have_count(0)


def test_a_pack_at_its_limits_is_imported_edited_and_played(gm):
    pack = at_its_limits()
    gm.go("packs").upload(file_of(pack)).tap("Use Museum", "Edit: Museum").type("Title", "Big")
    assert json.loads(gm.tap("Save the pack").download("Export: Big")) == pack | {"title": "Big"}
    gm.start().reload().sees("Trope ").go("games").sees("places ")


def test_a_heist_is_kept_and_its_link_opens_covered_elsewhere(visit, hosted):
    gm = visit(hosted + "dist/index.html#heistgenerator").tap("Keep it")
    gm.type("Name for", "Été").tap("Show twist").type("Prep notes", "Bring").tap("Keep it", "Open")
    gm.tap("Show twist").main.get_by_label("Prep notes").press("End")
    gm.page.keyboard.type(" 🦙")
    gm.reload()
    friend = visit(gm.copied("Copy a link")).heading("Été")
    assert "Bring" not in friend.live.inner_html()
    assert is_accessible(friend.tap("Show twist").sees("Bring 🦙").tap("Keep it").sees("Été"))


def test_an_edition_with_a_pack_inside_starts_with_it(visit, profile, offline, tmp_path):
    (tmp_path / "pack.txt").write_text(json.dumps(MUSEUM), encoding="utf-16")
    arguments = ["--pack", tmp_path / "pack.txt", "--out", tmp_path, "--cache", CACHE]
    assert main(list(map(str, arguments))) == 0
    # In Chromium, files share one storage, so the plain edition has left a heist there.
    shared = profile()
    plain = visit(offline + "#heistgenerator", shared)
    before = plain.live.inner_text()
    gm = visit((tmp_path / "index.html").as_uri() + "#heistgenerator", shared).sees("Dinosaur hall")
    gm.start().sees("Tour Guide").go("heist").sees("Water park")
    assert plain.reload().live.inner_text() == before


@pytest.mark.parametrize(("width", "height"), [(375, 553), (390, 664)])
def test_the_picture_leaves_the_generator_in_view_on_a_phone(visit, offline, width, height):
    script = "crypto.getRandomValues = array => array.fill(2)"
    size = {"width": width, "height": height}
    gm = visit(offline + "#heistgenerator", script=script, viewport=size)
    expect(gm.live.locator("[data-picture]")).to_be_in_viewport()
    twist, dock = (gm.live.locator(part).bounding_box() for part in (".line.hidden", ".dock"))
    assert twist["y"] + twist["height"] <= dock["y"] <= height - dock["height"] + 1


def test_a_double_tap_saves_keeps_or_removes_once(visit):
    gm = visit(hurried=False).go("packs/edit/new").type("Title", "Museum")
    gm.tap_repeatedly("Save the pack", gap=60, touch=False)
    expect(gm.heading("Packs").control("Use Museum")).to_have_count(1)
    gm.go("heists/keep").tap_repeatedly("Keep it", gap=60, touch=False)
    expect(gm.heading("Heist Library").control("Play it")).to_have_count(1)
    gm.start(list("ABCDE")).go("play/crew").tap_repeatedly("Remove A", gap=60, touch=False)
    expect(gm.control("Remove ")).to_have_count(4)


def test_typing_that_back_took_away_is_offered_in_view_on_a_scrolled_screen(visit, offline):
    gm = visit(offline + "#heistgenerator", viewport={"width": 375, "height": 400})
    gm.tap("Keep it").type("Name for", "Friday").page.go_back()
    expect(gm.heading("Generate a Heist").page.locator("#left-unsaved")).to_be_in_viewport(ratio=1)
    gm.reload().tap("Keep it", "Go back to it")
    expect(gm.main.get_by_label("Name for")).to_have_value("Friday")
