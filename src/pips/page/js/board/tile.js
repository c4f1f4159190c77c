/** A domino, on the board or off it. */

import { h } from "../dom/vdom.js";
import { beside } from "../game/cells.js";
import { UNIT, centreOf } from "./outline.js";

/** @import {Cell, Placement} from "../game/types.js" */

/** Each face's dots, as places on a three by three grid in reading order. */
const FACES = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const DOT_SPACING = 17;

/** @param {number} pips @param {number[]} centre @param {boolean} dots */
export function face(pips, [x, y], dots) {
  if (!dots) return h("text.pips", { x, y }, pips);
  return FACES[pips].map((place) =>
    h("circle.dot", {
      cx: x + DOT_SPACING * ((place % 3) - 1),
      cy: y + DOT_SPACING * (Math.floor(place / 3) - 1),
      r: 7,
    }),
  );
}

/**
 * The rectangle over one or two cells, drawn in from their edge.
 * @param {readonly Cell[]} cells @param {number} inset
 */
export function boxOver(cells, inset) {
  const [first, last] = [cells[0], cells[cells.length - 1]];
  return {
    x: Math.min(first[1], last[1]) * UNIT + inset,
    y: Math.min(first[0], last[0]) * UNIT + inset,
    width: (Math.abs(first[1] - last[1]) + 1) * UNIT - 2 * inset,
    height: (Math.abs(first[0] - last[0]) + 1) * UNIT - 2 * inset,
  };
}

/**
 * The two ends of a line across the edge that two cells share.
 * @param {readonly Cell[]} cells @param {number} reach
 */
export function seam(cells, reach) {
  const [[x1, y1], [x2, y2]] = cells.map(centreOf);
  const [x, y] = [(x1 + x2) / 2, (y1 + y2) / 2];
  return x1 === x2
    ? { x1: x - reach, x2: x + reach, y1: y, y2: y }
    : { x1: x, x2: x, y1: y - reach, y2: y + reach };
}

/**
 * On the board a domino is narrow enough for its regions to show round it, and each half takes on the
 * shade of its region.
 * @param {Placement} placement
 * @param {{dots: boolean, inset?: number, colors?: (string | undefined)[]}} look
 * @param {Record<string, unknown>} [props]
 */
export function tile({ cells, pips }, { dots, inset = 15, colors = [] }, props = {}) {
  const box = boxOver(cells, inset);
  const middle = centreOf(cells[0]).map((at, axis) => (at + centreOf(cells[1])[axis]) / 2);
  // Each face sits in the middle of its half of the tile, which is nearer the seam than the cell's middle is.
  const faceAt = (/** @type {Cell} */ cell) =>
    centreOf(cell).map((at, axis) => at + ((middle[axis] - at) * inset) / UNIT);
  return h(
    "g.tile",
    props,
    h("rect.edge", { ...box, y: box.y + 4, rx: 15 }),
    h("rect.top", { ...box, rx: 15 }),
    cells.map((cell, half) => {
      const [x, y] = faceAt(cell);
      const wash = h("rect", { x: x - 29, y: y - 29, width: 58, height: 58, rx: 10 });
      return h("g.half", { "data-color": colors[half] }, wash, face(pips[half], [x, y], dots));
    }),
    h("line.seam", seam(cells, 22)),
  );
}

/**
 * A domino as a picture of its own. Null stands for a half not yet known.
 * @param {readonly (number | null)[]} pips @param {boolean} dots
 */
export function looseTile(pips, dots, direction = 0) {
  /** @type {[Cell, Cell]} */
  const cells = [[0, 0], beside([0, 0], direction)];
  const { x, y, width, height } = boxOver(cells, 9);
  return h(
    "svg.loose",
    { viewBox: `${x} ${y + 2} ${width} ${height}`, "aria-hidden": true, class: { upright: direction % 2 } },
    tile({ cells, pips: /** @type {any} */ (pips) }, { dots: dots && !pips.includes(null), inset: 13 }),
  );
}
