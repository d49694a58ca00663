"""How build.py installs its tools, with the real pip and an index on loopback."""

import os
import socket
import sys
import zipfile
from pathlib import Path

import pytest

import build
from tools.serving import serve

PROJECT = """[project]
dependencies = ["pip", "capers-tool==1; python_version > '3'"]
optional-dependencies = { native = ["capers-tool==1"], test = ["capers-tool==1"] }
"""


@pytest.fixture
def stamp(tmp_path, monkeypatch):
    """A checkout whose one native tool has a wheel only for another platform."""
    wheel = tmp_path / "index/capers-tool/capers_tool-1-py3-none-elsewhere.whl"
    wheel.parent.mkdir(parents=True)
    zipfile.ZipFile(wheel, "w").close()
    (tmp_path / "pyproject.toml").write_text(PROJECT)
    (tmp_path / "installed.txt").write_text("pip")
    for name, value in {"ROOT": tmp_path, "VENV": tmp_path, "PYTHON": Path(sys.executable)}.items():
        monkeypatch.setattr(build, name, value)
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    with serve(tmp_path / "index") as origin:
        settings = {
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_DISABLE_PIP_VERSION_CHECK": "1",
            "PIP_INDEX_URL": origin,
            "PIP_RETRIES": "1",
            "no_proxy": "127.0.0.1",
        }
        for name, value in settings.items():
            monkeypatch.setenv(name, value)
        yield tmp_path / "installed.txt"


def test_a_native_tool_with_no_wheel_is_passed_over_and_not_asked_for_again(stamp, capsys):
    build.set_up([])
    build.set_up([])
    assert capsys.readouterr().out.count("Installing") == 1


def test_a_needed_tool_with_no_wheel_is_named_and_the_network_is_not_blamed(stamp):
    with pytest.raises(SystemExit, match=r"for this platform.*capers-tool==1") as stopped:
        build.set_up(["test"])
    assert "network" not in str(stopped.value)


def test_no_network_is_not_mistaken_for_no_wheel(stamp, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("PIP_INDEX_URL", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        with pytest.raises(SystemExit, match="Check the network"):
            build.set_up([])
    assert stamp.read_text() == "pip"
