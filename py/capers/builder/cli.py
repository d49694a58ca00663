"""The `capybara-capers` command, which `build.py` also calls."""

import argparse
import os
import sys
import webbrowser
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from platformdirs import user_cache_path, user_data_path

from capers import __version__
from capers.builder import BuildError, wiring
from capers.builder.compiler import find_compiler
from capers.builder.console import escape_unprintable
from capers.builder.content import read_pack_file
from capers.builder.files import write_all
from capers.builder.packaging import itch_zip, neighbours, site_files
from capers.builder.page import Edition, Neighbour, folder_of, render_page
from capers.builder.payload import runtime_script
from capers.builder.runtime import fetch
from capers.builder.translation.language import ENGLISH, Language, codes, language_for

APP = "capybara-capers"


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=APP,
        description="Build Capybara Capers as one HTML file that works offline. "
        "With no options, build it in your data folder and open it.",
    )
    parser.add_argument("--version", action="version", version=f"{APP} {__version__}")
    target = parser.add_mutually_exclusive_group()
    target.add_argument("--out", metavar="DIR", type=Path, help="write DIR/index.html, and stop")
    target.add_argument(
        "--checkout",
        metavar="DIR",
        type=Path,
        help="write DIR/index.html and every edition under DIR/dist, as build.py does",
    )
    parser.add_argument(
        "--pack", metavar="FILE", type=Path, help="put this pack inside, and in use"
    )
    parser.add_argument(
        "--language", metavar="CODE", help=f"build it in this language: {', '.join(codes())}"
    )
    parser.add_argument(
        "--cache",
        metavar="DIR",
        type=Path,
        default=user_cache_path(APP, appauthor=False),
        help="where the downloaded runtime is kept (default: your cache folder)",
    )
    return parser


def build_checkout(
    root: Path, runtime: dict[str, bytes], only: Sequence[str] = ()
) -> dict[str, Path]:
    """Write every edition, in every language or `only` some, and return where each one is."""
    dist = root / "dist"
    places = {
        "Offline edition": dist / "index.html",
        "CDN edition": root / "index.html",
        "Zip for itch.io": dist / "capybara-capers-itch.zip",
        "Site for Pages": dist / "site",
    }
    wanted = only or codes()
    languages = [language_for(code) for code in wanted]
    files = {
        places["CDN edition"]: render_page("cdn").encode(),
        dist / "runtime.js": runtime_script(runtime).encode(),
    }

    def pages(language: Language) -> list[bytes]:
        """The single file, the zip's page and the site's. On itch.io, a link must name a file."""
        kinds: list[tuple[Edition, list[Neighbour]]] = [
            ("offline", []),
            ("offline", neighbours(language.code, wanted, "index.html")),
            ("site", neighbours(language.code, wanted)),
        ]
        return [render_page(kind, runtime, None, language, links).encode() for kind, links in kinds]

    zipped, site, single_files = {}, {}, {}
    # Most of the time goes to other programs (mpy-cross, and texts.py), so threads are enough.
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for language, (alone, linked, hosted) in zip(languages, pool.map(pages, languages)):
            folder = folder_of(language.code)
            files[dist / folder / "index.html"] = alone
            zipped[folder + "index.html"] = linked
            site[folder], single_files[folder] = hosted, alone
            if folder:
                places[f"Offline, {language.code}"] = dist / folder / "index.html"
    for name, content in site_files(site, single_files).items():
        files[places["Site for Pages"] / name] = content
    write_all(files | {places["Zip for itch.io"]: itch_zip(zipped)})
    return places


def main(arguments: list[str] | None = None) -> int:
    escape_unprintable()
    parser = _parser()
    options = parser.parse_args(arguments)
    for flag in ("pack", "language"):
        if options.checkout and getattr(options, flag):
            parser.error(f"--{flag} makes one file: use it with --out, or alone")
    try:
        wiring.check()
        bundled = read_pack_file(options.pack) if options.pack else None
        language = language_for(options.language or ENGLISH.code)
        runtime = fetch(options.cache)
        if options.checkout:
            places = build_checkout(options.checkout.resolve(), runtime)
        else:
            # Always the same path: Firefox keeps a file's saved games under its path.
            folder = options.out or user_data_path(APP, appauthor=False) / folder_of(language.code)
            places = {"Offline edition": folder.expanduser().resolve() / "index.html"}
            page = render_page("offline", runtime, bundled, language)
            write_all({places["Offline edition"]: page.encode()})
    except BuildError as error:
        print(f"{error} Any earlier build is untouched.", file=sys.stderr)
        return 1
    if not find_compiler():
        print(
            "No usable mpy-cross here, so the page holds Python source and starts more slowly. "
            "On most systems, installing this package with its [native] extra adds it."
        )
    for label, path in places.items():
        print(f"{label + ':':<17}{path}")
    attended = sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()
    if not options.out and (attended or not options.checkout):
        webbrowser.open(places["Offline edition"].as_uri())
    return 0
