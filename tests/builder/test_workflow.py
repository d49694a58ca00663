import re

from tools.preparing import ROOT

# GitHub's runners have dropped Node 20.
FIRST_ON_NODE_24 = {
    "actions/checkout": 5,
    "actions/setup-python": 6,
    "actions/upload-artifact": 6,
    "actions/upload-pages-artifact": 5,
    "actions/deploy-pages": 5,
}


def test_every_action_runs_on_node_24():
    workflow = (ROOT / ".github/workflows/pages.yml").read_text(encoding="utf-8")
    actions = re.findall(r"uses: (\S+)@v(\d+)", workflow)
    assert len(actions) == workflow.count("uses:")
    for action, major in actions:
        assert int(major) >= FIRST_ON_NODE_24[action], action


def test_the_itch_zip_is_uploaded_as_it_is_and_not_inside_another():
    workflow = (ROOT / ".github/workflows/pages.yml").read_text(encoding="utf-8")
    (step,) = [step for step in workflow.split("- uses: ") if "itch.zip" in step]
    # The option is new in version 7.
    assert int(re.match(r"actions/upload-artifact@v(\d+)", step)[1]) >= 7
    assert "archive: false" in step
