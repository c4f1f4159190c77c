/** Where dominoes can lie. This is geometry only: rules.js judges the rules. */

import { regionAt } from "./board.js";
import { beside, directionOf, hasCell, neighbours, sameCell } from "./cells.js";

/** @import {Board, Cell, Spot} from "./types.js" */

/** The tray index of the domino on a cell, or -1. @param {Board} board @param {Cell} cell */
export const dominoAt = (board, cell) => board.laid.findIndex((spot) => spot && hasCell(spot, cell));

/**
 * Whether the domino `index` could cover the cell.
 * @param {Board} board @param {number} index @param {Cell} cell
 */
export const isOpen = (board, index, cell) =>
  Boolean(regionAt(board, cell)) && [-1, index].includes(dominoAt(board, cell));

/** @param {Board} board @param {number} index @param {Cell} cell */
export const openNeighbours = (board, index, cell) =>
  neighbours(cell).filter((next) => isOpen(board, index, next));

/**
 * Lays a domino, or takes it back when given null.
 * @param {Board} board @param {number} index @param {Spot | null} spot @returns {Board}
 */
export function withLaid(board, index, spot) {
  if (String(board.laid[index]) === String(spot)) return board;
  return { ...board, laid: board.laid.with(index, spot) };
}

/** @param {Board} board @returns {Board} */
export const withNothingLaid = (board) => ({ ...board, laid: board.laid.map(() => null) });

/**
 * The spot with one half on `cell`, and the second half in `direction` from the first.
 * @param {Cell} cell @param {number} half @param {number} direction @returns {Spot}
 */
const spotOn = (cell, half, direction) =>
  half ? [beside(cell, direction + 2), cell] : [cell, beside(cell, direction)];

/**
 * Where a domino that is dropped on a cell lands: as it is held if there is room, else with its other half on
 * the cell, else turned by a quarter at a time.
 * @param {Board} board @param {number} index @param {Cell} cell @param {number} half @param {number} direction
 */
export function restingSpot(board, index, cell, half, direction) {
  const spots = [0, 1, 2, 3].flatMap((turns) =>
    [half, 1 - half].map((onCell) => spotOn(cell, onCell, direction + turns)),
  );
  return spots.find((spot) => spot.every((covered) => isOpen(board, index, covered))) ?? null;
}

/**
 * Turns the domino on a cell to the next way that it fits over that cell. It swings clockwise round one half,
 * and after each full circle the halves change places, so that turning reaches every way.
 * @param {Board} board @param {Cell} cell
 */
export function turned(board, cell) {
  const index = dominoAt(board, cell);
  const spot = board.laid[index];
  if (!spot) return board;
  const half = sameCell(spot[0], cell) ? 0 : 1;
  const now = 4 * half + directionOf(cell, spot[1 - half]);
  const ways = [1, 2, 3, 4, 5, 6, 7].map((step) => {
    const way = (now + step) % 8;
    return /** @type {Spot} */ (way < 4 ? [cell, beside(cell, way)] : [beside(cell, way), cell]);
  });
  return withLaid(
    board,
    index,
    ways.find((way) => way.every((covered) => isOpen(board, index, covered))) ?? spot,
  );
}
