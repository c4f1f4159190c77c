/** Fetching a worked board or a drill, and judging the player's move. */

import { inTime, request } from "../../app/requests.js";
import { set, state } from "../../app/store.js";
import { EMPTY_HANDS } from "../../board/laying.js";
import { hintPages } from "../../coach/hint.js";
import { readLink } from "../../game/link.js";
import { withLaid } from "../../game/moves.js";
import { boardOf, placementKey, placementsOf, positionOf, withPlacements } from "../../game/puzzle.js";
import { levelAfter } from "./course.js";
import { pauseDrill, takeDrill } from "./next-drill.js";
import { countSolved } from "./progress.js";
import { openDrill, solvedIn, studying } from "./state.js";

/** @import {Host} from "../../board/laying.js" */
/** @import {Drill} from "../../engine/api.js" */
/** @import {Board, Puzzle} from "../../game/types.js" */
/** @import {Lesson, LessonName} from "./course.js" */
/** @import {Exercise} from "./state.js" */

const current = () => /** @type {Exercise} */ (studying.now.exercise);

/** @param {Partial<Exercise>} fields */
const change = (fields) => studying.set({ exercise: { ...current(), ...fields } });

/** @param {Drill} drill @param {"worked" | "trying"} stage */
function begin(drill, stage) {
  const board = boardOf(drill);
  const pages = stage === "worked" ? hintPages(board, drill.hint) : [];
  studying.set({
    ...EMPTY_HANDS,
    reading: false,
    exercise: { drill, board, stage, pages, at: 0, told: false },
  });
}

/** @param {Lesson} lesson */
export function showWorked({ name: lesson, worked }) {
  const { placed = [], ...puzzle } = /** @type {Puzzle} */ (readLink(worked, ""));
  pauseDrill();
  request("Setting out the board…", async (ask) => {
    const hint = inTime(await ask("hint", { ...puzzle, placed }));
    begin({ ...puzzle, placed, hint, lesson, level: 1, seed: 0, solution: [] }, "worked");
  });
}

export function nextDrill() {
  const lesson = /** @type {LessonName} */ (state.subject);
  const level = levelAfter(solvedIn(state, lesson));
  request("Making a drill…", async (ask, signal) =>
    begin(await takeDrill(lesson, level, ask, signal), "trying"),
  );
}

/** Goes back to the drill that was left unfinished, or else begins one. */
export function practise() {
  if (openDrill(state)) studying.set({ reading: false });
  else nextDrill();
}

/** The domino that the player has laid. @param {Exercise} exercise */
export function moveIn({ drill, board }) {
  const given = drill.placed.map(placementKey);
  return placementsOf(board).find((placement) => !given.includes(placementKey(placement)));
}

/** A drill is one move, so a second domino takes the first one's place. @param {Board} after */
function move(after) {
  const { drill, board } = current();
  const given = boardOf(drill);
  const index = after.laid.findIndex((spot, at) => String(spot) !== String(board.laid[at]));
  if (given.laid[index]) drillHost.warn("That domino came with the drill, and is in its right place.");
  else if (index >= 0) change({ board: withLaid(given, index, after.laid[index]), pages: [], at: 0 });
}

/** @type {Host} */
export const drillHost = {
  now: () => ({ ...studying.now, board: current().board }),
  setHands: studying.set,
  move,
  announce: (spoken) => set({ spoken }),
  warn: (text) => set({ notice: { text } }),
  onPickUp: () => set({ notice: null }),
};

/** A drill has one solution, so a move is right exactly when it is part of that. */
export function judge() {
  const exercise = current();
  const [{ drill, board, told }, made] = [exercise, moveIn(exercise)];
  if (!made) return;
  studying.set(EMPTY_HANDS);
  if (drill.solution.map(placementKey).includes(placementKey(made))) {
    change({ stage: "right", pages: [], at: 0 });
    if (!told) countSolved(drill.lesson);
    return;
  }
  pauseDrill();
  request("Checking…", async (ask) => {
    const reply = inTime(await ask("hint", positionOf(board)));
    const pages = hintPages(board, reply).filter(({ strength }) => strength === "why");
    if (current().board === board) change({ stage: "wrong", pages, at: 0 });
  });
}

export const tryAgain = () => change({ board: boardOf(current().drill), stage: "trying", pages: [], at: 0 });

/** Opens the drill's own argument, which starts from the board without the player's domino. */
export function showArgument() {
  const { drill } = current();
  const board = boardOf(drill);
  studying.set(EMPTY_HANDS);
  change({ board, pages: hintPages(board, drill.hint), at: 0 });
}

/** Makes the move that the hint has shown. */
export function layShown() {
  const { drill } = current();
  change({ board: withPlacements(boardOf(drill), drill.hint.place), stage: "right", pages: [], at: 0 });
}

/** @param {number} at */
export function turnTo(at) {
  const { pages, told } = current();
  if (pages[at]) change({ at, told: told || pages[at].strength === "move" });
}
