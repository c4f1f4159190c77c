"""`python -m tools.site` writes the whole app to site/, as plain files.

Every file but the page, the manifest and the service worker has its content's hash in its address, so no
cache can mix two versions.
"""

import argparse
import hashlib
import html
import json
import os
import sys
from pathlib import Path

from pips.daily import cache_folder
from pips.web.policy import page_policy
from tools.site import ROOT
from tools.site.engine import engine_files
from tools.site.output import ENTRY_POINTS, InTheWay, built_files, check_free, replace_build
from tools.site.page import BACKGROUND, ICON_SIZES, page_files
from tools.site.preview import site_url, split_preview

_SERVICE_WORKER = Path(__file__).with_name("service-worker.js")
_ON_FIRST_USE = "scanner.pack"
_NOTICES_MARK = "<!-- The static site links to its licences here. -->"
_NOTICES_LINK = '<p><a href="static/notices.html" target="_blank">Licences and notices</a></p>'


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.site", description="Build the static site.")
    parser.add_argument("--output", type=Path, default=ROOT / "site", help="the folder to write")
    parser.add_argument(
        "--days", action="store_true", help="copy in the NYT's puzzles that are in your cache"
    )
    parser.add_argument("--url", type=site_url, help="the site's public address, for previews in chats")
    options = parser.parse_args()
    output = options.output.resolve()
    try:
        check_free(output, ENTRY_POINTS)
        os.chdir(ROOT)
        engine = engine_files(must_compile=bool(os.environ.get("CI")))
        days = cached_days(output) if options.days else {}
        page, preview = split_preview(page_files(), options.url)
        write_site(output, {name: path.read_bytes() for name, path in engine.items()}, page, days | preview)
    except (InTheWay, OSError) as error:
        sys.exit(f"Cannot build the site: {error}")
    if options.days:
        print(f"Copied {len(days)} days. They belong to The New York Times.")
    print(f"Wrote the site. To try it: python -m http.server --directory {os.path.relpath(output)}")


def write_site(
    output: Path, engine: dict[str, bytes], page: dict[str, bytes], days: dict[str, bytes] | None = None
) -> None:
    addresses = {name: f"engine/{_hash(content)}/{name}" for name, content in engine.items()}
    app = f"app/{_hash(repr((addresses, page, page_policy())).encode() + Path(__file__).read_bytes())}"
    files = {addresses[name]: content for name, content in engine.items()}
    files |= {f"{app}/{name}": content for name, content in page.items()}
    sizes = {name: {"address": addresses[name], "bytes": len(content)} for name, content in engine.items()}
    files[f"{app}/index.html"] = index = _index(page, app, sizes).encode()
    version = {
        "page": f"{app}/index.html",
        "needed": [name for name in files if name != addresses[_ON_FIRST_USE]],
        "kept": [*files, f"{app}/snapshot"],
    }
    files["service-worker.js"] = (
        f"self.VERSION = {json.dumps(version)};\n".encode() + _SERVICE_WORKER.read_bytes()
    )
    files |= {"index.html": index, "manifest.json": json.dumps(_manifest(app), indent=2).encode()}
    replace_build(output, files | (days or {}))


def cached_days(output: Path) -> dict[str, bytes]:
    """The days in the user's cache, but for any that the host has put in `output` by some other means."""
    built = built_files(output)
    days = {f"days/{path.name}": path for path in sorted(cache_folder().glob("????-??-??.json"))}
    return {
        name: path.read_bytes()
        for name, path in days.items()
        if name in built or not (output / name).exists()
    }


def _index(page: dict[str, bytes], app: str, engine: object) -> str:
    policy = page_policy("'self' 'wasm-unsafe-eval'")
    head = [
        f'<meta http-equiv="Content-Security-Policy" content="{policy}" />',
        '<meta name="referrer" content="no-referrer" />',
        f'<meta name="pips-engine" content="{html.escape(json.dumps(engine))}" />',
        '<link rel="manifest" href="manifest.json" />',
        f'<link rel="apple-touch-icon" href="{app}/icon-180.png" />',
        f'<script src="{app}/js/cannot-start.js"></script>',
    ]
    text = page["index.html"].decode().replace(_NOTICES_MARK, _NOTICES_LINK).replace('"static/', f'"{app}/')
    return text.replace("<title>", "\n    ".join([*head, "<title>"]), 1)


def _manifest(app: str) -> dict[str, object]:
    pictures = {"files": [{"name": "pictures", "accept": ["image/*"]}]}
    return {
        "name": "Pips Solver",
        "short_name": "Pips Solver",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": BACKGROUND,
        "icons": [
            {"src": f"{app}/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
            for size in ICON_SIZES
        ],
        "share_target": {
            "action": "share",
            "method": "POST",
            "enctype": "multipart/form-data",
            "params": pictures,
        },
    }


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


if __name__ == "__main__":
    main()
