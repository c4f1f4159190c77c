/** Making pencil marks. They are kept on the board, so they are saved and can be undone. */

import { defineSlice, set, state } from "../../app/store.js";
import { commit } from "../../app/undo.js";
import { focusCell } from "../../board/grid.js";
import { EMPTY_HANDS } from "../../board/laying.js";
import { cellAtPoint } from "../../board/pointer.js";
import { followPointer } from "../../dom/gesture.js";
import { cellName, directionOf, hasCell, sameCell } from "../../game/cells.js";
import { isBare, markOn, withPairToggled, withValueToggled } from "../../game/pencil.js";
import { marksOf } from "../../storage/shapes.js";
import { playing } from "./state.js";

/** @import {State} from "../../app/state.js" */
/** @import {Input} from "../../board/grid.js" */
/** @import {Scene} from "../../board/scene.js" */
/** @import {PencilMark} from "../../game/pencil.js" */
/** @import {Board, Cell} from "../../game/types.js" */

/** While the pencil is `out`, `cell` is the one chosen, and `previous` the neighbour that was chosen just before. */
export const pencil = defineSlice("pencil", {
  initial: {
    out: false,
    cell: /** @type {Cell | null} */ (null),
    previous: /** @type {Cell | null} */ (null),
  },
  resetOn: { edit: ["out", "cell", "previous"], navigate: ["out"] },
});

/** A mark under a domino waits there until the domino is taken back. @param {Board} board */
export const marksOnShow = (board) =>
  marksOf(board).filter(({ cells }) => cells.every((cell) => isBare(board, cell)));

/** @param {Board} board @returns {Scene} */
export function marksScene(board) {
  const marks = marksOnShow(board);
  const pairs = (/** @type {boolean} */ joined) =>
    marks.flatMap((mark) => ("joined" in mark && mark.joined === joined ? [mark.cells] : []));
  return {
    candidates: marks.flatMap((mark) =>
      "values" in mark ? { cell: mark.cells[0], values: mark.values } : [],
    ),
    joins: pairs(true),
    walls: pairs(false),
  };
}

/** Picking up a domino, or asking for advice, puts the pencil down. @param {State} known */
export function putPencilDown(known) {
  const { hand, drag, hint, check } = playing.of(known);
  if (pencil.of(known).out && (hand || drag || hint || check)) pencil.set({ out: false });
}

export function togglePencil() {
  playing.set({ ...EMPTY_HANDS, hint: null, check: null, asked: null });
  pencil.set({ out: !pencil.now.out, cell: null, previous: null });
}

/** @param {Cell} cell */
function choose(cell) {
  const { cell: last } = pencil.now;
  if (!isBare(state.board, cell)) pencil.set({ cell: null, previous: null });
  else if (!last || !sameCell(last, cell))
    pencil.set({ cell, previous: last && directionOf(last, cell) >= 0 ? last : null });
}

/** @param {readonly PencilMark[]} marks @param {readonly Cell[]} cells those whose mark has changed */
function saveMarks(marks, cells) {
  commit({ ...state.board, marks });
  const mark = markOn(marks, cells);
  const said = mark && ("values" in mark ? mark.values.join(", ") : mark.joined ? "one domino" : "apart");
  set({ spoken: `${cells.map(cellName).join(" and ")}: ${said ?? "no mark"}.` });
}

/** @param {number} value */
export function markValue(value) {
  const { cell } = pencil.now;
  if (cell) saveMarks(withValueToggled(marksOf(state.board), cell, value), [cell]);
}

/** @param {boolean} joined */
export function markPair(joined) {
  const { cell, previous } = pencil.now;
  if (cell && previous)
    saveMarks(withPairToggled(marksOf(state.board), [previous, cell], joined), [previous, cell]);
}

export function rubOut() {
  const [{ cell }, marks] = [pencil.now, marksOf(state.board)];
  const kept = marks.filter(({ cells }) => !cell || !hasCell(cells, cell));
  if (cell && kept.length < marks.length) saveMarks(kept, [cell]);
}

/** Keys act on the focused cell, so the focus follows the pointer. @param {...Cell} cells */
function chooseByPointer(...cells) {
  for (const cell of cells) {
    choose(cell);
    focusCell(cell);
  }
}

/** @type {Input} */
export const pencilInput = {
  activate: choose,
  press: (event, cell) =>
    followPointer(event, {
      subject: cellName(cell),
      tap: () => chooseByPointer(cell),
      drop: (end) => chooseByPointer(cell, cellAtPoint(end)),
    }),
  key(key, focused) {
    if (!/^([0-6jx]|Delete|Backspace)$/.test(key)) return false;
    if (focused) choose(focused);
    if (key === "j" || key === "x") markPair(key === "j");
    else if (key.length === 1) markValue(Number(key));
    else rubOut();
    return true;
  },
};
