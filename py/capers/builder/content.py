"""The built-in packs and our story, in forms that the page reads only when it needs them."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING

from capers.builder import BuildError
from capers.builder.translation import packs
from capers.builder.translation.language import Language
from capers.content import built_in
from capers.content.pack_checks import parse_and_check
from capers.incoming import encodings, not_json
from capers.language import without_isolates
from capers.refusal import Refusal

if TYPE_CHECKING:
    from capers.content.pack_format import Pack

# Stands in for capers.content.built_in, which reads files.
LOADER = """_loaded = {{}}
def chapter(name):
 from capers.host.chapters import chapter
 return chapter(name)
def _data(name):
 if name not in _loaded:
  _loaded[name] = __import__("capers.content.packs." + name, None, None, ["DATA"]).DATA
 return _loaded[name]
pack = _data
def bundled():
 return {bundled}
def phrases():
 return _data("phrases")
def words():
 return _data("words")
"""


def _literal(value: object) -> str:
    """An entry a line, which keeps the committed page's changes small."""
    if isinstance(value, list):
        return "[\n" + ",\n".join(map(repr, value)) + "]"
    if not isinstance(value, dict):
        return repr(value)
    return "{" + ",\n".join(f"{key!r}:{_literal(item)}" for key, item in value.items()) + "}"


def content_modules(bundled: Pack | None, language: Language) -> dict[str, str]:
    """Each module by its path in the browser."""
    content = packs.content(language.say) | ({"bundled": bundled} if bundled else {})
    data = {name: content[name] for name in content if name not in built_in.chapter_files()}
    modules = {
        f"capers/content/packs/{name}.py": f"DATA = {_literal(data[name])}\n" for name in data
    }
    loader = LOADER.format(bundled='_data("bundled")' if bundled else None)
    return modules | {"capers/content/packs/__init__.py": "", "capers/content/built_in.py": loader}


def story_volumes(language: Language) -> dict[str, str]:
    """As capers.host.chapters reads them. Small chapters pack far better together than apart."""
    volumes: dict[str, list[str]] = {}
    for name in built_in.chapter_files():
        chapter = packs.chapter(name, language.say)
        text = json.dumps(chapter, ensure_ascii=False, separators=(",", ":"))
        volumes.setdefault(name.split("_")[0], []).extend([name, text])
    return {name: "\n".join(lines) for name, lines in volumes.items()}


def read_pack_file(path: Path) -> Pack:
    """As the page would import it."""
    try:
        content = path.read_bytes()
        for encoding in encodings(content):
            try:
                text = content.decode(encoding)
            except UnicodeDecodeError:
                continue
            pack, doubts = parse_and_check(text)
            for doubt in doubts:
                print(f"{path}: {without_isolates(doubt)}")
            return pack
        raise not_json()
    except OSError as error:
        raise BuildError(f"Could not read {path}: {error.strerror}.") from error
    except Refusal as refusal:
        raise BuildError(f"{path} cannot be used. {without_isolates(refusal.message)}") from refusal
