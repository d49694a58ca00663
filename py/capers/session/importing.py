"""Finding a save in a file or a paste, as editors and chats leave them."""

from __future__ import annotations

from typing import Any

from capers.session import limits, save
from capers.session.refusal import Refusal

NOT_TEXT = (
    (b"\x89PNG", "a PNG picture"),
    (b"\xff\xd8\xff", "a JPEG picture"),
    (b"GIF8", "a GIF picture"),
    (b"%PDF", "a PDF"),
    (b"PK\x03\x04", "a zip file or an office document"),
    (b"\x1f\x8b", "a compressed file"),
    (b"{\\rtf", "a rich-text document"),
)


def check_size(size: int) -> None:
    if size > limits.IMPORT_BYTES:
        raise Refusal("It is larger than the limit of 1 MB, which no save is.")


def encodings(start: bytes) -> list[str]:
    """The encodings to try, in turn, on a file that starts with these bytes."""
    for magic, kind in NOT_TEXT:
        if start.startswith(magic):
            raise Refusal(f"It is {kind}, not a save. Look for a file that ends in .json.")
    if start[:2] == b"\xff\xfe" or start[1:2] == b"\0":
        return ["utf-16le"]
    if start[:2] == b"\xfe\xff" or start[:1] == b"\0":
        return ["utf-16be"]
    return ["utf-8", "windows-1252"]


def _unwrapped(text: str) -> str:
    """Without a byte-order mark, a code fence, or the chat round it."""
    marker = '"' + save.FORMAT + '"'
    # JSON has no line that starts with a backtick, so this never splits the save itself.
    blocks = [block for block in ("\n" + text).split("\n```") if marker in block]
    block = blocks[0] if blocks else text.replace("\ufeff", "")
    opening, closing = block.find("{"), block.rfind("}")
    return block[opening : closing + 1] if blocks and 0 <= opening < closing else block


def _check_nesting(data: Any) -> None:
    level = [data]
    for _ in range(limits.NESTING + 1):
        nests = [value for value in level if type(value) in (list, dict)]
        if not nests:
            return
        level = []
        for nest in nests:
            level.extend(nest.values() if type(nest) is dict else nest)
    raise save.too_deep()


def read_import(text: str) -> save.Game:
    check_size(len(text.encode()))
    # Chats and mail turn indentation into no-break spaces.
    data = save.parse(_unwrapped(text).replace("\xa0", " "))
    _check_nesting(data)
    return save.from_data(data)
