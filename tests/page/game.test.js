/** The game core, on the cases that Python is held to as well. tests/test_page_game.py compares the two widely. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { described, searched } from "./game-report.js";
import { readLink } from "../../src/pips/page/js/game/link.js";
import { EXAMPLE } from "../../src/pips/page/js/game/puzzle.js";
import { isSolution } from "../../src/pips/page/js/game/rules.js";

const cases = JSON.parse(readFileSync(new URL("../game_cases.json", import.meta.url)));

for (const { about, puzzle, solvable, ...wanted } of cases.positions) {
  test(about, () => {
    assert.deepEqual(described(puzzle), wanted);
    assert.deepEqual(readLink(`https://a.test/my%20pips/${wanted.link}`, ""), { name: "", ...puzzle });
    assert.equal(searched(puzzle).status, solvable ? "solved" : "unsolvable");
  });
}

for (const { about, link } of cases.damaged_links)
  test(`a link is not read: ${about}`, () => assert.equal(readLink(link, ""), null));

test("a search that is cut short says that it does not know", () => {
  assert.deepEqual(searched(EXAMPLE, 6), { status: "unknown" });
});

test("meeting every rule is not enough for a solution", () => {
  const row = [0, 1, 2, 3].map((column) => [0, column]);
  const laid = (a, b, pips) => ({ cells: [row[a], row[b]], pips });
  const [first, second] = [laid(0, 1, [1, 2]), laid(2, 3, [3, 4])];
  const puzzle = { dominoes: [first.pips, second.pips], regions: [{ indices: row, type: "empty" }] };
  assert.ok(isSolution(puzzle, [second, first]));
  assert.ok(!isSolution(puzzle, [first, laid(2, 3, [3, 3])]), "another domino");
  assert.ok(!isSolution(puzzle, [first, laid(1, 2, [3, 4])]), "an overlap");
  assert.ok(!isSolution(puzzle, [laid(0, 2, [1, 2]), laid(1, 3, [3, 4])]), "halves apart");
  assert.ok(!isSolution({ ...puzzle, placed: [laid(0, 1, [2, 1])] }, [first, second]), "a laid domino moved");
});
