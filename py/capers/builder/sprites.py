"""Splitting the drawings into those that the passages show, and those that can come later."""

import re
from xml.etree import ElementTree

from capers.builder.files import PAGE, read

REFERENCE = re.compile(r"#([a-z][\w-]*)")


def _drawings(name: str) -> dict[str, str]:
    """Each symbol or shared part, by its id."""
    # Without the namespace, which HTML does not need and ElementTree would spell out.
    root = ElementTree.fromstring(re.sub(r' xmlns="[^"]*"', "", read(PAGE / name)))
    parts = [part for top in root for part in (top if top.tag == "defs" else [top])]
    texts = [ElementTree.tostring(part, encoding="unicode") for part in parts]
    return {
        part.attrib["id"]: re.sub(r">\s+(?=<|$)", ">", text).replace(" />", "/>")
        for part, text in zip(parts, texts)
    }


def _take(drawings: dict[str, str], markup: str) -> list[str]:
    """Remove and return those that the markup shows, and all that they are made of."""
    taken = []
    for name in REFERENCE.findall(markup):
        if drawing := drawings.pop(name, ""):
            taken += [drawing, *_take(drawings, drawing)]
    return taken


def sprites(markup: str) -> tuple[str, dict[str, str]]:
    """A sprite sheet of the drawings that the markup names, and each of the others by its id."""
    drawings = _drawings("art.svg") | _drawings("signs.svg") | _drawings("heists.svg")
    # A drawing a line, which keeps the committed page's changes small.
    sheet = "\n".join(["<svg><defs>", *_take(drawings, markup), "</defs></svg>"])
    return sheet, drawings
