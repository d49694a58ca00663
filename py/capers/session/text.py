"""Cleaning what people type."""

from __future__ import annotations

from capers.session import host
from capers.session.refusal import Refusal

SPACES = "\t\x0b\x0c\xa0\u2002\u2003\u2007\u2009\u202f\u3000"
BREAKS = "\r\x85\u2028\u2029"
# These shape emoji and Arabic, so they stay; but they are not a name on their own.
JOINERS = "\u200c\u200d\ufe0f"
RIGHT_TO_LEFT = (
    (0x0590, 0x08FF), (0xFB1D, 0xFDFF), (0xFE70, 0xFEFC), (0x10800, 0x10FFF), (0x1E800, 0x1EFFF),
)  # fmt: skip


def _is_control(code: int) -> bool:
    return (
        code < 0x20
        or 0x7F <= code <= 0x9F
        or 0x202A <= code <= 0x202E
        or 0x2066 <= code <= 0x2069
        or 0xD800 <= code <= 0xDFFF
        or code in (0x061C, 0x200B, 0x200E, 0x200F, 0xFEFF)
    )


def clean_lines(text: str) -> str:
    """Drop control and direction characters; keep line breaks."""
    text = text.replace("\r\n", "\n")
    plain = True
    for char in set(text):
        code = ord(char)
        if 0x20 <= code < 0x7F or char == "\n":
            continue
        plain = False
        if char in SPACES:
            text = text.replace(char, " ")
        elif char in BREAKS:
            text = text.replace(char, "\n")
        elif _is_control(code):
            text = text.replace(char, "")
    return text if plain else host.current.compose(text)


def clean(text: str) -> str:
    """One tidy line."""
    line = " ".join([word for word in clean_lines(text).replace("\n", " ").split(" ") if word])
    return line if _visible(line) else ""


def _visible(text: str) -> str:
    for joiner in JOINERS:
        text = text.replace(joiner, "")
    return text.strip()


def likeness(text: str) -> str:
    """Equal for texts that a reader would take for the same word."""
    plain = len(text.encode()) == len(text)
    return text.lower() if plain else host.current.fold(_visible(text))


def within(text: str, limit: int, what: str, field: str = "") -> str:
    if len(text) > limit:
        raise Refusal(f"{what} is too long: the limit is {limit:,} characters.", field)
    return text


def typed(text: str, limit: int, what: str, field: str = "") -> str:
    """One tidy line, or a refusal if it is too long."""
    return within(clean(text), limit, what, field)


def isolated(text: str) -> str:
    """Fence right-to-left text, so that it cannot reorder the sentence that it is put in."""
    if len(text.encode()) != len(text):
        for char in set(text):
            if any(low <= ord(char) <= high for low, high in RIGHT_TO_LEFT):
                return "\u2068" + text + "\u2069"
    return text


def quoted(text: str) -> str:
    return "“" + isolated(text) + "”"
