"""Pictures from the page's sprites: page/art.svg and page/signs.svg."""

from __future__ import annotations

from capers.language import _
from capers.rules.dice import is_success
from capers.ui.markup import Html, html, joined

# Each pip is a dot of a thick round stroke. Drawn in place, as sprites are slow in such numbers.
PIPS = (
    "M12 12h0",
    "M17 7h0M7 17h0",
    "M17.5 6.5h0M12 12h0M6.5 17.5h0",
    "M7 7h0M17 7h0M7 17h0M17 17h0",
    "M6.5 6.5h0M17.5 6.5h0M12 12h0M6.5 17.5h0M17.5 17.5h0",
    "M7 6h0M7 12h0M7 18h0M17 6h0M17 12h0M17 18h0",
)


def picture(name: str) -> Html:
    return html('<svg class="art {0}" aria-hidden="true"><use href="#art-{0}"/></svg>', name)


def sign(name: str) -> Html:
    """`name` is always our own text."""
    return Html(f'<svg class="sign" aria-hidden="true"><use href="#sign-{name}"/></svg>')


def die(face: int, success: bool | None = None) -> Html:
    """A success is filled and ticked, and a miss is hollow. A die for a table is neither."""
    kind = "" if success is None else "success" if success else "miss"
    name = _("{face}, success") if success else _("{face}, miss")
    return html(
        '<span class="die {1}" role="img" aria-label="{0}">'
        + '<svg class="pips" viewBox="0 0 24 24"><path d="{3}"/></svg>{2}</span>',
        name.format(face=face) if kind else face,
        kind,
        sign("tick") if success else "",
        PIPS[face - 1],
    )


def rolled_dice(faces: list[int]) -> Html:
    return joined([die(face, is_success(face)) for face in faces])


def real_dice(pool: int, successes: int) -> Html:
    """Dice that were rolled on the table, whose faces we never learn."""
    hit = '<span class="die success real">' + sign("tick").text + "</span>"
    dice = Html(hit * successes + '<span class="die miss"></span>' * (pool - successes))
    return html('<span class="dice" role="img" aria-label="{}">{}</span>', _("Real dice"), dice)


def trust_tokens(count: int) -> Html:
    """A few tokens are shown one by one, and more as a number."""
    token = '<svg class="art trust"><use href="#art-trust"/></svg>'
    shown = html(token + "×{}", count) if count > 3 else Html(token * count or "<i></i>")
    name = _("{count} Trust", count=count)
    template = '<span class="tokens {}" role="img" aria-label="{}">{}</span>'
    return html(template, "many" if count > 3 else "", name, shown)
