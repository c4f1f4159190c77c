"""Put a build into a folder that may also hold the host's own files, such as `.git`, `CNAME` or `_headers`.

Each build lists what it wrote, and the next one replaces or removes nothing that is not on that list.
"""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

RECORD = ".built-files"
# The files whose names never change. They lead to all the others, so they are put in place last.
ENTRY_POINTS = ("manifest.json", "index.html", "service-worker.js")


class InTheWay(Exception):
    """The build would have to replace something that is not its own."""


def built_files(folder: Path) -> set[str]:
    """The names of the files that earlier builds wrote in `folder`."""
    record = folder / RECORD
    names = record.read_text("utf-8").splitlines() if record.is_file() else _listed_by_service_worker(folder)
    inside = folder.resolve()
    return {name for name in names if name and (folder / name).resolve().is_relative_to(inside)}


def check_free(folder: Path, names: Iterable[str]) -> None:
    """Raise InTheWay unless each name is unused or belongs to an earlier build."""
    if folder.exists() and not folder.is_dir():
        raise InTheWay(f"{folder} is not a folder.")
    built = built_files(folder)
    for name in names:
        path = folder / name
        if name not in built and (path.exists() or path.is_symlink()):
            raise InTheWay(f"{path} was not written by an earlier build. Move it, or name another folder.")


def replace_build(folder: Path, files: dict[str, bytes]) -> None:
    """Swap the earlier build for `files`. Wherever this fails, the folder still holds a whole site."""
    check_free(folder, files)
    earlier = built_files(folder)
    folder.mkdir(parents=True, exist_ok=True)
    names = [name for name in files if name not in ENTRY_POINTS]
    names += [name for name in ENTRY_POINTS if name in files]
    # Everything is written aside first, so that a full disk stops the build before the site is touched.
    with TemporaryDirectory(prefix=".building-", dir=folder) as staging:
        for number, name in enumerate(names):
            Path(staging, str(number)).write_bytes(files[name])
        # Until the swap is complete both builds are on record, so the next can clear up after this one.
        _record(folder, earlier | set(files), Path(staging))
        for number, name in enumerate(names):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            Path(staging, str(number)).replace(folder / name)
        for name in earlier - set(files):
            _remove(folder, name)
        _record(folder, files, Path(staging))


def _record(folder: Path, names: Iterable[str], staging: Path) -> None:
    (staging / RECORD).write_text("".join(f"{name}\n" for name in sorted(names)), "utf-8")
    (staging / RECORD).replace(folder / RECORD)


def _remove(folder: Path, name: str) -> None:
    """Remove a file, and the folders that this leaves empty."""
    (folder / name).unlink(missing_ok=True)
    with suppress(OSError):
        for parent in Path(name).parents[:-1]:
            (folder / parent).rmdir()


def _listed_by_service_worker(folder: Path) -> list[str]:
    """A site with no record still names all its files but the days, in its service worker's first line."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        text = (folder / "service-worker.js").read_text("utf-8")
        if found := re.match(r"self\.VERSION = (\{.*\});\n", text):
            version = json.loads(found[1])
            if re.fullmatch(r"app/[0-9a-f]{12}/index\.html", version["page"]):
                return [*version["kept"], *ENTRY_POINTS]
    return []
