"""Ways to talk to a live server, and to watch it."""

import json
import socket
import time

import httpx
import psutil

from pips import Placement
from pips.formats import to_json


def post(client, route, puzzle, **options):
    """The JSON of a reply that must be a 200."""
    reply = client.post(f"/api/{route}", json=to_json(puzzle), params=options)
    assert reply.status_code == 200, reply.text
    return reply.json()


def placements(solution):
    return [Placement(tuple(map(tuple, each["cells"])), tuple(each["pips"])) for each in solution]


def begin_post(server, path, body, length=None):
    """An open connection on which a request has been sent, perhaps with less body than it promises."""
    address = httpx.URL(server.url)
    data = body if isinstance(body, bytes) else json.dumps(to_json(body)).encode()
    connection = socket.create_connection((address.host, address.port), timeout=30)
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length or len(data)}\r\n\r\n"
    connection.sendall(head.encode() + data)
    return connection


def load(client):
    return client.get("/api/health").json()["pool"]


def workers_of(server):
    return psutil.Process(server.process.pid).children(recursive=True)


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def eventually(condition, seconds=15):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
