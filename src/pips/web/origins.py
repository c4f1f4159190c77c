"""Whom the server answers. Any page that the user visits can make their browser send requests here.

Such a page has two ways in. It can call the API at our address, and although it cannot read the reply, the
work is done. Or it can point a name of its own at our address (DNS rebinding), and then read everything.
So the server answers only to its own names, and the API only to our own page and to programs.
"""

import ipaddress
import os
import socket
from http import HTTPStatus
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from pips.errors import InvalidRequest
from pips.formats import printable
from pips.web.dispatch import response
from pips.web.replies import Refusal, error_reply


class OwnSiteOnly:
    """Refuses a request before its body is read. The page itself opens from a link on any site."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._allowed = allowed_hosts()
        machine = socket.gethostname().lower()
        short = machine.partition(".")[0]
        listening = os.environ.get("PIPS_OWN_HOST", "localhost").lower()
        self._names = self._allowed | {"localhost", listening, machine, short, f"{short}.local"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = self._refusal(scope) if scope["type"] == "http" else None
        app = response(error_reply(refusal)) if refusal else self._app
        await app(scope, receive, send)

    def _refusal(self, scope: Scope) -> Refusal | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "localhost")  # Every browser sends one.
        if not self._is_own(_name_in(host)):
            message = f"this server does not answer to '{printable(host)}'; add that name with --allow-host"
            return Refusal(HTTPStatus.BAD_REQUEST, message)
        is_api = scope["path"].removeprefix(scope.get("root_path", "").rstrip("/")).startswith("/api/")
        if is_api and self._is_from_another_site(headers, host):
            message = (
                "in a browser, the API answers only this server's own page; "
                "behind a proxy, add the public name with --allow-host"
            )
            return Refusal(HTTPStatus.FORBIDDEN, message)
        return None

    def _is_own(self, name: str) -> bool:
        """Nobody can rebind a numeric address, so any will do: a phone's, or a container's from outside."""
        try:
            ipaddress.ip_address(name)
        except ValueError:
            return name in self._names or name.endswith(".localhost")
        return True

    def _is_from_another_site(self, headers: Headers, host: str) -> bool:
        # Browsers send this header over HTTPS and to localhost. "none" is an address that the user typed.
        if "sec-fetch-site" in headers:
            return headers["sec-fetch-site"] not in ("same-origin", "none")
        # Over plain HTTP, as from a phone, a POST has an Origin and our page's GET has a Referer.
        source = headers.get("origin") or headers.get("referer")
        if source:
            site = source.partition("://")[2].partition("/")[0]
            return site.lower() != host.lower() and _name_in(site) not in self._allowed
        # Another site can withhold both, so a browser that gives neither is refused. A program is not.
        return headers.get("user-agent", "").startswith("Mozilla/") and "accept-language" in headers


def allowed_hosts() -> frozenset[str]:
    """The names that the user has added, such as a proxy's."""
    entries = os.environ.get("PIPS_ALLOWED_HOSTS", "").replace(",", " ").split()
    names = {entry: _name_in(entry.rpartition("://")[2]) for entry in entries}
    for entry, name in names.items():
        if not name or "*" in name:
            raise InvalidRequest(f"'{printable(entry)}' is not a host's name, such as pips.example.org")
    return frozenset(names.values())


def _name_in(host: str) -> str:
    """The name in `name:port`, in lower case, or "" if there is none."""
    try:
        return (urlsplit(f"//{host}").hostname or "").removesuffix(".")
    except ValueError:
        return ""
