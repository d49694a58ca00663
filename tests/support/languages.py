"""Running code in another language, which takes a process of its own."""

import json
import os
import pickle
import subprocess
import sys

from tools.preparing import ROOT

CHILD = """import json, pickle, sys
from capers.builder.translation.choosing import choose_language
language, code = pickle.load(sys.stdin.buffer)
choose_language(language)
exec(code)
json.dump(result, sys.stdout)"""


def run_in(language, code):
    """`language` is a code or a Language. Gives the `result` that the code sets."""
    path = os.pathsep.join(str(ROOT / folder) for folder in ("py", "tests", "."))
    child = subprocess.run(
        [sys.executable, "-c", CHILD],
        input=pickle.dumps((language, code)),
        env=os.environ | {"PYTHONPATH": path},
        capture_output=True,
    )
    assert child.returncode == 0, child.stderr.decode()
    return json.loads(child.stdout)
