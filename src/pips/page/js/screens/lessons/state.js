/** What the lessons screen remembers. A drill has a board of its own, so the open game is never touched. */

import { defineSlice } from "../../app/store.js";
import { EMPTY_HANDS } from "../../board/laying.js";
import { readProgress } from "../../storage/progress.js";

/** @import {State} from "../../app/state.js" */
/** @import {Hands} from "../../board/laying.js" */
/** @import {HintPage} from "../../coach/hint.js" */
/** @import {Drill} from "../../engine/api.js" */
/** @import {Board} from "../../game/types.js" */

/**
 * @typedef {object} Exercise a drill on show
 * @property {Drill} drill
 * @property {Board} board with the player's domino, if one is laid
 * @property {"worked" | "trying" | "wrong" | "right"} stage
 * @property {HintPage[]} pages the argument that is being read, if any
 * @property {number} at its open page
 * @property {boolean} told whether a hint has given the move away
 */

/**
 * @typedef {object} Studying
 * @property {Exercise | null} exercise
 * @property {boolean} reading whether the lesson's own words are on show, in place of the exercise
 * @property {string} game the id of the board whose hint or review led here
 * @property {string} from the screen that it was on
 * @property {import("../../storage/progress.js").Progress} progress
 */

export const studying = defineSlice("lessons", {
  initial: /** @type {Hands & Studying} */ ({
    ...EMPTY_HANDS,
    exercise: null,
    reading: true,
    game: "",
    from: "play",
    progress: readProgress(),
  }),
  resetOn: { navigate: ["hand", "drag", "touched", "chosen"] },
  kept: ["exercise", "reading", "game", "from"],
});

/** The exercise of the lesson in the address, if it is on show. @param {State} state */
export function exerciseOf(state) {
  const { exercise, reading } = studying.of(state);
  return !reading && exercise?.drill.lesson === state.subject ? exercise : null;
}

/** The drill that the player has yet to get right, in the lesson in the address. @param {State} state */
export function openDrill(state) {
  const { exercise } = studying.of(state);
  const isOpen = exercise?.drill.lesson === state.subject && ["trying", "wrong"].includes(exercise.stage);
  return isOpen ? exercise : null;
}

/** How many of a lesson's drills the player has solved. @param {State} state @param {string} lesson */
export const solvedIn = (state, lesson) => studying.of(state).progress.solved[lesson] ?? 0;
