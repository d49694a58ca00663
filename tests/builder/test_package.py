"""The package as pip installs it, away from the checkout."""

import os
import shutil
import subprocess
import sys
import zipfile
from email import message_from_bytes

import pytest
from packaging.requirements import Requirement

from capers import __version__
from capers.builder import cli
from tools.preparing import CACHE, ROOT


def run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


@pytest.fixture
def repository(tmp_path):
    """What a commit of the work tree would hold."""
    folder = tmp_path / "repository"
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], [*identity, "commit", "--no-gpg-sign", "-m", "test"]):
        run("git", *command, cwd=folder)
    return folder


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_installed_command_writes_the_offline_edition(source, repository, built, tmp_path):
    pip = [sys.executable, "-m", "pip"]
    if source == "wheel":
        run(*pip, "wheel", "--no-deps", "-w", tmp_path, repository)
        wanted = f"{next(tmp_path.glob('*.whl'))}[native]"
    else:
        wanted = "capybara-capers[native] @ git+" + repository.as_uri().replace(
            "//", "//localhost", 1
        )
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    programs = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    run(*pip, "--python", tmp_path / "venv", "install", wanted)

    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

    def command(*arguments):
        return run(programs / "capybara-capers", *arguments, cwd=tmp_path, env=environment)

    assert command("--version").split() == ["capybara-capers", __version__]
    assert "--out DIR" in command("--help")
    command("--out", "new/folder", "--cache", CACHE)
    same = (tmp_path / "new/folder/index.html").read_bytes() == (
        built / "dist/index.html"
    ).read_bytes()
    assert same
    (tmp_path / "museum.json").write_text(
        '{"format": "capybara-capers-pack", "version": 1, "title": "Museum", "places": ["Shop"]}'
    )
    command("--out", "de", "--cache", CACHE, "--language", "de", "--pack", "museum.json")
    assert '<html lang="de"' in (tmp_path / "de/index.html").read_text(encoding="utf-8")


def test_a_wheel_needs_the_compiler_only_where_it_is_sure_to_exist(repository, tmp_path):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", tmp_path, repository)
    with zipfile.ZipFile(next(tmp_path.glob("*-py3-none-any.whl"))) as wheel:
        (name,) = [name for name in wheel.namelist() if name.endswith("/METADATA")]
        listed = message_from_bytes(wheel.read(name)).get_all("Requires-Dist")
    compilers = [each for each in map(Requirement, listed) if each.name == "mpy-cross"]

    def needs(system, machine, extra=""):
        here = {"sys_platform": system, "platform_machine": machine, "extra": extra}
        return any(each.marker.evaluate(here) for each in compilers)

    assert needs("darwin", "arm64") and needs("win32", "AMD64")
    assert not needs("win32", "ARM64") and not needs("linux", "x86_64")
    assert needs("linux", "x86_64", "native")
    assert len({each.specifier for each in compilers}) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the compiler comes unasked")
def test_pip_installs_a_working_command_without_the_native_extra(repository, tmp_path):
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    pip = [sys.executable, "-m", "pip", "--python", tmp_path / "venv"]
    run(*pip, "install", repository, env=environment)
    command = [tmp_path / "venv/bin/capybara-capers", "--out", tmp_path, "--cache", CACHE]
    note, _ = run(*command, env=environment).splitlines()
    assert "holds Python source" in note and "[native]" in note
    assert (tmp_path / "index.html").stat().st_size > 400_000


def test_with_no_arguments_it_builds_and_opens_the_page(runtime, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(cli, "user_data_path", lambda *_, **__: tmp_path)
    monkeypatch.setattr(cli, "user_cache_path", lambda *_, **__: CACHE)
    monkeypatch.setattr(cli.webbrowser, "open", opened.append)
    assert cli.main([]) == 0
    assert opened == [(tmp_path / "index.html").as_uri()]
    assert (tmp_path / "index.html").stat().st_size > 400_000
