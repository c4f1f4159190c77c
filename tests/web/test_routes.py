import base64
import hashlib
import io
import json
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from PIL import Image

import pips
from pips import Placement, Puzzle, Region, Solution, is_solution
from pips.colours import region_colours
from pips.formats import from_json, from_link, to_json, to_link, to_text
from pips.limits import MAX_LISTED
from pips.service.writing import FORMATS
from tests.boards.hardest import hardest_board
from tests.cli.running import run
from tests.nyt_stand_in import day_json
from tests.support import EXAMPLE, ROOT, needs_shared, real_puzzles
from tests.web.talking import placements, post

COMMANDS = ["solve", "count", "explain", "hint", "check", "diagnose", "rate"]
UNSOLVABLE = replace(EXAMPLE, regions=(*EXAMPLE.regions[:2], Region(EXAMPLE.regions[2].cells, "sum", 12)))
PICTURE = ROOT / "examples" / "screenshot.png"
GOOD_MOVE = Placement(((0, 0), (1, 0)), (3, 3))
BAD_MOVE = Placement(((0, 0), (1, 0)), (5, 1))


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("puzzle", [EXAMPLE, UNSOLVABLE, EXAMPLE.with_placed([BAD_MOVE])])
def test_a_route_gives_its_commands_line(client, command, puzzle):
    body = json.dumps({"id": "<b>mine</b>", **to_json(puzzle)})
    (line,) = run(command, "-", "--json", stdin=body).lines
    reply = client.post(f"/api/{command}", content=body).json()
    assert reply | {"seconds": 0} == line | {"seconds": 0}
    assert reply["name"] == "<b>mine</b>"


@pytest.mark.parametrize("strategy", ["default", "row-scan", "mrv"])
def test_every_strategy_solves(client, strategy):
    assert is_solution(EXAMPLE, placements(post(client, "solve", EXAMPLE, strategy=strategy)["solution"]))


@needs_shared
def test_real_puzzles_are_solved(client):
    for puzzle in real_puzzles()[::5]:
        assert is_solution(puzzle, placements(post(client, "solve", puzzle)["solution"])), puzzle.name


@pytest.mark.parametrize("route", ["count", "survey", "explain", "hint", "diagnose", "rate"])
def test_out_of_time_is_an_answer(client, route):
    assert post(client, route, hardest_board(), timeout=0.01)["status"] == "timeout"


def test_a_count_past_64_bits_is_exact(client):
    tray = [(low, high) for low in range(7) for high in range(low + 1, 7)]
    strip = Puzzle(tray, [Region([(0, column) for column in range(42)])])
    assert post(client, "count", strip)["count"] == 51090942171709440000 * 2**21


def test_solutions_come_a_page_at_a_time(client):
    first, rest, past = (post(client, "solutions", EXAMPLE, offset=start, limit=3) for start in (0, 3, 6))
    assert [(len(page["solutions"]), page["more"]) for page in (first, rest, past)] == [
        (3, True),
        (1, False),
        (0, False),
    ]
    listed = {Solution(EXAMPLE, tuple(placements(each))) for each in first["solutions"] + rest["solutions"]}
    assert listed == set(pips.solutions(EXAMPLE))
    assert first["solutions"][0] == post(client, "solve", EXAMPLE)["solution"]
    assert past["status"] == "solved"
    assert post(client, "solutions", UNSOLVABLE)["status"] == "unsolvable"


def test_the_command_and_the_route_list_solutions_in_one_order(client):
    lines = run("solve", "-", "--all", "--json", stdin=to_text(EXAMPLE)).lines
    assert [line["solution"] for line in lines] == post(client, "solutions", EXAMPLE)["solutions"]


def test_a_review(client):
    game = {**to_json(EXAMPLE), "moves": [{"place": BAD_MOVE.to_json()}, {"lift": BAD_MOVE.to_json()}]}
    assert client.post("/api/review", json=game).json() == {"name": "", **pips.review(game).to_json()}
    refused = client.post("/api/review", json=game | {"moves": game["moves"][::-1]})
    assert (refused.status_code, refused.json()["error"][:7]) == (400, "move 1:")


def test_a_png_of_a_hint(client):
    reply = client.post(
        "/api/convert?to=png&draw=hint&show=where", json={"id": "example", **to_json(EXAMPLE)}
    )
    assert reply.headers["content-type"] == "image/png"
    assert reply.content == pips.draw(EXAMPLE, "hint", show="where")


@pytest.mark.parametrize("to", [form for form in FORMATS if form != "png"])
def test_the_command_and_the_route_write_each_format_alike(client, to):
    body = json.dumps({"id": "mine", **to_json(EXAMPLE)})
    reply = client.post("/api/convert", content=body, params={"to": to, "base": "https://pips.example/"})
    written = run("convert", "-", "--to", to, "--base", "https://pips.example/", stdin=body).out
    assert reply.text.strip() == written.strip() != ""


def test_a_shared_result_names_a_day(client):
    reply = client.post("/api/parse", content="Pips #58 Hard 🔴\n1:02").json()
    assert reply["day"] == {"date": "2025-10-14", "level": "hard"}


def test_a_survey_counts_up_to_its_limit_and_shows_where_solutions_differ(client):
    def survey(puzzle, **options):
        reply = post(client, "survey", puzzle, **options)
        return reply["count"], reply["capped"], reply["differing"]

    right_side = [[0, 1], [0, 2], [1, 1], [1, 2]]
    assert survey(EXAMPLE, limit=4) == (4, False, right_side)
    assert survey(EXAMPLE, limit=1) == (1, True, right_side)
    assert survey(UNSOLVABLE) == (0, False, [])
    assert survey(EXAMPLE.with_placed(pips.solve(EXAMPLE))) == (1, False, [])


def test_regions_follow_the_position(client):
    def progress(placed):
        reply = post(client, "regions", EXAMPLE.with_placed(placed))
        return reply["regions"], reply["solved"]

    assert progress([GOOD_MOVE]) == (["met", "open", "open"], False)
    assert progress([BAD_MOVE]) == (["broken", "open", "open"], False)
    assert progress(pips.solve(EXAMPLE)) == (["met"] * 3, True)


@pytest.mark.parametrize("to", ["text", "json", "link"])
def test_what_convert_writes_parse_reads(client, to):
    position = EXAMPLE.with_placed([GOOD_MOVE])
    written = client.post("/api/convert", json=to_json(position), params={"to": to})
    (read,) = client.post("/api/parse", content=written.content).json()["puzzles"]
    assert from_json(read) == position


def test_a_link_points_at_this_server_unless_told_otherwise(client, server):
    def link(**options):
        return client.post("/api/convert", json=to_json(EXAMPLE), params={"to": "link", **options}).text

    assert link() == to_link(EXAMPLE, server.url + "/")
    assert link(base="https://pips.example/app/").startswith("https://pips.example/app/#")
    assert from_link(link()) == EXAMPLE


def test_a_tray_of_domino_signs(client):
    assert client.post("/api/tray", content="🁣🁤".encode()).json() == {"dominoes": [[0, 0], [0, 1]]}


def test_markup_in_a_name_stays_text_in_a_picture(client):
    reply = client.post("/api/convert?to=svg", json={"name": "<script>x</script>\x1b", **to_json(EXAMPLE)})
    assert reply.headers["content-type"].startswith("image/svg+xml")
    assert not [node for node in ElementTree.fromstring(reply.content).iter() if "script" in node.tag]


def test_parse_reads_a_files_bytes(client):
    content = to_text(replace(EXAMPLE, name="")).encode("utf-16")
    reply = client.post("/api/parse", content=content, params={"name": "mine.txt"}).json()
    read = {"name": "mine.txt", **to_json(EXAMPLE), "colours": ["purple", "pink", "teal"]}
    assert reply == {"puzzles": [read], "warnings": []}


def test_parse_keeps_the_good_puzzles_and_warns_of_the_rest(client):
    reply = client.post("/api/parse", json=day_json("2025-10-14", medium=None)).json()
    assert [puzzle["name"] for puzzle in reply["puzzles"]] == ["2025-10-14/easy", "2025-10-14/hard"]
    assert "medium" in reply["warnings"][0]


def test_parse_says_when_it_stops_early(client):
    reply = client.post("/api/parse", json=[to_json(EXAMPLE)] * (MAX_LISTED + 1)).json()
    assert len(reply["puzzles"]) == MAX_LISTED
    assert reply["warnings"] == ["only the first 1,000 puzzles were read"]


def test_a_picture_is_read_as_the_command_reads_it(client):
    (line,) = run("scan", PICTURE, "--json").lines
    reply = client.post("/api/scan", content=PICTURE.read_bytes(), params={"name": line["name"]})
    assert reply.json() == line | {"colours": region_colours(from_json(line))}


def test_a_picture_without_its_tray_still_gives_the_board(client):
    cut = io.BytesIO()
    with Image.open(PICTURE) as whole:
        whole.crop((0, 0, whole.width, int(whole.height * 0.8))).save(cut, "PNG")
    reply = client.post("/api/scan", content=cut.getvalue())
    assert reply.status_code == 422
    assert "tray" in reply.json()["error"]
    assert len(reply.json()["reading"]["regions"]) == len(pips.scan(PICTURE).puzzle.regions)


def test_generate_repeats_for_a_seed(client):
    made, again = (client.post("/api/generate", json={"grade": "easy", "seed": 7}).json() for _ in range(2))
    assert made == again
    assert made["grade"] == "easy"
    assert pips.count(from_json(made)) == 1


def test_generate_takes_a_shape_or_nothing_at_all(client):
    shape = [(row, column) for row in range(2) for column in range(4)]
    assert from_json(client.post("/api/generate", json={"shape": shape, "seed": 1}).json()).cells == shape
    assert pips.count(from_json(client.post("/api/generate").json())) == 1


def test_the_sheet_may_style_itself_and_run_nothing(client):
    reply = client.get("/api/sheet", params={"grade": "easy", "count": 2, "seed": 1})
    assert reply.headers["content-type"].startswith("text/html")
    assert reply.text.count("<svg") == 4
    (style,) = re.findall(rb"<style>(.*?)</style>", reply.content, re.DOTALL)
    allowed = f"'sha256-{base64.b64encode(hashlib.sha256(style).digest()).decode()}'"
    assert allowed in reply.headers["content-security-policy"]
    assert "style=" not in reply.text
    assert "<script" not in reply.text


def test_health_says_what_is_installed(client):
    reply = client.get("/api/health").json()
    assert (reply["status"], reply["compiled"], reply["scan"]) == ("ok", pips.COMPILED, True)
    assert client.head("/api/health").status_code == 200
