"""`pips serve`: run the web app."""

import io
import os
import sys
import webbrowser
from functools import partial

import click

from pips.cli.output import examples, say
from pips.render.screen import Screen


@click.command(
    epilog=examples("pips serve", "pips serve --host 0.0.0.0", "pips serve --workers 4 --no-browser")
)
@click.option(
    "--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets in a phone on your network."
)
@click.option(
    "--port", type=click.IntRange(0, 65535), help="By default 8000, or the next free one. 0 is any."
)
@click.option("--browser/--no-browser", default=True, help="Whether to open the page in a browser.")
@click.option("--workers", type=click.IntRange(1, 256), default=1, help="Server processes, for a busy site.")
@click.option("--pool", type=click.IntRange(1, 256), help="Heavy jobs that each of them runs at once.")
@click.option(
    "--allow-host", "names", multiple=True, metavar="NAME", help="A further name to answer to, as a proxy's."
)
def command(
    host: str, port: int | None, browser: bool, workers: int, pool: int | None, names: tuple[str, ...]
) -> None:
    """Run the web app, and open it in a browser."""
    from pips.web import launch  # Slow to load, and `pips --help` imports every command.

    host = host.strip().strip("[]") or "127.0.0.1"
    port = launch.free_port(host, port)
    announce = partial(
        _announce, launch.local_address(host, port), launch.network_addresses(host, port), browser
    )
    launch.serve(host, port, workers=workers, pool=pool, names=names, when_ready=announce)


def _announce(address: str, others: list[str], browser: bool) -> None:
    say(f"Pips is at {address}", bold=True)
    if others:
        say(f"On a phone on the same network, open {' or '.join(others)}")
        print(qr_code(others[0], Screen.of(sys.stdout)))
    say("Press Ctrl-C to stop.", dim=True)
    if browser and _has_desktop():
        webbrowser.open(address)


def qr_code(address: str, screen: Screen) -> str:
    """Light modules are the ones drawn. With colour they are white on black, whatever the theme."""
    import segno

    code = segno.make_qr(address, error="L")
    if not screen.unicode:
        return "\n".join(
            "".join("  " if dark else "##" for dark in row) for row in code.matrix_iter(border=2)
        )
    drawing = io.StringIO()
    code.terminal(drawing, border=2, compact=True)
    lines = drawing.getvalue().splitlines()
    return "\n".join(f"\x1b[97;40m{line}\x1b[0m" if screen.colours else line for line in lines)


def _has_desktop() -> bool:
    """Without one, Python would start a text browser over the server's own terminal."""
    return sys.platform in ("win32", "darwin") or any(
        map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    )
