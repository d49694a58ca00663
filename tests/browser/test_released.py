"""What earlier releases stored, on the real runtime. tests/web checks each in more detail."""

import json

import pytest

from capers.session.saves import save
from tools.preparing import ROOT

# Every moment is opened, and these are played on.
PLAYED = {1: ("mid-deal", "mid-accusation"), 2: ("in the twist's scene", "after a failed grab")}


@pytest.mark.parametrize("version", PLAYED)
def test_released_storage_opens_where_it_stood_and_plays_on_to_its_end(gm, version):
    stored = json.loads((ROOT / f"tests/saves/v{version}-storage.json").read_bytes())
    moments = stored.get("phases", stored)
    assert set(PLAYED[version]) < set(moments)
    for moment, kept in moments.items():
        gm.go("start").page.evaluate(
            """storage => {
                localStorage.clear();
                sessionStorage.clear();
                Object.assign(localStorage, storage);
            }""",
            kept["storage"],
        )
        gm.reload().go("play")
        for words in kept["shows"] if version == 2 else [kept["sees"]]:
            gm.sees(words)
        if moment in PLAYED[version]:
            (text,) = gm.rush().stored().values()
            assert save.read(text).history.state["is_closed"], moment
