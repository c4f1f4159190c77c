"""Start the server: choose its port, find its addresses, and run uvicorn."""

import errno
import ipaddress
import os
import socket
import threading
import time
from collections.abc import Callable, Sequence

import psutil
import uvicorn

from pips.errors import InvalidRequest
from pips.formats import printable
from pips.web.origins import allowed_hosts

DEFAULT_PORT = 8000

_LOOPBACK_OF_WILDCARD = {"0.0.0.0": "127.0.0.1", "::": "::1"}
_SPARE_PORTS = 20
_PORT_TROUBLES = {errno.EADDRINUSE: "is in use", errno.EACCES: "is not allowed"}
_NO_SUCH_HOST = "is not an address of this machine; use 127.0.0.1, or 0.0.0.0 for other devices too"


def serve(
    host: str,
    port: int,
    *,
    workers: int,
    pool: int | None,
    names: Sequence[str],
    when_ready: Callable[[], None],
) -> None:
    """Run until interrupted. `when_ready` is called from another thread once the port answers."""
    # Each server process builds the app for itself, so settings travel in the environment.
    os.environ["PIPS_POOL_SIZE"] = str(pool or pool_size(workers))
    os.environ["PIPS_OWN_HOST"] = host
    os.environ["PIPS_ALLOWED_HOSTS"] = ",".join([os.environ.get("PIPS_ALLOWED_HOSTS", ""), *names])
    allowed_hosts()  # A bad name is reported here, rather than by each process.
    threading.Thread(target=_wait_for_port, args=(host, port, when_ready), daemon=True).start()
    uvicorn.run(
        "pips.web.app:create_app",
        factory=True,
        host=host,
        port=port,
        workers=workers,
        ws="none",
        log_level="warning",
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=1,
    )


def pool_size(workers: int = 1) -> int:
    """How many jobs one server process runs at once: by default its share of the cores, from 2 to 8."""
    text = os.environ.get("PIPS_POOL_SIZE", "")
    if not text:
        return max(2, min(8, (os.cpu_count() or 1) // workers))
    if not text.isdecimal() or int(text) < 1:
        raise InvalidRequest(f"PIPS_POOL_SIZE must be a whole number from 1, not {text!r}")
    return int(text)


def free_port(host: str, wanted: int | None) -> int:
    """The port that was asked for (0 is any), or else the first free one from 8000."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in range(DEFAULT_PORT, DEFAULT_PORT + _SPARE_PORTS) if wanted is None else [wanted]:
        try:
            if host in _LOOPBACK_OF_WILDCARD:
                _check_loopback(_LOOPBACK_OF_WILDCARD[host], port, family)
            with socket.create_server((host, port), family=family) as trial:
                return int(trial.getsockname()[1])
        except (OSError, TypeError, ValueError) as error:
            trouble = _PORT_TROUBLES.get(getattr(error, "errno", 0))
            if trouble is None:
                raise InvalidRequest(f"'{printable(host)}' {_NO_SUCH_HOST}") from None
    raise InvalidRequest(f"port {wanted or DEFAULT_PORT} {trouble}; choose another with --port")


def _check_loopback(host: str, port: int, family: socket.AddressFamily) -> None:
    """macOS lets a wildcard take a port that is busy on loopback, where the other program then answers."""
    try:
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise


def local_address(host: str, port: int) -> str:
    """The page's address on this machine."""
    return _address(_LOOPBACK_OF_WILDCARD.get(host, host), port)


def network_addresses(host: str, port: int) -> list[str]:
    """The page's addresses for other devices, the likeliest first."""
    if host not in _LOOPBACK_OF_WILDCARD:
        return [_address(host, port)] if _is_reachable(host) else []
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    hosts = [
        entry.address
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == family and _is_reachable(entry.address)
    ]
    # Home networks are mostly 192.168 or 10; 172 is mostly a container's bridge.
    hosts.sort(key=lambda found: (not found.startswith("192.168."), not found.startswith("10.")))
    return [_address(found, port) for found in hosts]


def _is_reachable(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.lower() != "localhost"
    return not (address.is_loopback or address.is_link_local)


def _address(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _wait_for_port(host: str, port: int, when_ready: Callable[[], None]) -> None:
    while True:
        try:
            socket.create_connection((_LOOPBACK_OF_WILDCARD.get(host, host), port), timeout=1).close()
        except OSError:
            time.sleep(0.02)
        else:
            return when_ready()
