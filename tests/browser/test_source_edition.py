"""The offline edition as it is built where mpy-cross has no wheel."""

import os
import subprocess
import sys

import pytest

from capers.builder.sources import python_sources
from tools.preparing import CACHE, ROOT

WITHOUT_IT = """import sys
sys.modules["mpy_cross"] = None
import capers.builder.__main__"""


@pytest.fixture(scope="module")
def source_edition(runtime, tmp_path_factory):
    folder = tmp_path_factory.mktemp("source")
    command = [sys.executable, "-c", WITHOUT_IT, "--out", folder, "--cache", CACHE]
    subprocess.run(command, check=True, env=os.environ | {"PYTHONPATH": str(ROOT / "py")})
    return folder / "index.html"


def test_it_is_about_as_small_as_the_compiled_edition(source_edition, built):
    assert source_edition.stat().st_size < (built / "dist/index.html").stat().st_size * 1.05


def test_it_starts_offline_and_imports_every_module_from_source(source_edition, visit):
    gm = visit(source_edition.as_uri(), offline=True)
    modules = [name[:-3].replace("/", ".").removesuffix(".__init__") for name in python_sources()]
    code = f"""import sys
for name in {modules}: __import__(name)
result = sys.modules["capers.web.app"].__file__"""
    assert gm.python(code) == "/rom/capers/web/app.py"
