/** Settling what the reader of a picture was unsure of. */

import { go } from "../app/navigation.js";
import { state } from "../app/store.js";
import { commit } from "../app/undo.js";
import { regionAt } from "../game/board.js";
import { withDoubtsCarried } from "../game/doubts.js";
import { dominoAt } from "../game/moves.js";
import { selectRegion } from "../screens/edit/paint.js";
import { editor } from "../screens/edit/state.js";
import { check } from "../screens/play/coach.js";
import { resume } from "../sources/open.js";
import { isBegun } from "../storage/records.js";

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
  if (state.screen !== "doubts" || state.board.doubts?.length) return;
  resume(state.board);
  if (isBegun(state.board)) check();
}

/** @param {Doubt} doubt */
export const dismissDoubt = (doubt) => settleDoubt(doubt, state.board);
