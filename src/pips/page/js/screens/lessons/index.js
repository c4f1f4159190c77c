/** The lessons. The subject is a lesson's name, or nothing for the list of them. */

import { state } from "../../app/store.js";
import { lessonNamed } from "./course.js";
import { exerciseCaptions, exerciseInput, exerciseScene, exerciseView } from "./exercise-view.js";
import { tryAgain } from "./exercise.js";
import { prepareDrill } from "./next-drill.js";
import { watchProgress } from "./progress.js";
import { lessonView, listView } from "./reading-view.js";
import { exerciseOf, openDrill, studying } from "./state.js";

/** @import {Screen} from "../../app/screens.js" */
/** @import {State} from "../../app/state.js" */

/** @param {State} known */
function view(known) {
  const [lesson, exercise] = [lessonNamed(known.subject), exerciseOf(known)];
  if (!lesson) return listView(known);
  return exercise ? exerciseView(known, lesson, exercise) : lessonView(known, lesson);
}

/** @type {Screen} */
export const lessonsScreen = {
  view,
  scene: exerciseScene,
  captions: exerciseCaptions,
  onKey(key, cell) {
    if (key === "Escape") studying.set({ hand: null, chosen: false });
    return exerciseInput(exerciseOf(state)).key?.(key, cell);
  },
  // The usual Undo would take back a move of the game that waits behind the lesson.
  undo() {
    if (exerciseOf(state) && openDrill(state)) tryAgain();
  },
  watch(now, before) {
    watchProgress(now, before);
    prepareDrill(state);
  },
};
