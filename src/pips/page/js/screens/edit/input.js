/** What taps, drags and keys on the board do in the editor. */

import { state } from "../../app/store.js";
import { cellAtPoint, isInSight, isWellInside } from "../../board/pointer.js";
import { followPointer } from "../../dom/gesture.js";
import { clampTo, hasCell, lineTo, sameCell } from "../../game/cells.js";
import { typeInTray } from "./actions.js";
import { backspace, erase, paint, paintInPlace, selectRegion, typeRuleKey } from "./paint.js";
import { NO_SELECTION, editor, shownGrid } from "./state.js";

/** @import {Input} from "../../board/grid.js" */
/** @import {Cell} from "../../game/types.js" */

/** @returns {Input} */
export function editInput() {
  const [{ board }, { brush, section }] = [state, editor.now];
  const grid = shownGrid(state);
  const onGrid = (/** @type {Cell} */ cell) => sameCell(clampTo(grid, cell), cell);
  return {
    activate: (cell) => paint([cell]),
    press(event, start) {
      // The event's own target will not do: phones stretch it to any badge near the finger.
      const badge = document.elementFromPoint(event.clientX, event.clientY)?.closest("[data-region]");
      const tagged = board.regions.find(({ id }) => String(id) === badge?.getAttribute("data-region"));
      // On a phone the eraser may be out of sight, under another tab. A touch then paints.
      if (!document.querySelector("section.regions")?.clientHeight) editor.set({ tool: "brush" });
      let [stroke, last] = [[start].filter(onGrid), start];
      const end = () => {
        editor.set({ stroke: [] });
        if (stroke.length) paintInPlace(stroke);
      };
      followPointer(event, {
        tap: () => (tagged && editor.now.tool === "brush" ? selectRegion(tagged) : end()),
        move(point) {
          const reached = cellAtPoint(point);
          if (sameCell(reached, last) || !isWellInside(point) || !isInSight(point)) return;
          const crossed = lineTo(last, reached);
          last = reached;
          stroke = [...stroke, ...crossed.filter((cell) => onGrid(cell) && !hasCell(stroke, cell))];
          editor.set({ stroke });
        },
        drop: end,
        cancel: () => editor.set({ stroke: [] }),
      });
    },
    extend: (from, to) => paint([from, to]),
    key(key, cell) {
      if (key === "Escape") editor.set(NO_SELECTION);
      else if (key === "t") typeTray();
      else if (!cell && section === "dominoes") return typeInTray(key);
      else if (key === "Backspace") backspace(cell);
      else if (key === "Delete" || key === "x") erase(cell ? [cell] : brush.cells);
      else return typeRuleKey(key, cell);
      return true;
    },
  };
}

function typeTray() {
  editor.set({ section: "dominoes" });
  queueMicrotask(() => document.getElementById("typed-tray")?.focus());
}

/** @param {string} key @param {Cell | null} cell */
export const editKey = (key, cell) => editInput().key?.(key, cell);
