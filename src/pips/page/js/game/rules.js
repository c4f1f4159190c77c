/** The rules of the game. tests/game_cases.json holds these and Python's to the same verdicts. */

import { cellName, directionOf } from "./cells.js";
import { dominoKind, placementKey, placementsOf, positionOf, puzzleOf } from "./puzzle.js";

/** @import {Board, Placement, Puzzle, Verdict} from "./types.js" */

/** @typedef {Puzzle["regions"][number]} PuzzleRegion */

export const MAX_PIPS = 6;

/** @param {readonly number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * The least and the most that a rule lets its cells add up to. If no total will do, least > most.
 * @param {PuzzleRegion} region
 */
export function totalRange({ indices, type, target }) {
  const [full, bound] = [MAX_PIPS * indices.length, target ?? 0];
  if (type === "sum") return [Math.max(bound, 0), Math.min(bound, full)];
  if (type === "less") return [0, Math.min(bound - 1, full)];
  return [type === "greater" ? Math.max(bound + 1, 0) : 0, full];
}

/** Whether some pips on its bare cells would meet the rule. @param {PuzzleRegion} region @param {number[]} shown */
function canBeMet(region, shown) {
  const [size, different] = [region.indices.length, new Set(shown).size];
  if (region.type === "equals") return different <= 1;
  if (region.type === "unequal") return different === shown.length && size <= MAX_PIPS + 1;
  const [least, most] = totalRange(region);
  return Math.max(least, sum(shown)) <= Math.min(most, sum(shown) + MAX_PIPS * (size - shown.length));
}

/**
 * Each region is `met` when full and right, `broken` when no pips could save it, and otherwise `open`.
 * @param {Puzzle} puzzle @param {readonly Placement[]} placements @returns {Verdict[]}
 */
export function verdicts({ regions }, placements) {
  const grid = new Map(
    placements.flatMap(({ cells, pips }) => cells.map((cell, half) => [cellName(cell), pips[half]])),
  );
  return regions.map((region) => {
    const shown = region.indices.flatMap((cell) => grid.get(cellName(cell)) ?? []);
    if (!canBeMet(region, shown)) return "broken";
    return shown.length === region.indices.length ? "met" : "open";
  });
}

/** @param {readonly Placement["pips"][]} dominoes */
const trayKey = (dominoes) => String(dominoes.map(dominoKind).sort());

/**
 * Whether these placements solve the puzzle, and keep any that it has `placed`.
 * @param {Puzzle} puzzle @param {readonly Placement[]} placements
 */
export function isSolution(puzzle, placements) {
  const laid = new Set(placements.map(placementKey));
  // With as many halves as cells, an overlap or a half off the board leaves some region open.
  return (
    2 * placements.length === sum(puzzle.regions.map(({ indices }) => indices.length)) &&
    trayKey(placements.map(({ pips }) => pips)) === trayKey(puzzle.dominoes) &&
    placements.every(({ cells }) => directionOf(...cells) >= 0) &&
    (puzzle.placed ?? []).every((placement) => laid.has(placementKey(placement))) &&
    verdicts(puzzle, placements).every((verdict) => verdict === "met")
  );
}

/** @param {Board} board */
export const verdictsOf = (board) => verdicts(puzzleOf(board), placementsOf(board));

/** Whether the player's own dominoes solve it. @param {Board} board */
export const isSolved = (board) =>
  board.laid.length > 0 && board.laid.every(Boolean) && isSolution(positionOf(board), placementsOf(board));
