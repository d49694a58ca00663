import ast
import json
import random
import re
import zipfile

from capers.builder.payload import packed, unpacked
from capers.builder.sources import python_sources, slimmed
from support.markup import without_scripts
from tools.preparing import ROOT


def test_the_committed_page_is_not_stale(built):
    fresh = (built / "index.html").read_bytes() == (ROOT / "index.html").read_bytes()
    assert fresh, "Run `python build.py`, and commit index.html."


def test_the_committed_page_holds_no_third_party_code(built):
    page = (built / "index.html").read_text(encoding="utf-8")
    assert 'id="packed-' not in page
    assert not re.search(r"[A-Za-z0-9+/]{200}", page)


def test_the_offline_edition_is_within_its_budget(built):
    assert (built / "dist/index.html").stat().st_size <= 1_250_000


def test_a_page_in_latin_letters_is_all_ascii_and_japanese_is_not_spelt_out(built_in_all):
    for folder, word in (("", "’"), ("de/", "ü"), ("es/", "ñ"), ("pt-BR/", "ç")):
        page = (built_in_all / f"dist/{folder}index.html").read_text(encoding="utf-8")
        assert page.isascii() and f"&#{ord(word)};" in page
    assert "カピバラ" in (built_in_all / "dist/ja/index.html").read_text(encoding="utf-8")


def test_the_zip_holds_just_the_offline_edition(built):
    with zipfile.ZipFile(built / "dist/capybara-capers-itch.zip") as archive:
        assert archive.namelist() == ["index.html"]
        assert archive.read("index.html") == (built / "dist/index.html").read_bytes()


def test_ids_are_unique_and_every_link_and_picture_has_its_target(built):
    whole = (built / "dist/index.html").read_text(encoding="utf-8")
    later = json.loads(unpacked(whole, "deferred"))
    page = "".join([without_scripts(whole), *later["art"].values(), *later["texts"].values()])
    ids = re.findall(r' id="([^"]+)"', page)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'href="#([^"/]+)', page)) <= set(ids)


def test_only_the_passages_art_is_parsed_before_the_first_paint(built):
    page = without_scripts((built / "dist/index.html").read_text(encoding="utf-8"))
    assert 'id="art-cover"' in page and 'id="sky-creepy"' not in page
    used = set(re.findall(r'(?:<use href="|url\()#([\w-]+)', page))
    assert used <= set(re.findall(r' id="([^"]+)"', page))


def test_packing_loses_nothing_and_cannot_end_its_element():
    for size in range(30):
        content = random.Random(size).randbytes(size * 7)
        text = packed(content)
        assert re.fullmatch(r"[A-Za-z0-9+/]+=*", text)
        assert unpacked(f'<script id="packed-it">{text}</script>', "it") == content


def test_slimming_keeps_code_and_line_numbers():
    source = '''"""Doc."""
if TYPE_CHECKING:
    import x  # why


class A:
    """Doc."""

    b: int


def f(
    é: dict[str, int] = "# kept",  # why
) -> tuple[
    int,  # why
]:
    y: int = 1
    return y
'''
    slim = slimmed(source)
    expected = 'class A:\n pass\ndef f(é="# kept"):\n y = 1\n return y'
    assert ast.dump(ast.parse(slim)) == ast.dump(ast.parse(expected))
    assert slim.splitlines().index(" return y") == source.splitlines().index("    return y")


def test_no_shipped_string_spans_lines_where_slimming_would_change_it():
    for name, source in python_sources().items():
        assert '"""' not in source, name
