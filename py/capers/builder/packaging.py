"""What each host wants: a zip for itch.io, and a folder that installs as an app."""

import hashlib
import io
import json
import zipfile
from collections.abc import Sequence

from capers.builder.files import PACKAGE, PAGE, read
from capers.builder.page import SINGLE_FILE, Neighbour, folder_of, way_up
from capers.builder.translation.language import name_of

SCHEMA = PACKAGE / "content" / "pack.schema.json"
WORKER = "service-worker.js"
ICON_SIZES = (192, 512)
MANIFEST = {
    "name": "Capybara Capers",
    "short_name": "Capers",
    "description": "An unofficial companion for the tabletop RPG by momatoes.",
    "lang": "en",
    # Also the app's identity, so changing it would strand the installed copies.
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


def neighbours(here: str, codes: Sequence[str], page: str = "") -> list[Neighbour]:
    """Links to every language's `page`, or none if there is no other."""
    links = [
        Neighbour(code, name_of(code), way_up(here) + folder_of(code) + page) for code in codes
    ]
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


def site_files(pages: dict[str, bytes], single_files: dict[str, bytes]) -> dict[str, bytes]:
    """The whole site, which is one app. Both arguments go by each language's folder."""
    app = {folder + "index.html": page for folder, page in pages.items()}
    app["manifest.webmanifest"] = json.dumps(MANIFEST, indent=2).encode()
    app |= {f"icon-{n}.png": (PAGE / "icons" / f"icon-{n}.png").read_bytes() for n in ICON_SIZES}
    downloads = {folder + SINGLE_FILE: page for folder, page in single_files.items()}
    # In version 1.1, each language was an app with a worker of its own. A browser keeps such a
    # worker, and its old page, until it finds a newer one at that address. install.js then
    # hands over to the site's.
    former_workers = {
        folder + WORKER: service_worker({"index.html": page})
        for folder, page in pages.items()
        if folder
    }
    others = {".nojekyll": b"", SCHEMA.name: SCHEMA.read_bytes()}
    return (
        app | downloads | {WORKER: service_worker(app, list(downloads))} | former_workers | others
    )


def service_worker(files: dict[str, bytes], on_demand: Sequence[str] = ()) -> bytes:
    """Its text changes whenever one of `files` does, which is how browsers learn of a release."""
    constants = {
        "RELEASE": hashlib.sha256(b"".join(files.values())).hexdigest()[:16],
        "FILES": list(files),
        "ON_DEMAND": on_demand,
    }
    lines = [f"const {name} = {json.dumps(value)};\n" for name, value in constants.items()]
    return ("".join(lines) + read(PAGE / WORKER)).encode()
