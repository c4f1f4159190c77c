"""Gather what the Worker loads: Pyodide, our package, and the wheels that it needs."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

from tools.site import PACKAGE, PLATFORM, PYODIDE, PYTHON, WORK
from tools.site.kernel import CannotCompile, compiled_modules

# The libraries in each of the Worker's two downloads. Name what they depend on too: nothing else is fetched.
_WHEELS = {
    "solver": ("charset-normalizer==3.5.3",),
    "scanner": ("numpy==2.6.0",),
}
# Pyodide sets up asyncio at every start, and with it sockets, logging and more. Nothing of ours is async.
# A snapshot fails unless Python holds exactly the JavaScript objects that it usually does, hence the import.
_STUBS = {
    "asyncio/__init__.py": "",
    "pyodide/webloop.py": "from pyodide_js._api import scheduleCallback\n"
    "def _initialize_event_loop(): pass\n",
}
_NOT_FOR_A_BROWSER = shutil.ignore_patterns(
    *("cli", "mcp", "web", "page", "__main__.py", "__pycache__", "*.so", "*.pyd", "*.c", "*.pxd", "py.typed")
)
_NOT_AT_RUN_TIME = shutil.ignore_patterns(
    *(
        "tests",
        "testing",
        "f2py",
        "bin",
        "include",
        "_examples",
        "*_tests.*",
        "*.pyi",
        "*.pxd",
        "*.a",
        "RECORD",
        # The optional compiled parts of charset-normalizer, which only speed up work that we skip.
        "[cm]d.*.so",
    )
)


def engine_files(*, must_compile: bool) -> dict[str, Path]:
    """Each file by its name on the site. Scripts end in .js, since not every host knows .mjs."""
    for name in ("solver", "scanner"):
        shutil.rmtree(WORK / name, ignore_errors=True)
    shutil.copytree(PACKAGE, WORK / "solver" / "pips", ignore=_NOT_FOR_A_BROWSER)
    here = Path(__file__).parent
    shutil.copy2(here / "pips_start.py", WORK / "solver")
    for pack, requirements in _WHEELS.items():
        for requirement in requirements:
            shutil.copytree(_installed(requirement), WORK / pack, ignore=_NOT_AT_RUN_TIME, dirs_exist_ok=True)
    # Both packs unpack into one folder, so the scanner's model can wait for the first scan too.
    (WORK / "scanner/pips/scanner").mkdir(parents=True)
    for model in (WORK / "solver/pips/scanner").glob("*.npz"):
        shutil.move(model, WORK / "scanner/pips/scanner")
    try:
        for name, module in compiled_modules().items():
            shutil.copy(module, WORK / "solver" / name)
    except CannotCompile as error:
        trouble = f"The kernel could not be compiled to WebAssembly: {error}"
        if must_compile:
            sys.exit(trouble)
        print(f"{trouble}\nThe site will use the slow path, which gives the same answers.", file=sys.stderr)
    _write_standard_library()
    scripts = [here / "needed.py", here / "precompile.py"]
    subprocess.run(["node", here / "in-pyodide.js", WORK, *scripts], check=True)
    # Pyodide's own list names hundreds of packages, none of which the site serves.
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    (WORK / "lock.json").write_text(json.dumps(lock))
    return {
        "pyodide.js": PYODIDE / "pyodide.mjs",
        "pyodide.asm.js": PYODIDE / "pyodide.asm.mjs",
        "pyodide.asm.wasm": PYODIDE / "pyodide.asm.wasm",
        **{name: WORK / name for name in ("lock.json", "solver.pack", "scanner.pack")},
    }


def _write_standard_library() -> None:
    with ZipFile(PYODIDE / "python_stdlib.zip") as whole, ZipFile(WORK / "library.zip", "w") as ours:
        for name in whole.namelist():
            ours.writestr(name, _STUBS[name] if name in _STUBS else whole.read(name))


def wheel_folders() -> list[Path]:
    """Where each library that the site ships is installed."""
    return [_installed(requirement) for requirements in _WHEELS.values() for requirement in requirements]


def _installed(requirement: str) -> Path:
    installed = WORK / "wheels" / requirement
    if not installed.is_dir():
        target = ["--target", str(installed), "--platform", PLATFORM, "--python-version", PYTHON]
        target += ["--ignore-requires-python"]  # It would be checked against the Python that runs this.
        options = [
            "--quiet",
            "--disable-pip-version-check",
            "--no-deps",
            "--no-compile",
            "--only-binary=:all:",
        ]
        subprocess.run([sys.executable, "-m", "pip", "install", *options, *target, requirement], check=True)
    return installed
