"""`python build.py browsers`: games from file:// in Firefox and WebKitGTK, through WebDriver."""

import os
import shutil
import subprocess
import sys

from tools.chromium import apt_install
from tools.preparing import CACHE, prepare

GECKO = CACHE / "geckodriver"
DEBIAN = {"firefox": "firefox-esr", "WebKitWebDriver": "webkit2gtk-driver", "xvfb-run": "xvfb"}


def main(arguments: list[str]) -> int:
    prepare()
    os.environ["PATH"] += os.pathsep + str(GECKO / "bin")
    if missing := [package for program, package in DEBIAN.items() if not shutil.which(program)]:
        apt_install(*missing, "xauth")
    if not shutil.which("geckodriver") and shutil.which("micromamba"):
        subprocess.run(
            ["micromamba", "create", "-qy", "-p", GECKO, "-c", "conda-forge", "geckodriver"]
        )
    needed = ("firefox", "geckodriver", "WebKitWebDriver")
    if absent := [program for program in needed if not shutil.which(program)]:
        sys.exit(f"Put these on PATH first: {', '.join(absent)}. See docs/build.md.")
    display = [] if os.environ.get("DISPLAY") else ["xvfb-run", "-a"]
    return subprocess.call([*display, sys.executable, "-m", "pytest", "-m", "engines", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
