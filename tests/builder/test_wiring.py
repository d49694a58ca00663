import pytest

from capers.builder import wiring

FILES = wiring.sources()


def test_the_page_is_wired_up():
    assert list(wiring.faults(FILES)) == []


@pytest.mark.parametrize(
    ("path", "right", "wrong", "fault"),
    [
        ("ui/play/roll.py", '"move.harder"', '"move.hard"', "names move.hard"),
        ("ui/play/roll.py", '"move.harder"', '"mov.harder"', "names mov.harder"),
        ("ui/play/roll.py", '"move.harder"', '"move." + kind', "does not exist"),
        ("ui/controls.py", '"page.typed"', '"page.type"', "names page.type"),
        ("web/keeping/outbox.py", '"kept.retry"', '"kept.again"', "names kept.again"),
        ("web/table/panels.py", '"play.log.log"', '"play.log.logs"', "names play.log.logs"),
        ("page/page.html", '"page.skip"', '"page.skipp"', "names page.skipp"),
        ("page/bridge/device.js", '"page.copied"', '"page.copy"', "names page.copy"),
        ("page/bridge/device.js", "keep_awake(on)", "keepAwake(on)", "declares keep_awake"),
        (
            "web/actions/move.py",
            "def on_harder",
            "def on_help",
            "nothing leads to the action move.help",
        ),
    ],
)
def test_a_misspelt_name_stops_the_build(path, right, wrong, fault):
    files = FILES | {path: FILES[path].replace(right, wrong)}
    assert any(fault in found for found in wiring.faults(files))
