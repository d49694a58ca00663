"""A language: its checked translations, with English wherever it has none."""

from dataclasses import dataclass, field
from functools import cache
from gettext import c2py
from pathlib import Path

from babel.messages.catalog import Catalog

from capers.builder import BuildError
from capers.builder.translation.catalogues import LOCALES, english_of, forms_of, load, locale_of
from capers.builder.translation.entry import Entry
from capers.builder.translation.extraction import CATALOGUES, entries

MOST_FAULTS_SHOWN = 20


@dataclass(eq=False)
class Language:
    """`plurals` has a digit for each count below 200: which plural form that count takes.

    `translations` goes by `Entry.key`, and holds one text, or one for each plural form.
    """

    code: str
    plurals: str = ""
    translations: dict[tuple[str, str | None, str], tuple[str, ...]] = field(default_factory=dict)
    missing: list[Entry] = field(default_factory=list)
    out_of_date: list[Entry] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    def wording(self, entry: Entry) -> tuple[str, ...] | None:
        return self.translations.get(entry.key)

    def say(self, entry: Entry) -> str:
        """The translation, or the English if there is none."""
        return (self.wording(entry) or (entry.english,))[0]


ENGLISH = Language("en")


def codes() -> list[str]:
    """English, and every language that has a folder."""
    return [ENGLISH.code, *sorted({path.parent.name for path in LOCALES.glob("*/*.po")})]


def name_of(code: str) -> str:
    """What its own speakers call it."""
    name = locale_of(code).display_name or code
    return name[0].upper() + name[1:]


def described(entry: Entry) -> str:
    return f"“{entry.english}”" + (f" ({entry.context})" if entry.context else "")


def _plural_forms(folder: Path, rules: Catalog) -> str:
    try:
        plurals = [c2py(rules.plural_expr)(count) for count in range(200)]
        if not set(plurals) <= set(range(rules.num_plurals)):
            raise ValueError("it picks a form beyond nplurals")
    except (ValueError, ZeroDivisionError) as error:
        raise BuildError(f"{folder / 'messages.po'} has a bad Plural-Forms: {error}.") from error
    return "".join(map(str, plurals))


def _faults(entry: Entry, forms: tuple[str, ...], plurals: str) -> list[str]:
    found = [
        fault
        for index, form in enumerate(forms)
        for fault in entry.faults(form, for_one_number=plurals.count(str(index)) == 1)
    ]
    return list(dict.fromkeys(found))


def surveyed(folder: Path) -> Language:
    """Compared with today's English. Its faults are listed, rather than raised."""
    catalogues = {name: load(folder / f"{name}.po") for name in CATALOGUES}
    language = Language(folder.name, _plural_forms(folder, catalogues["messages"]))
    for entry in {entry.key: entry for entry in entries()}.values():
        message = catalogues[entry.catalogue].get(entry.english, entry.context)
        forms = forms_of(message) if message else ()
        if not message or not all(forms):
            language.missing.append(entry)
        elif (
            message.fuzzy
            or "".join(message.id[1:2] if message.pluralizable else "") != entry.plural
        ):
            language.out_of_date.append(entry)
        elif faults := _faults(entry, forms, language.plurals):
            place = f"{folder / entry.catalogue}.po, line {message.lineno}"
            language.faults.append(f"{place}, {described(entry)}: {'; '.join(faults)}.")
        else:
            language.translations[entry.key] = forms
    return language


def checked(folder: Path) -> Language:
    """The same, but a fault stops the build."""
    language = surveyed(folder)
    if language.faults:
        raise BuildError("\n".join(language.faults[:MOST_FAULTS_SHOWN]))
    return language


def _known_code(asked: str) -> str:
    known = {code.lower(): code for code in codes()}
    found = known.get(asked.lower().replace("_", "-"))
    if not found:
        raise BuildError(f"There is no “{asked}” edition. Choose from {', '.join(codes())}.")
    return found


@cache
def language_for(code: str) -> Language:
    """Checked, and so fit to go in a page."""
    code = _known_code(code)
    return ENGLISH if code == ENGLISH.code else checked(LOCALES / code)


def unchecked(code: str) -> Language:
    """Every finished translation in its files. Checking them would import our modules."""
    folder = LOCALES / _known_code(code)
    catalogues = {name: load(folder / f"{name}.po") for name in CATALOGUES}
    translations = {
        (name, message.context, english_of(message)): forms_of(message)
        for name, catalogue in catalogues.items()
        for message in catalogue
        if message.id and all(forms_of(message)) and not message.fuzzy
    }
    return Language(folder.name, _plural_forms(folder, catalogues["messages"]), translations)
