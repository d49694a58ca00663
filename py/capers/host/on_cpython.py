"""The host for the builder, the tests and the benchmark. It is not shipped in the page."""

import csv
import html
import io
import json
import unicodedata
from decimal import Decimal

import regex
from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent


def compose(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def fold(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower().upper().lower()


def unescape(text: str) -> str:
    text = regex.sub(r"&#?\w+;", lambda found: html.unescape(found[0]), text)
    return str(regex.sub("[ﬀ-ﬄ]", lambda found: fold(found[0]), text))


def replace(pattern: str, replacement: str, text: str) -> str:
    return str(regex.sub(pattern, lambda _: replacement, text))


def match(pattern: str, text: str) -> list[str]:
    found = regex.search(pattern, text, regex.IGNORECASE)
    return [found[0], *found.groups("")] if found else []


def rows(text: str, delimiter: str) -> list[list[str]]:
    try:
        return list(csv.reader(io.StringIO(text), delimiter=delimiter, strict=True))
    except csv.Error:
        return [line.split(delimiter) for line in text.split("\n")]


def reads_quotes() -> bool:
    return True


def _refuse(constant: str) -> None:
    raise ValueError(f"{constant} is not JSON to a browser")


def parse_json(text: str) -> object:
    return json.loads(text, parse_constant=_refuse)


def write_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def _locale(code: str) -> Locale:
    return Locale.parse(code, sep="-")


def listed(code: str, items: list[str]) -> str:
    return format_list(items, locale=_locale(code))


def number(code: str, value: int) -> str:
    return format_decimal(value, locale=_locale(code))


def percentage(code: str, tenths: int) -> str:
    return format_percent(Decimal(tenths) / 1000, locale=_locale(code), decimal_quantization=False)
