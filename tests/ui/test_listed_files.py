"""The build takes only the files that it lists, so one that is left off would do nothing."""

from capers.builder import page
from capers.builder.files import PACKAGE, PAGE, STYLES
from capers.builder.routes import PASSAGES


def stems(folder, pattern):
    return {path.stem for path in folder.glob(pattern)}


def test_every_stylesheet_is_in_the_page():
    assert stems(STYLES, "*.css") == {*page.FIRST_STYLES, *page.LIVE_STYLES, "print", "unrouted"}


def test_every_bridge_file_is_in_the_page():
    assert {f"bridge/{stem}.js" for stem in stems(PAGE / "bridge", "*.js")} == set(page.BRIDGE)


def test_every_passage_has_a_route_and_every_route_its_passage_or_screen():
    written = {passage.route for passage in PASSAGES if not passage.live}
    live = {passage.route for passage in PASSAGES if passage.live}
    assert stems(PACKAGE / "passages", "*.md") == written
    assert stems(PACKAGE / "web/screens", "*.py") >= live
