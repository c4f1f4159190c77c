"""The page's files as the site serves them: joined and minified, so that a first visit makes few requests."""

import re
import shutil
import subprocess

from resvg_py import svg_to_bytes

from tools.site import PACKAGE, ROOT
from tools.site.engine import wheel_folders
from tools.site.notices import notices, notices_page

ICON_SIZES = (180, 192, 512)
BACKGROUND = "#ffffff"

_PAGE = PACKAGE / "page"
_OLDEST_BROWSERS = "--target=safari16.4,chrome112,firefox121"
_STYLE_SHEET = re.compile(r'\s*<link rel="stylesheet" href="static/([^"]+)" />')
# `call` is exported for the tests and the benchmark.
_MAIN = 'import "./main.js"; import "./shell/offline.js"; export { call } from "./engine/index.js";'


def page_files() -> dict[str, bytes]:
    """Each file by its name within the app's folder."""
    files = {
        path.relative_to(_PAGE).as_posix(): path.read_bytes()
        for path in _PAGE.rglob("*")
        if path.is_file() and path.suffix not in (".js", ".ts", ".css")
    }
    index = files["index.html"].decode()
    styles = "".join((_PAGE / name).read_text("utf-8") for name in _STYLE_SHEET.findall(index))
    before, *_, after = _STYLE_SHEET.split(index)
    files["index.html"] = (
        f'{before}\n    <link rel="stylesheet" href="static/css/page.css" />{after}'.encode()
    )
    files["css/page.css"] = _minified("--loader=css", _OLDEST_BROWSERS, source=styles)
    files["js/main.js"] = _minified("--bundle", "--format=esm", _OLDEST_BROWSERS, source=_MAIN)
    files["js/worker.js"] = _minified("--bundle", "--format=esm", _OLDEST_BROWSERS, "engine/worker.js")
    files["js/cannot-start.js"] = _minified("--target=es2015", "shell/cannot-start.js")
    for size in ICON_SIZES:
        drawn = svg_to_bytes(svg_path=str(_PAGE / "icon.svg"), width=size, height=size, background=BACKGROUND)
        files[f"icon-{size}.png"] = bytes(drawn)
    files["notices.html"] = notices_page(notices(wheel_folders())).encode()
    return dict(sorted(files.items()))


def _minified(*arguments: str, source: str = "") -> bytes:
    esbuild = shutil.which("esbuild", path=ROOT / "node_modules" / ".bin") or "esbuild"
    command = [esbuild, "--minify", "--log-level=warning", *arguments]
    return subprocess.run(
        command, input=source.encode(), cwd=_PAGE / "js", check=True, stdout=subprocess.PIPE
    ).stdout
