/** Finding the answer, showing all or part of it, and repairing a puzzle that has none. */

import { go } from "../../app/navigation.js";
import { inTime, request, runLatest } from "../../app/requests.js";
import { set, state } from "../../app/store.js";
import { commit } from "../../app/undo.js";
import { Unavailable } from "../../engine/index.js";
import { regionAt } from "../../game/board.js";
import { hasCell } from "../../game/cells.js";
import { placementKey, placementKeys, positionOf, puzzleOf } from "../../game/puzzle.js";
import { repaired } from "../../game/repair.js";
import { placementName } from "../../game/words.js";
import { showDiagnosis } from "./diagnosis.js";
import { checked, findSolution } from "./finding.js";
import { solving } from "./state.js";

/** @import {State} from "../../app/state.js" */
/** @import {Repair} from "../../engine/api.js" */
/** @import {Ask} from "../../engine/operations.js" */
/** @import {Cell, Placement} from "../../game/types.js" */
/** @import {Answer} from "./state.js" */

const PAGE = 20;
const NO_SOLUTION = "This puzzle has no solution, but finding the slip needs the solver.";

/** @param {Partial<Answer>} change */
function changeAnswer(change) {
  const { answer } = solving.now;
  if (answer) solving.set({ answer: { ...answer, ...change }, explanation: null });
}

/** The same text for the same solution, however it is written. @param {readonly Placement[]} solution */
const fingerprint = (solution) => String(solution.map(placementKey).sort());

/**
 * The answer with the next page of Python's list added. The first solution may come anywhere in that list, and
 * keeps its place here, so that the arrows meet each solution once.
 * @param {Ask} ask @param {Answer} answer @returns {Promise<Answer>}
 */
async function extended(ask, answer) {
  const puzzle = puzzleOf(state.board);
  const page = await ask("solutions", puzzle, { offset: answer.fetched, limit: PAGE });
  if (!page.solutions.length) inTime(page);
  const known = new Set(answer.solutions.map(fingerprint));
  const fresh = page.solutions.filter((each) => !known.has(fingerprint(checked(puzzle, each))));
  const solutions = [...answer.solutions, ...fresh];
  const more = page.more || page.status === "timeout";
  const count = more ? answer.count : solutions.length;
  return { ...answer, solutions, more, count, fetched: answer.fetched + page.solutions.length };
}

/**
 * The first solution is one that keeps the player's own dominoes, if there is such a one.
 * @param {Ask} ask @param {AbortSignal} signal
 */
async function firstSolution(ask, signal) {
  const { board } = state;
  const kept = await findSolution(positionOf(board), ask, signal);
  return kept ?? (board.laid.some(Boolean) ? findSolution(puzzleOf(board), ask, signal) : null);
}

/** That there is no solution is worth saying, even if Python cannot be had to say why. @param {unknown} error */
function withoutDiagnosis(error) {
  throw error instanceof Unavailable ? new Unavailable(`${NO_SOLUTION} ${error.message}`) : error;
}

/**
 * Finds the answer unless it is known, and diagnoses a puzzle that has none.
 * @param {(answer: Answer) => void} then @param {boolean} reveal
 */
function withAnswer(then, reveal) {
  if (solving.now.answer) return then(solving.now.answer);
  return request("Solving…", async (ask, signal) => {
    const solution = await firstSolution(ask, signal);
    if (!solution) return showDiagnosis(ask, reveal).catch(withoutDiagnosis);
    /** @type {Answer} */
    const answer = { solutions: [solution], fetched: 0, more: true, count: null, at: 0, shown: [] };
    solving.set({ answer });
    then(answer);
    countSolutions();
  });
}

/** Nobody waits for this: the answer is already showing. */
function countSolutions() {
  if (solving.now.answer?.count !== null) return;
  const work = async (/** @type {Ask} */ ask) => {
    const { status, count } = await ask("count", puzzleOf(state.board), { timeout: 3 });
    if (status === "counted" && solving.now.answer) solving.set({ answer: { ...solving.now.answer, count } });
  };
  runLatest("count", work, () => {});
}

export function solve() {
  go("solve");
  if (state.screen === "solve") withAnswer(() => changeAnswer({ shown: "all" }), true);
}

export const hideAnswer = () => changeAnswer({ shown: [] });

/** Shows the one domino on a cell, or hides it again. @param {Cell} cell */
export function peek(cell) {
  if (solving.now.explanation || solving.now.diagnosis || !regionAt(state.board, cell)) return;
  return withAnswer(({ solutions, at, shown }) => {
    const placement = solutions[at].find(({ cells }) => hasCell(cells, cell));
    if (shown === "all" || !placement) return;
    const others = shown.filter((seen) => !hasCell(placement.cells, seen));
    const hiding = others.length < shown.length;
    changeAnswer({ shown: hiding ? others : [...shown, cell] });
    set({ spoken: hiding ? "Hidden." : placementName(placement) });
  }, false);
}

/** @param {number} at */
export function showSolution(at) {
  const { answer } = solving.now;
  if (!answer || at < 0) return;
  if (at < answer.solutions.length) return changeAnswer({ at });
  request("Solving…", async (ask) => {
    const { solutions, more, fetched, count } = await extended(ask, answer);
    const known = solving.now.answer?.count ?? count;
    changeAnswer({ solutions, more, fetched, count: known, at: Math.min(at, solutions.length - 1) });
  });
}

/** @param {Repair} chosen */
export function repair(chosen) {
  const reveal = solving.now.diagnosis?.reveal;
  const before = state.board;
  commit(repaired(before, chosen.puzzle));
  solving.set({ lastRepair: { ...chosen, before } });
  if (reveal) solve();
}

export const acceptRepair = () => solving.set({ lastRepair: null });

/** @param {State} now @param {State} before */
export function watchAnswer(now, before) {
  const { answer } = solving.of(now);
  if (answer && now.board.laid !== before.board.laid && answer === solving.of(before).answer) {
    // An answer stays only while it goes on from the player's own dominoes.
    const solution = answer.solutions[answer.at].map(placementKey);
    if (!placementKeys(now.board).every((key) => solution.includes(key))) solving.set({ answer: null });
  }
  if (now.screen === "solve" && (now.board !== before.board || before.screen !== "solve")) countSolutions();
}
