"""Fetching, verifying and caching the pinned third-party files."""

import base64
import hashlib
import http.client
import json
import re
import shutil
import ssl
import subprocess
import sys
import tarfile
import tempfile
import urllib.request
from dataclasses import dataclass
from pathlib import Path

import truststore

from capers.builder import BuildError
from capers.builder.files import write_all

LOCK = Path(__file__).with_name("runtime.lock.json")
CDN = "https://cdn.jsdelivr.net"
TIMEOUT_SECONDS = 60
NPM_FLAGS = (
    "--ignore-scripts", "--fetch-retries=0", "--loglevel=error",
    # A user's own settings could otherwise put the package elsewhere, or nowhere.
    "--pack-destination=.", "--dry-run=false",
)  # fmt: skip


@dataclass(frozen=True)
class Pinned:
    """One file of an npm package. `name` is what the loader calls it."""

    name: str
    package: str
    path: str
    integrity: str

    @property
    def url(self) -> str:
        return f"{CDN}/npm/{self.package}/{self.path}"

    @property
    def is_licence(self) -> bool:
        return self.name.endswith("-licence")


def pinned_files(lock: Path = LOCK) -> list[Pinned]:
    return [
        Pinned(name, f"{entry['package']}@{entry['version']}", file["path"], file["integrity"])
        for entry in json.loads(lock.read_text(encoding="utf-8"))
        for name, file in entry["files"].items()
    ]


def integrity(content: bytes) -> str:
    return "sha384-" + base64.b64encode(hashlib.sha384(content).digest()).decode()


def fetch(cache: Path, lock: Path = LOCK) -> dict[str, bytes]:
    """Every pinned file by name. Only what the cache lacks, or holds damaged, is downloaded."""
    pins = pinned_files(lock)
    files: dict[str, bytes] = {}
    for pin in pins:
        path = _cached(cache, pin)
        if path.is_file() and integrity(content := path.read_bytes()) == pin.integrity:
            files[pin.name] = content
    if wanted := [pin for pin in pins if pin.name not in files]:
        print("Fetching the runtime", flush=True)
        for pin, content in zip(wanted, _download(wanted), strict=True):
            if integrity(content) != pin.integrity:
                raise BuildError(
                    f"{pin.path} from {pin.package} does not match its pinned hash, so it was not "
                    "used. A proxy or a Wi-Fi sign-in page may have changed it; try again."
                )
            write_all({_cached(cache, pin): content})
            files[pin.name] = content
    return files


def _cached(cache: Path, pin: Pinned) -> Path:
    return cache / pin.package.replace("/", "-") / pin.path


def _download(pins: list[Pinned]) -> list[bytes]:
    # If npm fails, the CDN is not tried: that machine may be meant to use only its own registry.
    npm = _npm()
    try:
        return _from_npm(npm, pins) if npm else [_from_cdn(pin) for pin in pins]
    except subprocess.CalledProcessError as error:
        # Two lines, because npm's first has only an error code.
        cause = "; ".join(error.stderr.strip().splitlines()[:2]) or "npm failed"
    except subprocess.TimeoutExpired:
        cause = "npm gave no answer"
    except (OSError, EOFError, KeyError, tarfile.TarError) as error:
        cause = str(error)
    raise BuildError(f"Could not download the runtime ({cause}). Check the network and try again.")


def _npm() -> str | None:
    # Windows has a shell script named just npm too. It cannot run it, yet Python 3.12 can pick it.
    names = ("npm.cmd", "npm.exe") if sys.platform == "win32" else ("npm",)
    return next(filter(None, map(shutil.which, names)), None)


def _from_npm(npm: str, pins: list[Pinned]) -> list[bytes]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(
            [npm, "pack", *dict.fromkeys(pin.package for pin in pins), *NPM_FLAGS],
            cwd=folder,
            check=True,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=TIMEOUT_SECONDS * 3,
        )
        return [_from_tarball(Path(folder), pin) for pin in pins]


def _from_tarball(folder: Path, pin: Pinned) -> bytes:
    name = re.sub("[@/]", "-", pin.package.removeprefix("@"))
    with tarfile.open(folder / f"{name}.tgz") as archive:
        member = archive.extractfile(f"package/{pin.path}")
        return member.read() if member else b""


def _from_cdn(pin: Pinned) -> bytes:
    # The system's certificates: python.org's Python for macOS comes with none.
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        with urllib.request.urlopen(pin.url, timeout=TIMEOUT_SECONDS, context=context) as response:
            content: bytes = response.read()
    except (OSError, http.client.HTTPException) as error:
        raise OSError(f"{pin.package}: {error}") from error
    return content
