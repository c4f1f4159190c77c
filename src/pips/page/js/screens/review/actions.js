/** Asking for a review, going through it, and trying a better move than a mistake. */

import { cancelRequest, inTime, request } from "../../app/requests.js";
import { saveAttempt } from "../../app/saving.js";
import { isWon } from "../../app/state.js";
import { set, state } from "../../app/store.js";
import { saveFile } from "../../dom/download.js";
import { placementsOf, positionOf, puzzleOf } from "../../game/puzzle.js";
import { stemOf } from "../../game/words.js";
import { totalHelp } from "../../storage/attempts.js";
import { without } from "../../storage/move-log.js";
import { NO_RETRY, SUMMARY, boardBefore, openLog, reviewing } from "./state.js";

/** @import {State} from "../../app/state.js" */
/** @import {Host} from "../../board/laying.js" */
/** @import {Board} from "../../game/types.js" */

/** The open game, as `pips review` reads it. */
export function gameJson() {
  const { placed = [], moves = [] } = openLog(state) ?? {};
  return { ...puzzleOf(state.board), placed, moves };
}

export function downloadGame() {
  const stem = stemOf(state.board.name).replace(/[^\p{L}\p{N}]+/gu, "-") || "pips";
  saveFile(`${JSON.stringify(gameJson())}\n`, `${stem}-game.json`);
}

/** @param {State} known */
export const isOver = (known) => isWon(known) || reviewing.of(known).givenUp;

/** The player can still go back and finish, and that win would not be theirs alone. */
export function giveUp() {
  saveAttempt(({ help }) => ({ help: totalHelp(help, { checks: 1 }) }));
  reviewing.set({ givenUp: true });
}

export function askForReview() {
  reviewing.set({ requested: true });
  request("Reviewing…", async (ask) => {
    const review = await ask("review", gameJson());
    reviewing.set({ review: review.moves.length ? review : inTime(review) });
  });
}

/** However the screen was reached, its review is asked for once. */
export function reviewOnArrival() {
  if (state.screen !== "review") return;
  const { review, requested } = reviewing.now;
  if (!review && !requested && openLog(state) && isOver(state)) askForReview();
}

/** @param {number} at a move's index, or SUMMARY */
export function showMove(at) {
  if (at !== SUMMARY && !reviewing.now.review?.moves[at]) return;
  cancelRequest();
  reviewing.set({ ...NO_RETRY, at });
}

/** The latest domino laid takes the place of any tried before it. @param {Board} board */
function tryMove(board) {
  const [before, after] = [placementsOf(boardBefore(state)), placementsOf(board)];
  if (without(before, after).length)
    return set({ notice: { text: "The dominoes that were already laid stay. Lay one from the tray." } });
  const [tried = null] = without(after, placementsOf(retryHost.now().board));
  cancelRequest();
  reviewing.set({ tried, outcome: null });
  if (!tried) return;
  request("Checking…", async (ask) => {
    const { status } = inTime(await ask("check", positionOf(boardBefore(state, tried)), { brief: true }));
    reviewing.set({ outcome: status === "dead-end" ? "bad" : "good" });
  });
}

/** Lends the board to a copy of the position, so that the saved game is never touched. @type {Host} */
export const retryHost = {
  now: () => ({ ...reviewing.now, board: boardBefore(state, reviewing.now.tried) }),
  setHands: reviewing.set,
  move: tryMove,
  announce: (spoken) => set({ spoken }),
  warn: (text) => set({ notice: { text } }),
};

export const showWhy = () => reviewing.set({ ...NO_RETRY, why: true });

export function showAnswer() {
  request("Thinking…", async (ask) => {
    const hint = inTime(await ask("hint", positionOf(boardBefore(state))));
    const [tried] = hint.place;
    reviewing.set({ ...NO_RETRY, tried, touched: tried.cells[0], outcome: "answer", idea: hint.idea_parts });
  });
}
