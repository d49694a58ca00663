"""Cleaning what people type, by Unicode's own properties."""

from __future__ import annotations

from capers.host import host
from capers.language import _, number
from capers.refusal import Refusal

LINE_BREAKS = r"\r\n|[\r\x85\p{Zl}\p{Zp}]"
ODD_SPACES = r"[^\P{White_Space}\n]"
CONTROLS = r"(?!\n)[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b\ufeff]"
# Some of these shape emoji and Arabic, so they stay; but they are no name on their own.
IGNORABLE = r"[\p{Default_Ignorable_Code_Point}\p{Cf}]"
# The empty Braille cell and the null notehead: symbols that no property calls blank.
BLANK_SYMBOLS = "[\u2800\U0001d159]"
INK = r"(?!" + IGNORABLE + "|" + BLANK_SYMBOLS + r")[^\p{White_Space}\p{M}]"
# A die face or a range of them, as in "3", "01-20" or "5+".
ROLL = r"\p{Nd}{1,3}(?: ?[-–—] ?\p{Nd}{1,3}|\+)?"
# The two private characters are Word's bullets. A sign before a digit, as in "+1", is no bullet.
MARKER = (
    r"^(?:[-–—+](?![-–—+\d]) ?|[·・>•◦▪‣●○■□➢➤►\uf0b7\uf0a7①-⑳❶-❿⚀-⚅] ?|"
    + r"\d\ufe0f?\u20e3 ?|\*(?: |$))?"
    + r"(?:\[[ x*]?\] ?|[☐☑☒✅✓✔⬜]\ufe0f? ?)?"
    + rf"(?:\(?{ROLL}(?:[.):．]\)?(?!\p{{Nd}})| ?[-–—](?= )) ?|[a-h][.)] )?"
)
QUICKER_IN_THE_BROWSER = 80


def is_plain(text: str) -> bool:
    """Printable ASCII, which is most text, needs no help from the browser."""
    if len(text) > QUICKER_IN_THE_BROWSER:
        return "\0" not in text and not host.replace("[ -~]+", "", text)
    return not text or (min(text) >= " " and max(text) <= "~")


def without_controls(text: str) -> str:
    # NUL would cut the text short on its way to the browser.
    return text if is_plain(text) else host.replace(CONTROLS, "", text.replace("\0", ""))


def clean_lines(text: str) -> str:
    """With plain spaces and line breaks, no control or direction characters, and in form NFC."""
    if is_plain(text.replace("\n", "")):
        return text
    text = host.replace(LINE_BREAKS, "\n", text.replace("\0", ""))
    return host.compose(without_controls(host.replace(ODD_SPACES, " ", text)))


def clean_cells(text: str) -> str:
    """The same, but its tabs stay."""
    text = text.replace("\0", "")
    if not host.match(f"(?![ \\t\\n])(?:{ODD_SPACES}|{CONTROLS})", text):
        return host.compose(text)
    text = host.replace(r"(?!\t)" + ODD_SPACES, " ", host.replace(LINE_BREAKS, "\n", text))
    return host.compose(host.replace(r"(?!\t)" + CONTROLS, "", text))


def _single_spaced(text: str) -> str:
    return " ".join([word for word in text.replace("\n", " ").split(" ") if word])


def clean(text: str) -> str:
    """One tidy line, or "" if nothing in it can be seen."""
    line = _single_spaced(clean_lines(text))
    return line if is_plain(line) or host.match(INK, line) else ""


def are_clean(texts: list[str]) -> bool:
    """Whether `clean` would change none of them. For thousands, this is far quicker to ask."""
    lines = [text for text in texts if text]
    block = "\n".join(lines)
    if block.count("\n") != len(lines) - 1 or clean_lines(block) != block:
        return not lines
    return not host.match(rf"(?:^|\n) | (?:[ \n]|$)|(?:^|\n)(?:(?!{INK})[^\n])+(?:\n|$)", block)


def likeness(text: str) -> str:
    """Equal for texts that a reader would take for the same word."""
    if is_plain(text):
        return text.lower()
    seen = host.replace(BLANK_SYMBOLS, " ", host.replace(IGNORABLE, "", host.fold(text)))
    return _single_spaced(host.fold(seen))


def within(text: str, limit: int, field: str = "") -> str:
    if len(text) > limit:
        message = _("That is too long: the limit is {limit} characters.", limit=number(limit))
        raise Refusal(message, field)
    return text


def typed(text: str, limit: int, field: str = "") -> str:
    """One tidy line, or a refusal if it is too long."""
    return within(clean(text), limit, field)


def any_of(english: str, ours: str) -> str:
    """A pattern for any of the words in two lists with commas: English, and this edition's own."""
    words = [word.strip() for word in (english + "," + ours.replace("、", ",")).split(",")]
    return "(?:" + "|".join([word for word in words if word]) + ")"


def without_marker(entry: str) -> str:
    """An item of a list, without its bullet, tick box, number or quotation marks."""
    marker = "".join(host.match(MARKER, entry)[:1])
    is_initial = marker[:1].isupper() and marker[1:2] == "."
    rest = clean(entry if is_initial else entry[len(marker) :])
    quoted = (
        len(rest) > 2 and rest[0] == rest[-1] == '"' and '"' not in rest[1:-1].replace('""', "")
    )
    return clean(rest[1:-1].replace('""', '"')) if quoted else rest


def filled(cells: list[str]) -> list[str]:
    return [cell for cell in cells if cell]
