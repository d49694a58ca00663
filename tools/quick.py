"""`python build.py quick`."""

import sys

from tools.check import CHECKS, run_all

FOLDERS = ["tests/" + name for name in ("rules", "content", "session", "ui", "web")]
TESTS = ["pytest", "-q", "-n", "2", *FOLDERS, "tests/builder/test_wiring.py"]

if __name__ == "__main__":
    sys.exit(run_all([*CHECKS, TESTS]))
