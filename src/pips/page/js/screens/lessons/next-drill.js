/** Makes the next drill while the player reads or thinks, since one for a late lesson can take seconds. */

import { runLatest, stop } from "../../app/requests.js";
import { lessonNamed, levelAfter } from "./course.js";
import { openDrill, solvedIn } from "./state.js";

/** @import {State} from "../../app/state.js" */
/** @import {Drill} from "../../engine/api.js" */
/** @import {Ask} from "../../engine/operations.js" */
/** @import {LessonName} from "./course.js" */

/** @type {{lesson: LessonName, level: number, work: Promise<void>, drill?: Drill} | null} */
let next = null;

/** Keeps a drill under way for the lesson on show, at the level that the player is about to need. @param {State} state */
export function prepareDrill(state) {
  const lesson = state.screen === "lessons" ? lessonNamed(state.subject)?.name : undefined;
  if (!lesson) return pauseDrill();
  const willCount = openDrill(state)?.told === false;
  const level = levelAfter(solvedIn(state, lesson) + Number(willCount));
  if (state.busy || (next?.lesson === lesson && next.level === level)) return;
  const work = runLatest(
    "drill",
    async (ask) => {
      const drill = await ask("practice", null, { lesson, level });
      if (next) next.drill = drill;
    },
    // The drill is asked for again when it is wanted, and a failure is reported then.
    () => {},
  );
  next = { lesson, level, work };
}

/** On the static site Python does one thing at a time, so an unfinished drill gives way to what the player asks. */
export function pauseDrill() {
  if (next?.drill) return;
  stop("drill");
  next = null;
}

/** @param {LessonName} lesson @param {number} level @param {Ask} ask @param {AbortSignal} signal */
export async function takeDrill(lesson, level, ask, signal) {
  const isWanted = () => next?.lesson === lesson && next.level === level;
  if (isWanted()) await next?.work;
  signal.throwIfAborted();
  const ready = isWanted() && next?.drill;
  stop("drill");
  next = null;
  return ready || ask("practice", null, { lesson, level });
}
