/** Counts the help that is taken with a game, by watching what the screens show. */

import { saveAttempt } from "../../app/saving.js";
import { totalHelp } from "../../storage/attempts.js";
import { solving } from "../solve/state.js";
import { playing } from "./state.js";

/** @import {State} from "../../app/state.js" */
/** @import {Help, HelpKind} from "../../storage/attempts.js" */

/** How far each hint has been read, so that turning back and on again counts nothing. @type {WeakMap<object, number>} */
const readTo = new WeakMap();

/** The strengths of a hint that have just been shown for the first time. @param {State} now @param {State} before */
function newStrengths(now, before) {
  const [{ hint }, { hint: earlier }] = [playing.of(now), playing.of(before)];
  if (!hint || hint === earlier) return [];
  const { pages, at } = hint;
  const read = readTo.get(pages) ?? (earlier?.pages === pages ? earlier.at : -1);
  readTo.set(pages, Math.max(read, at));
  const upTo = (/** @type {number} */ last) =>
    new Set(pages.slice(0, last + 1).map(({ strength }) => strength));
  return [...upTo(at)].filter((strength) => !upTo(read).has(strength));
}

/** @param {State} now @param {State} before @returns {HelpKind[]} */
function helpShown(now, before) {
  const [solve, solveBefore] = [solving.of(now), solving.of(before)];
  const [shown, shownBefore] = [solve, solveBefore].map(({ answer }) => answer?.shown ?? []);
  const { check } = playing.of(now);
  const taken = {
    // Asking which domino is wrong is part of the same check.
    checks: check && !check.shown && check.parts !== playing.of(before).check?.parts,
    peeks: shown !== "all" && shownBefore !== "all" && shown.length > shownBefore.length,
    answer: shown === "all" && shownBefore !== "all",
    explanations: solve.explanation && !solveBefore.explanation,
  };
  const kinds = /** @type {(keyof typeof taken)[]} */ (Object.keys(taken));
  return [...newStrengths(now, before), ...kinds.filter((kind) => taken[kind])];
}

/** @param {State} now @param {State} before */
export function watchHelp(now, before) {
  if (now.slices === before.slices) return;
  /** @type {Help[]} */
  const shown = helpShown(now, before).map((kind) => ({ [kind]: 1 }));
  if (shown.length) saveAttempt(({ help }) => ({ help: totalHelp(help, ...shown) }));
}
