"""Describing a file's format. One description reads a file, orders its export and gives its schema.

A shape is one of the classes here or, for short: a dict (an object with all of these fields), a
one-item list (a short list of that), a tuple (one of these values), a range (an integer in it), or
a function of a value and a `Reading`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from capers.host import host
from capers.language import _, isolated, number
from capers.refusal import Refusal
from capers.text import without_controls

if TYPE_CHECKING:
    from collections.abc import Callable

    Shape = Any

# The most that a short list holds, which is more than the largest dice pool.
SHORT = 32
# How much of an entry is quoted to say which one is meant.
QUOTED = 30


class Reading:
    """What holds for the whole of one file."""

    def __init__(self, version: int = 0, tidy: Callable[[str], str] = without_controls) -> None:
        self.version = version
        self.tidy = tidy
        # For a save: how many players are seated at the event being read.
        self.seats = 0


class Fault(Refusal):
    """Its message is a clause. `field` is the outermost field that the fault is in."""

    def __init__(self, problem: str, where: tuple[str, ...] = (), field: str = "") -> None:
        place = _(", ").join(where)
        super().__init__(_("{label}: {text}", label=place, text=problem) if where else problem)
        self.problem, self.where, self.field = problem, where, field

    def inside(self, place: str, field: str = "") -> Fault:
        return Fault(self.problem, (place,) + self.where, field)


def _quoted(name: str) -> str:
    return _("“{field}”", field=name)


def not_in_the_game() -> Fault:
    return Fault(_("the game has no such value"))


class Text:
    def __init__(self, longest: int, may_be_empty: bool = False) -> None:
        self.longest, self.may_be_empty = longest, may_be_empty

    def __call__(self, value: Any, reading: Reading) -> str:
        if type(value) is not str:
            raise Fault(_("it should be text"))
        text = reading.tidy(value) if len(value) <= self.longest else value
        if len(text) > self.longest:
            raise Fault(_("it is longer than {limit} characters", limit=number(self.longest)))
        if not (text or self.may_be_empty):
            raise Fault(_("it is empty"))
        return text


class Choice:
    """One of a few values, which a fault lists for whoever writes the file by hand."""

    def __init__(self, *options: object) -> None:
        self.options = options

    def __call__(self, value: Any, reading: Reading) -> Any:
        for option in self.options:
            if value == option and (type(value) is bool) == (type(option) is bool):
                return option
        options = ", ".join([host.write_json(option) for option in self.options])
        raise Fault(_("it should be one of {options}", options=options))


class Entries:
    """`alike` makes two entries equal if they may not both be in the list."""

    def __init__(
        self,
        shape: Shape,
        least: int = 1,
        most: int = 100,
        alike: Callable[[str], str] | None = None,
    ) -> None:
        self.shape, self.least, self.most, self.alike = shape, least, most, alike

    def check_count(self, value: list[Any]) -> None:
        if not self.least <= len(value) <= self.most:
            message = _("it should have from {least} to {most} entries, and has {count}")
            if self.least == self.most:
                message = _("it should have {most} entries, and has {count}")
            raise Fault(message.format(least=self.least, most=self.most, count=len(value)))

    def __call__(self, value: Any, reading: Reading) -> list[Any]:
        self.check_count(any_list(value, reading))
        entries = []
        for position, entry in enumerate(value, 1):
            try:
                entries.append(read(entry, self.shape, reading))
            except Fault as fault:
                raise fault.inside(entry_name(position, entry))
        if self.alike and len(set(map(self.alike, entries))) != len(entries):
            raise Fault(_("it has one entry twice"))
        return entries


def entry_name(position: int, entry: Any) -> str:
    text = entry.get("text") if type(entry) is dict else entry
    text = text if type(text) is str else ""
    start = without_controls(text[:QUOTED]).strip()
    if not start:
        return _("entry {number}", number=position)
    start += "…" if text[QUOTED:] else ""
    return _("entry {number} (“{start}”)", number=position, start=isolated(start))


class Field:
    """`label` is what the page's form calls it. Before version `since`, it is passed over."""

    def __init__(
        self, name: str, shape: Shape, label: str = "", required: bool = False, since: int = 0
    ) -> None:
        self.name, self.shape, self.required, self.since = name, shape, required, since
        self.label = label or _quoted(name)


class Record:
    """An object, with its fields in the order that they are written.

    One that needs nothing but its "text" may be written as that alone.
    """

    def __init__(self, *fields: Field) -> None:
        self.fields = fields
        self.by_name = {field.name: field for field in fields}
        self.may_be_text = [field.name for field in fields if field.required] == ["text"]

    def __call__(self, value: Any, reading: Reading) -> Any:
        if type(value) is not dict:
            if self.may_be_text:
                return read(value, self.by_name["text"].shape, reading)
            raise Fault(_("it should be an object"))
        found = {}
        for field in self.fields:
            try:
                if field.name in value and field.since <= reading.version:
                    found[field.name] = read(value[field.name], field.shape, reading)
                elif field.required:
                    raise Fault(_("it is missing"))
            except Fault as fault:
                raise fault.inside(field.label, field.name)
        return found


def whole_number(value: Any, reading: Reading) -> int:
    if type(value) is not int:
        raise Fault(_("it should be a whole number"))
    return value


def any_list(value: Any, reading: Reading) -> list[Any]:
    if type(value) is not list:
        raise Fault(_("it should be a list"))
    return value


def flag(value: Any, reading: Reading) -> bool:
    if type(value) is not bool:
        raise Fault(_("it should be true or false"))
    return value


def _fields(value: Any, shapes: dict[str, Shape], reading: Reading) -> dict[str, Any]:
    if type(value) is not dict:
        raise Fault(_("it should be an object"))
    found = {}
    for name in shapes:
        try:
            if name not in value:
                raise Fault(_("it is missing"))
            found[name] = read(value[name], shapes[name], reading)
        except Fault as fault:
            raise fault.inside(_quoted(name), name)
    return found


def read(value: Any, shape: Shape, reading: Reading | None = None) -> Any:
    """A clean copy of the value, with only what the shape describes; or a `Fault`."""
    reading, kind = reading or Reading(), type(shape)
    if kind is dict:
        return _fields(value, shape, reading)
    if kind is list:
        if type(value) is not list or len(value) > SHORT:
            raise Fault(_("it should be a short list"))
        return [read(item, shape[0], reading) for item in value]
    if kind is range:
        if not shape.start <= whole_number(value, reading) < shape.stop:
            message = _("it should be from {least} to {most}")
            raise Fault(message.format(least=shape.start, most=shape.stop - 1))
        return value
    if kind is tuple:
        if value not in shape:
            raise not_in_the_game()
        return value
    return shape(value, reading)


def write(value: Any, shape: Shape, indent: str = "") -> str:
    """JSON for people to edit: fields in their order, and the outer lists an entry a line."""
    if type(shape) is Record and type(value) is dict:
        inner = "" if indent == "" else indent + " "
        fields = [
            f'"{field.name}": {write(value[field.name], field.shape, inner)}'
            for field in shape.fields
            if field.name in value
        ]
        return "{" + ("," + (indent or " ")).join(fields) + "}"
    if type(shape) is Entries:
        entries = [write(entry, shape.shape) for entry in value]
        return "[" + indent + ("," + (indent or " ")).join(entries) + "]"
    return host.write_json(value)
