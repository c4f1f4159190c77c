/** Hint and Check, from the player's own position. */

import { pointAt, sceneOf } from "../../app/captions.js";
import { go } from "../../app/navigation.js";
import { inTime, request } from "../../app/requests.js";
import { set, state } from "../../app/store.js";
import { commit } from "../../app/undo.js";
import { hintPages } from "../../coach/hint.js";
import { regionAt } from "../../game/board.js";
import { cellName, sameCell } from "../../game/cells.js";
import { dominoAt, withLaid } from "../../game/moves.js";
import { positionOf, withPlacements } from "../../game/puzzle.js";
import { dominoName, placementName } from "../../game/words.js";
import { showDiagnosis } from "../solve/diagnosis.js";
import { wrongMark } from "./check-marks.js";
import { playing } from "./state.js";

/** @import {HintPage} from "../../coach/hint.js" */
/** @import {Cell, Placement, Spot} from "../../game/types.js" */

/**
 * Each press says more: where to look, the idea, why, the move. The last one makes the move. After a check that
 * found a dead end, the presses go on from there: which domino, and then why.
 */
export function hint() {
  const [{ board }, { hint: given, check: checked, hand, asked }] = [state, playing.now];
  if (given && given.pages[given.at + 1]) return turnHint(given.at + 1);
  if (given?.turn) return turnAllRound(given.remove);
  if (given) return given.remove.length ? takeBackAll(given.remove) : layAll(given.place);
  if (checked?.status === "dead-end" && !hand)
    return checked.shown ? askForHint(undefined, "why") : playing.set({ check: { ...checked, shown: true } });
  askForHint(hand ? dominoName(board.dominoes[hand.index]) : asked ? cellName(asked) : undefined);
}

/** @param {Cell} cell */
export const hintAboutRegionAt = (cell) => askForHint(`region ${cellName(cell)}`);

/** @param {string | undefined} about @param {HintPage["strength"]} from the strength to open at */
function askForHint(about, from = "where") {
  const { board } = state;
  request("Thinking…", async (ask) => {
    const reply = inTime(await ask("hint", positionOf(board), { about }));
    if (reply.status === "unsolvable") return showDiagnosis(ask, false);
    if (reply.status === "solved") return;
    const pages = hintPages(board, reply);
    const at = pages.findIndex(({ strength }) => strength === from);
    playing.set({ hint: { ...reply, pages, at }, check: null, asked: null, hand: null });
  });
}

/**
 * Makes the next hint about a bare cell. A stray tap must spoil nothing, so it asks for none yet.
 * @param {Cell} cell
 */
export function askAbout(cell) {
  const [{ board }, { asked }] = [state, playing.now];
  // A tap on a hint's letter is part of reading it.
  if (playing.now.hint && sceneOf(state).letters?.some((mark) => sameCell(mark.cell, cell))) pointAt([cell]);
  else if (!regionAt(board, cell) || (asked && sameCell(asked, cell))) playing.set({ asked: null });
  else playing.set({ asked: cell, hint: null, check: null, touched: null });
}

/** @param {number} at */
export function turnHint(at) {
  if (playing.now.hint?.pages[at]) playing.set({ hint: { ...playing.now.hint, at } });
}

export function playWithHint() {
  go("play");
  if (state.screen === "play" && !playing.now.hint) hint();
}

/** Says only whether the position can be finished. */
export function check() {
  request("Checking…", async (ask, signal) => {
    const reply = inTime(await ask("check", positionOf(state.board), { brief: true }));
    if (reply.solvable === false) return showDiagnosis(ask, false);
    const mark = reply.status === "on-track" ? await wrongMark(state.board, ask, signal) : undefined;
    playing.set({ check: { ...reply, shown: false, mark }, hint: null, asked: null, hand: null });
  });
}

export const dismissAdvice = () => playing.set({ hint: null, check: null });

/** @param {readonly Placement[]} placements */
function layAll(placements) {
  commit(withPlacements(state.board, placements));
  playing.set({ touched: null });
  set({ spoken: placements.map(placementName).join(", ") });
}

/** @param {readonly Placement[]} placements @param {(spot: Spot | null) => Spot | null} moved @param {string} done */
function moveAll(placements, moved, done) {
  const indices = placements.map(({ cells }) => dominoAt(state.board, cells[0]));
  commit(indices.reduce((board, index) => withLaid(board, index, moved(board.laid[index])), state.board));
  playing.set({ touched: null });
  set({ spoken: `${done} ${placements.map(placementName).join(", ")}.` });
}

/** @param {readonly Placement[]} placements */
export const turnAllRound = (placements) =>
  moveAll(placements, (spot) => spot && [spot[1], spot[0]], "Turned round");

/** @param {readonly Placement[]} placements */
export const takeBackAll = (placements) => moveAll(placements, () => null, "Took back");
