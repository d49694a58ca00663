"""Reading a crew out of whatever was typed or pasted."""

from __future__ import annotations

from capers.rules.deck import MAX_PLAYERS, MIN_PLAYERS
from capers.session import limits
from capers.session.refusal import Refusal
from capers.session.text import clean, clean_lines, likeness, quoted, within

# The last two are Word's own bullets.
SEPARATORS = "\t,;，、；،؛•◦▪‣●○■□➢➤►\uf0b7\uf0a7"
BULLETS = ("-", "–", "—", "*", "+", "·", "・", ">")
DIGITS = "0123456789０１２３４５６７８９"
LONGEST_LIST = 2_000


def split_names(text: str) -> list[str]:
    """The names in a list, without its separators, bullets and numbers."""
    within(text, LONGEST_LIST, "That list of names", "players")
    in_a_sentence = "," in text or ";" in text
    text = ("\n" + text).replace("\no\t", "\n")
    for separator in SEPARATORS:
        text = text.replace(separator, "\n")
    entries = [entry for entry in map(clean, clean_lines(text).split("\n")) if entry]
    if in_a_sentence and entries:
        last = " " + entries.pop().replace(" & ", " and ")
        # A full stop ends the sentence, unless it belongs to an initial.
        if last.endswith(".") and last[-3:-2] not in (" ", "."):
            last = last[:-1]
        entries += last.split(" and ")
    # Bare numbers are names, unless they number other names.
    numbered = not all(entry.isdigit() for entry in entries)
    names: list[str] = []
    for entry in entries:
        for name in _unmarked(entry.split(), len(names) + 1 if numbered else 0):
            in_quotes = len(name) > 2 and name[0] == name[-1] == '"' and name.count('"') == 2
            name = clean(name[1:-1] if in_quotes else name)
            if name:
                names.append(name)
    return names


def _unmarked(words: list[str], position: int) -> list[str]:
    """The names among one entry's words: "1. Ana 2. Bo" holds two."""
    if words and position and words[0] == str(position):
        words = words[1:]
    groups: list[list[str]] = [[]]
    numbered = False
    for word in words:
        starting = not groups[-1]
        rest = _after_number(word) if starting or numbered else None
        if rest is not None:
            numbered = True
            groups.append([rest] if rest else [])
        elif starting and word[0] in BULLETS and word.count(word[0]) == 1:
            groups[-1] += [word[1:]] if word[1:] else []
        else:
            groups[-1].append(word)
    return [" ".join(group) for group in groups]


def _after_number(word: str) -> str | None:
    """What follows a marker such as "2." or "(2)"; None where the word begins with none."""
    body = word[1:] if word[0] in "(#" else word
    digits = 0
    while digits < len(body) and body[digits] in DIGITS:
        digits += 1
    rest = body[digits:]
    if len(body) == 2 and body[0] in "abcdefg" and body[1] in ".)":
        return ""
    if not 0 < digits <= 2:
        return None
    if rest == "-" or (rest[:1] in (".", ")", ":", "．") and not rest[1:2].isdigit()):
        return rest[2:] if rest[1:2] == ")" else rest[1:]
    return "" if word[0] == "#" and not rest else None


def check_crew(names: list[str], field: str = "players") -> list[str]:
    """The same names, if they can sit down to a game."""
    count = len(names)
    if not MIN_PLAYERS <= count <= MAX_PLAYERS:
        found = {0: "There are no names yet", 1: "That is only 1 name"}.get(
            count, f"That is {count} names"
        )
        hint = "Put each on its own line, or use commas." if count < 2 else "Leave the GM out."
        if count == 2:
            hint = "Add one more."
        raise Refusal(f"{found}, and the game has decks only for 3 to 6 players. {hint}", field)
    seen: dict[str, str] = {}
    for name in names:
        if not name:
            raise Refusal("Every player needs a name.", field)
        within(name, limits.NAME, f"The name that begins {quoted(name[:12])}", field)
        key = likeness(name)
        if key in seen:
            pair = f"{quoted(seen[key])} and {quoted(name)}"
            raise Refusal(f"{pair} are the same name. Add an initial to tell them apart.", field)
        seen[key] = name
    return names
