"""What each host wants: a zip for itch.io, and a folder that installs as an app."""

import hashlib
import io
import json
import zipfile
from collections.abc import Sequence

from capers.builder.files import PACKAGE, PAGE, read
from capers.builder.page import SINGLE_FILE, Neighbour
from capers.builder.translation.language import ENGLISH, Language, name_of

SCHEMA = PACKAGE / "content" / "pack.schema.json"
ICON_SIZES = (192, 512)
MANIFEST = {
    "name": "Capybara Capers",
    "short_name": "Capers",
    "description": "An unofficial companion for the tabletop RPG by momatoes.",
    "start_url": "./",
    "scope": "./",
    "display": "standalone",
    "background_color": "#0f4c50",
    "theme_color": "#0f4c50",
    "icons": [
        {"src": f"icon-{n}.png", "sizes": f"{n}x{n}", "type": "image/png", "purpose": purpose}
        for n in ICON_SIZES
        for purpose in ("any", "maskable")
    ],
}


def folder_of(code: str) -> str:
    """English is at the top, and each other language has a folder."""
    return "" if code == ENGLISH.code else code + "/"


def neighbours(here: str, codes: Sequence[str], page: str = "") -> list[Neighbour]:
    """Links to every language's `page`, or none if there is no other."""
    up = "../" if folder_of(here) else "./"
    links = [Neighbour(code, name_of(code), up + folder_of(code) + page) for code in codes]
    return links if len(links) > 1 else []


def itch_zip(pages: dict[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, page in pages.items():
            # A bare ZipInfo has a fixed date, so the same pages give the same zip.
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, page, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def site_files(page: bytes, offline_page: bytes, language: Language) -> dict[str, bytes]:
    """One language's folder. Each is an app of its own, so a visit keeps only that one offline."""
    manifest = MANIFEST | {"lang": language.code}
    files = {
        "index.html": page,
        SINGLE_FILE: offline_page,
        "manifest.webmanifest": json.dumps(manifest, indent=2).encode(),
    }
    files |= {f"icon-{n}.png": (PAGE / "icons" / f"icon-{n}.png").read_bytes() for n in ICON_SIZES}
    shared = {".nojekyll": b"", SCHEMA.name: SCHEMA.read_bytes()} if language is ENGLISH else {}
    return files | {"service-worker.js": service_worker(files)} | shared


def service_worker(files: dict[str, bytes]) -> bytes:
    """Its text changes whenever a file does, which is how browsers learn of a release."""
    release = hashlib.sha256(b"".join(files.values())).hexdigest()[:16]
    constants = f'const RELEASE = "{release}";\nconst FILES = {json.dumps(list(files))};\n'
    return (constants + read(PAGE / "service-worker.js")).encode()
