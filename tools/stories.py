"""`python build.py stories`: whole seeded games as they would be read aloud, or their measures."""

from __future__ import annotations

import argparse
import random
import sys
from pathlib import Path

from capers.builder.translation.choosing import choose_language

LENGTHS = {"short": 5, "usual": 8, "long": 12}
MEASURED = 1000


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python build.py stories", description=__doc__)
    parser.add_argument("games", type=int, nargs="?", help="how many (default: 3)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--players", type=int, choices=range(1, 7), default=4, help="1 plays alone (default: 4)"
    )
    parser.add_argument("--no-gm", action="store_true")
    parser.add_argument("--length", choices=LENGTHS, default="usual")
    parser.add_argument("--language", default="en", help="such as de or pt-BR")
    parser.add_argument("--pack", type=Path, help="a pack's file")
    parser.add_argument(
        "--measure", action="store_true", help=f"measure {MEASURED} games, and fail on a miss"
    )
    return parser.parse_args()


def main() -> int:
    arguments = _arguments()
    choose_language(arguments.language)
    # Only now, as modules translate their messages when they are imported.
    from capers.content.pack_checks import parse_and_check
    from capers.content.tables import ORIGINAL
    from tools import story_measures
    from tools.players import Crew, Night
    from tools.transcript import transcript

    if arguments.measure:
        figures = story_measures.measure(arguments.games or MEASURED)
        print(figures)
        return bool(figures.misses)
    pack = parse_and_check(arguments.pack.read_text("utf-8-sig"))[0] if arguments.pack else ORIGINAL
    luck, seen = random.Random(arguments.seed), list[str]()
    has_gm = arguments.players > 1 and not arguments.no_gm
    for _ in range(arguments.games or 3):
        night = Night(luck, seen)
        night.start(arguments.players, has_gm, LENGTHS[arguments.length], pack=pack)
        print(transcript(night, Crew("sensible")), end="\n\n\n")
    return 0


if __name__ == "__main__":
    sys.exit(main())
