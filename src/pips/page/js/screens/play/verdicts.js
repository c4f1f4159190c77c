/** Whether each rule is met, which the game asks the solver after every move. */

import { showError } from "../../app/notices.js";
import { runLatest } from "../../app/requests.js";
import { saveWin } from "../../app/saving.js";
import { set, state } from "../../app/store.js";
import { isComplete } from "../../game/board.js";
import { positionOf } from "../../game/puzzle.js";

/** @import {State} from "../../app/state.js" */
/** @import {Ask} from "../../engine/operations.js" */

const RETRY_MS = 2000;

/** Whether the last request failed. The player is told once, and not again at each retry. */
let failing = false;

/** @param {State} now @param {State} before */
export function watchVerdicts(now, before) {
  // The end of other work shows that the solver is answering again.
  if (now.board !== before.board || now.screen !== before.screen || (before.busy && !now.busy))
    refreshVerdicts();
  if (now.verdicts !== before.verdicts) saveWin();
}

function refreshVerdicts() {
  const { screen, board, verdicts } = state;
  if (screen === "play" && isComplete(board) && verdicts?.board !== board)
    runLatest("verdicts", judge, judgeLater);
}

/** @param {Ask} ask */
async function judge(ask) {
  const { board } = state;
  const { regions } = await ask("regions", positionOf(board));
  if (failing && state.notice?.error) set({ notice: null });
  failing = false;
  set({ verdicts: { board, regions } });
}

/**
 * Clears the ticks, which belong to an earlier position, and tries again, since this one may be a win.
 * @param {Error} error
 */
function judgeLater(error) {
  set({ verdicts: null });
  if (!failing) showError(error);
  failing = true;
  setTimeout(refreshVerdicts, RETRY_MS);
}
