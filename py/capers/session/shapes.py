"""Checking outside data against a shape, and returning a clean copy of it.

A shape is a dict (these fields), a one-item list (a list of that), a tuple (one of these
strings), a range (an integer in it) or a function. Faults are raised as Refusal.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from capers.rules.characters import TROPE_IDS
from capers.rules.heist import LINE_TABLES, needs_true_location
from capers.session import limits
from capers.session.heists import is_line
from capers.session.refusal import Refusal
from capers.session.text import clean

if TYPE_CHECKING:
    from capers.rules.heist import Heist, Line

# No list in an action is longer than the largest dice pool.
LONGEST_LIST = 32


def fault(field: str, problem: str) -> Refusal:
    return Refusal(f"“{field}” {problem}")


def conform(value: Any, shape: Any, field: str) -> Any:
    kind = type(shape)
    if kind is dict:
        if type(value) is not dict:
            raise fault(field, "should be an object")
        fields = {}
        for key in shape:
            if key not in value:
                raise fault(key, "is missing")
            inner = shape[key]
            if callable(inner):
                fields[key] = inner(value[key], key)
            else:
                fields[key] = conform(value[key], inner, key)
        return fields
    if kind is list:
        if type(value) is not list or len(value) > LONGEST_LIST:
            raise fault(field, "should be a short list")
        inner = shape[0]
        if type(inner) is not range:
            return [conform(item, inner, field) for item in value] if value else value
        # Calls are dear in MicroPython, and lists of numbers are most of a save.
        for item in value:
            if type(item) is not int or not inner.start <= item < inner.stop:
                conform(item, inner, field)
        return value
    if kind is range:
        if type(value) is not int:
            raise fault(field, "should be a whole number")
        if not shape.start <= value < shape.stop:
            raise fault(field, f"should be from {shape.start} to {shape.stop - 1}")
        return value
    if kind is tuple:
        if value not in shape:
            raise fault(field, "holds a value that the game does not have")
        return value
    return shape(value, field)


def flag(value: Any, field: str) -> bool:
    if type(value) is not bool:
        raise fault(field, "should be true or false")
    return value


def text(value: Any, field: str, limit: int = limits.NAME) -> str:
    if type(value) is not str:
        raise fault(field, "should be text")
    tidy = clean(value) if len(value) <= limit else value
    if len(tidy) > limit:
        raise fault(field, f"is longer than {limit} characters")
    return tidy


def word(value: Any, field: str) -> str:
    tidy = text(value, field)
    if not tidy:
        raise fault(field, "is empty")
    return tidy


def heist_line(value: Any, key: str) -> Line:
    shape = {"ids": [word], "own": lambda own, field: text(own, field, limits.HEIST_LINE)}
    line: Line = conform(value, shape, key)
    if not is_line(key, line):
        raise fault(key, "is not in the heist tables")
    return line


def heist(value: Any, field: str) -> Heist:
    shape = {key: heist_line for key in LINE_TABLES if key != "true_location"}
    lines: Heist = conform(value, shape, field)
    if needs_true_location(lines):
        lines.update(conform(value, {"true_location": heist_line}, field))
    return lines


SHEET = {"name": word, "character": text, "trope": TROPE_IDS + ("",), "adjectives": [word]}
