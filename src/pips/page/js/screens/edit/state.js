/** What the editor remembers. */

import { defineSlice } from "../../app/store.js";
import { regionAt } from "../../game/board.js";
import { isRuled } from "../../game/colors.js";

/** @import {State} from "../../app/state.js" */
/** @import {Survey} from "../../engine/api.js" */
/** @import {Sentence} from "../../game/sentence.js" */
/** @import {Cell, Region} from "../../game/types.js" */

/**
 * @typedef {object} EditorState
 * @property {"regions" | "dominoes" | "grid"} section which of the tools a phone shows
 * @property {"brush" | "eraser"} tool
 * @property {{id?: number, cells: readonly Cell[]}} brush the cells last painted or tapped, and their region if it has a rule
 * @property {readonly Cell[]} stroke the cells that a finger has crossed. Nothing changes until it lifts
 * @property {number | null} selectedDomino the place in the tray of the domino being changed
 * @property {number | null} firstHalf the number pressed for a domino that still lacks its second half
 * @property {string} trayText dominoes that have been typed and not yet added
 * @property {{cells: readonly Cell[], sentences: readonly Sentence[]} | null} finished what finishing the draft changed
 * @property {(Survey & {grade?: string}) | null} survey how many solutions the board has, and where they differ
 */

export const editor = defineSlice("edit", {
  initial: /** @type {EditorState} */ ({
    section: "regions",
    tool: "brush",
    brush: { cells: [] },
    stroke: [],
    selectedDomino: null,
    firstHalf: null,
    trayText: "",
    finished: null,
    survey: null,
  }),
  resetOn: {
    open: ["section", "tool", "brush", "trayText"],
    edit: ["selectedDomino", "firstHalf", "finished", "survey"],
    move: ["stroke"],
  },
  kept: ["section", "tool", "brush", "trayText", "finished"],
});

/**
 * What a rule would be given to: a region, or cells that have no rule yet.
 * @param {State} state @returns {{cells: readonly Cell[], region?: Region}}
 */
export function selectionOf(state) {
  const [{ board }, { brush }] = [state, editor.of(state)];
  const cells = brush.cells.filter((cell) => regionAt(board, cell));
  const region = cells.map((cell) => regionAt(board, cell)).find((each) => each && isRuled(each));
  return region ? { cells: region.cells, region } : { cells };
}
