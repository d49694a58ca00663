"""Messages: whole sentences with named places, such as `_("{name} rolls.", name=name)`."""

from __future__ import annotations

from capers.host import host

# Unicode's isolates mark where someone's own words sit inside one of our sentences.
OPEN, CLOSE = "\u2068", "\u2069"
RIGHT_TO_LEFT = (
    "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
# The language's code, and the number of its plural form for each count below 200. The build
# rewrites this line in a translated page.
CODE, PLURALS = "en", ""
MOST_REMEMBERED = 200

# Each message's translation, or its plural forms, by its English. Always empty in a page, where
# the build has already replaced each call of `_` by its text.
_catalogue: dict[str, tuple[str, ...]] = {}
_lists: dict[tuple[str, ...], str] = {}


def install(code: str, plurals: str, catalogue: dict[str, tuple[str, ...]]) -> None:
    """For CPython. Tools call `choose_language` in capers.builder.translation.choosing instead."""
    global CODE, PLURALS, _catalogue
    CODE, PLURALS, _catalogue = code, plurals, catalogue


def _(message: str, **places: object) -> str:
    """The message in the current language, with its places filled."""
    text = _catalogue[message][0] if message in _catalogue else message
    return text.format(**places) if places else text


def ngettext(one: str, many: str, n: int, **places: object) -> str:
    """The message for this count, which fills the place {n}."""
    if one in _catalogue:
        return plural(_catalogue[one], n, **places)
    return (one if n == 1 else many).format(n=n, **places)


def plural(forms: tuple[str, ...], n: int, **places: object) -> str:
    """Picks among a translation's plural forms. From 100 up, only the last two digits matter."""
    return forms[int(PLURALS[n if 0 <= n < 100 else 100 + n % 100])].format(n=n, **places)


def listed(items: list[str]) -> str:
    """As "Ana", "Ana and Bo", or "Ana, Bo and Cy"."""
    if len(items) < 2:
        return "".join(items)
    if CODE == "en":
        return ", ".join(items[:-1]) + " and " + items[-1]
    key = tuple(items)
    if key not in _lists:
        if len(_lists) >= MOST_REMEMBERED:
            _lists.clear()
        _lists[key] = host.listed(CODE, items)
    return _lists[key]


def sentences(lines: list[str]) -> str:
    """One paragraph. A full-width stop has its own space, and empty lines are left out."""
    text = ""
    for line in lines:
        if line:
            text += line if text[-1:] in "。！？」" else " " + line
    return text


def number(value: int) -> str:
    return f"{value:,}" if CODE == "en" else host.number(CODE, value)


def percentage(tenths: int) -> str:
    """From tenths of one per cent: 875 is "87.5%"."""
    if CODE != "en":
        return host.percentage(CODE, tenths)
    return f"{tenths // 10}.{tenths % 10}%" if tenths % 10 else f"{tenths // 10}%"


def isolated(text: str) -> str:
    """Wrap what a user typed in Unicode isolates (OPEN and CLOSE).

    They keep a browser from translating it, and right-to-left text from reordering the sentence.
    """
    return OPEN + text + CLOSE if text else ""


def without_isolates(text: str) -> str:
    """Remove those marks for plain text, unless it runs right to left and so still needs them."""
    bare = text.replace(OPEN, "").replace(CLOSE, "")
    is_ascii = len(bare.encode()) == len(bare)
    return bare if is_ascii or not host.match(RIGHT_TO_LEFT, bare) else text
