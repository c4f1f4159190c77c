/** Dragging a domino, from the tray or across the board. */

import { followPointer } from "../dom/gesture.js";
import { regionAt } from "../game/board.js";
import { cellName, directionOf, sameCell } from "../game/cells.js";
import { dominoAt, restingSpot } from "../game/moves.js";
import { cellOf, focusCell } from "./grid.js";
import { lay, layingKey, takeBack, tapBoard, tapTray } from "./laying.js";
import { cellAtPoint, cellPixels, isInSight } from "./pointer.js";

/** @import {Cell} from "../game/types.js" */
/** @import {Input} from "./grid.js" */
/** @import {Grip, Host} from "./laying.js" */

/** @param {Host} host @param {Grip} grip @param {{clientX: number, clientY: number}} point */
function hover(host, grip, point) {
  const { index, half, direction } = host.now().drag ?? grip;
  const spot = isInSight(point)
    ? restingSpot(host.now().board, index, cellAtPoint(point), half, direction)
    : null;
  host.setHands({
    hand: null,
    drag: { index, half, direction, spot, x: point.clientX, y: point.clientY, size: cellPixels() },
  });
}

/**
 * Off the board, a domino goes back to the tray. Where it does not fit, it goes back where it was.
 * @param {Host} host @param {PointerEvent} event
 */
function drop(host, event) {
  const { drag, board } = host.now();
  const cell = cellAtPoint(event);
  host.setHands({ drag: null });
  // Keys act on the focused cell, so the focus goes with the domino.
  if (drag?.spot && cellOf(document.activeElement)) focusCell(cell);
  if (drag?.spot) lay(host, drag.index, drag.spot, cell);
  else if (drag && !(isInSight(event) && regionAt(board, cell))) takeBack(host, drag.index);
}

/** @param {Host} host @param {PointerEvent} event @param {Grip} grip @param {{subject?: string, tap: (again: boolean) => void}} tapping */
function pickUp(host, event, grip, tapping) {
  followPointer(event, {
    ...tapping,
    move: (point) => hover(host, grip, point),
    drop: (end) => drop(host, end),
    cancel: () => host.setHands({ drag: null }),
  });
}

/** @param {Host} host */
export function turnDragged(host) {
  const { drag } = host.now();
  if (!drag) return;
  host.setHands({ drag: { ...drag, direction: drag.direction + 1 } });
  hover(host, drag, { clientX: drag.x, clientY: drag.y });
}

/** @param {Host} host @param {PointerEvent} event @param {number} index */
export function pressTray(host, event, index) {
  const { hand } = host.now();
  const direction = hand?.index === index ? hand.direction : 0;
  const box = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
  const past = direction % 2 ? event.clientY - box.y - box.height / 2 : event.clientX - box.x - box.width / 2;
  const half = Number((direction % 4 < 2 ? past : -past) > 1);
  pickUp(host, event, { index, half, direction }, { tap: () => tapTray(host, index, half) });
}

/** True if the last tap on the board laid a half or chose a bare cell. False if it chose or turned a domino. */
let placing = false;

/** @param {Host} host @param {PointerEvent} event @param {Cell} cell */
export function pressBoard(host, event, cell) {
  const index = dominoAt(host.now().board, cell);
  const spot = host.now().board.laid[index];
  const tap = (/** @type {boolean} */ again) => {
    // The second tap of a double tap is ignored here: it would swap the half just laid, or unchoose the cell.
    if (again && placing) return;
    placing = host.now().hand !== null || !spot;
    tapBoard(host, cell);
  };
  const subject = cellName(cell);
  if (spot)
    pickUp(
      host,
      event,
      { index, half: sameCell(spot[0], cell) ? 0 : 1, direction: directionOf(...spot) },
      { subject, tap },
    );
  else if (host.now().hand)
    followPointer(event, { subject, tap, drop: (end) => slide(host, cell, cellAtPoint(end)) });
  else followPointer(event, { subject, tap });
}

/**
 * With a domino in hand, a stroke across two cells is as good as a tap on each.
 * @param {Host} host @param {Cell} from @param {Cell} to
 */
function slide(host, from, to) {
  const anchor = host.now().hand?.anchor;
  if (!anchor || !sameCell(anchor, from)) tapBoard(host, from);
  if (host.now().hand?.anchor && directionOf(from, to) >= 0) tapBoard(host, to);
}

/** The input of a board on which dominoes are laid. @param {Host} host @returns {Input} */
export const layingInput = (host) => ({
  activate: (cell) => tapBoard(host, cell),
  press: (event, cell) => pressBoard(host, event, cell),
  key(key, focused) {
    if (key !== "r" || !host.now().drag) return layingKey(host, key, focused);
    turnDragged(host);
    return true;
  },
});
