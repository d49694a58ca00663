"""Fetching, verifying and caching the pinned third-party files."""

import base64
import hashlib
import http.client
import json
import shutil
import subprocess
import tarfile
import tempfile
import urllib.request
from dataclasses import dataclass
from pathlib import Path

from capers.builder import BuildError
from capers.builder.files import write_all

LOCK = Path(__file__).with_name("runtime.lock.json")
CDN = "https://cdn.jsdelivr.net"
TIMEOUT_SECONDS = 60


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
    for package in dict.fromkeys(pin.package for pin in pins if pin.name not in files):
        wanted = [pin for pin in pins if pin.package == package]
        print(f"Fetching {package}", flush=True)
        for pin, content in zip(wanted, _download(package, wanted), strict=True):
            if integrity(content) != pin.integrity:
                raise BuildError(
                    f"{pin.path} from {package} does not match its pinned hash, so it was not "
                    "used. A proxy or a Wi-Fi sign-in page may have changed it; try again."
                )
            write_all({_cached(cache, pin): content})
            files[pin.name] = content
    return files


def _cached(cache: Path, pin: Pinned) -> Path:
    return cache / pin.package.replace("/", "-") / pin.path


def _download(package: str, pins: list[Pinned]) -> list[bytes]:
    # Never one after the other: a machine with npm may be meant to use only its own registry.
    npm = shutil.which("npm")
    try:
        return _from_npm(npm, package, pins) if npm else [_from_cdn(pin) for pin in pins]
    except subprocess.CalledProcessError as error:
        cause = next(iter(error.stderr.strip().splitlines()), "npm failed")
    except subprocess.TimeoutExpired:
        cause = "npm gave no answer"
    except (OSError, EOFError, KeyError, tarfile.TarError, http.client.HTTPException) as error:
        cause = str(error)
    raise BuildError(f"Could not download {package} ({cause}). Check the network and try again.")


def _from_npm(npm: str, package: str, pins: list[Pinned]) -> list[bytes]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(
            [npm, "pack", package, "--ignore-scripts", "--fetch-retries=0", "--loglevel=error"],
            cwd=folder,
            check=True,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=TIMEOUT_SECONDS * 3,
        )
        for tarball in Path(folder).glob("*.tgz"):
            with tarfile.open(tarball) as archive:
                members = [archive.extractfile(f"package/{pin.path}") for pin in pins]
                return [member.read() if member else b"" for member in members]
    raise OSError("npm left no package")


def _from_cdn(pin: Pinned) -> bytes:
    with urllib.request.urlopen(pin.url, timeout=TIMEOUT_SECONDS) as response:
        content: bytes = response.read()
    return content
