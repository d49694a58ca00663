import html
import json
import re
from pathlib import Path

import pytest

from capers.builder import BuildError
from capers.builder.notices import licences, notices
from capers.builder.payload import unpacked
from capers.builder.runtime import LOCK, fetch, pinned_files
from tools.preparing import CACHE

SOURCE_MAP = Path(__file__).with_name("source-map.lock.json")
MIT_GRANT = "Permission is hereby granted, free of charge, to any person obtaining a copy of this"


@pytest.fixture(scope="module")
def bundled():
    """The text of each file in PyScript's core, by its path."""
    (source_map,) = pinned_files(SOURCE_MAP)
    core = next(pin for pin in pinned_files() if pin.name == "pyscript")
    assert source_map.url == core.url + ".map", f"Pin this PyScript's map in {SOURCE_MAP.name}."
    found = json.loads(fetch(CACHE, SOURCE_MAP)["map"])
    return dict(zip(found["sources"], found["sourcesContent"]))


@pytest.fixture
def with_package(runtime, tmp_path):
    """The licences, once one more entry is in the lock."""

    def add(file=None, **entry):
        files = {"new-licence": {"path": "LICENSE", "integrity": ""}} if file else {}
        entry |= {"package": "new", "version": "1.0.0", "files": files}
        lock = tmp_path / "lock.json"
        lock.write_text(json.dumps([*json.loads(LOCK.read_bytes()), entry]))
        return licences(runtime | {"new-licence": (file or "").encode()}, lock)

    return add


def test_every_package_in_pyscripts_core_has_a_notice(runtime, bundled):
    packages = set(re.findall(r"node_modules/((?:@[^/]+/)?[^/]+)", " ".join(bundled)))
    assert {"coincident", "reflected-ffi", "html-escaper"} < packages
    assert packages - {notice.name for notice in notices(runtime)} == set()


def test_code_copied_into_pyscripts_core_has_a_notice(runtime, bundled):
    marked = {
        Path(path).name
        for path, text in bundled.items()
        if re.search(r"Copyright|Licen[cs]e", text)
    }
    # The other is html-escaper.
    assert marked == {"_nativefs.js", "index.js"}
    assert b'"flatted.py"' in runtime["pyscript"]
    assert {"Pyodide's nativefs", "flatted"} < {notice.name for notice in notices(runtime)}


def test_the_notices_for_micropython_are_for_the_pinned_build(runtime):
    # Its package has no list of parts. For another build, check help("modules") and its LICENSE.
    assert b"MicroPython v1.28.0-6.g974b56afa6" in runtime["wasm"]
    found = {notice.name: notice for notice in notices(runtime)}
    assert found["MicroPython"].copyright == "Copyright (c) 2013-2026 Damien P. George"
    assert found["MicroPython"].terms.startswith(MIT_GRANT)
    assert {"micropython-lib", "re1.5", "uzlib", "Emscripten", "musl"} < set(found)


@pytest.mark.parametrize("name", ["index.html", "site/index.html", "runtime.js"])
def test_whatever_holds_the_runtime_holds_every_notice(built, runtime, name):
    text = (built / "dist" / name).read_text(encoding="utf-8")
    if name.endswith(".html"):
        text = html.unescape(json.loads(unpacked(text, "deferred"))["texts"]["licences"])
    for notice in notices(runtime):
        assert notice.name in text and notice.copyright in text
    for _, licence in licences(runtime):
        assert all(line in text for line in licence.splitlines())
    assert text.count(MIT_GRANT) == text.count("END OF TERMS AND CONDITIONS") == 1


def test_no_word_of_a_pinned_licence_is_lost(runtime):
    shown = " ".join(f"{name} {text}" for name, text in licences(runtime))
    for pin in pinned_files():
        if pin.is_licence:
            text = runtime[pin.name].decode().partition("APPENDIX")[0]
            assert set(re.findall(r"\w+", text)) <= set(re.findall(r"\w+", shown)), pin.package


def test_a_package_under_a_known_licence_adds_one_line(runtime, with_package):
    terms = runtime["qr-licence"].decode().partition("David Evans")[2]
    file = ("Copyright 2022 Ana Bo" + terms.replace('"', "”")).replace("\n", "\r\n")
    before, after = dict(licences(runtime)), with_package(file, licence="MIT")
    assert len(after) == len(before)
    added = set(dict(after)["MIT"].splitlines()) - set(before["MIT"].splitlines())
    assert added == {"new: Copyright 2022 Ana Bo"}


@pytest.mark.parametrize("licence", ["OFL-1.1", "MIT"])
def test_a_package_with_other_terms_brings_its_own_text(with_package, licence):
    file = (
        "Copyright 2016 Ana Bo,\nwith Reserved Font Name Cy.\n\n-----\nTERMS\n-----\n\nBe kind.\n"
    )
    text = "new: Copyright 2016 Ana Bo, with Reserved Font Name Cy.\nTERMS Be kind."
    assert (licence, text) in with_package(file, licence=licence)


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({}, "new has no notice"),
        ({"licence": "MIT"}, "new has no notice"),
        ({"file": "Be kind."}, "new has no notice"),
        ({"notices": [{"name": "new", "licence": "Odd", "copyright": ""}]}, "the text of Odd"),
    ],
)
def test_a_package_without_a_whole_notice_stops_the_build(with_package, entry, message):
    with pytest.raises(BuildError, match=message):
        with_package(**entry)
