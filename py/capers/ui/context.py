"""What a panel of the game is drawn from. Only its audience's kind of context holds a secret."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.ui.draft import Draft

if TYPE_CHECKING:
    from collections.abc import Callable

    from capers.content.tables import PackRef
    from capers.session.views import TableView
    from capers.session.views.log import Log
    from capers.session.views.secrets import GmView, PlayerView
    from capers.ui.markup import Html


class Context:
    def __init__(
        self,
        table: TableView,
        pack: PackRef,
        log: Log,
        title: str,
        number: int,
        key: str,
        panels: Callable[[str], list[tuple[str, str, str]]],
    ) -> None:
        self.table = table
        self.pack = pack
        self.log = log
        self.title = title
        # The seat or the page that the panel is about, or -1.
        self.number = number
        # What lifts this panel's cover.
        self.key = key
        # Gives the name, title and More icon of each panel of that name, or of any for "", that
        # can be opened now.
        self.panels = panels
        self.draft = Draft("", {})
        self.real_dice = False
        # The faces of the dice that were tried on an opening card.
        self.tried: list[int] = []
        # Whether each seat's private message has been copied.
        self.copied: list[bool] = []
        self.switches: list[str] = []
        # It is being drawn for a move that has just been made, and not after a reload, say.
        self.is_fresh = False

    def offers(self, panel: str) -> bool:
        return bool(self.panels(panel))


class _SecretContext(Context):
    def __init__(self, public: Context) -> None:
        for name, value in public.__dict__.items():
            setattr(self, name, value)


class GmContext(_SecretContext):
    def __init__(self, public: Context, gm: GmView) -> None:
        super().__init__(public)
        self.gm = gm


class PlayerContext(_SecretContext):
    def __init__(self, public: Context, player: PlayerView, code: Html | None) -> None:
        super().__init__(public)
        self.player = player
        # Their card's QR code, once they have asked for it.
        self.code = code
