/** Settling what the reader of a picture was unsure of. */

import { go } from "../app/navigation.js";
import { state } from "../app/store.js";
import { commit } from "../app/undo.js";
import { regionAt } from "../game/board.js";
import { selectRegion } from "../screens/edit/paint.js";
import { editor } from "../screens/edit/state.js";

/** @import {Doubt} from "../game/types.js" */

/** Readies the tool that would fix a doubt. @param {Doubt} doubt */
export function visitDoubt({ about, region, domino, cells }) {
  const { board } = state;
  const doubted = board.regions.find(({ id }) => id === region) ?? (cells[0] && regionAt(board, cells[0]));
  if (domino !== null) {
    go("edit");
    editor.set({ selectedDomino: domino, firstHalf: null, section: "dominoes" });
  } else if (about === "position") go("play");
  else if (doubted) {
    go("edit");
    selectRegion(doubted);
  }
}

/** @param {Doubt} doubt */
export const dismissDoubt = (doubt) =>
  commit({ ...state.board, doubts: state.board.doubts?.filter((other) => other !== doubt) });
