"""The page's regular expressions run in the browser's engine, which is stricter than CPython's."""

from capers.builder.translation.language import codes
from support.languages import run_in

GATHER = "from support.patterns import all_patterns\nresult = all_patterns()"
LEGAL_IN_CPYTHON_ALONE = "[^]]"


def test_every_pattern_of_every_language_compiles_in_the_page(gm):
    patterns = sorted({pattern for code in codes() for pattern in run_in(code, GATHER)})
    assert len(patterns) > 60
    code = f"""from capers.host import host
refused = []
for pattern in {[*patterns, LEGAL_IN_CPYTHON_ALONE]!a}:
    try:
        host.match(pattern, "a"), host.replace(pattern, "", "a")
    except Exception:
        refused.append(pattern)
result = "\\n".join(refused)"""
    assert gm.python(code) == LEGAL_IN_CPYTHON_ALONE
