"""Everything that there is to translate, in the order that a translator meets it."""

from collections.abc import Iterator
from functools import cache

from capers.builder.files import PACKAGE, PAGE, read
from capers.builder.translation import calls, prose
from capers.builder.translation.entry import Entry

CATALOGUES = ("messages", "passages", "packs", "story")


def _found() -> Iterator[Entry]:
    # Not at the top: these have messages, and `choose_language` imports this module first.
    from capers.builder import routes
    from capers.builder.translation import packs

    for passage in routes.PASSAGES:
        if not passage.live:
            source = read(PACKAGE / "passages" / f"{passage.route}.md")
            yield from prose.in_passage(passage.route, source)
    yield from prose.in_page(read(PAGE / "page.html"))
    for path in sorted(path.relative_to(PACKAGE).as_posix() for path in PACKAGE.rglob("*.py")):
        yield from (entry for _, entry in calls.found_in(path, read(PACKAGE / path)))
    yield from packs.entries()


@cache
def entries() -> list[Entry]:
    """A message that is used in several places comes once for each."""
    return list(_found())
