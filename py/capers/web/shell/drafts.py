"""Forms that have not been submitted.

A draft outlasts a reload and a look at the rules. It ends when another live screen is drawn, or
when its subject (what the form showed) changes. If it had typing in it, it is then offered back:
wherever the user is until their next tap, and again when they open that form for the same owner.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, TypedDict

from capers.ui.draft import Draft
from capers.web.keeping.storage import LASTING, THIS_TAB

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Literal

    from capers.web.keeping.storage import Storage
    from capers.web.shell.router import Router

    Fields = dict[str, list[str]]
    # Until its screen is left; until the tab is closed; or until it is saved or discarded.
    Lifetime = Literal["screen", "tab", "browser"]
    # Gives the address at which a form, by its old address and its owner, is now; or "".
    Finder = Callable[[str, str], str]

MOST_ABANDONED = 10
UNFINISHED = "draft:"
# Where one waits that lasting storage has no room for. A tab has room of its own.
REFUSED = "refused-draft"


class Stored(TypedDict):
    form: str
    address: str
    lifetime: str
    # Whose form it is, such as one player in one game. Typing never passes to another owner.
    owner: str
    # None fits any subject, for a draft that the user has asked to have back.
    subject: str | None
    fields: Fields
    # What each field that has been typed in held before.
    before: dict[str, str]


def _is_sound(draft: object) -> bool:
    kinds = {
        "form": str,
        "address": str,
        "lifetime": str,
        "owner": str,
        "fields": dict,
        "before": dict,
    }
    if not (type(draft) is dict and all(type(draft.get(key)) is kinds[key] for key in kinds)):
        return False
    return "subject" in draft and all(
        type(values) is list and all(type(value) is str for value in values)
        for values in draft["fields"].values()
    )


def _has_typing(draft: Stored) -> bool:
    return any(draft["fields"].get(name) != [text] for name, text in draft["before"].items())


class Drafts:
    def __init__(self, storage: Storage, router: Router) -> None:
        self._storage, self._router = storage, router
        self._open = {draft["form"]: draft for draft in self._recall("drafts")}
        # Those that ended with typing in them, the latest last.
        self._abandoned = self._recall("abandoned-drafts")
        # Until the next tap, the latest is offered on every screen.
        self._is_offered_anywhere = storage.recall(THIS_TAB, "offering-draft") is True
        self._offered: Stored | None = None
        self._drawn: list[str] = []

    def _recall(self, name: str) -> list[Stored]:
        stored = self._storage.recall(THIS_TAB, name)
        return [draft for draft in stored if _is_sound(draft)] if type(stored) is list else []

    def open(
        self, form: str, subject: object = "", owner: str = "", lifetime: Lifetime = "screen"
    ) -> Draft:
        """The draft for a form that is being drawn. A subject is made of lists and plain values."""
        address, shown = self._router.address, repr(subject)
        self._drawn.append(form)
        was = self._open.get(form)
        if was and (was["owner"] != owner or was["subject"] not in (None, shown)):
            self._end(form)
        draft = self._open.get(form) or (lifetime == "browser" and self._unfinished(address))
        self._open[form] = {
            "form": form,
            "address": address,
            "lifetime": lifetime,
            "owner": owner,
            "subject": shown,
            "fields": draft["fields"] if draft else {},
            "before": draft["before"] if draft else {},
        }
        return self.get(form)

    def get(self, form: str) -> Draft:
        return Draft(form, self._open[form]["fields"] if form in self._open else {})

    def keep(self, form: str, fields: Fields, before: str | None = None) -> None:
        """Change some fields of an open draft. For a keystroke, `before` is what its field held."""
        draft = self._open.get(form)
        if not draft:
            return
        draft["fields"] = draft["fields"] | fields
        if before is not None:
            draft["before"] = dict.fromkeys(fields, before) | draft["before"]
        if draft["lifetime"] == "browser":
            is_refused = self._storage.remember(LASTING, UNFINISHED + draft["address"], draft)
            self._storage.remember(THIS_TAB, REFUSED, draft if is_refused else None)
        else:
            self._store_open()

    def drop(self, form: str) -> None:
        """For a form that has been saved or cancelled. One that is still showing starts afresh."""
        draft = self._open.get(form)
        if draft and (draft["fields"] or draft["before"]):
            draft["fields"], draft["before"] = {}, {}
            self._store_open()
            if draft["lifetime"] == "browser":
                self.forget_unfinished(draft["address"])

    def _passing(self) -> list[Stored]:
        return [draft for draft in self._open.values() if draft["lifetime"] != "tab"]

    def would_lose_typing(self, address: str) -> bool:
        """Whether going to this live screen would end a draft that has typing in it."""
        return any(_has_typing(draft) and draft["address"] != address for draft in self._passing())

    def discard(self, typed_too: bool) -> None:
        """The forms on this screen are given up."""
        for draft in self._passing():
            if typed_too or not _has_typing(draft):
                self.drop(draft["form"])

    def _end(self, form: str) -> None:
        draft = self._open.pop(form)
        if draft["lifetime"] != "tab" and _has_typing(draft):
            others = [other for other in self._abandoned if not self._is_like(other, draft)]
            self._store_abandoned(others[1 - MOST_ABANDONED :] + [draft], True)
        if draft["fields"]:
            self._store_open()

    @staticmethod
    def _is_like(one: Stored, other: Stored) -> bool:
        same_place = bool(one["owner"]) or one["address"] == other["address"]
        return (one["form"], one["owner"]) == (other["form"], other["owner"]) and same_place

    def after_drawing(self, find: Finder) -> bool:
        """End the drafts that were not drawn, and say whether there is typing to offer back."""
        for draft in self._passing():
            if draft["form"] not in self._drawn:
                self._end(draft["form"])
        drawn, self._drawn = [self._open[form] for form in self._drawn], []
        latest = self._abandoned[-1:] if self._is_offered_anywhere else []
        offers = [old for old in latest if find(old["address"], old["owner"])]
        for old in list(self._abandoned):
            if any(self._is_like(old, draft) for draft in drawn):
                offers.insert(0, old)
                # A form that outlasts its tab restores its own typing, so needs no offer.
                if old["lifetime"] == "browser" and self._unfinished(old["address"]):
                    offers = []
                    self._withdraw(old)
        self._offered = offers[0] if offers else None
        return bool(offers)

    def take_back(self, find: Finder) -> None:
        """Restore the draft that is on offer, keeping anything typed since in its other fields."""
        old = self._offered
        address = find(old["address"], old["owner"]) if old else ""
        if not (old and address):
            return
        self._withdraw(old)
        since = self._open.get(old["form"])
        if since and self._is_like(old, since):
            old["fields"] = since["fields"] | old["fields"]
        elif since:
            self._end(old["form"])
        old["address"], old["subject"] = address, None
        self._open[old["form"]] = old
        self.keep(old["form"], {})
        self._router.go(address)

    def pass_over_offer(self, address: str) -> None:
        """A tap has ignored the offer. That discards the draft only on the draft's own screen."""
        if self._offered and self._offered["address"] == address:
            self._withdraw(self._offered)
        elif self._is_offered_anywhere:
            self._store_abandoned(self._abandoned, False)

    def _withdraw(self, old: Stored) -> None:
        self._offered = None
        self._store_abandoned([other for other in self._abandoned if other is not old], False)

    def _store_abandoned(self, drafts: list[Stored], is_offered_anywhere: bool) -> None:
        self._abandoned, self._is_offered_anywhere = drafts, is_offered_anywhere
        self._storage.remember(THIS_TAB, "abandoned-drafts", drafts)
        self._storage.remember(THIS_TAB, "offering-draft", is_offered_anywhere)

    def _store_open(self) -> None:
        filled = [d for d in self._open.values() if d["fields"] and d["lifetime"] != "browser"]
        self._storage.remember(THIS_TAB, "drafts", filled)

    def _unfinished(self, address: str) -> Stored | None:
        draft: Stored = self._storage.recall(THIS_TAB, REFUSED)
        if not (_is_sound(draft) and draft["address"] == address):
            draft = self._storage.recall(LASTING, UNFINISHED + address)
        return draft if _is_sound(draft) else None

    def unfinished(self, passage: str) -> list[tuple[str, Draft]]:
        """The address and fields of each form under a passage that outlasts its tab."""
        names = sorted(self._storage.names(UNFINISHED + passage))
        found = [self._unfinished(passage + name) for name in names]
        return [
            (d["address"], Draft(d["form"], d["fields"])) for d in found if d and _has_typing(d)
        ]

    def forget_unfinished(self, address: str) -> None:
        self._storage.forget(UNFINISHED + address)
        self._storage.remember(THIS_TAB, REFUSED, None)
        for old in self._abandoned:
            if old["address"] == address:
                self._withdraw(old)
