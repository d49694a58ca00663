"""Text that comes in from a file or a paste, and the names of files that go out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.host import host
from capers.host.browser import attempt
from capers.incoming import check_size, encodings, not_json
from capers.language import _
from capers.refusal import Refusal

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from capers.host.browser import Browser
    from capers.web.shell.tap import Tap

    T = TypeVar("T")


def take_in(browser: Browser, tap: Tap) -> int:
    """Have the browser hold the chosen file, or the field that `tap.arg` names. Gives its bytes.

    It stays there until its size is known, because Python has no room for a very large text.
    """
    if tap.arg == "unreadable":
        raise Refusal(_("The file could not be read."))
    if tap.arg:
        return browser.hold_field(tap.arg)
    start = bytes([int(byte) for byte in tap.form.text("start").split(",") if byte])
    for encoding in encodings(start):
        decoded = attempt(browser.hold_file, encoding)
        if decoded is not None:
            return decoded
    raise not_json()


def not_imported(refusal: Refusal) -> Refusal:
    return Refusal(_("Nothing was imported. {cause}", cause=refusal.message))


def imported(browser: Browser, tap: Tap, parse: Callable[[str], T]) -> T:
    """For a file that holds one thing."""
    try:
        check_size(take_in(browser, tap))
        return parse(browser.held_text())
    except Refusal as refusal:
        raise not_imported(refusal)


def file_name(title: str, ending: str = ".json") -> str:
    """Letters and digits only, which every system allows."""
    words = host.replace(r"[^\p{L}\p{N}\p{M}]+", " ", host.replace("['’]", "", title)).split()
    return "-".join(["capybara-capers"] + words)[:80].lower() + ending
