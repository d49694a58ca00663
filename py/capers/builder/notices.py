"""Third-party notices, from the lock: each distinct licence text once, below all that it covers.

An entry with a "licence" pins its licence file under a name that ends in "-licence". What has no
such file is listed in an entry's "notices". That takes its text from licences/, or else from a
pinned package with the same licence.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from capers.builder import BuildError
from capers.builder.files import read
from capers.builder.runtime import LOCK, pinned_files

TEXTS = Path(__file__).with_name("licences")
# These licences ask for their text only in copies of the source code.
NEEDS_NO_TEXT = ("Zlib",)
# Paragraphs of a licence file. Whatever matches neither is kept as part of its terms.
HOLDER = re.compile(r"Copyright (\(c\)|©|\d)|Originated at ", re.IGNORECASE)
TITLE = re.compile(r"(The )?(MIT|ISC) Licen[cs]e( \(MIT\))?$")
# What follows this in Apache's text is advice to authors.
APPENDIX = " APPENDIX: How to apply"


@dataclass(frozen=True)
class Notice:
    name: str
    licence: str
    copyright: str
    terms: str


def licences(runtime: dict[str, bytes], lock: Path = LOCK) -> list[tuple[str, str]]:
    """Each licence's name and text. The text has a line for each holder, and one for the terms."""
    groups: dict[tuple[str, ...], list[Notice]] = {}
    for notice in notices(runtime, lock):
        # Copies of one licence differ in their quotation marks.
        words = re.findall(r"\w+", notice.terms)
        groups.setdefault((notice.licence, *words), []).append(notice)
    return [(group[0].licence, "\n".join(_lines(group))) for group in groups.values()]


def notices(runtime: dict[str, bytes], lock: Path = LOCK) -> list[Notice]:
    entries = json.loads(read(lock))
    files = {pin.package: runtime[pin.name] for pin in pinned_files(lock) if pin.is_licence}
    pinned = []
    for entry in entries:
        file = files.get(f"{entry['package']}@{entry['version']}")
        if file and "licence" in entry:
            pinned.append(_from_file(entry["package"], entry["licence"], file))
        elif file or "licence" in entry or not entry.get("notices"):
            raise BuildError(
                f'{entry["package"]} has no notice. In {lock.name}, give it both a "licence" and '
                'a file whose name ends in "-licence", or else "notices".'
            )
    listed = [facts for entry in entries for facts in entry.get("notices", [])]
    return pinned + [Notice(**facts, terms=_terms(facts["licence"], pinned)) for facts in listed]


def _from_file(name: str, licence: str, file: bytes) -> Notice:
    paragraphs = [" ".join(part.split()) for part in re.split(r"\n\s*\n", file.decode("utf-8-sig"))]
    holders = [part for part in paragraphs if HOLDER.match(part)]
    terms = " ".join(part for part in paragraphs if part not in holders and not TITLE.match(part))
    # Rules drawn under headings mean nothing once the lines are joined.
    terms = re.sub(r"[-=]{4,} ?", "", terms.partition(APPENDIX)[0])
    return Notice(name, licence, ". ".join(holders), terms.strip())


def _terms(licence: str, pinned: list[Notice]) -> str:
    if (path := TEXTS / f"{licence}.txt").is_file():
        return " ".join(read(path).split())
    for notice in pinned:
        if notice.licence == licence:
            return notice.terms
    if licence in NEEDS_NO_TEXT:
        return ""
    raise BuildError(f"No pinned package has the text of {licence}. Put it in {path}.")


def _lines(group: list[Notice]) -> Iterator[str]:
    for holder in dict.fromkeys(notice.copyright for notice in group):
        names = ", ".join(notice.name for notice in group if notice.copyright == holder)
        yield f"{names}: {holder}" if holder else names
    if group[0].terms:
        yield group[0].terms
