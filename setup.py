"""Compile the search kernel with Cython. Where that fails, the same source runs as plain Python."""

import os
import re
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

KERNEL = Path("src/pips/search/kernel")
JOINED = Path("build/joined")
# These modules are not joined. Their .pxd holds C code that is inlined, and their .py runs only uncompiled.
INLINED = {"__init__", "bits", "native"}
DIRECTIVES = {
    "language_level": 3,
    # C types come from each module's .pxd, and locals take the type of what is assigned to them.
    "annotation_typing": False,
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "auto_pickle": False,
    "binding": False,
    "emit_code_comments": False,
}
HEADER = """
cimport cython
from pips.search.kernel cimport bits, native
from pips.search.kernel.bits cimport Word
"""


def unqualified(source: str) -> str:
    """A module without its imports from the kernel: `rules.apply_rules` becomes `apply_rules`."""
    for names in re.findall(r"^from pips\.search\.kernel c?import (.*)", source, re.MULTILINE):
        for module in set(names.split(", ")) - INLINED:
            source = re.sub(rf"(?<![\w.]){module}\.(?=\w)", "", source)
    return re.sub(r"^from pips\.search\.kernel.*", "", source, flags=re.MULTILINE)


def joined_kernel() -> Path:
    """Write the kernel's modules as one, named `engine` so that it is imported in place of engine.py.

    Compiled apart they would be larger and slower: Cython adds thousands of lines to every module, and C
    cannot inline from one module to another. So no two kernel modules may define the same name.
    """
    modules = sorted(path.stem for path in KERNEL.glob("*.pxd") if path.stem not in INLINED)

    def joined(suffix: str, names: list[str]) -> str:
        return "\n".join(
            unqualified((KERNEL / name).with_suffix(suffix).read_text("utf-8")) for name in names
        )

    # The tables are worked out by plain Python, once, and copied into C arrays.
    tables = re.findall(r"\b[A-Z_]{2,}\b", joined(".pxd", ["tables"]))
    copying = "from pips.search.kernel import tables\n" + "".join(f"{n} = tables.{n}\n" for n in tables)
    source = JOINED / "pips/search/kernel/engine.py"
    source.parent.mkdir(parents=True, exist_ok=True)
    for package in source.parents[:3]:
        (package / "__init__.py").touch()
    for path, text in (
        (source, copying + joined(".py", [name for name in modules if name != "tables"])),
        (source.with_suffix(".pxd"), HEADER + joined(".pxd", modules)),
    ):
        if not path.exists() or path.read_text("utf-8") != text:
            path.write_text(text, "utf-8")
    return source


def kernel_extensions() -> list[Extension]:
    # No flag here names a CPU, so a wheel runs wherever its platform tag says.
    flags = [] if sys.platform == "win32" else ["-O3", "-g0", "-fno-wrapv"]
    engine = Extension("pips.search.kernel.engine", [joined_kernel().as_posix()], extra_compile_args=flags)
    extensions = list(cythonize([engine], compiler_directives=DIRECTIVES, include_path=[str(JOINED), "src"]))
    for extension in extensions:
        extension.optional = True  # without a C compiler, the install goes on and pips takes its slow path
    return extensions


if __name__ == "__main__":
    setup(ext_modules=[] if os.environ.get("PIPS_NO_COMPILE") else kernel_extensions())
