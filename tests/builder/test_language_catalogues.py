"""The translator's round: update the files, translate, and be told what is wrong."""

import ast
import html

import pytest
from babel.messages.pofile import write_po

from capers.builder import BuildError, cli
from capers.builder.page import render_page
from capers.builder.translation import calls, catalogues, prose
from capers.builder.translation import language as languages
from capers.builder.translation.entry import Entry
from capers.builder.translation.extraction import entries
from capers.builder.translation.language import Language, checked, surveyed
from support.languages import run_in
from tools import languages as command
from tools.preparing import CACHE

OWNER = "The Lemon’s owner is {it}."
DICE = ("{n} die", "{n} dice")
GENERATE = "No dice to hand? [Generate a heist](#heistgenerator)."


@pytest.fixture
def french(tmp_path, monkeypatch):
    """The folder of a language that is yet to be added."""
    for module in (command, languages):
        monkeypatch.setattr(module, "LOCALES", tmp_path / "locales")
    yield tmp_path / "locales/fr"
    languages.language_for.cache_clear()


def translate(folder, name, english, text, context=None, **more):
    path = folder / f"{name}.po"
    catalogue = catalogues.load(path)
    catalogue.delete(english, context)
    catalogue.add(english, text, context=context, **more)
    folder.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=0)


def test_a_language_is_added_with_text_files_alone(french, runtime, tmp_path, capsys):
    assert command.main(["FR"]) == 0
    assert "fr, Français: 0 translated" in capsys.readouterr().out
    translate(
        french, "passages", GENERATE, "1. **« Dés ? »**ici [Générer](#heistgenerator)", "heist"
    )
    assert cli.main(["--out", str(tmp_path), "--cache", str(CACHE), "--language", "fr"]) == 0
    page = html.unescape((tmp_path / "index.html").read_text(encoding="utf-8"))
    assert '<html lang="fr">' in page
    assert '1. <strong>« Dés ? »</strong>ici <a href="#heistgenerator">' in page
    # Whatever is missing stays English.
    assert "Roll twice to see what stands" in page


def test_an_unknown_language_is_refused_with_those_that_there_are(tmp_path, capsys):
    assert cli.main(["--out", str(tmp_path), "--language", "xx"]) == 1
    assert "no “xx” edition. Choose from en, de," in capsys.readouterr().err
    assert command.main(["klingon!"]) == 1
    assert "not a language code" in capsys.readouterr().err


def test_when_the_english_changes_the_translation_is_kept_but_not_used(french, capsys):
    translate(french, "messages", "The Lemon’s owner was {it}.", "Son maître est {it}.")
    translate(french, "messages", "Undo", "Annuler", user_comments=["As in the menus."])
    command.main(["fr"])
    assert f"Out of date in messages.po: “{OWNER}”" in capsys.readouterr().out
    text = (french / "messages.po").read_text(encoding="utf-8")
    assert "Son maître est {it}." in text and "# As in the menus." in text
    assert list(checked(french).translations.values()) == [("Annuler",)]
    assert text.count('#| msgid "The Lemon’s owner was {it}."') == 1
    unchanged = catalogues.updated(french / "messages.po").decode() == text
    assert unchanged


@pytest.mark.parametrize(
    ("name", "context", "english", "text", "fault"),
    [
        ("messages", None, OWNER, "C’est {il}.", "it lacks {it}; the English has no {il}"),
        ("messages", None, OWNER, "{it} {it.__class__}", "a { or } that is not part of a place"),
        ("messages", None, OWNER, "<b>{it}</b>", "it has the HTML <b>"),
        ("messages", None, "and", "et, (puis", "it may hold only words"),
        ("passages", "heist", GENERATE, "[Générer](#casse)", "should be […](#heistgenerator)"),
        ("passages", "heist", GENERATE, "**Dés [là](#heistgenerator)", "a * without its partner"),
        ("packs", "adjective", "Cute", "M" * 41, "longer than 40 characters"),
    ],
)
def test_a_wrong_translation_stops_the_build_and_is_named(
    french, name, context, english, text, fault
):
    translate(french, name, english, text, context)
    with pytest.raises(BuildError) as stopped:
        checked(french)
    assert all(part in str(stopped.value) for part in (f"{name}.po, line ", english, fault))
    assert command.main(["fr", "--check"]) == 1


def test_a_broken_file_is_named(french):
    french.mkdir(parents=True)
    (french / "packs.po").write_bytes('msgid "Cute"\nmsgstr "Câlin"'.encode("cp1252"))
    with pytest.raises(BuildError, match=r"packs\.po must be saved as UTF-8"):
        surveyed(french)
    (french / "packs.po").write_text('msgid "Cute"\nChou\n')
    with pytest.raises(BuildError, match=r"packs\.po cannot be read"):
        surveyed(french)


def test_plurals_follow_the_catalogues_rule_and_missing_ones_the_english(tmp_path):
    translate(tmp_path / "pl", "messages", DICE, ("kość", "{n} kości", "{n} k."))
    code = """from capers.ui.words import dice_count, successes
result = [dice_count(n) for n in (1, 2, 5, 12, 22, 1001, 1002)], [successes(1), successes(2)]"""
    counts, untranslated = run_in(checked(tmp_path / "pl"), code)
    assert counts == ["kość", "2 kości", "5 k.", "12 k.", "22 kości", "1001 k.", "1002 kości"]
    assert untranslated == ["1 success", "2 successes"]


@pytest.mark.parametrize(
    ("code", "forms", "is_sound"),
    [
        ("de", ("ein Würfel", "{n} Würfel"), True),
        ("de", ("{n} Würfel", "Würfel"), False),
        ("ru", ("один кубик", "{n} кубика", "{n} кубиков"), False),
        ("ru", ("{n} кубик", "{n} кубика", "{n} кубиков"), True),
        ("fr", ("un dé", "{n} de dés", "{n} dés"), False),
        ("ja", ("ダイス",), False),
    ],
)
def test_a_plural_form_for_several_numbers_must_keep_the_number(tmp_path, code, forms, is_sound):
    translate(tmp_path / code, "messages", DICE, forms)
    faults = [fault.rpartition(": ")[2] for fault in surveyed(tmp_path / code).faults]
    assert faults == ([] if is_sound else ["it lacks {n}."])


def test_inlining_leaves_no_look_up_and_keeps_line_numbers():
    source = """from capers.language import _
def say(name):
    return [_(
        "Hi, "
        "{name}", name=name,
    ), f"{{{name!r:>6}}} {_('Yes')}", _("é").upper()]
end = 1
"""
    wording = {"Hi, {name}": ("{name}, 'salut'",), "Yes": ('"Oui"\\',)}
    code = calls.inlined("ui/new.py", source, lambda entry: wording.get(entry.english))
    scope = {}
    exec(code, scope)
    assert scope["say"]("Bo") == ["Bo, 'salut'", "{  'Bo'} \"Oui\"\\", "É"]
    assert "_(" not in code and ast.parse(code).body[-1].lineno == 7
    with pytest.raises(BuildError, match="line 1: a message must be a literal"):
        calls.found_in("ui/new.py", "_(name)")


def test_a_passage_goes_by_paragraph_and_shows_no_template():
    source = '## Aid\n\nGive {{ figures.picture("trust") }} one,\nor two.\n\n- {{ x }} So.\n- No.\n'
    found = [entry.english for entry in prose.in_passage("new", source)]
    assert found == ["Aid", "Give {trust} one, or two.", "So.", "No."]
    for entry in entries():
        assert list(entry.faults(entry.plural or entry.english)) == [], entry


def test_a_translation_stays_text_in_the_page():
    entry = Entry("passages", "page", "Find a rule")
    page = render_page("cdn", language=Language("fr", "0" * 200, {entry.key: ('"R&D" 1 < 2',)}))
    assert 'placeholder="&quot;R&amp;D&quot; 1 &lt; 2"' in page
