/** Notes the drills that are solved, and the lessons that hints and reviews have rested on. */

import { saving } from "../../app/saving.js";
import { readProgress, writeProgress } from "../../storage/progress.js";
import { playing } from "../play/state.js";
import { reviewing } from "../review/state.js";
import { studying } from "./state.js";

/** @import {State} from "../../app/state.js" */
/** @import {Progress} from "../../storage/progress.js" */

const HINTS_REMEMBERED = 12;

/** It starts from storage, which another tab may have changed. @param {(progress: Progress) => Partial<Progress>} change */
function changeProgress(change) {
  const progress = readProgress();
  writeProgress({ ...progress, ...change(progress) });
  studying.set({ progress: readProgress() });
}

/** Each solved drill also answers one of the hints that called for its lesson. @param {string} lesson */
export const countSolved = (lesson) =>
  changeProgress(({ solved, needed }) => ({
    solved: { ...solved, [lesson]: (solved[lesson] ?? 0) + 1 },
    needed: needed.filter((_, at) => at !== needed.indexOf(lesson)),
  }));

/** @param {State} now @param {State} before */
export function watchProgress(now, before) {
  const [{ hint }, { hint: earlier }] = [playing.of(now), playing.of(before)];
  const [crux, earlierCrux] = [now, before].map((each) => reviewing.of(each).review?.crux);
  const lesson = (hint?.pages !== earlier?.pages && hint?.lesson) || (crux !== earlierCrux && crux?.lesson);
  if (lesson) changeProgress(({ needed }) => ({ needed: [...needed, lesson].slice(-HINTS_REMEMBERED) }));
  const isNews = before.screen !== "lessons" || saving.of(now).edition !== saving.of(before).edition;
  if (now.screen === "lessons" && isNews) studying.set({ progress: readProgress() });
}
