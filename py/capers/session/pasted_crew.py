"""Reading a crew out of whatever was typed or pasted: a list, a sentence, or columns."""

from __future__ import annotations

from typing import TYPE_CHECKING

from capers.host import host
from capers.language import _
from capers.rules.deck import MAX_PLAYERS, MIN_PLAYERS
from capers.text import any_of, clean, filled, likeness, within, without_marker

if TYPE_CHECKING:
    from capers.content.grid import Rows
    from capers.session.views import Reading

LONGEST_LIST = 2_000
# Translators: words, with commas between them, that head a list of players.
HEADING = any_of("players?,names?", _("player name, first name, crew, party, who"))
# Translators: words, with commas between them, that mark the Game Master in a list of players.
GM = any_of("gm,dm", _("game master, gamemaster, narrator"))
# Translators: the words for "and", with commas between them, as typed in a list of names.
AND = any_of("&", _("and"))
COMMAS = "[,;，、；،؛•◦▪‣●○■□➢➤►\uf0b7\uf0a7]"
# Japanese joins names with no spaces. Next to other hiragana its "and" may be part of a name,
# unless that is the last letter of a title such as さん.
KANA = r"\p{Script=Hiragana}"
UNSPACED_AND = rf"(?<=[^\P{{L}}{KANA}]|ん)(?={KANA}){AND}(?!{KANA})(?=\p{{L}})"
JOINERS = rf"(?:^| )(?:{AND}|[/|+]) |{UNSPACED_AND}"
# A name can hold these, so they divide names only where nothing else does.
TIGHT_JOINERS = "[/|+&／＆・]"
REMARK = r" ?[(（\[][^()（）\[\]]*[)）\]]"
GM_ENTRY = rf"^{GM} ?(?:[:：=]|[-–—] )|[(（\[]{GM}[)）\]]$|[-–—:] ?{GM}$"


def _split(pattern: str, text: str) -> list[str]:
    """Never inside brackets, as in "Bo (he, they)"."""
    outside = r"(?<![(（][^)）]*)"
    pieces = host.replace(f"{outside}(?:{pattern})", "\n", text).split("\n")
    return [piece.strip() for piece in pieces if piece.strip()]


def _without_labels(text: str, left_out: list[str]) -> tuple[Rows, int]:
    """The rows that may hold players, and the column that a heading calls the names, or -1."""
    if not text:
        return [], -1
    # Only now, as the first screen of a new game has nothing to read.
    from capers.content.grid import is_rule, rows_of
    from capers.content.layouts import upright
    from capers.content.numbering import without_bullets, without_dice

    rows, rolls = without_dice(upright(rows_of(text)))
    # As in any numbered list, what stands above its number 1 is a title.
    titles = min(rolls) if len(rolls) > 2 and rolls[min(rolls)].low == 1 else 0
    kept: Rows = []
    column, gm_is_next = -1, False
    for place, row in enumerate(without_bullets(rows)[0]):
        if not any(row) or is_rule(row):
            continue
        line = " ".join(filled(row))
        cells = row if len(row) > 1 else _split(COMMAS, line)
        headed = [n for n, cell in enumerate(cells) if host.match(f"^{HEADING}[:：]?$", cell)]
        is_gm = any(host.match(f"^{GM}[:：]?$", cell) for cell in row)
        if (
            (headed and not kept)
            or place < titles
            or line.endswith((":", "："))
            or is_gm
            or gm_is_next
        ):
            column = headed[0] if headed and len(cells) > 1 else column
            gm_is_next = is_gm and len(filled(row)) == 1 and line.endswith((":", "："))
            left_out.append(line)
            continue
        label = "".join(host.match(f"[^,.:：]*{HEADING}[^,:：]*[:：]", row[0])[:1])
        if label:
            left_out.append(label.strip())
        kept.append([clean(row[0].replace(label, "", 1))] + row[1:])
    # Under a heading, an empty cell keeps its place.
    return kept if column >= 0 else [filled(row) for row in kept if any(row)], column


def _entries(rows: Rows, pattern: str) -> list[str]:
    entries = []
    for cell in [cell for row in rows for cell in row]:
        # "@ana @bo" is a list on one line, and the GM may follow a full stop.
        if cell.startswith("@"):
            cell = cell.replace(" @", ",@")
        cell = host.replace(r"\. (?=\p{L}+:)", ",", cell)
        pieces = _split(pattern, cell)
        # A full stop ends a sentence, unless it belongs to an initial.
        if len(pieces) > 1 and host.match(r"[^ .]{2}\.$", pieces[-1]):
            pieces[-1] = pieces[-1][:-1]
        entries += pieces
    return entries


def _reading(entries: list[str], left_out: list[str]) -> Reading:
    left_out, whole = list(left_out), []
    for entry in entries:
        name = without_marker(entry)
        if host.match(GM_ENTRY, name):
            left_out.append(name)
        elif name:
            whole.append(name)
    if all(name.startswith("@") for name in whole):
        whole = [clean(name[1:]) or name for name in whole]
    bare = [clean(host.replace(REMARK, "", name)) or name for name in whole]
    # A remark stays where it is all that tells two players apart.
    alike = [likeness(name) for name in bare]
    names = [b if alike.count(likeness(b)) == 1 else w for b, w in zip(bare, whole)]
    left_out += [host.match(REMARK, w)[0].strip() for name, w in zip(names, whole) if name != w]
    return {"names": names, "left_out": left_out}


def _by_columns(table: Rows, column: int, by_comma: bool, left_out: list[str]) -> list[Reading]:
    """One player a row."""

    def only(index: int) -> Reading:
        others = [cell for row in table for n, cell in enumerate(row) if cell and n != index]
        return _reading([row[min(index, len(row) - 1)] for row in table], left_out + others)

    if column >= 0:
        return [only(column)]
    if any(len(row) != 2 or host.match(r"[@\d]", row[1]) for row in table):
        return [only(0)]
    if by_comma:
        surname_first = [without_marker(row[1]) + " " + without_marker(row[0]) for row in table]
        return [_reading(surname_first, left_out), only(0)]
    return [only(0), only(1), _reading([" ".join(row) for row in table], left_out)]


def _can_play(reading: Reading) -> bool:
    return MIN_PLAYERS <= len(reading["names"]) <= MAX_PLAYERS


def readings(text: str) -> list[Reading]:
    """Each way to read the text that makes a crew, the likeliest first; or else the likeliest."""
    left_out: list[str] = []
    rows, column = _without_labels(within(text, LONGEST_LIST, "players"), left_out)
    found: list[Reading] = []
    by_comma = all(len(row) == 1 for row in rows)
    table = [_split("[,;]", row[0]) for row in rows] if by_comma else rows
    widths = [len(row) for row in table]
    if len(table) >= MIN_PLAYERS and (min(widths) if by_comma else max(widths)) > 1:
        found += _by_columns(table, column, by_comma, left_out)
    if column < 0 or not found:
        found.append(_reading(_entries(rows, f"{COMMAS}|{JOINERS}"), left_out))
        # On a line of its own, "Salt and Pepper" may be one player.
        if len(rows) >= MIN_PLAYERS:
            found.append(_reading(_entries(rows, COMMAS), left_out))
    if len(found[0]["names"]) < MIN_PLAYERS:
        found.append(_reading(_entries(rows, f"{COMMAS}|{JOINERS}|{TIGHT_JOINERS}"), left_out))
    crews: list[Reading] = []
    for reading in found:
        if _can_play(reading) and reading["names"] not in [crew["names"] for crew in crews]:
            crews.append(reading)
    return crews or found[:1]
