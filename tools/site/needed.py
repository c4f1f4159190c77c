"""Find which files of Python each download needs. This runs inside Pyodide, at build time.

It imports our modules, then whatever their functions would import when called, and so on until nothing
is new. It imports little itself, since all that is loaded is taken to be needed.
"""

import dis
import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from importlib.util import resolve_name
from pathlib import Path
from types import CodeType, ModuleType

WORK = Path("/build")
# CPython's C code imports these, which no bytecode shows.
_FROM_C = ("_strptime", "_pylong", "copyreg", "traceback", "warnings")
# A codec is imported by its name, so these are the Unicode and Western ones, and that of names in a zip.
_CODECS = (
    *("ascii", "cp437", "cp1252", "latin_1", "raw_unicode_escape", "unicode_escape", "utf_8_sig"),
    *(f"utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
)
# Libraries import these only in functions that we never call: self-tests, help(), networking and archives.
_UNUSED_BY_LIBRARIES = {
    *("_pyrepl", "argparse", "code", "doctest", "getopt", "optparse", "pdb", "pydoc", "test", "unittest"),
    *("email", "http", "multiprocessing", "socket", "ssl", "subprocess", "urllib.request", "webbrowser"),
    *("asyncio", "concurrent", "importlib.metadata", "pyodide.http", "rlcompleter", "statistics"),
    *("pickle", "plistlib", "py_compile", "tarfile", "tracemalloc", "xml"),
}
# These need sockets or processes, which a browser lacks. Every other import in our own code is followed.
_UNUSED_BY_US = {"pips.daily.endpoint", "pips.generator.workers"}


def main() -> None:
    sys.pycache_prefix, sys.dont_write_bytecode = str(WORK / "imported"), False
    for name in (*_FROM_C, *(f"encodings.{codec}" for codec in _CODECS)):
        import_module(name)
    needed = {}
    for pack in ("solver", "scanner"):
        sys.path.append(str(WORK / pack))
        _import_ours()
        _follow_imports()
        files = (getattr(module, "__file__", None) for module in sys.modules.values())
        needed[pack] = sorted(set(filter(None, files)))
    (WORK / "needed.json").write_text(json.dumps(needed))
    print("The kernel is compiled." if import_module("pips").COMPILED else "The kernel is on the slow path.")


def _import_ours() -> None:
    start = import_module("pips_start")
    if "pips" not in sys.modules:
        start.before_snapshot()
        start.after_snapshot()
    for operation in import_module("pips.service.operations").WORKER_OPERATIONS.values():
        _ = operation.function
    # The package imports these by name, so no bytecode would lead to them.
    for name in import_module("pips").__all__:
        getattr(sys.modules["pips"], name)


def _follow_imports() -> None:
    read: set[str] = set()
    while unread := sorted(set(sys.modules) - read):
        read.update(unread)
        for importer in unread:
            unused = _UNUSED_BY_US if importer.startswith("pips") else _UNUSED_BY_LIBRARIES
            for name in _imported_later(sys.modules[importer]):
                if unused.isdisjoint(_with_parents(name)):
                    # It may be for another platform, no module at all, or in the other download.
                    with suppress(ImportError):
                        import_module(name)


def _with_parents(name: str) -> Iterator[str]:
    while name:
        yield name
        name = name.rpartition(".")[0]


def _imported_later(module: ModuleType) -> Iterator[str]:
    """The names that the module's functions import. `from a import b` gives both a and a.b."""
    spec = getattr(module, "__spec__", None)
    if not spec or not hasattr(spec.loader, "get_code") or not (code := spec.loader.get_code(spec.name)):
        return
    for function in _code_within(code):
        if dis.opmap["IMPORT_NAME"] not in function.co_code[::2]:
            continue
        steps = [step for step in dis.get_instructions(function) if step.opname != "EXTENDED_ARG"]
        for level, members, step in zip(steps, steps[1:], steps[2:], strict=False):
            if step.opname == "IMPORT_NAME":
                name = resolve_name("." * level.argval + step.argval, spec.parent)
                yield name
                yield from (f"{name}.{member}" for member in members.argval or ())


def _code_within(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from _code_within(constant)


if __name__ == "__main__":
    main()
