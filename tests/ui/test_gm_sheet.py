"""The GM sheet's tables can be rolled with six-sided dice."""

from collections import Counter
from itertools import product

import pytest

from capers.content.tables import tables_of
from capers.ui.reader.gm_sheet import gm_sheet
from support.markup import parse
from support.packs import HEAD


def rows_under(head, pack):
    tables = [node for node in parse(gm_sheet(tables_of(pack)).text).walk() if node.tag == "table"]
    (table,) = [table for table in tables if head in table.children[0].text]
    return [[cell.text.strip() for cell in row.children] for row in table.children[1].children]


@pytest.mark.parametrize("length", [1, 2, 4, 5, 7, 12, 20, 36, 37, 100])
def test_every_throw_has_one_row_and_every_entry_is_as_likely(length):
    guards = [f"Guard {n}" for n in range(length)]
    rows = rows_under("Guards", HEAD | {"guards": guards})
    spans = [(row[0].split("–")[0], row[0].split("–")[-1], row[1]) for row in rows]
    counts = Counter()
    for faces in product("123456", repeat=len(spans[0][0])):
        (entry,) = [entry for first, last, entry in spans if first <= "".join(faces) <= last]
        counts[entry] += 1
    assert counts.pop("Roll again", 0) < counts.total()
    assert list(counts) == guards and len(set(counts.values())) == 1


def test_the_second_location_is_named_by_its_own_throws():
    sheet = gm_sheet(tables_of(HEAD | {"adds": True, "twists": ["It hatches!"]})).text
    assert "On a 16–24, roll the location again" in sheet and "as digits" in sheet
    assert "as digits" not in gm_sheet(tables_of("original")).text
