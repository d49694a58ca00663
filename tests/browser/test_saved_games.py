import json

from playwright.sync_api import expect

from capers.session import limits
from capers.session.saves import save
from support.games import AWKWARD, NAMES, Table, whole_game
from tools.preparing import ROOT

FIXTURE = (ROOT / "tests/saves/v1.json").read_text(encoding="utf-8")


def same_game(one, other):
    games = [save.read(text.decode() if isinstance(text, bytes) else text) for text in (one, other)]
    one, other = [(game.history.state, game.history.done, game.title, game.notes) for game in games]
    return one == other


def test_games_are_listed_renamed_resumed_and_deleted(gm):
    gm.shelve(Table(["Xia", "Yan", "Zed"]).playing().text(), "old").resume(Table().dealt())
    gm.go("games").sees("The Abandoned Water Park Job").sees("Xia, Yan and Zed").sees("2026")
    old = gm.main.locator("#game-old")
    gm.tap(old.get_by_role("button", name="Rename")).type("Name for this game", "<i>Friday")
    gm.page.keyboard.press("Enter")
    gm.reload().tap("Resume: <i>Friday").sees("Who rolls?").sees("Xia")
    gm.go("games").tap("Delete: <i>Friday", "Cancel")
    assert len(gm.stored()) == 2
    gm.tap("Delete: <i>Friday", "Delete")
    assert len(gm.stored()) == 1
    gm.reload().go("play").heading("Gather the crew")


def test_an_export_warns_of_secrets_and_an_import_never_replaces_a_game(gm):
    gm.resume(whole_game(AWKWARD[:6])).go("games").sees("holds the game’s secrets")
    exported, copied = gm.download(), gm.copied("Copy as text")
    assert "holds secrets" in json.loads(exported)["warning"]
    expect(gm.upload(exported).control("Resume")).to_have_count(2)
    gm.type("Or paste", f"```json\n{copied}\n```").tap("Import pasted text")
    games = list(gm.stored().values())
    assert len(games) == 3
    assert all(same_game(game, exported) for game in games)


def test_a_good_save_opens_however_it_was_saved(gm):
    escaped = json.dumps(json.loads(FIXTURE), indent=4)
    files = [
        FIXTURE.encode("utf-8-sig"),
        FIXTURE.replace("\n", "\r\n").encode(),
        FIXTURE.encode("utf-16"),
        FIXTURE.encode("utf-16-le"),
        ("\ufeff" + FIXTURE).encode("utf-16-be"),
        escaped.encode(),
        f"```\n{escaped}\n```".encode(),
    ]
    gm.go("games")
    for count, file in enumerate(files, 1):
        expect(gm.upload(file, "game.txt").control("Resume")).to_have_count(count)
    assert all(same_game(game, FIXTURE) for game in gm.stored().values())


def test_a_bad_import_names_its_cause_and_changes_nothing(gm):
    before = gm.resume(Table()).go("games").stored()
    for file, cause in [
        (b"", "empty"),
        (b"{}", "holds no game"),
        (FIXTURE[:900].encode(), "cut short"),
        ((ROOT / "py/capers/page/icons/icon-192.png").read_bytes(), "not JSON"),
        (FIXTURE.replace('"needed":1', '"needed":"1"').encode(), "whole number"),
        (FIXTURE.replace('"seat":2', '"seat":9').encode(), "seat 9, which does not exist"),
        (FIXTURE.replace('"seat":2', '"seat":2.5').encode(), "seat number"),
        (FIXTURE.replace('"undone":1,', '"undone":1,,').encode(), "not valid JSON"),
        ((ROOT / "index.html").read_bytes()[:500_000], "not JSON"),
        (b"[" * 21 + b"]" * 21, "20 levels"),
        (b" " * (3 << 20), "1 MB"),
        (b"[" * 400_000 + b"]" * 400_000, "20 levels"),
        (b"[" + b"[]," * 340_000 + b"[]]", "holds no game"),
        (bytes(range(128, 256)) * 8000, "1 MB"),
        (b"\xff\xfe{", "not JSON"),
    ]:
        expect(gm.upload(file).alert).to_contain_text(cause)
    gm.main.get_by_label("Or paste").evaluate(
        "box => { box.hidden = true; box.value = 'x'.repeat(3e6) }"
    )
    expect(gm.tap("Import pasted text").alert).to_contain_text("1 MB")
    assert gm.stored() == before
    pack = b'{"format": "capybara-capers-pack", "version": 1,\n"title": "Museum",\n}'
    expect(gm.go("packs").upload(pack).alert).to_contain_text("Line 2 has a comma with nothing")


def test_a_game_at_the_limits_goes_out_and_comes_back(gm):
    table = Table(NAMES).playing().lengthened(limits.ACTIONS - 1)
    table.game.notes = "🦙" * limits.NOTES
    gm.resume(table).roll().roll()
    expect(gm.alert).to_contain_text("2,000 actions")
    exported = gm.go("games").download()
    expect(gm.upload(exported).control("Resume")).to_have_count(2)
    assert all(same_game(game, exported) for game in gm.stored().values())


def test_a_long_shelf_is_listed_in_full(gm):
    for number in range(12):
        gm.shelve(Table().playing().lengthened(150).text(), f"g{number}")
    expect(gm.reload().go("games").control("Resume")).to_have_count(12)


def test_of_400_games_the_latest_show_first_and_no_row_moves(gm):
    gm.page.evaluate(
        """text => { for (let n = 0; n < 400; n++) {
            localStorage.setItem("capybara-capers:game:g" + n, text.replace("1790000000", n));
        } }""",
        Table().playing().lengthened(25).text(),
    )
    frames = gm.page.evaluate(
        """async () => {
            location.hash = "games";
            const frames = [];
            while (!(frames.at(-1)?.length >= 40)) {
                await new Promise(done => setTimeout(done));
                const rows = [...document.querySelectorAll("#game-rows > li")];
                if (rows.length) frames.push(rows.map(row => [row.id, row.offsetTop]));
            }
            return frames;
        }"""
    )
    assert frames[0][0][0] == "game-g399" and len(frames[0]) < 40
    assert all(frame == frames[-1][: len(frame)] for frame in frames)
    gm.sees("360 more")
