"""Build, test or measure Capybara Capers. Needs only Python 3.11 or later.

python build.py            build every edition, and open the page
python build.py test       run every check; further arguments go to pytest alone
python build.py quick      run the checks that need no browser and no build
python build.py browsers   play games in Firefox and WebKit too
python build.py bench      measure speed, size and memory in Chromium
python build.py balance    simulate games at the suggested difficulties
python build.py stories    print whole games as they would be read aloud, or measure them
python build.py languages  update the translations' files, and show what they lack
"""

from __future__ import annotations  # so that an old Python gets as far as the advice in main

import os
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# Each command's module, and the extras in pyproject.toml that it needs.
COMMANDS = {
    "test": ("tools.check", ["test"]),
    "quick": ("tools.quick", ["test"]),
    "browsers": ("tools.engines", ["test", "browsers"]),
    "bench": ("tools.bench", ["test"]),
    "balance": ("tools.balance", []),
    "stories": ("tools.stories", []),
    "languages": ("tools.languages", []),
}


def set_up(extras: list[str]) -> None:
    """Make .venv and install what it lacks. When it lacks nothing, this needs no network."""
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    native = set(project["optional-dependencies"]["native"])
    # A dependency with an environment marker is in "native" too, and is installed as one of those.
    needed = {pin for pin in project["dependencies"] if ";" not in pin}
    needed.update(*(project["optional-dependencies"][extra] for extra in extras))
    wanted = needed | native
    # Also lists the native tools that have no wheel here, so that pip is asked only once.
    stamp = VENV / "installed.txt"
    installed = set(stamp.read_text().split()) if stamp.exists() and PYTHON.exists() else set()
    if wanted <= installed:
        return
    print("Installing tools into .venv", flush=True)
    if not installed and (complaint := run(sys.executable, "-m", "venv", "--clear", str(VENV))):
        stop("Could not make .venv. On Debian or Ubuntu, install python3-venv.", complaint)
    install(sorted(needed))
    for pin in sorted(native - installed):
        install(["--only-binary=:all:", pin], optional=True)
    names = {pin.split("==")[0] for pin in wanted}
    kept = {pin for pin in installed if pin.split("==")[0] not in names}
    stamp.write_text("\n".join(sorted(wanted | kept)))


def install(arguments: list[str], optional: bool = False) -> None:
    complaint = run(str(PYTHON), "-m", "pip", "install", "--quiet", *arguments)
    if not complaint:
        return
    # pip ends on the same error with no network as with no wheel; only its warnings differ.
    if "Retrying" in complaint or "Could not fetch URL" in complaint:
        stop("Could not install the tools. Check the network and try again.", complaint)
    if "No matching distribution" not in complaint:
        stop("Could not install the tools.", complaint)
    if not optional:
        stop("pip's index has no release of a tool for this platform and Python.", complaint)


def run(*command: str) -> str:
    """Nothing if it succeeds, and otherwise what it said."""
    result = subprocess.run(command, capture_output=True, text=True, errors="replace")
    return f"{result.stdout}\n{result.stderr}" if result.returncode else ""


def stop(advice: str, complaint: str) -> NoReturn:
    errors = [line for line in complaint.splitlines() if line.lower().startswith("error")]
    sys.exit(f"{advice} ({errors[-1]})" if errors else advice)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Capybara Capers needs Python 3.11 or later.")
    if not arguments:
        module, extras = "capers.builder", list[str]()
        arguments = ["--checkout", str(ROOT), "--cache", str(ROOT / ".cache")]
    elif arguments[0] in COMMANDS:
        module, extras = COMMANDS[arguments.pop(0)]
    else:
        print(__doc__)
        return 0 if arguments[0] in ("-h", "--help") else 2
    set_up(extras)
    environment = {**os.environ, "PYTHONPATH": str(ROOT / "py")}
    return subprocess.call([str(PYTHON), "-m", module, *arguments], cwd=ROOT, env=environment)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
