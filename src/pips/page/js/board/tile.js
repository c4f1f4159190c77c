/** A domino, on the board or off it. */

import { h } from "../dom/vdom.js";
import { beside } from "../game/cells.js";
import { UNIT, centreOf } from "./outline.js";

/** @import {Cell} from "../game/types.js" */

/** Each face's dots on a domino that lies flat, as places on a three by three grid in reading order. */
const FACES = [[], [4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 1, 2, 6, 7, 8]];
const DOT_SPACING = 21.5;
const DOT_RADIUS = 9;
/** From a cell's edge to the middle of a domino's rim. */
const INSET = 3;
/** The height of the grey lip along the bottom, whichever way a domino lies. */
const LIP = 8;

/** A face turns with its domino. @param {number} pips @param {Cell} cell @param {boolean} dots @param {boolean} upright */
function face(pips, cell, dots, upright) {
  const [x, middle] = centreOf(cell);
  const y = middle - LIP / 2;
  if (!dots) return h("text.pips", { x, y }, pips);
  return FACES[pips].map((place) => {
    const [along, across] = [place % 3, Math.floor(place / 3)].map((at) => DOT_SPACING * (at - 1));
    return h("circle.dot", {
      cx: x + (upright ? -across : along),
      cy: y + (upright ? along : across),
      r: DOT_RADIUS,
    });
  });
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
 * A domino that fills its cells, as in the game. Given one cell, it is the half that has been laid so far.
 * @param {{cells: readonly Cell[], pips: readonly number[]}} placement @param {{dots: boolean}} look
 * @param {Record<string, unknown>} [props]
 */
export function tile({ cells, pips }, { dots }, props = {}) {
  const box = { ...boxOver(cells, INSET), rx: 14 };
  const upright = box.height > box.width;
  return h(
    "g.tile",
    props,
    h("rect.lip", box),
    h("rect.top", { ...box, height: box.height - LIP }),
    cells.map((cell, half) =>
      h(
        "g.half",
        {},
        h("rect", { ...boxOver([cell], INSET), rx: box.rx }),
        face(pips[half], cell, dots, upright),
      ),
    ),
    cells.length > 1 && h("line.seam", seam(cells, 32)),
    h("rect.rim", box),
  );
}

/**
 * A domino as a picture of its own. Null stands for a half not yet known.
 * @param {readonly (number | null)[]} pips @param {boolean} dots
 */
export function looseTile(pips, dots, direction = 0) {
  /** @type {[Cell, Cell]} */
  const cells = [[0, 0], beside([0, 0], direction)];
  const { x, y, width, height } = boxOver(cells, -1);
  return h(
    "svg.loose",
    { viewBox: `${x} ${y} ${width} ${height}`, "aria-hidden": true, class: { upright: direction % 2 } },
    tile({ cells, pips: /** @type {any} */ (pips) }, { dots: dots && !pips.includes(null) }),
  );
}
