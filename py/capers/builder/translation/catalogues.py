"""Reading a language's .po files, and bringing them up to date with the English."""

import difflib
import io
import re
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import PoFileError, denormalize, read_po, write_po

from capers.builder import BuildError
from capers.builder.files import PACKAGE, read
from capers.builder.translation.entry import Entry
from capers.builder.translation.extraction import entries

LOCALES = PACKAGE / "locales"
# How alike an old English text and a new one must be for the old translation to be offered.
ALIKE = 0.7


def locale_of(code: str) -> Locale:
    try:
        return Locale.parse(code, sep="-")
    except (UnknownLocaleError, ValueError) as error:
        raise BuildError(f"“{code}” is not a language code, such as fr or pt-BR.") from error


def load(path: Path) -> Catalog:
    """Empty if there is no such file. The folder's name is the language."""
    locale = locale_of(path.parent.name)
    if not path.is_file():
        header = f"# Capybara Capers in {locale.english_name}. See docs/translating.md."
        return Catalog(locale, header_comment=header, project="Capybara Capers", fuzzy=False)
    try:
        text = read(path).removeprefix("\ufeff")
        return read_po(io.StringIO(text), locale, abort_invalid=True)
    except UnicodeDecodeError as error:
        raise BuildError(f"{path} must be saved as UTF-8.") from error
    except (PoFileError, ValueError) as error:
        raise BuildError(f"{path} cannot be read: {error}.") from error


def forms_of(message: Message) -> tuple[str, ...]:
    return (
        tuple(message.string)
        if isinstance(message.string, list | tuple)
        else (message.string or "",)
    )


def english_of(message: Message) -> str:
    return message.id if isinstance(message.id, str) else message.id[0]


def _predecessors(new: list[Entry], gone: list[Message]) -> dict[Entry, Message]:
    """Pair each translation whose English has gone with the most similar new entry, if any."""
    found: dict[Entry, Message] = {}
    for old in gone:
        alike = [e for e in reversed(new) if e not in found and bool(e.plural) == old.pluralizable]
        free = {entry.english: entry for entry in alike}
        for best in difflib.get_close_matches(english_of(old), free, 1, ALIKE):
            found[free[best]] = old
    return found


def _first_translated_from(message: Message) -> str:
    """The English that a translation was made from, which a fuzzy one keeps in a "#| msgid" line.

    Babel writes those lines, but reads them back as plain comments.
    """
    lines = [line[1:].strip() for line in message.user_comments if line.startswith("|")]
    earlier = re.search(r'^msgid ((?:".*"\n)+)', "\n".join(lines) + "\n", re.MULTILINE)
    return denormalize(earlier[1].strip()) if earlier and message.fuzzy else english_of(message)


def updated(path: Path) -> bytes:
    """The file with today's entries. One whose English has changed is kept, and marked fuzzy."""
    catalogue = load(path)
    old = {(message.context, english_of(message)): message for message in catalogue if message.id}
    for message in old.values():
        catalogue.delete(message.id, message.context)
    wanted = [entry for entry in entries() if entry.catalogue == path.stem]
    keys = {entry.key[1:] for entry in wanted}
    gone = [message for key, message in old.items() if key not in keys and any(forms_of(message))]
    predecessors = _predecessors([entry for entry in wanted if entry.key[1:] not in old], gone)
    for entry in wanted:
        id_ = (entry.english, entry.plural) if entry.plural else entry.english
        message = Message(id_, context=entry.context, auto_comments=entry.notes)
        message.locations = [(entry.source, 0)] if entry.source else []
        if was := old.get(entry.key[1:]) or predecessors.get(entry):
            message.user_comments = [line for line in was.user_comments if line[:1] != "|"]
            if was.pluralizable == message.pluralizable:
                message.string = was.string
            if any(forms_of(message)) and (was.fuzzy or was.id != id_):
                message.flags.add("fuzzy")
                message.previous_id = [_first_translated_from(was)]
        # Babel takes "99.9% (" for a format.
        message.flags.discard("python-format")
        catalogue[id_] = message
    file = io.BytesIO()
    write_po(file, catalogue, width=0, include_previous=True, include_lineno=False)
    return file.getvalue().rstrip() + b"\n"
