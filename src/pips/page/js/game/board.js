/** The board being worked on. It may be unfinished, and every edit returns a new one. */

import { cellName, frameAround, hasCell, moved, readingOrder } from "./cells.js";
import { freeColor, isRuled, toldApart } from "./colors.js";

/** @import {Board, Cell, Domino, Frame, Region, Rule} from "./types.js" */

export const MAX_SIDE = 64;

/** @param {Rule} rule */
export const hasTarget = (rule) => rule === "sum" || rule === "less" || rule === "greater";

export const newId = () => Math.random().toString(36).slice(2);

/** @returns {Board} */
export const blankBoard = (rows = 6, columns = 6) => ({
  id: newId(),
  name: "",
  rows,
  columns,
  regions: [],
  dominoes: [],
  laid: [],
});

/** @param {Board} board */
export const cellsOf = (board) => board.regions.flatMap((region) => region.cells);

/** @param {Board} board @param {Cell} cell */
export const regionAt = (board, cell) => board.regions.find((region) => hasCell(region.cells, cell));

/** Each cell's region, by the cell's name. @param {Board} board */
export const regionMap = (board) =>
  new Map(board.regions.flatMap((region) => region.cells.map((cell) => [cellName(cell), region])));

/** @param {Board} board */
export const isBlank = (board) => !board.regions.length && !board.dominoes.length;

/** Whether the tray fills the board exactly. @param {Board} board */
export const isComplete = (board) => !isBlank(board) && cellsOf(board).length === 2 * board.dominoes.length;

/** Whether two boards differ at most in where the player has put dominoes. @param {Board} a @param {Board} b */
export const samePuzzle = (a, b) => a.regions === b.regions && a.dominoes === b.dominoes;

/** The size below which the grid would cut off painted cells. @param {Board} board */
export function smallestGrid(board) {
  const { top, left, rows, columns } = frameAround(cellsOf(board));
  return { rows: top + rows, columns: left + columns };
}

/** @param {Board} board @param {"rows" | "columns"} side @param {number} size @returns {Board} */
export function resized(board, side, size) {
  const allowed = Math.max(smallestGrid(board)[side], Math.min(MAX_SIDE, size));
  return allowed === board[side] ? board : { ...board, [side]: allowed };
}

/**
 * Moves everything painted, making the grid larger if need be.
 * @param {Board} board @param {Cell} by @returns {Board}
 */
export function shifted(board, by) {
  const move = (/** @type {Cell} */ cell) => moved(cell, by);
  const cells = cellsOf(board).map(move);
  if (!cells.length || cells.flat().some((position) => position < 0 || position >= MAX_SIDE)) return board;
  /** @type {Board} */
  const next = {
    ...board,
    regions: board.regions.map((region) => ({ ...region, cells: region.cells.map(move) })),
    laid: board.laid.map((spot) => spot && [move(spot[0]), move(spot[1])]),
  };
  return resized(resized(next, "rows", board.rows), "columns", board.columns);
}

/**
 * The editor's grid. Until the tray fits, there is a spare row and column on every side of the paint.
 * @param {Board} board @returns {Frame}
 */
export function gridOf(board) {
  const spare = board.regions.length && !isComplete(board) ? 1 : 0;
  const paint = frameAround(cellsOf(board));
  const span = (/** @type {number} */ first, /** @type {number} */ length, /** @type {number} */ size) => {
    const end = Math.min(MAX_SIDE, Math.max(size, first + length + spare));
    const start = first === 0 && end < MAX_SIDE ? 0 - spare : 0;
    return [start, end - start];
  };
  const [top, rows] = span(paint.top, paint.rows, board.rows);
  const [left, columns] = span(paint.left, paint.columns, board.columns);
  return { top, left, rows, columns };
}

/**
 * Makes room for cells of the spare row above or the spare column to the left, and says where they then are.
 * @param {Board} board @param {readonly Cell[]} cells
 */
export function withRoomFor(board, cells) {
  const { top, left } = frameAround(cells);
  /** @type {Cell} */
  const by = [Math.max(0, -top), Math.max(0, -left)];
  return {
    board: by.some(Boolean) ? shifted(board, by) : board,
    cells: cells.map((cell) => moved(cell, by)),
  };
}

/** @param {readonly Region[]} regions @param {readonly Cell[]} cells */
const without = (regions, cells) =>
  regions
    .map((region) => ({ ...region, cells: region.cells.filter((cell) => !hasCell(cells, cell)) }))
    .filter((region) => region.cells.length);

/** @param {Board} board */
const nextId = (board) => Math.max(-1, ...board.regions.map((region) => region.id)) + 1;

/**
 * Puts cells on the board with no rule, unless they are on it already.
 * @param {Board} board @param {readonly Cell[]} cells @returns {Board}
 */
export function withCells(board, cells) {
  const id = nextId(board);
  /** @type {Region[]} */
  const added = cells
    .filter((cell) => !regionAt(board, cell))
    .map((cell, at) => ({ id: id + at, cells: [cell], rule: "empty", target: 0, color: 0 }));
  if (!added.length) return board;
  const grown = { ...board, regions: [...board.regions, ...added] };
  return resized(resized(grown, "rows", board.rows), "columns", board.columns);
}

/**
 * Gives cells to a region, whoever had them.
 * @param {Board} board @param {Region} region @param {readonly Cell[]} cells @returns {Board}
 */
export function extended(board, region, cells) {
  const gained = cells.filter((cell) => !hasCell(region.cells, cell));
  if (!gained.length) return board;
  const roomy = withCells(board, gained);
  const grown = { ...region, cells: [...region.cells, ...gained].sort(readingOrder) };
  const regions = without(roomy.regions, gained).map((other) => (other.id === region.id ? grown : other));
  return { ...roomy, regions: toldApart(regions) };
}

/**
 * Changes the rule of the region that has these cells, or makes a region of rule-free ones.
 * @param {Board} board @param {readonly Cell[]} cells @param {Pick<Region, "rule" | "target">} rule
 * @returns {Board}
 */
export function withRule(board, cells, { rule, target }) {
  const old = regionAt(board, cells[0]);
  if (!old || (old.rule === rule && (old.target === target || !hasTarget(rule)))) return board;
  if (isRuled(old)) {
    return {
      ...board,
      regions: board.regions.map((each) => (each === old ? { ...old, rule, target } : each)),
    };
  }
  const others = without(board.regions, cells);
  const id = others.some((other) => other.id === old.id) ? nextId(board) : old.id;
  const region = { id, cells: cells.toSorted(readingOrder), rule, target, color: 0 };
  return { ...board, regions: [...others, { ...region, color: freeColor(region, others) }] };
}

/** @param {Board} board @param {readonly Cell[]} cells @returns {Board} */
export function erased(board, cells) {
  if (!cells.some((cell) => regionAt(board, cell))) return board;
  const laid = board.laid.map((spot) => (spot?.some((cell) => hasCell(cells, cell)) ? null : spot));
  return { ...board, regions: without(board.regions, cells), laid };
}

/** @param {Board} board @param {readonly Domino[]} added @returns {Board} */
export const withDominoes = (board, added) => ({
  ...board,
  dominoes: [...board.dominoes, ...added],
  laid: [...board.laid, ...added.map(() => null)],
});

/**
 * Changes a domino, or removes it when given null.
 * @param {Board} board @param {number} index @param {Domino | null} domino @returns {Board}
 */
export function withDomino(board, index, domino) {
  if (domino) return { ...board, dominoes: board.dominoes.with(index, domino) };
  return { ...board, dominoes: board.dominoes.toSpliced(index, 1), laid: board.laid.toSpliced(index, 1) };
}
