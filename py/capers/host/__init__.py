"""What the two interpreters do differently, behind one name: `host`.

MicroPython knows no Unicode and misreads JSON, so in the page the browser does that work.
"""

from __future__ import annotations

import sys
from typing import Protocol


class Host(Protocol):
    def compose(self, text: str) -> str:
        """Unicode form NFC."""

    def fold(self, text: str) -> str:
        """Equal for texts that differ only in case or Unicode form."""

    def unescape(self, text: str) -> str:
        """With plain letters for HTML's "&eacute;", and for a PDF's ligatures."""

    def replace(self, pattern: str, replacement: str, text: str) -> str:
        """Replace every match with plain text. JavaScript and `regex` must read it alike."""

    def match(self, pattern: str, text: str) -> list[str]:
        """The first match in any case, and then its groups; or an empty list."""

    def rows(self, text: str, delimiter: str) -> list[list[str]]:
        """The cells of each line, as in CSV. Quotation marks that do not pair up are text."""

    def reads_quotes(self) -> bool:
        """A page loads its CSV parser when first asked. Until then, `rows` only splits."""

    def parse_json(self, text: str) -> object:
        """Raises ValueError for bad JSON, and RuntimeError for nesting too deep to parse."""

    def write_json(self, value: object) -> str:
        """Compact, and with no character escaped that need not be."""

    # As the language with this code writes them: by Intl in a page, and by Babel elsewhere.
    def listed(self, code: str, items: list[str]) -> str: ...
    def number(self, code: str, value: int) -> str: ...
    def percentage(self, code: str, tenths: int) -> str: ...


def _this_interpreters() -> Host:
    if sys.implementation.name == "micropython":
        from capers.host import in_page

        return in_page
    from capers.host import on_cpython

    return on_cpython


host = _this_interpreters()
