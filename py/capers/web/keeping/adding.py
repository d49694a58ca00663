"""Adding a pack or a heist, which may be a new version of one that is kept already."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from capers.language import _

if TYPE_CHECKING:
    from capers.web.keeping.collection import Collection
    from capers.web.shell.feedback import Feedback
    from capers.web.shell.tap import Tap

# Leaves room for a number within the shortest limit on a title.
LONGEST_STEM = 34
NOT_SAVED = _("It is not saved here, and will be gone when this page closes.")


def report(collection: Collection, id_: str, feedback: Feedback, done: str) -> None:
    """Says that it is `done` only if storage has taken it."""
    if id_ in collection.unsaved:
        feedback.refuse(NOT_SAVED)
    else:
        feedback.toast(done)


def add(collection: Collection, thing: Any, tap: Tap) -> str:
    """Gives its id. The same thing twice is kept once, and a namesake is replaced only on a yes."""
    namesakes = collection.namesakes(thing)
    same = [id_ for id_ in namesakes if collection.find(id_) == thing]
    if same:
        return same[0]
    if namesakes:
        question = _("Replace “{title}”?", title=collection.kind.title(thing))
        detail = _("You already have one of this name, and they differ.")
        if tap.confirm(question, detail, _("Replace"), _("Keep both")):
            return collection.put(namesakes[0], thing)
        stem, number = thing["title"][:LONGEST_STEM], 1
        while collection.namesakes(thing):
            number += 1
            thing = thing | {"title": f"{stem} ({number})"}
    return collection.put(collection.new_id(), thing)
