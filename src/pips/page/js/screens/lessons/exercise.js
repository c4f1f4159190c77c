/** Fetching a worked board or a drill, and judging the player's move. */

import { inTime, request, runLatest } from "../../app/requests.js";
import { set, state } from "../../app/store.js";
import { EMPTY_HANDS } from "../../board/laying.js";
import { hintPages } from "../../coach/hint.js";
import { withLaid } from "../../game/moves.js";
import { boardOf, placementKey, placementsOf, positionOf } from "../../game/puzzle.js";
import { levelAfter } from "./course.js";
import { countSolved } from "./progress.js";
import { studying } from "./state.js";

/** @import {Host} from "../../board/laying.js" */
/** @import {Drill} from "../../engine/api.js" */
/** @import {Board} from "../../game/types.js" */
/** @import {Lesson, LessonName} from "./course.js" */
/** @import {Exercise} from "./state.js" */

const lessonOnShow = () => /** @type {LessonName} */ (state.subject);

const current = () => /** @type {Exercise} */ (studying.now.exercise);

/** @param {Partial<Exercise>} fields */
const change = (fields) => studying.set({ exercise: { ...current(), ...fields } });

/** The drill that is being made while the player thinks. @type {{lesson: string, drill: Promise<Drill | null>} | null} */
let coming = null;

/** A failure is kept quiet, since the drill is asked for again when it is wanted. @param {LessonName} lesson @param {number} level */
function prepare(lesson, level) {
  if (coming?.lesson === lesson) return;
  /** @type {Drill | null} */
  let made = null;
  const work = runLatest(
    "drill",
    async (ask) => void (made = await ask("practice", null, { lesson, level })),
    () => {},
  );
  coming = { lesson, drill: work.then(() => made) };
}

/** @param {string} lesson */
const solvedIn = (lesson) => studying.now.progress.solved[lesson] ?? 0;

/** @param {Drill} drill @param {"worked" | "trying"} stage */
function begin(drill, stage) {
  const board = boardOf(drill);
  const pages = stage === "worked" ? hintPages(board, drill.hint) : [];
  studying.set({
    ...EMPTY_HANDS,
    reading: false,
    exercise: { drill, board, stage, pages, at: 0, told: false },
  });
  prepare(lessonOnShow(), levelAfter(solvedIn(drill.lesson) + Number(stage === "trying")));
}

/** A lesson's worked board is the same for everyone. @param {Lesson} lesson */
export function showWorked({ name: lesson, seed = 1 }) {
  request("Setting out the board…", async (ask) =>
    begin(await ask("practice", null, { lesson, seed }), "worked"),
  );
}

export function nextDrill() {
  const lesson = lessonOnShow();
  request("Making a drill…", async (ask, signal) => {
    const ready = coming?.lesson === lesson ? await coming.drill : null;
    signal.throwIfAborted();
    coming = null;
    begin(ready ?? (await ask("practice", null, { lesson, level: levelAfter(solvedIn(lesson)) })), "trying");
  });
}

/** Goes back to the drill that was left unfinished, or else begins one. */
export function practise() {
  const { exercise } = studying.now;
  const isOpen = exercise?.drill.lesson === state.subject && ["trying", "wrong"].includes(exercise.stage);
  if (isOpen) studying.set({ reading: false });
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

/** @param {number} at */
export function turnTo(at) {
  const { pages, told } = current();
  if (pages[at]) change({ at, told: told || pages[at].strength === "move" });
}
