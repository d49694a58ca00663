"""Running our Python on CPython in another language.

Many modules translate their messages as they are imported, so a process has one language, chosen
before anything else:

    from capers.builder.translation.choosing import choose_language

    choose_language("de")
    from capers.ui import words  # in German, as are the built-in packs
"""

import sys
from collections.abc import Callable

from capers.builder.translation.entry import Entry
from capers.builder.translation.language import ENGLISH, Language, unchecked

_chosen = ENGLISH


def choose_language(language: str | Language) -> None:
    """Takes a code such as "pt-BR". Raises BuildError if there is no such language."""
    global _chosen
    if "capers.language" in sys.modules:
        raise RuntimeError("Choose the language once, before importing anything that has messages.")
    _chosen = unchecked(language) if isinstance(language, str) else language
    messages = {
        key[2]: forms for key, forms in _chosen.translations.items() if key[0] == "messages"
    }

    # Only now, as importing the packs already translates some messages.
    from capers.language import install

    install(_chosen.code, _chosen.plurals, messages)

    from capers.builder.translation import packs
    from capers.content import built_in

    built_in.translated.update(packs.content(_chosen.say))


def translator(module: str) -> Callable[..., str]:
    """The `_` for a module of the builder. Its messages are in passages.po, under its name."""

    def translate(english: str, **places: object) -> str:
        return _chosen.say(Entry("passages", module, english)).format(**places)

    return translate
