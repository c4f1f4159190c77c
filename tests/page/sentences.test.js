/** How the solver's sentences are named, lettered and paged. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { textOf } from "./driver.js";
import { pagedSteps, saidOn, stepScene } from "../../src/pips/page/js/coach/explanation.js";
import { cellName } from "../../src/pips/page/js/game/cells.js";
import { doubtSentence } from "../../src/pips/page/js/game/doubts.js";
import { byRegions, lettersFor } from "../../src/pips/page/js/game/names.js";
import { EXAMPLE, boardOf } from "../../src/pips/page/js/game/puzzle.js";
import { cellsNamed, regionsNamed, slidBy, withoutPlaces } from "../../src/pips/page/js/game/sentence.js";
import { sentenceView } from "../../src/pips/page/js/ui/sentence.js";

const board = boardOf(EXAMPLE);
const PLACEMENT = { cells: [[1, 1], [0, 1]], pips: [5, 1] }; // prettier-ignore

const drawn = (sentence) =>
  sentenceView(sentence, { board, letters: lettersFor(sentence), point() {} })
    .map(textOf)
    .join("");

test("each kind of reference is drawn as the board shows it", () => {
  const sentence = [{ region: 2, capital: true }, " takes ", { placement: PLACEMENT }, ", not ", { domino: [2, 4] }, " on ", { cell: [0, 2] }, " or ", { pair: [[0, 2], [1, 1]] }]; // prettier-ignore
  assert.equal(drawn(sentence), "The teal 11 takes 5-1 at A–B, not 2-4 on C or C–A");
  assert.equal(drawn(withoutPlaces(sentence)), "The teal 11 takes 5-1, not 2-4 on A or A–B");
});

test("words that look like references stay words", () => {
  const words = "r1c1 {region:0} 1-2";
  assert.deepEqual(sentenceView([words], { board, letters: [] }), [words]);
  assert.deepEqual([cellsNamed([words]), regionsNamed([words])], [[], []]);
});

test("a short sentence names its cells by their regions, or all keep their letters", () => {
  const named = (...sentence) => drawn(byRegions(board, sentence));
  assert.equal(
    named({ cell: [0, 0], capital: true }, " or ", { cell: [0, 1] }),
    "The top cell of the purple = or the pink 1",
  );
  assert.equal(named({ cell: [0, 0] }, " in ", { region: 0 }), "A in the purple =");
  assert.equal(named({ cell: [0, 1] }, " or ", { cell: [1, 2] }), "A or B");
  assert.equal(named({ pair: [[0, 0], [0, 1]] }), "A–B"); // prettier-ignore
});

test("every cell of a sentence slides with the board", () => {
  const sentence = [{ cell: [0, 0] }, { pair: [[0, 2], [1, 2]] }, { placement: PLACEMENT }]; // prettier-ignore
  assert.deepEqual(cellsNamed(slidBy(sentence, [1, 0])).map(cellName), [
    "r2c1",
    "r2c3",
    "r3c3",
    "r3c2",
    "r2c2",
  ]);
});

test("a doubt that was saved as a template reads as it did", () => {
  const doubt = { template: "{region:2} (11) may be 17. r1c1 may hold 5-3, as may {region:9}." };
  assert.equal(drawn(doubtSentence(board, doubt)), "The teal 11 may be 17. A may hold 5-3, as may a region.");
});

test("a what-if has a page for each statement, and its conclusion leaves no ghost behind", () => {
  const chain = [{ parts: ["Suppose."], place: [PLACEMENT] }, { parts: ["Clash."] }];
  const paged = pagedSteps([{ parts: ["All of it."], chain, conclusion_parts: ["So not."] }]);
  const pages = paged.pages.map((_, at) => ({ ...paged, at }));
  assert.deepEqual(
    pages.map((page) => saidOn(page).join(" ")),
    ["Suppose.", "Suppose. Clash.", "So not."],
  );
  assert.deepEqual(
    pages.map((page) => stepScene(page).ghosts?.length ?? 0),
    [1, 1, 0],
  );
});
