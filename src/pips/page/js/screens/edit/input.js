/** What taps, drags and keys on the board do in the editor. */

import { state } from "../../app/store.js";
import { cellAtPoint, isInSight, isWellInside } from "../../board/pointer.js";
import { followPointer } from "../../dom/gesture.js";
import { gridOf, regionAt } from "../../game/board.js";
import { clampTo, hasCell, lineTo, sameCell } from "../../game/cells.js";
import { typeInTray } from "./actions.js";
import { backspace, erase, paint, selectRegion, typeRuleKey } from "./paint.js";
import { editor } from "./state.js";

/** @import {Input} from "../../board/grid.js" */
/** @import {Cell} from "../../game/types.js" */

/** @returns {Input} */
export function editInput() {
  const [{ board }, { brush, tool, section }] = [state, editor.now];
  const grid = gridOf(board);
  const onGrid = (/** @type {Cell} */ cell) => sameCell(clampTo(grid, cell), cell);
  return {
    activate: (cell) => paint([cell]),
    press(event, start) {
      // The event's own target will not do: phones stretch it to any badge near the finger.
      const badge = document.elementFromPoint(event.clientX, event.clientY)?.closest("[data-region]");
      const tagged = board.regions.find(({ id }) => String(id) === badge?.getAttribute("data-region"));
      // On a phone the tools that paint may be put away, and then the board only selects.
      if (!document.querySelector("section.regions")?.clientHeight) {
        const region = tagged ?? regionAt(board, start);
        return followPointer(event, { tap: () => region && selectRegion(region) });
      }
      let [stroke, last] = [[start].filter(onGrid), start];
      const end = () => {
        editor.set({ stroke: [] });
        if (stroke.length) paint(stroke);
      };
      followPointer(event, {
        tap(again) {
          if (tagged && tool === "brush") selectRegion(tagged);
          else if (!again) end();
        },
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
      if (key === "Escape") editor.set({ brush: { cells: [] } });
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
