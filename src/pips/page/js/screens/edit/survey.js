/** The live count of solutions and the grade, which the editor asks for unprompted. */

import { runLatest } from "../../app/requests.js";
import { state } from "../../app/store.js";
import { isComplete } from "../../game/board.js";
import { puzzleOf } from "../../game/puzzle.js";
import { editor } from "./state.js";

/** @import {State} from "../../app/state.js" */
/** @import {Ask} from "../../engine/operations.js" */

const PAUSE_IN_EDITING_MS = 200;

/** @param {State} now @param {State} before */
export function watchSurvey(now, before) {
  const isNew = now.board !== before.board || now.screen !== before.screen;
  if (isNew && now.screen === "edit" && isComplete(now.board) && !editor.of(now).survey?.grade)
    runLatest("survey", survey, () => {});
}

/** @param {Ask} ask */
async function survey(ask) {
  await new Promise((resolve) => setTimeout(resolve, PAUSE_IN_EDITING_MS));
  const puzzle = puzzleOf(state.board);
  const found = await ask("survey", puzzle, { timeout: 3 });
  editor.set({ survey: found });
  if (!found.count) return;
  const { grade } = await ask("rate", puzzle, { count: false, timeout: 3 });
  editor.set({ survey: { ...found, grade: grade ?? undefined } });
}
