"""Binary files as text that can sit in a <script> element. `unpack` in loader.js reverses it."""

import base64
import gzip
import hashlib
import json
import textwrap
import zlib
from functools import cache

from capers.builder.files import read
from capers.builder.notices import licences
from capers.builder.runtime import LOCK, pinned_files

# Part of `lock_id`. Change it whenever the format of `packed` changes.
PACKING = b"gzip, then base 64"


@cache
def packed(content: bytes) -> str:
    # A lower memory level makes shorter blocks, which suit some files. 31 asks for gzip's header.
    packers = [zlib.compressobj(9, wbits=31, memLevel=level) for level in (7, 8)]
    smallest = min((packer.compress(content) + packer.flush() for packer in packers), key=len)
    return base64.b64encode(smallest).decode()


def packed_runtime(runtime: dict[str, bytes]) -> dict[str, str]:
    return {pin.name: packed(runtime[pin.name]) for pin in pinned_files() if not pin.is_licence}


def lock_id() -> str:
    """Changes with the pins or the packing, so that a page never starts a stale local build."""
    return hashlib.sha256(read(LOCK).encode() + PACKING).hexdigest()[:16]


def runtime_script(runtime: dict[str, bytes]) -> str:
    """dist/runtime.js, which lets the committed page start offline.

    It is a classic script because a file:// page can neither fetch nor import a neighbour.
    """
    notices = "\n\n".join(f"{name}\n{text}" for name, text in licences(runtime))
    files = json.dumps({"lock": lock_id(), "files": packed_runtime(runtime)})
    return f"{textwrap.indent(notices, '// ')}\nglobalThis.capersRuntime = {files};\n"


def unpacked(page: str, name: str) -> bytes:
    """One of the files in a page, for whoever wants to see what a build holds."""
    text = page.split(f' id="packed-{name}">')[1].split("<")[0]
    return gzip.decompress(base64.b64decode(text))
