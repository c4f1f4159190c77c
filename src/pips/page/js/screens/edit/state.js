/** What the editor remembers. */

import { defineSlice } from "../../app/store.js";
import { gridOf, regionAt } from "../../game/board.js";
import { isRuled } from "../../game/colors.js";

/** @import {State} from "../../app/state.js" */
/** @import {Survey} from "../../engine/api.js" */
/** @import {Sentence} from "../../game/sentence.js" */
/** @import {Cell, Frame, Region, Rule} from "../../game/types.js" */

/**
 * @typedef {object} EditorState
 * @property {"regions" | "dominoes" | "grid"} section which of the tools a phone shows
 * @property {"brush" | "eraser"} tool
 * @property {{id?: number, cells: readonly Cell[], apart?: readonly Cell[]}} brush the cells last painted or tapped, their region if it has a rule, and cells painted since the last rule that do not touch them
 * @property {Rule | null} awaited the rule that has been chosen for them, while it still lacks its number
 * @property {string} typed what has been entered of their rule, which a digit may continue
 * @property {Frame | null} heldGrid the grid as the finger found it, until the region is done
 * @property {readonly Cell[]} stroke the cells that a finger has crossed. Nothing changes until it lifts
 * @property {number | null} selectedDomino the place in the tray of the domino being changed
 * @property {number | null} firstHalf the number pressed for a domino that still lacks its second half
 * @property {string} trayText dominoes that have been typed and not yet added
 * @property {Record<string, string>} setAside the `trayText` of each board that has been left, by its id
 * @property {{cells: readonly Cell[], sentences: readonly Sentence[]} | null} finished what finishing the draft changed
 * @property {(Survey & {grade?: string}) | null} survey how many solutions the board has, and where they differ
 */

export const editor = defineSlice("edit", {
  initial: /** @type {EditorState} */ ({
    section: "regions",
    tool: "brush",
    brush: { cells: [] },
    awaited: null,
    typed: "",
    heldGrid: null,
    stroke: [],
    selectedDomino: null,
    firstHalf: null,
    trayText: "",
    setAside: {},
    finished: null,
    survey: null,
  }),
  resetOn: {
    open: ["section", "tool", "brush", "trayText"],
    edit: ["selectedDomino", "firstHalf", "finished", "survey"],
    move: ["stroke", "awaited", "typed", "heldGrid"],
    navigate: ["heldGrid"],
  },
  kept: ["section", "tool", "brush", "trayText", "setAside", "finished"],
});

/** The change that ends work on a region. @type {Partial<EditorState>} */
export const NO_SELECTION = { brush: { cells: [] }, awaited: null, typed: "", heldGrid: null };

/** The grid on show. @param {State} state */
export const shownGrid = (state) => editor.of(state).heldGrid ?? gridOf(state.board);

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
