"""Finding and running mpy-cross, which some platforms lack."""

import importlib.util
import os
import subprocess
import tempfile
from functools import cache
from pathlib import Path

from capers.builder import BuildError

# How mpy-cross names the bytecode that the pinned MicroPython loads.
FORMAT = b"mpy v6"


def find_compiler() -> Path | None:
    """None, unless one is installed that runs here and writes the right bytecode."""
    # Found but not imported: importing it exits if its path has brackets, as in "Games [2026]".
    package = importlib.util.find_spec("mpy_cross")
    if not package or not package.origin:
        return None
    program = Path(package.origin).with_name("mpy-cross.exe" if os.name == "nt" else "mpy-cross")
    try:
        if not os.access(program, os.X_OK):
            program.chmod(0o755)
        version = subprocess.run([program, "--version"], capture_output=True).stdout
    except OSError:
        return None
    return program if FORMAT in version else None


@cache
def compiled(compiler: Path, name: str, source: str) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "module.py").write_bytes(source.encode())
        result = subprocess.run(
            # Bare names, as on Windows it may not be able to spell the path of the folder.
            # -O2 leaves out assertions, and keeps the line numbers for tracebacks.
            [compiler, "-O2", "-s", name, "-o", "module.mpy", "module.py"],
            cwd=scratch,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if result.returncode:
            complaint = " ".join(result.stderr.split())
            raise BuildError(f"MicroPython cannot compile {name}: {complaint}.")
        return Path(scratch, "module.mpy").read_bytes()
