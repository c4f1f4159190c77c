/** What the dialogs that bring a puzzle in remember. */

import { defineSlice } from "../app/store.js";

/** @import {Puzzle} from "../game/types.js" */

/**
 * @typedef {object} SourcesState
 * @property {string} pastedText
 * @property {string} date the one picked, if any
 * @property {{level: string, message: string, offline: boolean} | null} failure why that date could not be opened
 * @property {readonly Puzzle[]} choices the puzzles of a file that holds several
 */

export const sources = defineSlice("sources", {
  initial: /** @type {SourcesState} */ ({ pastedText: "", date: "", failure: null, choices: [] }),
  kept: ["pastedText", "date", "failure", "choices"],
});
