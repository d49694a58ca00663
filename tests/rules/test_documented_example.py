import subprocess
import sys

from tools.preparing import ROOT


def test_the_example_in_the_docs_runs_with_no_other_package():
    page = (ROOT / "docs/rules-api.md").read_text(encoding="utf-8")
    example = page.split("```pycon\n")[1].split("```")[0]
    runner = (
        "import doctest, sys; sys.path.insert(0, 'py');"
        "test = doctest.DocTestParser().get_doctest(sys.stdin.read(), {}, 'docs', '', 0);"
        "print(tuple(doctest.DocTestRunner().run(test)))"
    )
    command = [sys.executable, "-I", "-S", "-X", "utf8", "-c", runner]
    result = subprocess.run(command, input=example, capture_output=True, encoding="utf-8", cwd=ROOT)
    assert result.stdout.strip() == f"(0, {example.count('>>>')})", result.stdout + result.stderr
