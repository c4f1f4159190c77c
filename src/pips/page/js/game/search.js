/**
 * A small search for one solution, so that the answer need not wait for Python.
 *
 * It is depth first. Each position is narrowed, and then the cell with the fewest moves for its past failures is
 * covered in every possible way. One early mistake can cost far more than starting again, so the search restarts
 * in another order after a number of positions that grows each time.
 */

import { sameCell } from "./cells.js";
import { MEMBERS, OPEN, emptyPosition, layoutOf, narrow, otherHalves } from "./narrowing.js";

/** @import {Layout, Position} from "./narrowing.js" */
/** @import {Placement, Puzzle} from "./types.js" */

/** @typedef {{cell: number, next: number, a: number, b: number}} Move lays `a` on `cell` and `b` on `next` */

/** @typedef {{status: "solved", solution: Placement[]} | {status: "unsolvable" | "unknown"}} Outcome */

/**
 * Positions times cells, since a position takes time in proportion to its cells. It counts work and not seconds,
 * so that a puzzle gets the same answer on every device.
 */
const BUDGET = 1_000_000;
const FIRST_RUN = 300;
const GROWTH = 1.2;

/**
 * Looks for a solution that keeps `placed`. It yields before each position, so that its caller can pause or stop
 * it. `unsolvable` means that every possibility was tried, and `unknown` that the budget ran out.
 * @param {Puzzle} puzzle a valid one @returns {Generator<void, Outcome>}
 */
export function* search(puzzle, budget = BUDGET) {
  const layout = layoutOf(puzzle);
  const start = (puzzle.placed ?? []).reduce((position, { cells, pips: [a, b] }) => {
    const [cell, next] = cells.map((wanted) => layout.cells.findIndex((each) => sameCell(each, wanted)));
    return after(position, { cell, next, a, b });
  }, emptyPosition(puzzle));
  const failures = layout.cells.map(() => 1);
  const random = seededRandom();
  let left = budget / layout.cells.length;

  for (let run = FIRST_RUN; left > 0; run *= GROWTH) {
    /** The moves not yet tried, each with the position that it is made from. @type {[Position, Move?][]} */
    const stack = [[start]];
    for (let visited = 0; visited < run && left > 0; visited++, left--) {
      const top = stack.pop();
      if (!top) return { status: "unsolvable" };
      yield;
      const [before, move] = top;
      const position = move ? after(before, move) : before;
      const clash = narrow(layout, position);
      if (clash) {
        for (const cell of clash) failures[cell]++;
        if (move) failures[move.cell]++;
      } else if (position.partner.includes(OPEN)) {
        for (const each of nextMoves(layout, position, failures, random)) stack.push([position, each]);
      } else return { status: "solved", solution: placementsIn(layout, position) };
    }
  }
  return { status: "unknown" };
}

/** @param {Position} position @param {Move} move @returns {Position} */
function after(position, { cell, next, a, b }) {
  const [values, partner, spare] = [
    position.values.slice(),
    position.partner.slice(),
    position.spare.slice(),
  ];
  [values[cell], values[next]] = [1 << a, 1 << b];
  [partner[cell], partner[next]] = [next, cell];
  spare[7 * a + b] = --spare[7 * b + a];
  return { values, partner, spare };
}

/**
 * Every way to cover the most promising cell, in a random order.
 * @param {Layout} layout @param {Position} position @param {number[]} failures @param {() => number} random
 */
function nextMoves({ touching }, position, failures, random) {
  const { values, partner } = position;
  const others = otherHalves(position);
  let [cell, best] = [0, Infinity];
  for (let each = 0; each < values.length; each++) {
    if (partner[each] !== OPEN) continue;
    let count = 0;
    for (const next of touching[each]) {
      if (partner[next] !== OPEN) continue;
      for (const a of MEMBERS[values[each]]) count += MEMBERS[others[a] & values[next]].length;
    }
    // A forced move scores 0, and so is always made first.
    const score = (count - 1) / failures[each];
    if (score < best) [cell, best] = [each, score];
  }
  /** @type {Move[]} */
  const moves = [];
  for (const next of touching[cell].filter((each) => partner[each] === OPEN)) {
    for (const a of MEMBERS[values[cell]]) {
      for (const b of MEMBERS[others[a] & values[next]])
        moves.splice(Math.floor(random() * (moves.length + 1)), 0, { cell, next, a, b });
    }
  }
  return moves;
}

/** @param {Layout} layout @param {Position} position @returns {Placement[]} */
function placementsIn({ cells }, { values, partner }) {
  const pips = values.map((set) => MEMBERS[set][0]);
  return partner.flatMap((next, cell) =>
    cell < next ? [{ cells: [cells[cell], cells[next]], pips: [pips[cell], pips[next]] }] : [],
  );
}

/** Park and Miller's generator. `Math.random` takes no seed. */
function seededRandom() {
  const modulus = 2 ** 31 - 1;
  let seed = 1;
  return () => (seed = (seed * 48271) % modulus) / modulus;
}
