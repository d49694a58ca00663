import io

import pytest
from pypdf import PdfReader

from capers.session.commands import play, sheets
from support.games import NAMES, Table, whole_game


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_each_printable_fits_its_pages(gm, paper):
    def printed(address):
        pages = PdfReader(io.BytesIO(gm.go(address).page.pdf(format=paper))).pages
        return [page.extract_text() for page in pages]

    gm.resume(whole_game())
    fronts, backs = printed("paper/deck/6")
    assert (fronts.count("Straight-Laced"), fronts.count("Multihat")) == (2, 1)
    assert "Traitor" not in backs
    assert printed("paper/deck/3")[0].count("Straight-Laced") == 1
    (sheets,) = printed("paper/sheets/filled")
    assert all(name in sheets for name in NAMES)
    for address in ("paper/sheets", "paper/tokens", "paper/gm"):
        assert len(printed(address)) == 1, address
    # It retells the whole night, so it takes both sides of a sheet.
    assert len(printed("play/recap")) <= 2
    assert all(words in printed("paper/gm")[0] for words in ("“capybara”", "On a 2", "pair"))


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_run_through_prints_on_one_side_and_never_while_it_is_covered(visit, offline, paper):
    def printed():
        pages = PdfReader(io.BytesIO(gm.page.pdf(format=paper))).pages
        return [" ".join(page.extract_text().split()) for page in pages]

    gm = visit(offline + "#heistgenerator").tap("Prepare scenes")
    assert "Twist" not in printed()[0]
    gm.tap("I’m the GM")
    (sheet,) = printed()
    assert "Twist:" in sheet and "The grab" in sheet and "Swap all" not in sheet
    for number in range(6):
        gm.tap("Add a scene").type("What is in the way?", f"Goose {number}. " + "Honk honk. " * 26)
        gm.tap("Use this")
        (sheet,) = printed()
        assert f"Goose {number}" in sheet


def test_a_sheet_with_the_longest_words_is_not_clipped(gm):
    table = Table(["W" * 40, "Bo", "Cy"]).playing().fail(6)
    table.do(play.learn, ["M" * 40, "", ""]).do(play.learn, ["N" * 40, "", ""])
    own = ["O" * 40, "M" * 40, "N" * 40]
    gm.resume(
        table.do(sheets.write_sheet, 0, "W" * 40, "H" * 40, "urban", ["Small", "Sneaky"], own)
    )
    gm.go("paper/sheets/filled").page.emulate_media(media="print")
    sheet = gm.main.locator(".sheets > div").first
    assert sheet.evaluate("sheet => sheet.scrollHeight <= sheet.clientHeight")
