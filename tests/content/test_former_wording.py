from capers.content.pack_format import read_pack
from capers.content.tables import Tables
from support.packs import HEAD


def test_a_pack_copied_before_a_twist_was_reworded_still_has_the_built_in_twist():
    pack = read_pack(HEAD | {"twists": ["It turns out that everybody grew up in one orphanage!"]})
    assert [ref for ref, _ in Tables(pack).entries["twist"]] == ["orphanage"]
