/** The rounded outline of any set of cells, holes included. */

import { DIRECTIONS, beside, cellName } from "../game/cells.js";

/** @import {Cell} from "../game/types.js" */

/** The side of a cell, in the board's drawing units. */
export const UNIT = 100;

/** The centre of a cell as x and y. @param {Cell} cell */
export const centreOf = ([row, column]) => [(column + 0.5) * UNIT, (row + 0.5) * UNIT];

/**
 * An SVG path that runs `inset` inside the edge of the cells, or outside when it is negative.
 * @param {readonly Cell[]} cells @param {number} inset @param {number} radius
 */
export function outline(cells, inset, radius) {
  const names = new Set(cells.map(cellName));
  const inside = (/** @type {Cell} */ cell) => names.has(cellName(cell));
  const walked = new Set();
  let path = "";
  for (const start of cells.filter((cell) => !inside(beside(cell, 3)))) {
    // Walk along the edge with the outside on the left, until back at the start.
    let [cell, heading] = [start, 0];
    const corners = [];
    while (!walked.has(cellName(cell) + heading)) {
      walked.add(cellName(cell) + heading);
      const ahead = beside(cell, heading);
      const diagonal = beside(ahead, heading + 3);
      if (!inside(ahead)) {
        corners.push(corner(cell, heading, 1, inset, radius));
        heading = (heading + 1) % 4;
      } else if (inside(diagonal)) {
        corners.push(corner(cell, heading, 3, inset, radius));
        [cell, heading] = [diagonal, (heading + 3) % 4];
      } else {
        cell = ahead;
      }
    }
    if (corners.length) path += `M${corners.join("L")}Z`;
  }
  return path;
}

/**
 * The arc at the far end of a cell's left side: one quarter turn is to the right, three are to the left.
 * @param {Cell} cell @param {number} heading @param {1 | 3} turns @param {number} inset @param {number} radius
 */
function corner(cell, heading, turns, inset, radius) {
  const [ahead, left, onward] = [0, 3, turns].map((by) => DIRECTIONS[(heading + by) % 4].toReversed());
  const outer = turns === 1;
  const reach = UNIT / 2 + (outer ? -inset : inset);
  const bend = outer ? radius : Math.max(4, radius + 2 * inset - 6);
  const tip = centreOf(cell).map((at, axis) => at + ahead[axis] * reach + left[axis] * (UNIT / 2 - inset));
  const from = tip.map((at, axis) => at - ahead[axis] * bend);
  const to = tip.map((at, axis) => at + onward[axis] * bend);
  return `${from}A${bend},${bend} 0 0 ${Number(outer)} ${to}`;
}
