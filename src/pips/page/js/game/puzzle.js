/** Between the page's board and the JSON puzzle that the server speaks. */

import { blankBoard, hasTarget, smallestGrid } from "./board.js";
import { cellName, readingOrder } from "./cells.js";
import { inGameColors, isRuled } from "./colors.js";

/** @import {Board, Domino, Placement, Puzzle} from "./types.js" */

/** @type {Puzzle} */
export const EXAMPLE = {
  name: "Example",
  dominoes: [[3, 3], [5, 1], [2, 4]],
  regions: [
    { indices: [[0, 0], [1, 0]], type: "equals" },
    { indices: [[0, 1]], type: "sum", target: 1 },
    { indices: [[0, 2], [1, 1], [1, 2]], type: "sum", target: 11 },
  ],
}; // prettier-ignore

/** The same text for 2-5 and 5-2. @param {Domino} domino */
export const dominoKind = (domino) => domino.toSorted().join("-");

/** The puzzle alone, without the player's dominoes. @param {Board} board @returns {Puzzle} */
export const puzzleOf = (board) => ({
  dominoes: board.dominoes,
  regions: board.regions.map(({ cells, rule, target }) => ({
    indices: cells,
    type: rule,
    ...(hasTarget(rule) && { target }),
  })),
});

/** @type {WeakMap<Board, string>} */
const puzzleKeys = new WeakMap();

/**
 * The same text for two boards that pose the same puzzle, in whatever order each lists it.
 * @param {Board} board
 */
export function puzzleKey(board) {
  if (!puzzleKeys.has(board)) {
    const rules = board.regions.flatMap((region) =>
      isRuled(region)
        ? `${region.rule}${hasTarget(region.rule) ? region.target : ""}@${region.cells.map(cellName).sort()}`
        : region.cells.map(cellName),
    );
    puzzleKeys.set(board, `${rules.sort().join(" ")};${board.dominoes.map(dominoKind).sort()};`);
  }
  return /** @type {string} */ (puzzleKeys.get(board));
}

/** The same text for a placement, whichever half is named first. @param {Placement} placement */
export const placementKey = ({ cells, pips }) =>
  cells
    .map((cell, half) => `${cellName(cell)}=${pips[half]}`)
    .sort()
    .join("+");

/** @param {Board} board */
export const placementKeys = (board) => placementsOf(board).map(placementKey).sort();

/**
 * The same text for the same puzzle with the same dominoes on it. A saved win holds one, so its form is
 * fixed.
 * @param {Board} board
 */
export const positionKey = (board) => puzzleKey(board) + placementKeys(board);

/** @param {Board} board @returns {readonly Placement[]} */
export const placementsOf = (board) =>
  board.laid.flatMap((cells, index) => (cells ? [{ cells, pips: board.dominoes[index] }] : []));

/** @param {readonly Placement[]} placements */
export const cellsUnder = (placements) => placements.flatMap(({ cells }) => cells);

/** The puzzle with the player's dominoes on it. @param {Board} board @returns {Puzzle} */
export const positionOf = (board) => ({ ...puzzleOf(board), placed: placementsOf(board) });

/**
 * Lays placements, each with the first spare domino that matches.
 * @param {Board} board @param {readonly Placement[]} placements @returns {Board}
 */
export function withPlacements(board, placements) {
  const laid = [...board.laid];
  for (const { cells, pips } of placements) {
    const index = board.dominoes.findIndex(
      (domino, at) => !laid[at] && dominoKind(domino) === dominoKind(pips),
    );
    if (index >= 0) laid[index] = board.dominoes[index][0] === pips[0] ? cells : [cells[1], cells[0]];
  }
  return { ...board, laid };
}

/** A region's id is its index in the puzzle. @param {Puzzle} puzzle @returns {Board} */
export function boardOf(puzzle) {
  const regions = puzzle.regions.map(({ indices, type, target }, id) => ({
    id,
    cells: indices.toSorted(readingOrder),
    rule: type,
    target: target ?? 0,
    color: 0,
  }));
  const { dominoes, name = "", placed = [], constructors: by } = puzzle;
  const board = {
    ...blankBoard(),
    name,
    by,
    regions: inGameColors(regions),
    dominoes,
    laid: dominoes.map(() => null),
  };
  return withPlacements({ ...board, ...smallestGrid(board) }, placed);
}
