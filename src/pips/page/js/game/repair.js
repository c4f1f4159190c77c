/** Taking up a puzzle that the solver has changed, while keeping what the player sees and has laid. */

import { cellsOf, hasTarget, regionAt } from "./board.js";
import { hasCell } from "./cells.js";
import { toldApart } from "./colors.js";
import { boardOf } from "./puzzle.js";

/** @import {Board, Cell, Puzzle, Region} from "./types.js" */

const SLIDES = [[0, 0], [1, 0], [0, 1], [1, 1]]; // prettier-ignore

/**
 * A cell that is moved past the top or the left edge slides the whole board by one.
 * @param {Board} before @param {Board} after
 */
function slideBetween(before, after) {
  const slides = SLIDES.map(([down, right]) => {
    const slid = (/** @type {Cell} */ [row, column]) => /** @type {Cell} */ ([row + down, column + right]);
    const kept = before.regions.flatMap(({ cells, rule, target }) =>
      cells
        .map((cell) => regionAt(after, slid(cell)))
        .filter((now) => now?.rule === rule && (!hasTarget(rule) || now.target === target)),
    );
    return { slid, fit: kept.length };
  });
  const sameOutline = cellsOf(before).every((cell) => regionAt(after, cell));
  return (sameOutline ? slides : slides.sort((a, b) => b.fit - a.fit))[0].slid;
}

/**
 * Each new region takes the id and colour of the old one that it shares most cells with.
 * @param {readonly Region[]} before @param {readonly Region[]} after
 */
function inherited(before, after) {
  const pairs = after.flatMap((now) =>
    before.map((was) => ({ now, was, shared: was.cells.filter((cell) => hasCell(now.cells, cell)).length })),
  );
  /** @type {Map<Region, Region>} */
  const heirs = new Map();
  const unclaimed = new Set(before);
  for (const { now, was } of pairs.filter(({ shared }) => shared).sort((a, b) => b.shared - a.shared)) {
    if (!heirs.has(now) && unclaimed.delete(was)) heirs.set(now, was);
  }
  const firstNewId = Math.max(-1, ...before.map(({ id }) => id)) + 1;
  return after.map((now, index) => {
    const { id, color } = heirs.get(now) ?? { ...now, id: firstNewId + index };
    return { ...now, id, color };
  });
}

/** @param {Board} board @param {Puzzle} puzzle @returns {Board} */
export function repaired(board, puzzle) {
  const fresh = boardOf(puzzle);
  const slid = slideBetween(board, fresh);
  const old = board.regions.map((region) => ({ ...region, cells: region.cells.map(slid) }));
  // An unchanged domino stays the same object, which is how a doubt about it finds it again.
  const dominoes = fresh.dominoes.map((domino, at) =>
    String(domino) === String(board.dominoes[at]) ? board.dominoes[at] : domino,
  );
  const laid = dominoes.map((_, at) => {
    const [first, second] = (board.laid[at] ?? []).map(slid).filter((cell) => regionAt(fresh, cell));
    return second ? /** @type {const} */ ([first, second]) : null;
  });
  const [rows, columns] = [Math.max(board.rows, fresh.rows), Math.max(board.columns, fresh.columns)];
  return { ...board, rows, columns, dominoes, laid, regions: toldApart(inherited(old, fresh.regions)) };
}
