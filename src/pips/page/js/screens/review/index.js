/** The Review screen: each move's verdict, the crux, and another try at each mistake. */

import { state as current } from "../../app/store.js";
import { layingInput } from "../../board/drag.js";
import { layingScene, takeBackAt } from "../../board/laying.js";
import { placementsOf } from "../../game/puzzle.js";
import { retryHost, reviewOnArrival, showMove } from "./actions.js";
import { boardBefore, placedAfter, reviewing, shownMove } from "./state.js";
import { reviewView } from "./view.js";
import { captionOf } from "./wording.js";

/** @import {Screen} from "../../app/screens.js" */
/** @import {State} from "../../app/state.js" */
/** @import {Scene} from "../../board/scene.js" */
/** @import {Cell} from "../../game/types.js" */

/** @param {State} state @returns {Scene} */
function scene(state) {
  const [now, move] = [reviewing.of(state), shownMove(state)];
  const { review, at, tried, outcome, why, hand, drag } = now;
  if (!review) return { placements: placementsOf(state.board) };
  if (!move) return { placements: placedAfter(state, review.crux?.move) };
  if (move.verdict !== "mistake")
    return {
      placements: placedAfter(state, at + 1),
      chosen: move.place?.cells,
      ghosts: move.lift && [move.lift],
    };
  // The reason speaks of the board with the mistake on it.
  const ghosts = why && move.place && !tried && !hand && !drag && [move.place];
  return {
    ...layingScene(boardBefore(state, tried), now),
    ...(ghosts && { ghosts }),
    wrong: outcome === "bad" ? tried?.cells : [],
  };
}

/** @param {string} key @param {Cell | null} cell */
function onKey(key, cell) {
  if (key === "Escape") reviewing.set({ hand: null });
  else if (key === "PageUp" || key === "PageDown") showMove(reviewing.now.at + (key === "PageUp" ? -1 : 1));
  else return shownMove(current)?.verdict === "mistake" && layingInput(retryHost).key?.(key, cell);
  return true;
}

/** @type {Screen} */
export const reviewScreen = {
  view: reviewView,
  board: "complete",
  scene,
  captions: (state) => ({ shown: [captionOf(state)] }),
  onKey,
  undo: () => takeBackAt(retryHost, reviewing.now.tried?.cells[0] ?? null),
  watch: reviewOnArrival,
};
