"""Our Python compiled ahead of time, as a ROMFS image that MicroPython imports from in place."""

import subprocess
import tempfile
from functools import cache
from pathlib import Path

import mpy_cross

from capers.builder import BuildError
from capers.builder.sources import python_sources

# The kinds of ROMFS record. A record is its kind, its length and its content.
DATA, FOLDER, FILE, IMAGE = b"\x02", b"\x04", b"\x05", b"\xd2\xcd\x31"


def _compiled(name: str, source: str, scratch: Path) -> bytes:
    script, result = scratch / "module.py", scratch / "module.mpy"
    script.write_bytes(source.encode())
    compiler = mpy_cross.run("-s", name, "-o", result, script, stderr=subprocess.PIPE, text=True)
    complaint = compiler.communicate()[1]
    if compiler.returncode:
        raise BuildError(f"MicroPython cannot compile {name}: {' '.join(complaint.split())}.")
    return result.read_bytes()


def _number(value: int, more: int = 0) -> bytes:
    """Seven bits to a byte, the highest first; all bytes but the last have their top bit set."""
    return (_number(value >> 7, 128) if value > 127 else b"") + bytes([value & 127 | more])


def _record(kind: bytes, content: bytes) -> bytes:
    return kind + _number(len(content)) + content


def _entries(files: dict[str, bytes]) -> bytes:
    records = []
    for name in sorted({path.split("/")[0] for path in files}):
        label = _number(len(name)) + name.encode()
        if name in files:
            records.append(_record(FILE, label + _record(DATA, files[name])))
        else:
            inside = {p[len(name) + 1 :]: files[p] for p in files if p.startswith(name + "/")}
            records.append(_record(FOLDER, label + _entries(inside)))
    return b"".join(records)


@cache
def rom_image() -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        files = {
            name.removesuffix(".py") + ".mpy": _compiled(name, source, Path(scratch))
            for name, source in python_sources().items()
        }
    return _record(IMAGE, _entries(files))
