"""Unsubmitted forms. They outlast a redraw, and a reload of the tab."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.ui.draft import Draft
from capers.web.storage import THIS_TAB, recall, remember

if TYPE_CHECKING:
    Fields = dict[str, list[str]]

# Begins the id of each form that sits behind a cover.
SECRET = "secret-"


def _sound(fields: object) -> bool:
    return type(fields) is dict and all(
        type(values) is list and all(type(value) is str for value in values)
        for values in fields.values()
    )


def _recalled() -> dict[str, Fields]:
    stored = recall(THIS_TAB, "drafts")
    return (
        {form: stored[form] for form in stored if _sound(stored[form])}
        if type(stored) is dict
        else {}
    )


_drafts = _recalled()


def _store() -> None:
    remember(THIS_TAB, "drafts", _drafts)


def draft(form: str) -> Draft:
    return Draft(_drafts.get(form, {}))


def keep(form: str, fields: Fields) -> None:
    """Change some fields of a draft."""
    _drafts[form] = _drafts.get(form, {}) | fields
    _store()


def drop(*prefixes: str) -> None:
    """Forget the drafts whose form ids start with any of these."""
    stale = [form for form in _drafts for prefix in prefixes if form.startswith(prefix)]
    for form in stale:
        _drafts.pop(form, None)
    if stale:
        _store()
