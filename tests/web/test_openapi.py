import re

import pytest
from jsonschema import Draft202012Validator

from pips.formats import load, to_json
from tests.boards.hardest import hardest_board
from tests.support import EXAMPLE, ROOT
from tests.web.test_errors import PUZZLE_ROUTES
from tests.web.test_routes import BAD_MOVE, PICTURE, UNSOLVABLE


@pytest.fixture(scope="module")
def spec(client):
    return client.get("/openapi.json").json()


def assert_as_described(spec, path, reply):
    described = spec["paths"][path][reply.request.method.lower()]["responses"][str(reply.status_code)]
    schema = described["content"]["application/json"]["schema"]
    assert all("$ref" in each for each in schema.get("anyOf", [schema]))
    # The description leaves room for later keys, but today's replies may have none that it lacks.
    closed = {
        name: {**each, "additionalProperties": "properties" not in each}
        for name, each in spec["components"]["schemas"].items()
    }
    Draft202012Validator({**schema, "components": {"schemas": closed}}).validate(reply.json())


def test_the_manual_and_the_description_list_the_same_routes(spec):
    documented = set(
        re.findall(r"`(?:GET |POST )?/api/(\w+)", (ROOT / "docs" / "http.md").read_text("utf-8"))
    )
    assert {path.split("/")[2] for path in spec["paths"]} == documented


def test_every_route_says_what_it_does_and_every_post_what_it_takes(spec):
    for methods in spec["paths"].values():
        for method, operation in methods.items():
            assert operation["description"]
            assert ("requestBody" in operation) == (method == "post")


def test_every_reference_leads_somewhere(client, spec):
    named = set(re.findall(r'"\$ref":"([^"]+)"', client.get("/openapi.json").text))
    assert named == {f"#/components/schemas/{name}" for name in spec["components"]["schemas"]}


@pytest.mark.parametrize("route", [*PUZZLE_ROUTES, "parse"])
def test_replies_about_a_puzzle_are_as_described(client, spec, route):
    path = f"/api/{route}"
    for body in [*map(to_json, [EXAMPLE, UNSOLVABLE, EXAMPLE.with_placed([BAD_MOVE])]), {}]:
        assert_as_described(spec, path, client.post(path, json=body))
    assert_as_described(spec, path, client.post(f"{path}?timeout=0.001", json=to_json(hardest_board())))


def test_the_other_replies_are_as_described(client, spec, nyt):
    nyt.publish("2025-09-01")
    for date in ("2025-09-01", "2025-09-02"):
        assert_as_described(spec, "/api/daily/{date}", client.get(f"/api/daily/{date}"))
    assert_as_described(spec, "/api/health", client.get("/api/health"))
    assert_as_described(spec, "/api/generate", client.post("/api/generate", json={"grade": "easy"}))
    assert_as_described(spec, "/api/generate", client.post("/api/generate", json={"draft": to_json(EXAMPLE)}))
    assert_as_described(spec, "/api/tray", client.post("/api/tray", content="3x5"))
    assert_as_described(spec, "/api/parse", client.post("/api/parse", content="Pips #58 Hard"))
    assert_as_described(spec, "/api/hint", client.post("/api/hint?about=r1c2", json=to_json(EXAMPLE)))
    scanned = client.post("/api/scan", content=PICTURE.read_bytes())
    assert_as_described(spec, "/api/scan", scanned)
    question = {"reading": scanned.json(), "puzzles": [{**scanned.json(), "name": "known"}]}
    matched = client.post("/api/match", json=question)
    assert matched.json()["reading"]["match"] == "known"
    assert_as_described(spec, "/api/match", matched)


def test_the_steps_of_every_technique_are_as_described(client, spec):
    for puzzle in load(ROOT / "docs" / "techniques" / "examples.pips"):
        assert_as_described(spec, "/api/explain", client.post("/api/explain", json=to_json(puzzle)))
