"""`python build.py test`."""

import subprocess
import sys
from pathlib import Path

from tools.preparing import prepare

CHECKS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])


def main(arguments: list[str]) -> int:
    prepare()
    tests = ["pytest", *(arguments or ["-q", "-n", "3"])]
    failed = []
    for program, *rest in [tests] if arguments else [*CHECKS, tests]:
        print(f"\n== {program}", *rest, flush=True)
        if subprocess.call([Path(sys.executable).with_name(program), *rest]):
            failed.append(program)
    if failed:
        print("Failed:", ", ".join(failed), file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
