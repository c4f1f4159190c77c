"""Write the Worker's two downloads of Python, as bytecode. This runs inside Pyodide, after needed.py.

A phone would spend seconds compiling the same source at every start.
"""

import gzip
import json
import marshal
import sys
from hashlib import sha256
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile

WORK = Path("/build")


def main() -> None:
    needed = json.loads((WORK / "needed.json").read_text())
    archive = next(entry for entry in sys.path if entry.endswith(".zip"))
    with ZipFile(archive) as library:
        standard = {f"{archive}/{name}": (name, library.read(name)) for name in library.namelist()}
    sources = standard | _files_in("solver")
    # Data files, such as a library's licence, stay in the pack in whose folder they were put.
    first = {*needed["solver"], *(path for path in _files_in("solver") if not path.endswith(".py"))}
    later = set(needed["scanner"]) - first
    _write_pack("solver", [sources[path] for path in first if path in sources])
    _write_pack(
        "scanner", [*(sources[path] for path in later if path in sources), *_files_in("scanner").values()]
    )


def _files_in(pack: str) -> dict[str, tuple[str, bytes]]:
    """Each file's name in a pack and its content, by its path."""
    paths = filter(Path.is_file, (WORK / pack).rglob("*"))
    return {str(path): (path.relative_to(WORK / pack).as_posix(), path.read_bytes()) for path in paths}


def _write_pack(pack: str, sources: list[tuple[str, bytes]]) -> None:
    """The page's engine/worker.js reads it."""
    files = dict(_compiled(*file) if file[0].endswith(".py") else file for file in sorted(sources))
    sizes = json.dumps({name: len(content) for name, content in files.items()}).encode()
    # Undated, so that a pack that has not changed keeps its address and is not fetched again.
    (WORK / f"{pack}.pack").write_bytes(gzip.compress(b"".join([sizes, b"\n", *files.values()]), 9, mtime=0))


def _compiled(name: str, source: bytes) -> tuple[str, bytes]:
    # Level 2 drops assertions and docstrings. Pyodide and NumPy read their own docstrings.
    level = 0 if name.startswith(("pyodide", "_pyodide", "numpy")) else 2
    kept = WORK / "bytecode" / sha256(f"{sys.version}{level}{name}".encode() + source).hexdigest()
    if not kept.is_file():
        code = compile(source, name, "exec", dont_inherit=True, optimize=level)
        kept.parent.mkdir(exist_ok=True)
        # With no source beside it, a .pyc's flags, time and size are never checked.
        kept.write_bytes(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
    return f"{name}c", kept.read_bytes()


if __name__ == "__main__":
    main()
