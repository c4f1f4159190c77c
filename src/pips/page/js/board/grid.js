/** The board's cells as a grid that keys and screen readers can walk. */

import { isVirtualClick } from "../dom/gesture.js";
import { h } from "../dom/vdom.js";
import { regionMap } from "../game/board.js";
import { beside, cellName, clampTo, hasCell, rowsOf, sameCell } from "../game/cells.js";
import { dominoName, regionLabel } from "../game/words.js";
import { cellAtPoint } from "./pointer.js";
import { boxOver } from "./tile.js";

/** @import {Board, Cell, Frame, Region} from "../game/types.js" */
/** @import {Scene} from "./scene.js" */

/**
 * @typedef {object} Input how a view answers what is done on the board
 * @property {(cell: Cell) => void} activate Enter, Space, or a screen reader's click
 * @property {(event: PointerEvent, cell: Cell) => void} press
 * @property {(key: string, cell: Cell | null) => boolean} [key] says whether the key meant something. There is no cell while the focus is off the board
 * @property {(from: Cell, to: Cell) => void} [extend] Shift with an arrow
 */

/** @typedef {Input & {cursor: Cell, moveCursor: (cell: Cell) => void}} Controls */

const ARROWS = ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"];

/** @param {Board} board @param {Scene} scene @param {Frame} frame @param {Controls} controls */
export function cellGrid(board, scene, frame, controls) {
  const regions = regionMap(board);
  const cursor = clampTo(frame, controls.cursor);
  const cellNode = (/** @type {Cell} */ cell) =>
    h("rect.cell", {
      ...boxOver([cell], 3),
      key: cellName(cell),
      rx: 18,
      role: "gridcell",
      tabindex: sameCell(cell, cursor) ? 0 : -1,
      "data-cell": cellName(cell),
      "aria-label": cellLabel(board, scene, cell, regions.get(cellName(cell))),
    });
  return h(
    "g",
    { key: "grid", role: "grid", "aria-label": "Board", "aria-describedby": "board-keys" },
    rowsOf(frame).map((row) => h("g", { role: "row", key: row[0][0] }, row.map(cellNode))),
  );
}

/** The listeners for the whole board. @param {Frame} frame @param {Controls} controls */
export function gridListeners(frame, controls) {
  return {
    onpointerdown: (/** @type {PointerEvent} */ event) => controls.press(event, cellAtPoint(event)),
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      const cell = cellOf(event.target);
      if (!cell || event.ctrlKey || event.metaKey || event.altKey) return;
      if (onKey(event, cell, frame, controls)) event.preventDefault();
    },
    onclick: (/** @type {MouseEvent} */ event) => {
      const cell = cellOf(event.target);
      if (cell && isVirtualClick(event)) controls.activate(cell);
    },
  };
}

/** @param {Cell} cell */
export const focusCell = (cell) =>
  /** @type {SVGElement | null} */ (document.querySelector(`[data-cell=${cellName(cell)}]`))?.focus();

/** @param {EventTarget | null} target @returns {Cell | null} */
export function cellOf(target) {
  const numbers = target instanceof SVGElement && target.dataset.cell?.match(/\d+/g);
  return numbers ? [Number(numbers[0]) - 1, Number(numbers[1]) - 1] : null;
}

/** @param {KeyboardEvent} event @param {Cell} cell @param {Frame} frame @param {Controls} controls */
function onKey({ key, shiftKey }, cell, frame, controls) {
  /** @type {Record<string, Cell>} */
  const jumps = { Home: [cell[0], -Infinity], End: [cell[0], Infinity] };
  const goal = ARROWS.includes(key) ? beside(cell, ARROWS.indexOf(key)) : jumps[key];
  if (goal) {
    const next = clampTo(frame, goal);
    controls.moveCursor(next);
    focusCell(next);
    if (shiftKey && !jumps[key]) controls.extend?.(cell, next);
    return true;
  }
  if (key !== "Enter" && key !== " ") return false;
  controls.activate(cell);
  return true;
}

/** @param {Board} board @param {Scene} scene @param {Cell} cell @param {Region | undefined} region */
function cellLabel(board, scene, cell, region) {
  const parts = [`Row ${cell[0] + 1}, column ${cell[1] + 1}`];
  if (!region) return `${parts[0]}: off the board`;
  const verdict = scene.verdicts?.[board.regions.indexOf(region)] ?? "open";
  parts.push(regionLabel(region) + (verdict === "open" || region.rule === "empty" ? "" : `, ${verdict}`));
  const placement = scene.placements?.find(({ cells }) => hasCell(cells, cell));
  if (placement) {
    const half = sameCell(placement.cells[0], cell) ? 0 : 1;
    const partner = cellName(placement.cells[1 - half]);
    parts.push(`shows ${placement.pips[half]}, from ${dominoName(placement.pips)} shared with ${partner}`);
  }
  if (hasCell(scene.provisional ?? [], cell)) parts.push("part of a guess");
  const noted = !placement && scene.candidates?.find((each) => sameCell(each.cell, cell));
  if (noted) parts.push(`may show ${noted.values.join(" or ")}`);
  const others = (/** @type {readonly (readonly Cell[])[]} */ pairs = []) =>
    pairs
      .filter((pair) => hasCell(pair, cell))
      .flatMap((pair) => pair.filter((each) => !sameCell(each, cell)));
  parts.push(...others(scene.joins).map((other) => `one domino with ${cellName(other)}`));
  parts.push(...others(scene.walls).map((other) => `not one domino with ${cellName(other)}`));
  const mark = scene.letters?.find((each) => sameCell(each.cell, cell));
  if (mark) parts.push(`marked ${mark.letter}`);
  if (hasCell(scene.doubtful ?? [], cell)) parts.push("unsure reading");
  if (hasCell(scene.differing ?? [], cell)) parts.push("differs between solutions");
  return parts.join("; ");
}
