"""Assembling one HTML page from the passages, styles, scripts and Python sources."""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from capers.builder.bytecode import rom_image
from capers.builder.content import story_volumes
from capers.builder.files import PAGE, STYLES, read
from capers.builder.notices import licences
from capers.builder.passages import inline, render_licences
from capers.builder.payload import lock_id, packed, packed_runtime
from capers.builder.routes import CHAPTERS
from capers.builder.runtime import CDN, pinned_files
from capers.builder.sources import python_sources
from capers.builder.sprites import sprites
from capers.builder.texts import texts_in
from capers.builder.translation.language import ENGLISH, Language
from capers.builder.translation.prose import page_entry

if TYPE_CHECKING:
    from capers.content.pack_format import Pack

# "cdn" is the committed page, "offline" the single file, and "site" the installable one.
Edition = Literal["cdn", "offline", "site"]

SINGLE_FILE = "capybara-capers.html"
MOST_SPELT_OUT = 10_000
# The first paint needs the first of these; the live screens' styles are added after it. Each is in
# the order of the cascade, and print.css comes last of all.
FIRST_STYLES = ("tokens", "base", "controls", "shell", "passages")
LIVE_STYLES = (
    "heist", "tracker", "story", "gamebook", "cards", "moments", "keepsakes", "table", "paper",
)  # fmt: skip
# The drawings that page.html itself shows.
SHELL_ART = "#art-logo #sign-menu #sign-next #sign-save "
# The bridge's files share one function's scope. The loader hands it these names.
BRIDGE_SCOPE = """(() => {{
"use strict";
const {{ capersLibraries, closeMenu, explain, unaddedArt }} = document.currentScript.shared;
{}
}})();"""
BRIDGE = (
    "bridge/core.js", "bridge/text.js", "bridge/history.js", "bridge/art.js", "bridge/dom.js",
    "bridge/search.js", "bridge/second_taps.js", "bridge/storage.js", "bridge/files.js",
    "bridge/device.js", "bridge/sound.js", "bridge/poster.js", "bridge/windows.js",
    "bridge/tables.js", "bridge/events.js",
)  # fmt: skip
# The pinned PyScript imports these at start-up. We use none, so loader.js supplies an empty module.
PLUGINS = (
    "./deprecations-manager-UpAPKqCb.js", "./donkey-4Hrqd7WZ.js", "./error-D2315lOB.js",
    "./py-editor-C4XsZtn7.js", "./py-game-DWiCrr7a.js", "./py-terminal-CwQ6kcjg.js",
)  # fmt: skip


class Neighbour(NamedTuple):
    """A link to the same page in one of the languages."""

    code: str
    name: str
    address: str


def folder_of(code: str) -> str:
    """English is at the top, and each other language has a folder."""
    return "" if code == ENGLISH.code else code + "/"


def way_up(code: str) -> str:
    """The relative address of the top, from that language's page."""
    return "../" if folder_of(code) else "./"


def _policy(edition: Edition, nonce: str) -> str:
    """The Content Security Policy. Libraries are imported from blobs."""
    own = " 'self'" if edition == "site" else ""
    network = CDN if edition == "cdn" else own.strip() or "'none'"
    return (
        f"default-src 'none'; script-src 'nonce-{nonce}' blob: 'wasm-unsafe-eval'; "
        f"connect-src {network}; style-src 'unsafe-inline'; img-src data:{own}; "
        "base-uri 'none'; form-action 'none'"
        + (f"; manifest-src{own}; worker-src{own}" if own else "")
    )


def _cdn_data() -> dict[str, object]:
    pins = [pin for pin in pinned_files() if not pin.is_licence]
    files = {pin.name: {"url": pin.url, "integrity": pin.integrity} for pin in pins}
    # Not compressed: this edition is committed, and git stores changes to text better.
    return {"lock": {"id": lock_id(), "files": files}, "sources": python_sources()}


def _script_json(value: object) -> Markup:
    # Only these three could end or derail a <script> element.
    ending = re.compile(r"<(?=/script|script|!--)", re.IGNORECASE)
    return Markup(ending.sub(r"\\u003c", json.dumps(value, indent=0)))


def _squeezed(text: str, comment: str) -> str:
    """Without indentation, blank lines, or whatever matches the `comment` pattern."""
    lines = re.sub(comment, "", text, flags=re.DOTALL | re.MULTILINE).splitlines()
    return "\n".join(line.strip() for line in lines if line.strip())


def _scripts(names: Sequence[str]) -> str:
    return _squeezed("\n".join(read(PAGE / name) for name in names), r"^\s*//.*?$")


def _styles(names: Sequence[str]) -> str:
    styles = _squeezed("\n".join(read(STYLES / f"{name}.css") for name in names), r"/\*.*?\*/")
    # The spaces beside punctuation, except within quotation marks.
    return re.sub(r"""("[^"\n]*"|'[^'\n]*')| ?([{};]) ?|([:,]) """, r"\1\2\3", styles)


def _in_ascii(page: str) -> str:
    """A browser reads a long page faster if it has no other characters. That is worth a few
    kilobytes of character references, but not the many that Japanese would need."""
    # A reference means nothing in a script or a stylesheet, so the odd parts stay as they are.
    parts = re.split(r"(<script.*?</script>|<style.*?</style>)", page, flags=re.DOTALL)
    parts[::2] = [part.encode("ascii", "xmlcharrefreplace").decode() for part in parts[::2]]
    spelt_out = "".join(parts)
    return spelt_out if len(spelt_out) < len(page) + MOST_SPELT_OUT else page


def _deferred(edition: Edition, art: dict[str, str], texts: dict[str, Markup]) -> dict[str, object]:
    """What loader.js adds after the first paint. Each text goes in the element with its id."""
    bridge = _scripts((*BRIDGE, "install.js") if edition == "site" else BRIDGE)
    styles = _styles(LIVE_STYLES)
    return {"bridge": BRIDGE_SCOPE.format(bridge), "styles": styles, "art": art, "texts": texts}


def render_page(
    edition: Edition,
    runtime: dict[str, bytes] | None = None,
    bundled: Pack | None = None,
    language: Language = ENGLISH,
    neighbours: Sequence[Neighbour] = (),
) -> str:
    """The whole page. Every edition but "cdn" needs the `runtime` to embed."""
    script = _scripts(["menu.js", "loader.js"] + (["languages.js"] if neighbours else []))
    # A static page cannot keep a nonce secret, but having one forbids inline event handlers.
    nonce = hashlib.sha256(script.encode()).hexdigest()[:24]
    texts = texts_in(language)
    bodies = texts["bodies"]
    passage_art, live_art = sprites(SHELL_ART + "".join(bodies.values()))
    notices = render_licences(licences(runtime) if runtime else [])
    deferred = _deferred(edition, live_art, {"rules": texts["chapters"], "licences": notices})
    data: dict[str, object] = {"plugins": PLUGINS}
    story = story_volumes(language)
    files = {}
    if runtime:
        data["story"] = {name: packed(text.encode()) for name, text in story.items()}
        files = packed_runtime(runtime) | {
            "rom": packed(rom_image(python_sources(bundled, language))),
            "deferred": packed(json.dumps(deferred, ensure_ascii=False).encode()),
        }
    else:
        data |= _cdn_data() | {"deferred": deferred, "story": story}
    templates = Environment(
        loader=FileSystemLoader(PAGE), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    icon = _squeezed(read(PAGE / "icons/icon.svg"), "<!--.*?-->")
    page = templates.get_template("page.html").render(
        edition=edition,
        code=language.code,
        top=way_up(language.code),
        languages=neighbours,
        _=lambda english, **places: inline(language.say(page_entry(english)), **places),
        policy=Markup(_policy(edition, nonce)),
        nonce=nonce,
        icon="data:image/svg+xml," + quote(icon, safe=" /:=,()"),
        styles=Markup(_styles(FIRST_STYLES)),
        unrouted_styles=Markup(_styles(("unrouted",))),
        print_styles=Markup(_styles(("print",))),
        passage_art=Markup(passage_art),
        menu=texts["menu"],
        passages=texts["passages"],
        chapters=[passage.route for passage in CHAPTERS],
        bodies=bodies,
        single_file=SINGLE_FILE,
        data={name: _script_json(value) for name, value in data.items()},
        packed=files,
        script=Markup(script),
    )
    return (_in_ascii(page) if runtime else page) + "\n"
