"""All that differs between keeping games, packs and heists. A reader loads when first used."""

from __future__ import annotations

from typing import Any

from capers.language import _, isolated
from capers.web.shell.tap import find


class Kind:
    """`name` begins its storage keys, and `module` has `read_stored` and `write`."""

    is_cached = True

    def __init__(
        self, name: str, module: str, unreadable: str, exported: str, delete_question: str = ""
    ) -> None:
        self.name, self._module, self.unreadable = name, module, unreadable
        self.exported, self.delete_question = exported, delete_question

    def read(self, text: str) -> Any:
        return find(self._module, "read_stored")(text)

    def write(self, thing: Any) -> str:
        return str(find(self._module, "write")(thing))

    def title(self, thing: Any) -> str:
        """Ready to be put in a sentence."""
        return isolated(thing["title"])

    def as_copy(self, thing: Any) -> Any:
        """Marked as a copy, for when two versions of it are both kept."""
        return thing | {"title": _("{title} (copy)", title=thing["title"][:30])}


class _Games(Kind):
    # OpenGame writes straight to storage, so a copy cached here would go stale.
    is_cached = False

    def title(self, thing: Any) -> str:
        return isolated(thing.title) or find("ui.briefing", "heist_title")(
            thing.history.state["heist"]
        )

    def as_copy(self, thing: Any) -> Any:
        thing.copy = "conflict"
        return thing


WITH_SECRETS = _("Exported. The file holds secrets.")
KINDS = {
    "game": _Games(
        "game", "session.saves.save", _("A damaged game"), WITH_SECRETS, _("Delete this game?")
    ),
    "pack": Kind(
        "pack",
        "content.pack_format",
        _("A pack that cannot be opened"),
        _("Exported."),
        _("Delete this pack?"),
    ),
    "heist": Kind(
        "heist", "session.saves.kept_heist", _("A heist that cannot be opened"), WITH_SECRETS
    ),
}
