import pytest

from capers.builder import BuildError
from capers.builder.cli import main
from capers.builder.content import read_pack_file
from support.packs import HEAD, file_of


def test_a_bad_pack_builds_nothing_and_is_told_its_cause(tmp_path, capsys):
    pack, out = tmp_path / "pack.json", tmp_path / "out"
    assert main(["--pack", str(pack), "--out", str(out)]) == 1
    assert "Could not read" in capsys.readouterr().err
    pack.write_bytes(file_of(HEAD | {"places": ["Hall", ""]}))
    assert main(["--pack", str(pack), "--out", str(out)]) == 1
    assert "Places, entry 2: it is empty" in capsys.readouterr().err
    assert not out.exists()


def test_an_edition_is_told_what_the_page_would_say_of_its_pack(tmp_path, capsys):
    pack = tmp_path / "pack.json"
    pack.write_bytes(
        file_of(HEAD | {"scenes": [{"text": "A fin.", "fits": "SHARKS", "sucess": ""}]})
    )
    assert read_pack_file(pack)["scenes"] == [{"text": "A fin.", "fits": "SHARKS"}]
    said = capsys.readouterr().out
    assert "Scene 1 (“A fin.”) can never be drawn" in said and "Did you mean “success”?" in said


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (file_of(HEAD) + b" " * 2**20, "1 MB"),
        (file_of(HEAD | {"scenes": ["A door."] * 501}), "from 1 to 500"),
        (file_of(HEAD | {"scenes": ["🦙" * 300] * 280}), "300,000 bytes"),
        (file_of(HEAD | {"odds": float("nan")}), "not valid JSON"),
    ],
    ids=range(4),
)
def test_an_edition_has_the_pages_limits(tmp_path, content, cause):
    (tmp_path / "pack.json").write_bytes(content)
    with pytest.raises(BuildError, match=cause):
        read_pack_file(tmp_path / "pack.json")
