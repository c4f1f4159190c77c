"""The manual's nginx rule, run in nginx against a stand-in for the NYT that speaks TLS on loopback."""

import json
import re
import shutil
import socket
import ssl
import subprocess
import threading
from contextlib import ExitStack
from datetime import date
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx
import pytest
import trustme

from tests.nyt_stand_in import day_json
from tests.site.test_days import solves_today
from tests.support import ROOT
from tests.web.talking import eventually

IN_HTTP, IN_SERVER = re.findall(r"```nginx\n(.*?)```", (ROOT / "docs/site.md").read_text("utf-8"), re.DOTALL)
# An `upstream` block gives this name its address, so nginx looks nothing up.
NAME = "stand-in.test"
DAY = "/days/2026-01-02.json"
AUTHORITY = trustme.CA()
# A real chain has one or two certificates between the server's and the root.
GENUINE = AUTHORITY.create_child_ca().create_child_ca().issue_cert(NAME)
FOR_THE_NYT_ALONE = {
    "Access-Control-Allow-Origin": "*",
    "Alt-Svc": 'h3=":443"',
    "Cache-Control": "private, no-store",
    "Clear-Site-Data": '"storage"',
    "Expires": "0",
    "Link": "</style.css>; rel=preload",
    "Location": "/elsewhere",
    "NEL": '{"report_to": "nyt", "max_age": 9}',
    "Refresh": "0",
    "Report-To": '{"group": "nyt"}',
    "Reporting-Endpoints": 'nyt="/reports"',
    "Set-Cookie": "visitor=1",
    "Strict-Transport-Security": "max-age=63072000; includeSubdomains",
    "WWW-Authenticate": "Basic",
    "X-Accel-Redirect": "/index.html",
}


class Upstream(BaseHTTPRequestHandler):
    def parse_request(self):
        """Requests are recorded here so that those of every method are."""
        understood = super().parse_request()
        self.server.requests.append((self.command, self.path, dict(self.headers)))
        return understood

    def do_GET(self):
        self.send_response(self.server.status)
        for name, value in {**FOR_THE_NYT_ALONE, "Content-Type": "text/html", "Vary": "*"}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(day_json()).encode())

    def log_message(self, *_):
        pass


def upstream_server(stack, certificate):
    server = stack.enter_context(HTTPServer(("127.0.0.1", 0), Upstream))
    server.requests, server.status = [], 200
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    certificate.configure_cert(context)
    server.socket = context.wrap_socket(server.socket, server_side=True)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    stack.callback(server.shutdown)
    return server


def replaced(text, old, new):
    assert text.count(old) == 1
    return text.replace(old, new)


@pytest.fixture
def relay(tmp_path):
    """Call it to get a client of nginx, and the stand-in. nginx serves tmp_path, so a site is at /site/."""

    def start(certificate=GENUINE):
        upstream = upstream_server(stack, certificate)
        AUTHORITY.cert_pem.write_to_path(tmp_path / "trusted.pem")
        rule = replaced(IN_SERVER, "https://www.nytimes.com", f"https://{NAME}")
        rule = replaced(rule, "/etc/ssl/certs/ca-certificates.crt", "trusted.pem")
        assert rule.count("://") == 1
        with socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]
        scratch = "".join(
            f"{kind}_temp_path tmp;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        (tmp_path / "nginx.conf").write_text(
            f"""daemon off; master_process off; pid nginx.pid; events {{}}
            http {{ access_log off; {scratch}
                types {{ text/html html; text/css css; text/javascript js; image/svg+xml svg; }}
                {replaced(IN_HTTP, "/var/cache/pips-days", "kept-days")}
                upstream {NAME} {{ server 127.0.0.1:{upstream.server_port}; }}
                server {{
                    listen 127.0.0.1:{port}; root {tmp_path};
                    # Many servers have such lines for their other proxies. The rule must not inherit them.
                    proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
                    proxy_set_header Host $host;
                    {rule} }} }}"""
        )
        program = shutil.which("nginx") or "/usr/sbin/nginx"
        command = [program, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
        nginx = stack.enter_context(subprocess.Popen(command))
        stack.callback(nginx.terminate)
        eventually((tmp_path / "nginx.pid").exists)
        client = httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60)
        return stack.enter_context(client), upstream

    with ExitStack() as stack:
        yield start


@pytest.mark.parametrize("place", ["", "/games/pips"])
def test_a_day_is_asked_for_with_nothing_of_the_visitors(relay, place):
    client, upstream = relay()
    personal = ["Authorization", "Cookie", "Referer", "User-Agent", "X-Forwarded-For", "X-Anything"]
    reply = client.request(
        "GET", f"{place}{DAY}?who=me", headers=dict.fromkeys(personal, "mine"), content=b"mine"
    )
    assert reply.json() == day_json()
    [(method, path, headers)] = upstream.requests
    assert (method, path) == ("GET", "/svc/pips/v1/2026-01-02.json")
    headers.pop("Connection", None)
    assert headers == {"Host": NAME, "User-Agent": "pips-solver"}


@pytest.mark.parametrize("status", [200, 302, 401, 404])
def test_a_reply_is_cached_and_brings_no_header_that_would_bind_the_site(relay, status):
    client, upstream = relay()
    upstream.status = status
    for address in (DAY, f"{DAY}?again", f"/elsewhere{DAY}"):
        reply = client.get(address)
        assert reply.status_code == status
        assert [name for name in FOR_THE_NYT_ALONE if name in reply.headers] == []
        assert reply.headers["Content-Type"] == "application/json"
    assert len(upstream.requests) == 1
    client.get("/days/2026-01-03.json")
    assert len(upstream.requests) == 2


def test_only_a_get_of_a_day_is_relayed(relay):
    client, upstream = relay()
    for method in ("HEAD", "POST", "PUT", "DELETE", "OPTIONS"):
        assert client.request(method, DAY).status_code == 405
    for path in ("/days/", "/days/other.json", f"{DAY}/more", f"{DAY}x", "/days/more/2026-01-02.json"):
        assert client.get(path).status_code == 404
    assert upstream.requests == []


@pytest.mark.parametrize(
    "certificate",
    [trustme.CA().issue_cert(NAME), AUTHORITY.issue_cert("other.test")],
    ids=["forged", "misnamed"],
)
def test_a_wrong_certificate_is_refused(relay, certificate):
    client, upstream = relay(certificate)
    assert client.get(DAY).status_code == 502
    assert upstream.requests == []


def test_the_site_gets_today_through_it_under_a_path(relay, host, new_app):
    client, upstream = relay()
    solves_today(new_app(url=str(client.base_url.join(host.folder.name))))
    assert f"/svc/pips/v1/{date.today()}.json" in [path for _, path, _ in upstream.requests]
