"""The Python that runs in the browser: translated, and without comments, docstrings or types."""

from __future__ import annotations

import ast
import io
import re
import tokenize
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from capers.builder.content import content_modules
from capers.builder.files import PACKAGE, read
from capers.builder.translation.calls import inlined
from capers.builder.translation.language import ENGLISH, Language

if TYPE_CHECKING:
    from capers.content.pack_format import Pack

NOT_SHIPPED = ("capers/builder/", "capers/host/on_cpython.py")

# A line number from 1, and a UTF-8 offset within that line, as the ast module counts.
Place = tuple[int, int]
# Where a cut starts and ends, and what fills it. None marks an annotation, whose : or -> goes too.
Cut = tuple[Place, Place, bytes | None]


def python_sources(bundled: Pack | None = None, language: Language = ENGLISH) -> dict[str, str]:
    """Each module by its path in the browser."""
    files = [path.relative_to(PACKAGE.parent).as_posix() for path in PACKAGE.rglob("*.py")]
    shipped = [name for name in sorted(files) if not name.startswith(NOT_SHIPPED)]
    return {name: slimmed(source_in(language, name)) for name in shipped} | content_modules(
        bundled, language
    )


def source_in(language: Language, name: str) -> str:
    """A module with its messages written in. `name` is a path such as "capers/ui/card.py"."""
    source = read(PACKAGE.parent / name)
    if language is not ENGLISH and name == "capers/language.py":
        ours = f'CODE, PLURALS = "{language.code}", "{language.plurals}"'
        return source.replace('CODE, PLURALS = "en", ""', ours)
    return inlined(name.removeprefix("capers/"), source, language.wording)


@cache
def slimmed(source: str) -> str:
    """Without comments, docstrings or types. Lines keep their numbers, so tracebacks stay true.

    MicroPython has no `typing`, so shipped code may use it only in the ways that are cut here.
    Text is cut out rather than unparsed, as ast.unparse differs from one CPython to the next.
    """
    lines = source.encode().split(b"\n")
    for (first, start), (last, end), filler in sorted(_cuts(source), reverse=True):
        before, after = lines[first - 1][:start], lines[last - 1][end:]
        if filler is None:
            before = re.sub(rb"\s*(:|->)\s*$", b"", before)
        lines[first - 1 : last] = [before + (filler or b"") + after] + [b""] * (last - first)
    # One space indents as well as four.
    return "\n".join(
        re.sub(r"^( {4})+", lambda indent: " " * (len(indent[0]) // 4), line.decode().rstrip())
        for line in lines
    )


def _span(node: ast.stmt | ast.expr, filler: bytes | None) -> Cut:
    assert node.end_lineno is not None and node.end_col_offset is not None
    return (node.lineno, node.col_offset), (node.end_lineno, node.end_col_offset), filler


def _cuts(source: str) -> list[Cut]:
    """Every stretch of the source that `slimmed` removes."""
    cuts = list(_typing_cuts(ast.parse(source)))
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type == tokenize.COMMENT:
            line = token.start[0]
            start = (line, len(token.line[: token.start[1]].encode()))
            if not any(first <= start < last for first, last, _ in cuts):
                cuts.append((start, (line, len(token.line.encode())), b""))
    return cuts


def _never_runs(node: ast.AST) -> bool:
    match node:
        case ast.Expr(value=ast.Constant(value=str())) | ast.AnnAssign(value=None):
            return True
        case ast.If(test=ast.Name(id="TYPE_CHECKING"), orelse=[]):
            return True
        case ast.ImportFrom(module="__future__" | "typing"):
            return True
        case ast.ClassDef(bases=[ast.Name(id="TypedDict" | "Protocol")]):
            return True
    return False


def _typing_cuts(node: ast.AST) -> Iterator[Cut]:
    body = getattr(node, "body", [])
    emptied = isinstance(body, list) and all(_never_runs(statement) for statement in body)
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.stmt) and _never_runs(child):
            yield _span(child, b"pass" if emptied and child is body[0] else b"")
            continue
        if isinstance(child, ast.Name) and child.id == "TYPE_CHECKING":
            yield _span(child, b"False")
        for field in ("annotation", "returns"):
            if annotation := getattr(child, field, None):
                yield _span(annotation, None)
        yield from _typing_cuts(child)
