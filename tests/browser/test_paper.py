import io

import pytest
from pypdf import PdfReader

from support.games import NAMES, whole_game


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
    for address in ("paper/sheets", "paper/tokens", "paper/gm", "play/recap"):
        assert len(printed(address)) == 1, address
