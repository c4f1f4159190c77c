/** The Play screen: the player lays the dominoes, with hints and checks on request. */

import { saveWin } from "../../app/saving.js";
import { isWon } from "../../app/state.js";
import { layingScene } from "../../board/laying.js";
import { cellsUnder } from "../../game/puzzle.js";
import { verdictsOf } from "../../game/rules.js";
import { withoutPlaces } from "../../game/sentence.js";
import { provisionalCells } from "./guess.js";
import { playKey, undoMove } from "./input.js";
import { marksScene, putPencilDown } from "./pencil.js";
import { playing } from "./state.js";
import { playView } from "./view.js";

/** @import {Screen} from "../../app/screens.js" */
/** @import {State} from "../../app/state.js" */
/** @import {Captions, Scene} from "../../board/scene.js" */
/** @import {PlayState} from "./state.js" */

/** @param {State} state @returns {Scene} */
function scene(state) {
  const won = isWon(state);
  return {
    ...layingScene(state.board, playing.of(state)),
    ...(won ? { won, chosen: [] } : { provisional: provisionalCells(state.board) }),
    // Beside a hint's marks, the player's would pass for proven.
    ...(!playing.of(state).hint && marksScene(state.board)),
    verdicts: verdictsOf(state.board),
    ...adviceScene(playing.of(state)),
  };
}

/** @param {PlayState} play @returns {Scene} */
function adviceScene({ hint, check, hand, drag, chosen, asked }) {
  // Advice has its own ring, so the last domino laid loses its one.
  const unringed = !chosen && { chosen: [] };
  if (check?.status === "dead-end" && !check.shown) return {};
  if (check) {
    const wrong = cellsUnder(check.remove);
    return { wrong, ...unringed, light: { cells: wrong, regions: [], clash: true } };
  }
  if (!hint) return { asked: asked ?? undefined };
  // Once the player is laying a domino, the board shows it as they have it, and not as the hint does.
  const { ghosts = [], ...marks } = hint.pages[hint.at].scene;
  return { ...marks, ...unringed, ...(!drag && !hand?.anchor && { ghosts }) };
}

/** @param {State} state @returns {Captions} */
function captions(state) {
  const { hint, check } = playing.of(state);
  const series = hint?.pages.map(({ sentence }) => sentence) ?? [];
  const shown = [hint && series[hint.at], check?.shown ? withoutPlaces(check.parts) : check?.mark];
  return { shown: shown.map((sentence) => sentence ?? []), series };
}

/** @type {Screen} */
export const playScreen = {
  view: playView,
  board: "complete",
  tab: "Play",
  scene,
  captions,
  onKey: playKey,
  undo: undoMove,
  watch(now) {
    saveWin();
    putPencilDown(now);
  },
};
