/** The player's own pencil marks, and what they say of a solution. */

import { regionAt } from "./board.js";
import { hasCell, neighbours, sameCell } from "./cells.js";
import { dominoAt } from "./moves.js";
import { placementKey } from "./puzzle.js";

/** @import {Board, Cell, Placement, Spot} from "./types.js" */

/**
 * The values that a cell may show, or whether two cells are one domino.
 * @typedef {{cells: readonly [Cell], values: readonly number[]} | {cells: Spot, joined: boolean}} PencilMark
 */

/** The mark on just these cells. @param {readonly PencilMark[]} marks @param {readonly Cell[]} cells */
export const markOn = (marks, cells) =>
  marks.find(
    (mark) => mark.cells.length === cells.length && cells.every((cell) => hasCell(mark.cells, cell)),
  );

/** Notes a value, or rubs it out. @param {readonly PencilMark[]} marks @param {Cell} cell @param {number} value @returns {PencilMark[]} */
export function withValueToggled(marks, cell, value) {
  const old = markOn(marks, [cell]);
  const noted = old && "values" in old ? old.values : [];
  const values = noted.includes(value) ? noted.filter((each) => each !== value) : [...noted, value].sort();
  const others = marks.filter((mark) => mark !== old);
  return values.length ? [...others, { cells: [cell], values }] : others;
}

/** Notes whether two cells are one domino, or rubs that out. @param {readonly PencilMark[]} marks @param {Spot} cells @param {boolean} joined @returns {PencilMark[]} */
export function withPairToggled(marks, cells, joined) {
  const old = markOn(marks, cells);
  const others = marks.filter((mark) => mark !== old);
  return old && "joined" in old && old.joined === joined ? others : [...others, { cells, joined }];
}

/** @param {Board} board @param {Cell} cell */
export const isBare = (board, cell) => Boolean(regionAt(board, cell)) && dominoAt(board, cell) < 0;

/** Whether a placement covers the mark's first cell in a way that the mark allows. @param {PencilMark} mark @param {Placement} placement */
export function agrees(mark, { cells, pips }) {
  const half = cells.findIndex((cell) => sameCell(cell, mark.cells[0]));
  if (half < 0) return false;
  return "values" in mark ? mark.values.includes(pips[half]) : hasCell(cells, mark.cells[1]) === mark.joined;
}

/** Every move that agrees with a mark. A solution that agrees with it has one of them. @param {Board} board @param {PencilMark} mark */
export function movesAllowedBy(board, mark) {
  const [cell] = mark.cells;
  const spare = board.dominoes.filter((_, index) => !board.laid[index]);
  const moves = neighbours(cell)
    .filter((next) => isBare(board, next))
    .flatMap((next) =>
      spare.flatMap(
        (pips) =>
          /** @type {Placement[]} */ ([
            { cells: [cell, next], pips },
            { cells: [next, cell], pips },
          ]),
      ),
    )
    .filter((move) => agrees(mark, move));
  return [...new Map(moves.map((move) => [placementKey(move), move])).values()];
}
