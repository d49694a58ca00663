from capers.builder.cli import main
from support.packs import HEAD, file_of


def test_a_bad_pack_builds_nothing_and_is_told_its_cause(tmp_path, capsys):
    pack, out = tmp_path / "pack.json", tmp_path / "out"
    assert main(["--pack", str(pack), "--out", str(out)]) == 1
    assert "Could not read" in capsys.readouterr().err
    pack.write_bytes(file_of(HEAD | {"places": ["Hall", ""]}))
    assert main(["--pack", str(pack), "--out", str(out)]) == 1
    assert "Places, entry 2: it is empty" in capsys.readouterr().err
    assert not out.exists()
