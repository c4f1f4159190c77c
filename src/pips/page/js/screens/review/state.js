/** What the Review screen remembers. None of it is saved with the game. */

import { defineSlice } from "../../app/store.js";
import { EMPTY_HANDS } from "../../board/laying.js";
import { withNothingLaid } from "../../game/moves.js";
import { withPlacements } from "../../game/puzzle.js";
import { logOf, positionAfter } from "../../storage/move-log.js";
import { recordOf } from "../../storage/records.js";

/** @import {State} from "../../app/state.js" */
/** @import {Hands} from "../../board/laying.js" */
/** @import {ReviewedGame} from "../../engine/api.js" */
/** @import {Sentence} from "../../game/sentence.js" */
/** @import {Placement} from "../../game/types.js" */

/**
 * @typedef {object} Retry the search for a better move than a mistake
 * @property {Placement | null} tried
 * @property {"good" | "bad" | "answer" | null} outcome of `tried`, once it is known
 * @property {Sentence} idea what leads to `tried`, if that is the answer
 * @property {boolean} why whether the player has asked for the mistake's reason
 */

/**
 * @typedef {object} Reviewing
 * @property {boolean} givenUp
 * @property {boolean} requested whether the review has been asked for since the screen was opened
 * @property {ReviewedGame | null} review
 * @property {number} at the index of the move on show, or SUMMARY
 */

export const SUMMARY = -1;

/** @type {Retry & Hands} */
export const NO_RETRY = { ...EMPTY_HANDS, tried: null, outcome: null, idea: [], why: false };

const initial = /** @type {Reviewing & Retry & Hands} */ ({
  ...NO_RETRY,
  givenUp: false,
  requested: false,
  review: null,
  at: SUMMARY,
});

export const reviewing = defineSlice("review", {
  initial,
  resetOn: {
    move: /** @type {(keyof typeof initial)[]} */ (Object.keys(initial)),
    navigate: ["requested", "hand", "drag"],
  },
  kept: ["givenUp", "review", "at"],
});

/** @param {State} state */
export const openLog = (state) => logOf(recordOf(state, state.board.id));

/** The move on show, if any. @param {State} state */
export function shownMove(state) {
  const { review, at } = reviewing.of(state);
  return review?.moves[at];
}

/** What lay on the board after the first `count` moves, or all of them. @param {State} state @param {number} [count] */
export function placedAfter(state, count) {
  const log = openLog(state);
  return log ? positionAfter(log, count) : [];
}

/** A copy of the board as it was before the move on show. @param {State} state @param {Placement | null} [more] */
export const boardBefore = (state, more) =>
  withPlacements(withNothingLaid(state.board), [
    ...placedAfter(state, reviewing.of(state).at),
    ...(more ? [more] : []),
  ]);
