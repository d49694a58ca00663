"""The passages and the menu, in any language.

A process has only one language (see translation/choosing.py), so `texts_in` runs this module as a
program. It reads a pickled `Language`, and writes pickled `Texts`.
"""

from __future__ import annotations

import pickle
import subprocess
import sys
from functools import cache
from typing import TYPE_CHECKING, TypedDict

from capers.builder.files import PACKAGE
from capers.builder.translation.choosing import choose_language

if TYPE_CHECKING:
    from markupsafe import Markup

    from capers.builder.routes import Group, Passage
    from capers.builder.translation.language import Language


class Texts(TypedDict):
    passages: tuple[Passage, ...]
    menu: tuple[Group, ...]
    # The HTML of each passage that is not live, by route.
    bodies: dict[str, Markup]
    # The HTML of the one page that has all the rules.
    chapters: Markup


@cache
def texts_in(language: Language) -> Texts:
    child = subprocess.run(
        [sys.executable, "-m", __name__],
        # Where "-m" looks first, so that it finds this very copy of the package.
        cwd=PACKAGE.parent,
        input=pickle.dumps(language),
        stdout=subprocess.PIPE,
        check=True,
    )
    texts: Texts = pickle.loads(child.stdout)
    return texts


def _render(language: Language) -> Texts:
    choose_language(language)
    from capers.builder import passages, routes

    return {
        "passages": routes.PASSAGES,
        "menu": routes.MENU,
        "bodies": passages.render_passages(language),
        "chapters": passages.render_chapters(language),
    }


if __name__ == "__main__":
    pickle.dump(_render(pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
