/** Learns whether the player comes to play or only for answers, which decides where the next puzzle opens. */

import { changeSettings } from "../../app/settings.js";
import { isBegun, isDayName } from "../../storage/records.js";
import { solving } from "../solve/state.js";
import { playing } from "./state.js";

/** @import {State} from "../../app/state.js" */

/** @param {State} state */
const showsAnswer = (state) => solving.of(state).answer?.shown === "all";

/**
 * Whether the board is a day, a link or a file that the player has not tried. Solving the example, or a board
 * of one's own, says nothing about how one takes the daily puzzle.
 * @param {State} state
 */
function isUntried(state) {
  const { board, past, future } = state;
  const isBrought = board.stock ? isDayName(board.name) : board.name !== "";
  const wasBegun = [board, ...past, ...future].some((each) => each.id === board.id && isBegun(each));
  return isBrought && !wasBegun && !playing.of(state).hint;
}

/** @param {State} now @param {State} before */
export function watchHabit(now, before) {
  if (now.visit !== before.visit) return;
  if (now.settings.answersFirst) {
    const plays = before.screen === "solve" || now.board.laid !== before.board.laid;
    if (now.screen === "play" && plays) changeSettings({ answersFirst: false });
  } else if (showsAnswer(now) && !showsAnswer(before) && isUntried(now)) {
    changeSettings({ answersFirst: true });
  }
}
