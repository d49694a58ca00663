"""The little of `typing` that runs; MicroPython ignores annotations and has no such module."""

TYPE_CHECKING = False
Any = object
TypedDict = object


def cast(_kind, value):
    return value
