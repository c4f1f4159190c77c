"""Compile the search kernel with Cython. Where that fails, the same source runs as plain Python."""

import os
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

KERNEL = Path("src/pips/search/kernel")
# These .pxd files hold C code that is inlined; their .py twins are for the slow path alone.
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
}


class BuildAllOrNothing(build_ext):
    """The kernel's modules share C structures, so half a compiled kernel would not import."""

    def run(self) -> None:
        self.parallel = self.parallel or os.cpu_count()
        try:
            super().run()
        except (BaseError, CCompilerError) as error:
            for path in [*self.get_outputs(), *self.get_output_mapping().values()]:
                Path(path).unlink(missing_ok=True)
            self.extensions = self.distribution.ext_modules = []
            print(f"The kernel was not compiled, so pips will use its slow path: {error}", file=sys.stderr)


def kernel_extensions() -> list[Extension]:
    # No flag here names a CPU, so a wheel runs wherever its platform tag says.
    flags = [] if sys.platform == "win32" else ["-O2", "-g0"]
    extensions = [
        Extension(
            f"pips.search.kernel.{path.stem}", [path.with_suffix(".py").as_posix()], extra_compile_args=flags
        )
        for path in sorted(KERNEL.glob("*.pxd"))
        if path.stem not in INLINED
    ]
    return list(
        cythonize(extensions, compiler_directives=DIRECTIVES, include_path=["src"], build_dir="build")
    )


setup(
    ext_modules=[] if os.environ.get("PIPS_NO_COMPILE") else kernel_extensions(),
    cmdclass={"build_ext": BuildAllOrNothing},
)
