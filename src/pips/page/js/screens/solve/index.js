/** The Solve screen: the answer, whole or a domino at a time, its explanation, or why there is none. */

import { saidOn, sentencesOf, stepScene } from "../../coach/explanation.js";
import { frameAround, hasCell } from "../../game/cells.js";
import { watchAnswer } from "./actions.js";
import { turnPage } from "./explanation.js";
import { solving } from "./state.js";
import { solveView } from "./view.js";

/** @import {Screen} from "../../app/screens.js" */
/** @import {State} from "../../app/state.js" */
/** @import {Captions, Scene} from "../../board/scene.js" */
/** @import {Cell} from "../../game/types.js" */

/** @param {State} state @returns {Scene} */
function scene(state) {
  const [{ board }, { answer, explanation, diagnosis, lastRepair }] = [state, solving.of(state)];
  if (diagnosis) {
    const repair = diagnosis.repairs[diagnosis.preview ?? -1];
    if (!repair) return { light: { cells: diagnosis.cells, regions: diagnosis.conflict, clash: true } };
    const litDominoes = board.dominoes.filter((_, index) => index === repair.domino);
    return { light: { cells: repair.cells, regions: [] }, litDominoes };
  }
  if (explanation) return stepScene(explanation);
  const changed = lastRepair && {
    light: { cells: lastRepair.changed, regions: [] },
    litDominoes: board.dominoes.filter((_, index) => index === lastRepair.domino),
  };
  if (!answer) return { ...changed };
  const { solutions, at, shown } = answer;
  const isShown = (/** @type {Cell} */ cell) => shown === "all" || hasCell(shown, cell);
  return { ...changed, placements: solutions[at].filter(({ cells }) => cells.some(isShown)) };
}

/** @param {State} state @returns {Captions} */
function captions(state) {
  const { explanation, diagnosis, lastRepair } = solving.of(state);
  if (diagnosis) {
    const repairs = diagnosis.repairs.slice(0, diagnosis.listed);
    return { shown: [diagnosis.reason_parts, ...repairs.map(({ parts }) => parts)] };
  }
  if (explanation) {
    const { steps, pages, at } = explanation;
    return { shown: saidOn(explanation), series: sentencesOf(steps[pages[at].step]) };
  }
  if (!lastRepair) return { shown: [] };
  // A repair's sentence speaks of the board before it, which has slid if a cell went past its top or left edge.
  const { top, left } = frameAround(lastRepair.cells);
  return { shown: [lastRepair.parts], slide: [Math.max(0, -top), Math.max(0, -left)] };
}

/** The arrows turn the pages of an explanation. @param {string} key */
function onKey(key) {
  const { explanation } = solving.now;
  const by = { ArrowRight: 1, ArrowLeft: -1 }[key];
  if (explanation && by) turnPage(explanation.at + by);
  return explanation && by;
}

/** @type {Screen} */
export const solveScreen = {
  view: solveView,
  board: "complete",
  tab: "Solve",
  scene,
  captions,
  onKey,
  watch: watchAnswer,
};
