"""What MicroPython lacks or gets wrong. In the page, `web` swaps in the browser's versions."""

from __future__ import annotations

import json


class Host:
    def compose(self, text: str) -> str:
        """Unicode form NFC."""
        import unicodedata

        return unicodedata.normalize("NFC", text)

    def fold(self, text: str) -> str:
        """Equal for texts that differ only in case or Unicode form."""
        import unicodedata

        return unicodedata.normalize("NFKC", text).lower().upper().lower()

    def parse_json(self, text: str) -> object:
        """Raises ValueError for bad JSON, and RuntimeError for nesting too deep to parse."""
        return json.loads(text)

    def write_json(self, value: object) -> str:
        """Compact, and with no character escaped that need not be."""
        return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


current = Host()
