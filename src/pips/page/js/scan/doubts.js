/** Settling what the reader of a picture was unsure of. */

import { go } from "../app/navigation.js";
import { runLatest } from "../app/requests.js";
import { set, state } from "../app/store.js";
import { commit } from "../app/undo.js";
import { isComplete, regionAt } from "../game/board.js";
import { withDoubtsCarried } from "../game/doubts.js";
import { dominoAt } from "../game/moves.js";
import { puzzleOf } from "../game/puzzle.js";
import { selectRegion } from "../screens/edit/paint.js";
import { editor } from "../screens/edit/state.js";
import { check } from "../screens/play/coach.js";
import { findSolution } from "../screens/solve/finding.js";
import { resume } from "../sources/open.js";
import { isBegun } from "../storage/records.js";

/** @import {State} from "../app/state.js" */
/** @import {Board, Doubt} from "../game/types.js" */

/** Readies the tool that would fix a doubt. @param {Doubt} doubt */
export function visitDoubt({ about, region, domino, cells }) {
  const { board } = state;
  const doubted = board.regions.find(({ id }) => id === region) ?? (cells[0] && regionAt(board, cells[0]));
  const index = about === "position" && cells[0] ? dominoAt(board, cells[0]) : (domino ?? -1);
  go("edit");
  if (index >= 0) editor.set({ selectedDomino: index, firstHalf: null, section: "dominoes" });
  else if (about === "tray") editor.set({ section: "dominoes" });
  else if (doubted) selectRegion(doubted);
}

/** @param {Doubt} doubt @param {Board} board as the player says that the picture has it */
export function settleDoubt(doubt, board) {
  const before = { ...state.board, doubts: state.board.doubts?.filter((other) => other !== doubt) };
  commit(withDoubtsCarried(before, { ...board, doubts: before.doubts }));
  goOnIfSettled();
}

function goOnIfSettled() {
  if (state.screen !== "doubts" || state.board.doubts?.length) return;
  resume(state.board);
  if (isBegun(state.board)) check();
}

/**
 * The doubt that a reading has no solution goes by itself once a correction gives it one. That is no step for
 * Undo.
 * @param {State} now @param {State} before
 */
export function watchUnsolvable({ board }, before) {
  if (board === before.board || !board.doubts?.some(({ unsolvable }) => unsolvable) || !isComplete(board))
    return;
  const doubts = board.doubts.filter(({ unsolvable }) => !unsolvable);
  runLatest(
    "unsolvable",
    async (ask, signal) => {
      if (!(await findSolution(puzzleOf(board), ask, signal)) || state.board !== board) return;
      set({ board: { ...board, doubts } });
      goOnIfSettled();
    },
    () => {},
  );
}

/** @param {Doubt} doubt */
export const dismissDoubt = (doubt) => settleDoubt(doubt, state.board);
