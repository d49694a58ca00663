"""One entry of a pack as a line of text, and back."""

from __future__ import annotations

from typing import Any

from capers.content.numbering import numbers_in
from capers.content.tables import spoken, text_of
from capers.host import host
from capers.language import _
from capers.text import any_of

# Translators: every word for the species, with commas between them, less any plural ending.
THE_WORD = any_of("cap[yi]bara", _("capybara, carpincho, water hog"))
# Translators: the words for "and", with commas between them, as typed in a list of names.
AND = any_of("&", _("and"))
TROPE_SIGNS = f"(?:,? {AND} |[:,;/|：、，・()（）]| [-–—] |[–—]|[.。]$)"
SCENE_CELLS = ("text", "needed", "success", "failure")
# What a spreadsheet's header may call each of those.
SCENE_HEADS = (
    any_of("text,scenes?,obstacles?", _("Scenes")),
    any_of("needed,needs?,difficulty", _("Difficulty")),
    any_of("success,pass,win", _("Success")),
    any_of("failure,fail,lose", _("Failure")),
)
BLANKS = ("", "-", "–", "—")
DIFFICULTIES = (_("Average").lower(), _("Difficult").lower(), _("Super").lower())


def read_aloud(entry: Any) -> str:
    parts = [spoken(entry)]
    if type(entry) is dict:
        parts += entry.get("adjectives", [])
        for each in [entry] + entry.get("ways", []):
            if each is not entry:
                parts.append(text_of(each))
            if type(each) is dict:
                parts += [each.get("success", ""), each.get("failure", "")]
    return "\n".join(parts)


def says_the_word(entry: Any) -> bool:
    return bool(host.match(THE_WORD, read_aloud(entry)))


def line_of(name: str, entry: Any) -> str:
    if name == "tropes":
        return text_of(entry) + ": " + ", ".join(entry["adjectives"])
    if name != "scenes":
        return text_of(entry)
    scene = entry if type(entry) is dict else {"text": entry}
    cells = [str(scene.get(key, "")).replace("|", "\\|") for key in SCENE_CELLS]
    while len(cells) > 1 and not cells[-1]:
        cells.pop()
    return " | ".join(cells)


def trope_in(cells: list[str]) -> dict[str, Any]:
    """The name ends at the first sign, so "Salt and Pepper: ..." keeps its "and"."""
    line = "\t".join([cell for cell in cells if cell])
    name = "".join(host.match(r"^.*?(?=[\t:：(（–—]| - )|^[^,;|、，]*", line)[:1])
    words = [
        word.strip() for word in host.replace(TROPE_SIGNS, "\t", line[len(name) :]).split("\t")
    ]
    return {"text": name.strip(), "adjectives": [word for word in words if word]}


def with_plain_signs(text: str) -> str:
    """A phone capitalises a word that begins a line, and a Japanese keyboard types wide signs."""
    return host.replace("[{｛] ?(?:[Nn]ame|NAME) ?[}｝]", "{name}", text)


def _difficulty(cell: str) -> int | None:
    """Any number is meant as one. The pack's reader says so if it is out of range."""
    if not 0 < len(cell) < 16:
        return None
    if cell.lower() in DIFFICULTIES:
        return DIFFICULTIES.index(cell.lower()) + 1
    return numbers_in(cell)[0] if host.match(r"^\p{Nd}{1,3}(?:[.,]0+)?$", cell) else None


def scene_columns(header: list[str]) -> list[int]:
    """Where a header puts each of SCENE_CELLS, or -1; or nothing, if it names no outcome."""
    found = [
        ([n for n, cell in enumerate(header) if host.match(f"(?:^| ){head}", cell)] + [-1])[0]
        for head in SCENE_HEADS
    ]
    return found if max(found[2:]) >= 0 else []


def scene_in(cells: list[str], has_difficulties: bool) -> Any:
    """`has_difficulties` says what an empty second cell stands for: a difficulty, or a success."""
    text, rest = cells[0], cells[1:]
    numbered = [n for n, cell in enumerate(rest[:3]) if _difficulty(cell) is not None]
    scene: dict[str, Any] = {"text": with_plain_signs(text)}
    if numbered:
        scene["needed"] = _difficulty(rest.pop(numbered[0]))
    elif rest and (has_difficulties if rest[0] in BLANKS else any(rest[2:3])):
        needed = rest.pop(0)
        scene.update({"needed": needed} if needed not in BLANKS else {})
    for key, said in zip(SCENE_CELLS[2:], rest):
        if said not in BLANKS:
            scene[key] = with_plain_signs(said)
    return scene if len(scene) > 1 else scene["text"]


def has_difficulties(rows: list[list[str]]) -> bool:
    """Unless the second column holds outcomes, and there is no room for one before them."""
    seconds = {row[1] for row in rows if row[1:] and row[1]}
    has_outcomes = any(_difficulty(cell) is None for cell in seconds)
    return not has_outcomes or any(any(row[3:]) for row in rows)
