"""Our three kinds of file, and finding their JSON in whatever an editor or a chat has left."""

from __future__ import annotations

from typing import Any

from capers.host import host
from capers.language import _
from capers.refusal import Refusal

NESTING = 20
MOST_BYTES = 1 << 20
# The slips that people make when they write JSON by hand.
SLIPS = (
    (
        r'[{\[,:]\s*[“”„][^"\n]*[“”]\s*[,:\]}]',
        _("Line {line} has curly quotation marks. Use straight ones."),
    ),
    (r",\s*[\]}]", _("Line {line} has a comma with nothing after it.")),
    (r'["\]}][ \t]*\r?\n\s*["{]', _("Line {line} needs a comma at its end.")),
)


class Newer(Refusal):
    """The file may be sound, but a later release wrote it."""


class Format:
    """The files look alike in a folder, so each can say what it `is_one` of, and where it goes."""

    def __init__(self, name: str, version: int, is_one: str, is_not: str) -> None:
        self.name, self.version, self.is_one, self.is_not = name, version, is_one, is_not

    def version_of(self, data: Any) -> int:
        """Refuses another kind of file, and a newer one. 0 stands for a damaged version."""
        name = data.get("format") if type(data) is dict else None
        if name != self.name:
            others = [other.is_one for other in (SAVE, PACK, HEIST) if other.name == name]
            raise Refusal(others[0] if others else self.is_not)
        version = data.get("version")
        if type(version) is not int:
            return 0
        if version > self.version:
            raise Newer(
                _("It comes from a newer release. Open it with the latest Capybara Capers.")
            )
        return version


SAVE = Format(
    "capybara-capers",
    3,
    _("It is a saved game: import it under Saved Games."),
    _("It is not a Capybara Capers save: it is JSON, but holds no game."),
)
PACK = Format(
    "capybara-capers-pack",
    2,
    _("It is a pack: import it under Packs."),
    _("It is not a pack: its “format” should be “{format}”.", format="capybara-capers-pack"),
)
HEIST = Format(
    "capybara-capers-heist",
    2,
    _("It is a heist: import it under Heist Library."),
    _("It is not a heist from Capybara Capers."),
)


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise Refusal(_("It is larger than the limit of 1 MB."))


def encodings(start: bytes) -> list[str]:
    """The encodings to try, in turn, on a file that starts with these bytes."""
    if start[:2] == b"\xff\xfe" or start[1:2] == b"\0":
        return ["utf-16le"]
    if start[:2] == b"\xfe\xff" or start[:1] == b"\0":
        return ["utf-16be"]
    return ["utf-8", "windows-1252"]


def not_json() -> Refusal:
    return Refusal(_("It is not JSON. Look for a file that ends in .json."))


def unwrapped(text: str) -> str:
    """Without a byte-order mark, a code fence, or the chat round it."""
    # JSON has no line that starts with a backtick, so this never splits the JSON itself.
    blocks = [block for block in ("\n" + text).split("\n```") if '"capybara-capers' in block]
    block = blocks[0] if blocks else text.replace("\ufeff", "")
    opening, closing = block.find("{"), block.rfind("}")
    found = block[opening : closing + 1] if blocks and 0 <= opening < closing else block
    # Chats and mail turn indentation into no-break spaces.
    return found.replace("\xa0", " ")


def _too_deep() -> Refusal:
    return Refusal(_("It is nested more than {limit} levels deep.", limit=NESTING))


def _why_not_json(text: str) -> Refusal:
    if not host.match(r'^\s*\{\s*(?:["“”„]|$)', text[:100]):
        return not_json()
    for pattern, message in SLIPS:
        found = host.match(pattern, text)
        if found:
            return Refusal(message.format(line=text[: text.index(found[0])].count("\n") + 1))
    if text.count("{") > text.count("}") or not text.strip().endswith("}"):
        return Refusal(_("It is cut short: its end is missing."))
    return Refusal(_("It is damaged: part of it is not valid JSON."))


def parse(text: str) -> Any:
    """What our own storage holds, or a refusal that says why it is not JSON."""
    if not text.strip():
        raise Refusal(_("It is empty."))
    try:
        return host.parse_json(text)
    except RuntimeError:
        raise _too_deep()
    except ValueError:
        raise _why_not_json(text.replace("\0", ""))


def parse_import(text: str) -> Any:
    """The same, for a file or a paste."""
    check_size(len(text.encode()))
    data = parse(unwrapped(text))
    level = [data]
    for _depth in range(NESTING + 1):
        nests = [value for value in level if type(value) in (list, dict)]
        if not nests:
            return data
        level = []
        for nest in nests:
            level.extend(nest.values() if type(nest) is dict else nest)
    raise _too_deep()
