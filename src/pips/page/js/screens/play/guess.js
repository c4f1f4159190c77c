/** Trying a guess. The position that it began from is kept on the board, so it is saved and can be undone. */

import { set, state } from "../../app/store.js";
import { commit } from "../../app/undo.js";
import { regionAt } from "../../game/board.js";
import { withNothingLaid } from "../../game/moves.js";
import { cellsUnder, placementsOf, withPlacements } from "../../game/puzzle.js";
import { without } from "../../storage/move-log.js";
import { isPosition } from "../../storage/shapes.js";

/** @import {Board} from "../../game/types.js" */

/** Where the guess began, if one is being tried. An edit may have taken cells away since. @param {Board} board */
export const guessedFrom = (board) =>
  isPosition(board.guessedFrom)
    ? board.guessedFrom?.filter(({ cells }) => cells.every((cell) => regionAt(board, cell)))
    : undefined;

/** The cells under the dominoes that were laid since. @param {Board} board */
export function provisionalCells(board) {
  const from = guessedFrom(board);
  return from ? cellsUnder(without(placementsOf(board), from)) : [];
}

export function beginGuess() {
  commit({ ...state.board, guessedFrom: placementsOf(state.board) });
  set({ spoken: "Trying a guess from here." });
}

export function keepGuess() {
  commit({ ...state.board, guessedFrom: undefined });
  set({ spoken: "The guess is kept." });
}

export function dropGuess() {
  const { board } = state;
  commit({ ...withPlacements(withNothingLaid(board), guessedFrom(board) ?? []), guessedFrom: undefined });
  set({ spoken: "Back to where the guess began." });
}
