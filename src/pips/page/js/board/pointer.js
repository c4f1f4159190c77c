/** From points on the screen to cells of the board. */

import { UNIT } from "./outline.js";

/** @import {Cell} from "../game/types.js" */

/** @typedef {{clientX: number, clientY: number}} Point */

function drawingToScreen() {
  const board = /** @type {SVGSVGElement | null} */ (document.querySelector("svg#board"));
  return board?.getScreenCTM() ?? new DOMMatrix();
}

/** Row and column, with fractions. @param {Point} point */
function positionOf({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(drawingToScreen().inverse());
  return [y / UNIT, x / UNIT];
}

/** The cell under a point, which may lie outside the grid. @param {Point} point @returns {Cell} */
export function cellAtPoint(point) {
  const [row, column] = positionOf(point);
  return [Math.floor(row), Math.floor(column)];
}

/**
 * Whether a point is clear of its cell's edges, which a finger grazes without meaning to.
 * @param {Point} point
 */
export const isWellInside = (point) =>
  positionOf(point).every((at) => Math.abs(at - Math.floor(at) - 0.5) < 0.38);

/** A zoomed board runs on out of sight, under the tray and the buttons. @param {Point} point */
export function isInSight({ clientX, clientY }) {
  const room = document.querySelector(".board-room")?.getBoundingClientRect() ?? new DOMRect();
  return clientX >= room.left && clientX <= room.right && clientY >= room.top && clientY <= room.bottom;
}

export const cellPixels = () => drawingToScreen().a * UNIT;
