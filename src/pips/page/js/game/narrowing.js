/**
 * What the search can conclude without guessing: which values each cell may still show.
 *
 * Cells are numbered. A set of values is seven bits, one for each number of pips, so 0b0000101 is {0, 2}.
 */

import { cellName, neighbours } from "./cells.js";
import { MAX_PIPS, sum, totalRange } from "./rules.js";

/** @import {Cell, Puzzle, Rule} from "./types.js" */

/**
 * @typedef {object} Layout a puzzle with its cells numbered
 * @property {Cell[]} cells
 * @property {number[][]} touching each cell's neighbours
 * @property {{cells: number[], rule: Rule, least: number, most: number}[]} regions with the range of each one's total
 * @property {number[]} halves how many halves of the tray show each value
 * @property {number} total the pips in the tray
 */

/**
 * @typedef {object} Position
 * @property {number[]} values the set that each cell may show
 * @property {number[]} partner the other cell under each cell's domino, or OPEN
 * @property {number[]} spare how many of the domino a-b are left, at both 7a + b and 7b + a
 */

/** @typedef {readonly number[] | undefined} Clash the cells that show a position to be hopeless, if it is */

export const OPEN = -1;
const VALUES = Array.from({ length: MAX_PIPS + 1 }, (_, value) => value);
const ANY = 2 ** VALUES.length - 1;

/** The values in each set, smallest first. */
export const MEMBERS = Array.from({ length: ANY + 1 }, (_, set) => VALUES.filter((v) => set & (1 << v)));

const lowest = (/** @type {number} */ set) => 31 - Math.clz32(set & -set);
const highest = (/** @type {number} */ set) => 31 - Math.clz32(set);
const upTo = (/** @type {number} */ most) => (most < 0 ? 0 : ANY >> Math.max(0, MAX_PIPS - most));
const isSettled = (/** @type {number} */ set) => MEMBERS[set].length === 1;

/** @param {Puzzle} puzzle @returns {Layout} */
export function layoutOf({ regions, dominoes }) {
  const cells = regions.flatMap(({ indices }) => indices);
  const numbers = new Map(cells.map((cell, number) => [cellName(cell), number]));
  const numbered = (/** @type {readonly Cell[]} */ some) =>
    some.flatMap((cell) => numbers.get(cellName(cell)) ?? []);
  const pips = dominoes.flat();
  return {
    cells,
    touching: cells.map((cell) => numbered(neighbours(cell))),
    regions: regions.map((region) => {
      const [least, most] = totalRange(region);
      return { cells: numbered(region.indices), rule: region.type, least, most };
    }),
    halves: VALUES.map((value) => pips.filter((half) => half === value).length),
    total: sum(pips),
  };
}

/** @param {Puzzle} puzzle @returns {Position} */
export function emptyPosition({ dominoes }) {
  const spare = Array(49).fill(0);
  for (const [a, b] of dominoes) spare[7 * a + b] = ++spare[7 * b + a];
  const cells = 2 * dominoes.length;
  return { values: Array(cells).fill(ANY), partner: Array(cells).fill(OPEN), spare };
}

/** For each value, the set that is on the other half of a spare domino. @param {Position} position */
export function otherHalves({ spare }) {
  return VALUES.map((a) => VALUES.reduce((set, b) => (spare[7 * a + b] ? set | (1 << b) : set), 0));
}

/**
 * Strikes values from the position's cells until no argument strikes any more.
 * @param {Layout} layout @param {Position} position @returns {Clash}
 */
export function narrow(layout, position) {
  const { values } = position;
  const others = otherHalves(position);
  // A set only ever loses bits, so the sum of the sets falls whenever one changes.
  for (let before = Infinity, now = sum(values); now < before; before = now, now = sum(values)) {
    const clash =
      byLikeness(layout, values) ??
      byTotals(layout, values) ??
      byHalves(layout, values) ??
      byDominoes(layout, position, others);
    if (clash) return clash;
  }
  return undefined;
}

/** The rules `=` and `≠`. @param {Layout} layout @param {number[]} values @returns {Clash} */
function byLikeness({ regions, halves }, values) {
  for (const { cells, rule } of regions) {
    if (rule === "equals") {
      let shared = cells.reduce((set, cell) => set & values[cell], ANY);
      for (const value of MEMBERS[shared]) if (halves[value] < cells.length) shared &= ~(1 << value);
      if (!shared) return cells;
      for (const cell of cells) values[cell] = shared;
    } else if (rule === "unequal") {
      for (const cell of cells) {
        if (!isSettled(values[cell])) continue;
        for (const other of cells) if (other !== cell && !(values[other] &= ~values[cell])) return cells;
      }
      if (MEMBERS[cells.reduce((set, cell) => set | values[cell], 0)].length < cells.length) return cells;
    }
  }
  return undefined;
}

/**
 * A region's total is bounded by its rule, and by what the other regions leave of the tray's total.
 * @param {Layout} layout @param {number[]} values @returns {Clash}
 */
function byTotals({ regions, total }, values) {
  // How far the tray's total is above the least that the board can hold, and below the most.
  let [above, below] = [total, -total];
  const ranges = [];
  for (const region of regions) {
    let [low, high] = [0, 0];
    for (const cell of region.cells) {
      low += lowest(values[cell]);
      high += highest(values[cell]);
    }
    const [least, most] = [Math.max(low, region.least), Math.min(high, region.most)];
    if (least > most) return region.cells;
    above -= least;
    below += most;
    ranges.push({ cells: region.cells, low, high, least, most });
  }
  if (above < 0 || below < 0) return [];
  for (const { cells, low, high, least, most } of ranges) {
    const mayRise = Math.min(most, least + above) - low;
    const mayFall = high - Math.max(least, most - below);
    for (const cell of cells) {
      const set = values[cell];
      values[cell] &= upTo(lowest(set) + mayRise) & ~upTo(highest(set) - mayFall - 1);
      if (!values[cell]) return cells;
    }
  }
  return undefined;
}

/**
 * Each value shows on exactly as many cells as the tray has halves of it.
 * @param {Layout} layout @param {number[]} values @returns {Clash}
 */
function byHalves({ halves, regions }, values) {
  for (const value of VALUES) {
    const only = 1 << value;
    let [must, may] = [0, 0];
    for (const set of values) {
      if (set === only) must++;
      if (set & only) may++;
    }
    if (must > halves[value] || may < halves[value]) return [];
    if (must === may) continue;
    for (const { cells, rule } of regions) {
      const needed = rule === "equals" ? cells.filter((cell) => values[cell] !== only).length : 1;
      for (const cell of cells) {
        if (values[cell] === only || !(values[cell] & only)) continue;
        if (may === halves[value]) values[cell] = only;
        else if (must + needed > halves[value]) values[cell] &= ~only;
      }
    }
  }
  return undefined;
}

/**
 * An open cell keeps a value only if a spare domino could put it there, and every spare domino needs a place.
 * @param {Layout} layout @param {Position} position @param {number[]} others @returns {Clash}
 */
function byDominoes({ touching }, { values, partner }, others) {
  const homeless = [...others];
  for (let cell = 0; cell < values.length; cell++) {
    if (partner[cell] !== OPEN) continue;
    let around = 0;
    for (const next of touching[cell]) if (partner[next] === OPEN) around |= values[next];
    for (const value of MEMBERS[values[cell]]) {
      if (others[value] & around) homeless[value] &= ~around;
      else values[cell] &= ~(1 << value);
    }
    if (!values[cell]) return [cell];
  }
  return homeless.some(Boolean) ? [] : undefined;
}
