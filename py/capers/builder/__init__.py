"""Builds the page. This package runs on CPython only and is never shipped in it."""


class BuildError(Exception):
    """Something that the person running the build can put right; the message says how."""
