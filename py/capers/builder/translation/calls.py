"""The calls of `_` and `ngettext` in Python source: listing them for translators, and replacing
each by its translation for the page."""

import ast
import re
from collections.abc import Callable, Iterator
from functools import cache

from capers.builder import BuildError
from capers.builder.translation.entry import Entry

NOTE = re.compile(r"# Translators: (.*(?:\n *# .*)*)\n")
# A note for translators about each message that is passed to one of these functions.
ROLES = {"button": "On a button.", "link": "On a button.", "Refusal": "Why something was refused."}

# Gives an entry's translation (one text, or one for each plural form), or None if it has none.
Wording = Callable[[Entry], tuple[str, ...] | None]
# A line number from 1, and a UTF-8 offset within that line, as the ast module counts.
Place = tuple[int, int]
# The stretch to replace, and its replacement in two halves: see `edited`.
Edit = tuple[tuple[Place, Place], str, str]


def _calls(node: ast.AST, trail: tuple[ast.AST, ...] = ()) -> Iterator[tuple[ast.AST, ...]]:
    """Each call as a trail of nodes, from the module down to the call itself."""
    trail += (node,)
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("_", "ngettext"):
        yield trail
    for child in ast.iter_child_nodes(node):
        yield from _calls(child, trail)


def _caller(trail: tuple[ast.AST, ...]) -> str:
    """The function that the message is handed to, if any."""
    return getattr(getattr(trail[-2], "func", None), "id", "")


def _notes(trail: tuple[ast.AST, ...], written: dict[int, str]) -> tuple[str, ...]:
    """A "Translators:" comment is about every message in the statement or item below it."""
    lines = [getattr(node, "lineno", 0) for node in trail]
    notes = [written[line] for line in dict.fromkeys(lines) if line in written]
    notes.append(ROLES.get(_caller(trail), ""))
    assert isinstance(trail[0], ast.Module)
    about = (ast.get_docstring(trail[0]) or "").split("\n")[0]
    return tuple(filter(None, [*notes, about and f"From: {about}"]))


@cache
def found_in(path: str, source: str) -> list[tuple[ast.Call, Entry]]:
    """Each call and its entry. `path` is within the package, as in "ui/card.py"."""
    written = {
        source.count("\n", 0, note.end()) + 1: re.sub(
            r"\n *#", "", note[1][0].upper() + note[1][1:]
        )
        for note in NOTE.finditer(source)
    }
    # The builder's messages go in passages.po, with the module's name as their context.
    catalogue, context = (
        ("passages", path[8:-3]) if path.startswith("builder/") else ("messages", None)
    )
    found = []
    for trail in _calls(ast.parse(source)):
        call = trail[-1]
        assert isinstance(call, ast.Call)
        given = call.args[:2]
        texts = [a.value for a in given if isinstance(a, ast.Constant) and isinstance(a.value, str)]
        if len(texts) < len(given):
            raise BuildError(f"{path}, line {call.lineno}: a message must be a literal.")
        plural = "".join(texts[1:])
        notes, is_words = _notes(trail, written), _caller(trail) == "any_of"
        entry = Entry(catalogue, context, texts[0], plural, path, notes, is_words=is_words)
        found.append((call, entry))
    return found


def span(
    first: ast.expr | ast.stmt, last: ast.expr | ast.stmt | ast.keyword
) -> tuple[Place, Place]:
    """From the start of `first` to the end of `last`, or to its start if it is a keyword."""
    assert last.end_lineno and last.end_col_offset
    before = isinstance(last, ast.keyword)
    end = (last.lineno, last.col_offset) if before else (last.end_lineno, last.end_col_offset)
    return (first.lineno, first.col_offset), end


def edited(source: str, edits: list[Edit]) -> str:
    """Apply the edits. The line breaks that one removes are put back between its two halves, so
    that tracebacks keep their line numbers."""
    lines = source.encode().split(b"\n")
    for ((first, start), (last, end)), opening, closing in sorted(edits, reverse=True):
        new = (opening + "\n" * (last - first) + closing).encode()
        whole = lines[first - 1][:start] + new + lines[last - 1][end:]
        lines[first - 1 : last] = whole.split(b"\n")
    return b"\n".join(lines).decode()


@cache
def _out_of_f_strings(source: str) -> str:
    """Rewrite each f-string that holds a message as a call of `format`, because a translation may
    have quotes and backslashes that an f-string cannot."""
    edits = {}
    for trail in _calls(ast.parse(source)):
        for string in [node for node in trail if isinstance(node, ast.JoinedStr)][:1]:
            template, values = "", []
            for part in string.values:
                if isinstance(part, ast.FormattedValue):
                    spec = ":" + ast.unparse(part.format_spec)[2:-1] if part.format_spec else ""
                    template += (
                        "{" + (f"!{part.conversion:c}" if part.conversion > 0 else "") + spec + "}"
                    )
                    values.append(ast.unparse(part.value))
                else:
                    template += re.sub("([{}])", r"\1\1", ast.literal_eval(part))
            edits[string] = (span(string, string), f"{template!r}.format({', '.join(values)}", ")")
    return edited(source, list(edits.values()))


def inlined(path: str, source: str, wording: Wording) -> str:
    """The source with each call replaced by its translation, or by its English if it has none."""
    if "capers.language" not in source:
        return source
    source = _out_of_f_strings(source)
    edits: list[Edit] = []
    for call, entry in found_in(path, source):
        forms = wording(entry)
        literal = repr(forms[0] if forms else entry.english)
        if entry.plural and forms:
            edits.append((span(call, call.args[1]), f"plural({forms!r}", ""))
        elif not entry.plural and call.keywords:
            edits.append((span(call, call.keywords[0]), f"{literal}.format(", ""))
        elif not entry.plural:
            edits.append((span(call, call), f"({literal}", ")"))
    source = edited(source, edits)
    if any(opening.startswith("plural(") for _, opening, _ in edits):
        return re.sub(r"(from capers\.language import \(?)", r"\1plural, ", source, count=1)
    return source
