"""Every regular expression in the page's Python. It patches `host`, so give it its own process."""

import ast
import inspect
from importlib import import_module

from capers.builder.sources import python_sources
from capers.content.typed_list import TypedList
from capers.host import host
from capers.session.pasted_crew import readings
from support import scripted
from support.pastes import CREWS, TABLES

FUNCTIONS = ("match", "replace")


def _calls():
    """Each use of a pattern: its module's name, and the call."""
    for name, source in python_sources().items():
        module = name[:-3].replace("/", ".").removesuffix(".__init__")
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                assert "re" not in [each.name for each in node.names], f"{name}: use `host`"
            if isinstance(node, ast.Call) and ast.unparse(node.func) in [
                "host." + function for function in FUNCTIONS
            ]:
                yield module, node


def _in_use():
    """Those that some bad files and pastes meet, by the module and line that use them."""
    used = {}

    def noting(real):
        def call(pattern, *rest):
            caller = inspect.currentframe().f_back
            used.setdefault((caller.f_globals["__name__"], caller.f_lineno), set()).add(pattern)
            return real(pattern, *rest)

        return call

    for function in FUNCTIONS:
        setattr(host, function, noting(getattr(host, function)))
    scripted.refusals()
    for text in CREWS:
        readings(text)
    for text in TABLES:
        TypedList("places", []).read(text, "", ())
    TypedList("scenes", []).read("Scene\tSuccess\tFailure\nA moat.\tOver.\tUnder.", "", ())
    return used


def all_patterns():
    used = _in_use()
    patterns = set().union(*used.values())
    for module, call in _calls():
        try:
            patterns.add(eval(ast.unparse(call.args[0]), vars(import_module(module))))
        except NameError:
            # It is made from a local variable, so only running that line can give it.
            assert (module, call.lineno) in used, f"no paste reaches {module}:{call.lineno}"
    return sorted(patterns)
