"""Binary files as text that can sit in a <script> element. `unpack` in loader.js reverses it."""

import base64
import gzip
import hashlib
import json
import re
import textwrap
from functools import cache

from capers.builder.files import read
from capers.builder.notices import licences
from capers.builder.runtime import LOCK, pinned_files
from capers.builder.typeface import subset

# Part of `lock_id`. Change it whenever `packed` changes.
PACKING = b"gzip, then base 64"


def _zipped(content: bytes) -> bytes:
    try:
        import zopfli.gzip
    except ImportError:
        return gzip.compress(content, mtime=0)
    # Ordinary gzip to the browser, but 20 KB smaller in all than zlib's best.
    return bytes(zopfli.gzip.compress(content, numiterations=2))


@cache
def packed(content: bytes) -> str:
    return base64.b64encode(_zipped(content)).decode()


def packed_runtime(runtime: dict[str, bytes]) -> dict[str, str]:
    # MiniSearch is published with its manual in comments, which is two thirds of its size.
    files = runtime | {"search": re.sub(rb"(?s)/\*\*.*?\*/|(?m:^ +)", b"", runtime["search"])}
    files["font"] = subset(runtime["font"])
    return {pin.name: packed(files[pin.name]) for pin in pinned_files() if not pin.is_licence}


def lock_id() -> str:
    """Changes with the pins or the packing, so that a page never starts a stale local build."""
    return hashlib.sha256(read(LOCK).encode() + PACKING).hexdigest()[:16]


def runtime_script(runtime: dict[str, bytes]) -> str:
    """What lets the committed page start offline. A file:// page may load only classic scripts."""
    notices = "\n\n".join(f"{name}\n{text}" for name, text in licences(runtime))
    files = json.dumps({"lock": lock_id(), "files": packed_runtime(runtime)})
    return f"{textwrap.indent(notices, '// ')}\nglobalThis.capersRuntime = {files};\n"


def unpacked(page: str, name: str) -> bytes:
    """One of the files in a page, for whoever wants to see what a build holds."""
    text = page.split(f' id="packed-{name}">')[1].split("<")[0]
    return gzip.decompress(base64.b64decode(text))
