"""Each thing that the page assumes about the pinned runtime's insides. See docs/build.md."""

import re

from capers.builder.page import PLUGINS

COUNT_SEARCHES = """window.searches = 0;
    const { evaluate } = XPathExpression.prototype;
    XPathExpression.prototype.evaluate = function (...given) {
        window.searches++;
        return evaluate.apply(this, given);
    }"""
NOTE_LOOKUPS = """window.asked = [];
    const { get } = WebAssembly.Table.prototype;
    WebAssembly.Table.prototype.get = function (index) {
        asked.push(index);
        return get.call(this, index);
    }"""


def test_the_import_map_names_pyscripts_own_plugins(runtime):
    imported = re.findall(r'import\("(\./[^"]+)"\)', runtime["pyscript"].decode())
    assert set(PLUGINS) <= set(imported)


def test_pyscript_runs_our_script_on_our_interpreter_and_within_the_policy(visit):
    gm = visit(
        script="window.broken = []; addEventListener('securitypolicyviolation',"
        " event => broken.push(event.violatedDirective))"
    )
    assert gm.python("import sys\nresult = 'capers.web.app' in sys.modules") is True
    assert gm.page.evaluate("broken") == []


def test_pyscripts_python_library_is_skipped_for_our_script_alone(gm):
    is_written = "capersPython.then(python => python.FS.analyzePath('/pyscript').exists)"
    assert not gm.page.evaluate(is_written)
    assert gm.python("from pyscript import document\nresult = document.title") == "Capybara Capers"
    assert gm.page.evaluate(is_written)


def test_pyscript_does_not_search_the_page_for_its_attributes(visit, runtime):
    assert b"new XPathEvaluator" in runtime["pyscript"]
    assert visit(script=COUNT_SEARCHES).go("heistgenerator").page.evaluate("searches") == 0


def test_micropython_asks_the_browser_for_each_of_its_functions_once(visit):
    asked = visit(script=NOTE_LOOKUPS).go("heistgenerator").page.evaluate("asked")
    assert 10 < len(asked) == len(set(asked))


def test_a_traceback_has_line_numbers(gm):
    code = """import io, sys
from capers.rules import deck_for
try:
    deck_for(9)
except ValueError as error:
    text = io.StringIO()
    sys.print_exception(error, text)
    result = text.getvalue()"""
    assert int(re.findall(r'deck\.py", line (\d+)', gm.python(code))[0]) > 1
