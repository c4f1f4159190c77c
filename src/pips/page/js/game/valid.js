/**
 * Whether Python would take a puzzle exactly as it stands. The page reads only such puzzles by itself. It hands
 * any other to Python, which forgives what it can and names the fault in the rest.
 */

import { MAX_SIDE, hasTarget } from "./board.js";
import { cellName, directionOf } from "./cells.js";
import { dominoKind } from "./puzzle.js";
import { MAX_PIPS } from "./rules.js";

/** @import {Puzzle, Rule} from "./types.js" */

export const MAX_CELLS = 400;
const MAX_TARGET = 1e9;

/** In the order that links number them, which must never change. @type {readonly Rule[]} */
export const RULES = ["sum", "less", "greater", "equals", "unequal", "empty"];

/** @param {unknown} value @param {number} most */
const isPair = (value, most) =>
  Array.isArray(value) &&
  value.length === 2 &&
  value.every((n) => Number.isInteger(n) && n >= 0 && n <= most);

/** @param {any} region */
const isRegion = (region) =>
  RULES.includes(region?.type) &&
  Array.isArray(region.indices) &&
  region.indices.length > 0 &&
  region.indices.every((/** @type {unknown} */ cell) => isPair(cell, MAX_SIDE - 1)) &&
  (hasTarget(region.type)
    ? Number.isInteger(region.target) && Math.abs(region.target) <= MAX_TARGET
    : !region.target);

/** @param {Puzzle} puzzle its tray and regions may hold anything, as they may in a file */
export function isValid({ dominoes, regions, placed = [] }) {
  if (!Array.isArray(dominoes) || !dominoes.every((domino) => isPair(domino, MAX_PIPS))) return false;
  if (!Array.isArray(regions) || !regions.every(isRegion)) return false;
  const cells = regions.flatMap(({ indices }) => indices);
  const bare = new Set(cells.map(cellName));
  if (!cells.length || cells.length > MAX_CELLS) return false;
  if (bare.size < cells.length || cells.length !== 2 * dominoes.length) return false;
  const spare = dominoes.map(dominoKind);
  return placed.every(({ cells: spot, pips }) => {
    const at = spare.indexOf(dominoKind(pips));
    if (at >= 0) spare.splice(at, 1);
    return at >= 0 && directionOf(...spot) >= 0 && spot.every((cell) => bare.delete(cellName(cell)));
  });
}

/**
 * A name on one line, cut short, and with no control characters.
 * @param {string} text @param {number} limit in characters
 */
export function printable(text, limit) {
  const characters = [...text];
  const shown = characters.length <= limit ? text : `${characters.slice(0, limit - 3).join("")}...`;
  return shown.replace(/\p{White_Space}/gu, " ").replace(/\p{C}/gu, "\ufffd");
}
