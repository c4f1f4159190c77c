"""Ask the NYT endpoint for a day, as a polite client: with pauses, few retries and no redirects."""

import math
import os
import ssl
from collections import defaultdict
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from threading import Thread
from time import monotonic, sleep
from urllib.request import getproxies

import httpx
from socksio import SOCKSError

from pips.daily.day import NotPublished
from pips.errors import FetchError, InvalidRequest
from pips.limits import MAX_PUZZLE_BYTES

NYT_URL = "https://www.nytimes.com/svc/pips/v1"
PAUSE_SECONDS = 1.0
REPLY_SECONDS = 8.0
MAX_WAIT_SECONDS = 30

# The wait before each further try, as a multiple of the pause between requests.
_BACK_OFF_IN_PAUSES = (1, 1.5, 2.5)
_WORTH_RETRYING = frozenset({408, 429, 500, 502, 503, 504})
_TOO_SLOW = "the NYT did not answer in time; check the network connection"
_HEADERS = {"User-Agent": "pips-solver", "Accept": "application/json"}


class _TemporaryFailure(Exception):
    """A failure that another try may not meet, such as a timeout or a busy server."""


@dataclass
class _Throttle:
    """The earliest time for the next request to an endpoint."""

    not_before: float = -math.inf

    def hold(self, seconds: float) -> None:
        self.not_before = max(self.not_before, monotonic() + seconds)

    def wait(self, longest: float) -> None:
        seconds = self.not_before - monotonic()
        if seconds > longest:
            raise FetchError(f"the NYT asks for a break; try again in {math.ceil(seconds):,} seconds")
        if seconds > 0:
            sleep(seconds)


_throttles: defaultdict[str, _Throttle] = defaultdict(_Throttle)


def download(day: date, *, retry: bool = True) -> bytes:
    """The endpoint's reply for a day. The date is the only part of the address that a caller chooses.

    A caller that has a copy to fall back on turns `retry` off. It then gets one try, and fails at once if
    the NYT has asked for a break.
    """
    base, pause = _base(), _pause()
    throttle = _throttles[base]
    give_up_at = monotonic() + 2 * REPLY_SECONDS
    back_offs = iter(_BACK_OFF_IN_PAUSES if retry else ())
    with _client() as client:
        while True:
            give_up_at += max(0.0, throttle.not_before - monotonic())
            throttle.wait(MAX_WAIT_SECONDS if retry else pause)
            try:
                return _ask_in_time(client, f"{base}/{day}.json", day, throttle)
            except _TemporaryFailure as failure:
                back_off = next(back_offs, None)
                if back_off is None or monotonic() >= give_up_at:
                    raise FetchError(f"could not fetch {day}: {failure}") from None
                throttle.hold(back_off * pause)
            finally:
                throttle.hold(pause)


def _client() -> httpx.Client:
    """httpx reads the certificates and proxies that the environment names."""
    try:
        return httpx.Client(headers=_HEADERS, timeout=REPLY_SECONDS, follow_redirects=False)
    except OSError as error:
        settings = ("SSL_CERT_FILE", "SSL_CERT_DIR", "SSLKEYLOGFILE")
        named = " or ".join(f"{name} ({os.environ[name]})" for name in settings if os.environ.get(name))
        cause = "no certificates in it" if isinstance(error, ssl.SSLError) else str(error.strerror).lower()
        raise InvalidRequest(f"cannot use {named or 'the certificates'}: {cause}") from None
    except (ValueError, httpx.InvalidURL):
        # The address is not shown, since it may hold a password.
        raise InvalidRequest(
            f"cannot use the proxy in {_proxy_settings()}; give an http://, https:// or socks5:// address"
        ) from None


def _proxy_settings() -> str:
    return " or ".join(f"{kind.upper()}_PROXY" for kind in ("all", "https", "http") if kind in getproxies())


def _and_proxy() -> str:
    return f" and the proxy in {_proxy_settings()}" if _proxy_settings() else ""


def _ask_in_time(client: httpx.Client, url: str, day: date, throttle: _Throttle) -> bytes:
    """Ask in a thread, which can be abandoned at a deadline.

    The timeout of httpx covers each read rather than the whole request, and not a silent SOCKS proxy at all.
    """
    reply: Future[bytes] = Future()

    def ask() -> None:
        try:
            reply.set_result(_ask(client, url, day, throttle))
        except Exception as error:
            reply.set_exception(error)

    Thread(target=ask, daemon=True).start()
    try:
        return reply.result(2 * REPLY_SECONDS)
    except TimeoutError:
        raise _TemporaryFailure(_TOO_SLOW + _and_proxy()) from None


def _ask(client: httpx.Client, url: str, day: date, throttle: _Throttle) -> bytes:
    try:
        with client.stream("GET", url) as response:
            if response.status_code in _WORTH_RETRYING:
                throttle.hold(_retry_after(response.headers.get("Retry-After", "")))
                raise _TemporaryFailure(
                    f"the NYT is busy or down (HTTP {response.status_code}); try again later"
                )
            _check_status(response, day)
            return _body(response, day)
    except httpx.TimeoutException:
        raise _TemporaryFailure(_TOO_SLOW + _and_proxy()) from None
    except (httpx.HTTPError, SOCKSError) as error:
        host = httpx.URL(url).host
        if "CERTIFICATE_VERIFY_FAILED" in str(error):
            raise FetchError(
                f"the certificate of {host} is not trusted; if this network has its own, set SSL_CERT_FILE"
            ) from None
        raise _TemporaryFailure(f"cannot reach {host}; check the network connection{_and_proxy()}") from None


def _check_status(response: httpx.Response, day: date) -> None:
    if response.status_code in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        raise NotPublished.on(day)
    if response.status_code != HTTPStatus.OK:
        what = "points to another address, which is not followed" if response.is_redirect else "refused"
        raise FetchError(f"could not fetch {day}: the NYT {what} (HTTP {response.status_code})")


def _body(response: httpx.Response, day: date) -> bytes:
    deadline = monotonic() + REPLY_SECONDS
    body = bytearray()
    for chunk in response.iter_bytes():
        body += chunk
        if len(body) > MAX_PUZZLE_BYTES:
            raise FetchError(f"the NYT's reply for {day} is far too large to be a day of Pips")
        if monotonic() > deadline:
            raise httpx.ReadTimeout("the reply trickles")
    return bytes(body)


def _retry_after(header: str) -> float:
    """The header is a number of seconds, or a date."""
    with suppress(ValueError, OverflowError):
        return float(int(header))
    with suppress(ValueError, OverflowError):
        moment = parsedate_to_datetime(header)
        return (moment.replace(tzinfo=moment.tzinfo or UTC) - datetime.now(UTC)).total_seconds()
    return 0.0


def _base() -> str:
    base = (os.environ.get("PIPS_NYT_URL") or NYT_URL).strip().rstrip("/")
    with suppress(httpx.InvalidURL, ValueError):
        url = httpx.URL(base)
        if url.scheme in ("http", "https") and url.host and (url.port or 0) < 2**16:
            return base
    raise InvalidRequest(f"PIPS_NYT_URL must be an http or https address, not {base!r}")


def _pause() -> float:
    text = os.environ.get("PIPS_NYT_PAUSE") or str(PAUSE_SECONDS)
    with suppress(ValueError):
        if 0 <= float(text) <= 10:
            return float(text)
    raise InvalidRequest(f"PIPS_NYT_PAUSE must be 0 to 10 seconds, not {text!r}")
