/** Positions on the grid. */

/** @import {Cell, Frame} from "./types.js" */

/** Right, down, left, up: a quarter turn clockwise each. @type {readonly Cell[]} */
export const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

/** A cell as people read it, which also serves as its key in maps. @param {Cell} cell */
export const cellName = ([row, column]) => `r${row + 1}c${column + 1}`;

/** @param {Cell} a @param {Cell} b */
export const sameCell = (a, b) => a[0] === b[0] && a[1] === b[1];

/** @param {readonly Cell[]} cells @param {Cell} cell */
export const hasCell = (cells, cell) => cells.some((other) => sameCell(other, cell));

/** @param {Cell} a @param {Cell} b */
export const readingOrder = (a, b) => a[0] - b[0] || a[1] - b[1];

/** @param {Cell} cell @param {Cell} by @returns {Cell} */
export const moved = ([row, column], [down, right]) => [row + down, column + right];

/** @param {Cell} cell @param {number} direction any number of quarter turns from rightwards @returns {Cell} */
export const beside = (cell, direction) => moved(cell, DIRECTIONS[direction % 4]);

/** @param {Cell} cell */
export const neighbours = (cell) => DIRECTIONS.map((_, direction) => beside(cell, direction));

/** The direction from a cell to one that touches it. @param {Cell} from @param {Cell} to */
export const directionOf = (from, to) => neighbours(from).findIndex((cell) => sameCell(cell, to));

/**
 * The cells on a straight line after `from`, so that a fast drag skips none.
 * @param {Cell} from @param {Cell} to
 */
export function lineTo(from, to) {
  const length = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  return Array.from({ length }, (_, index) => {
    const along = (/** @type {0 | 1} */ axis) =>
      Math.round(from[axis] + ((to[axis] - from[axis]) * (index + 1)) / length);
    return /** @type {Cell} */ ([along(0), along(1)]);
  });
}

/**
 * Splits cells into groups that touch. Each group starts with its first cell in reading order.
 * @param {readonly Cell[]} cells
 */
export function connectedParts(cells) {
  const unseen = new Set(cells.map(cellName));
  const parts = [];
  for (const start of cells.toSorted(readingOrder)) {
    if (!unseen.delete(cellName(start))) continue;
    const part = [start];
    for (const cell of part) part.push(...neighbours(cell).filter((next) => unseen.delete(cellName(next))));
    parts.push(part);
  }
  return parts;
}

/** The smallest rectangle round the cells. @param {readonly Cell[]} cells @returns {Frame} */
export function frameAround(cells) {
  if (!cells.length) return { top: 0, left: 0, rows: 1, columns: 1 };
  const [rows, columns] = [0, 1].map((axis) => cells.map((cell) => cell[axis]));
  const [top, left] = [Math.min(...rows), Math.min(...columns)];
  return { top, left, rows: Math.max(...rows) - top + 1, columns: Math.max(...columns) - left + 1 };
}

/** The nearest cell within the frame. @param {Frame} frame @param {Cell} cell @returns {Cell} */
export const clampTo = ({ top, left, rows, columns }, [row, column]) => [
  Math.max(top, Math.min(top + rows - 1, row)),
  Math.max(left, Math.min(left + columns - 1, column)),
];

/** @param {Frame} frame @returns {Cell[][]} */
export const rowsOf = ({ top, left, rows, columns }) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (__, column) => [top + row, left + column]),
  );
