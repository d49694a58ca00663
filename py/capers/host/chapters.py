"""Our story in the page, where it stays packed until a game needs it.

Chapters whose names begin with the same word, such as "thread_", share a volume. It has two lines
for each: the chapter's name, and its JSON.
"""

from __future__ import annotations

import binascii
import io
import json
from typing import Any

import deflate

from capers.host.bridge import connected

_browser = connected()
_volumes: dict[str, dict[str, str]] = {}
_chapters: dict[str, dict[str, Any]] = {}


def _volume(name: str) -> dict[str, str]:
    if name not in _volumes:
        text = _browser.story_volume(name)
        # The committed page holds it as it is. The others hold gzip in base 64, which a browser
        # could inflate only once the tap was over.
        if text and "\n" not in text:
            text = deflate.DeflateIO(io.BytesIO(binascii.a2b_base64(text))).read().decode()
        lines = iter(text.split("\n"))
        _volumes[name] = dict(zip(lines, lines))
    return _volumes[name]


def chapter(name: str) -> dict[str, Any]:
    """Empty if there is no such chapter."""
    if name not in _chapters:
        _chapters[name] = json.loads(_volume(name.split("_")[0]).pop(name, "{}"))
    return _chapters[name]
