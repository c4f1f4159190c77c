/** The editor's tools for the grid as a whole. */

import { openDialog } from "../../app/navigation.js";
import { h } from "../../dom/vdom.js";
import { MAX_SIDE, smallestGrid } from "../../game/board.js";
import { DIRECTIONS } from "../../game/cells.js";
import { capitalized } from "../../game/words.js";
import { openExample } from "../../sources/open.js";
import { button, iconButton, stepper } from "../../ui/controls.js";
import { resize, shift } from "./actions.js";

/** @import {State} from "../../app/state.js" */

const MOVES = ["right", "down", "left", "up"];

/** @param {State} state */
export function gridTools({ board }) {
  const least = smallestGrid(board);
  const sizer = (/** @type {"rows" | "columns"} */ side) =>
    h(
      "div.sizer",
      {},
      h("span", { "aria-hidden": true }, side === "rows" ? "Rows" : "Cols"),
      stepper(capitalized(side), board[side], [least[side], MAX_SIDE], (size) => resize(side, size)),
    );
  const mover = (/** @type {number} */ direction) =>
    iconButton("forward", `Move the board ${MOVES[direction]}`, () => shift(DIRECTIONS[direction]), {
      look: `plain.${MOVES[direction]}`,
      off: !board.regions.length,
    });
  return [
    h("div.row", {}, sizer("rows"), sizer("columns")),
    h("div.row.movers", {}, h("p.meaning", {}, "Move the board"), [2, 3, 1, 0].map(mover)),
    starters(),
  ];
}

/** Other boards to start from. A desktop shows these beside the title instead. */
export const starters = () =>
  h(
    "div.row.starters",
    {},
    button("Example", openExample),
    button("Open…", () => openDialog("open")),
    button("Finish…", () => openDialog("finish")),
  );
