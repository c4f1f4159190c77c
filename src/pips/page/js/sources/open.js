/** Opening a board. One that is saved already opens as it was left. */

import { go } from "../app/navigation.js";
import { request } from "../app/requests.js";
import { recall } from "../app/saving.js";
import { set, state } from "../app/store.js";
import { commit, switchTo } from "../app/undo.js";
import { blankBoard, isBlank } from "../game/board.js";
import { withNothingLaid } from "../game/moves.js";
import { EXAMPLE, boardOf, placementKeys, placementsOf, puzzleKey, withPlacements } from "../game/puzzle.js";
import { isBegun, isDayName, ownGame, recordsOfPuzzle } from "../storage/records.js";

/** @import {Board} from "../game/types.js" */

/** @param {Board} board @param {string} screen */
export function openBoard(board, screen) {
  switchTo(board);
  go(screen);
}

/**
 * Opens a board in Play, where no tap spoils anything. One that has not been begun opens in Solve for a player
 * who comes only for answers.
 * @param {Board} board
 */
export function resume(board) {
  if (isBegun(board)) openBoard(board, "play");
  else openBoard(board, state.settings.answersFirst ? "solve" : "play");
}

/**
 * A saved board takes the incoming board's name if that is the published one, or it has none.
 * @param {Board} saved @param {Board} incoming @returns {Board}
 */
export function namedAfter(saved, { name, stock, by }) {
  if (!stock || !isDayName(name)) return saved.name ? saved : { ...saved, name };
  // The published rules settle every doubt but those about where dominoes lie.
  return { ...saved, name, stock, by, doubts: saved.doubts?.filter(({ about }) => about === "position") };
}

/** Every saved game of a board's puzzle. @param {Board} board */
export async function gamesOf(board) {
  await recall({ puzzle: puzzleKey(board) });
  return recordsOfPuzzle(state.records, board);
}

/**
 * The board to open for an incoming one. A bare puzzle opens as the player's own game of it. A position is
 * someone else's, unless it is saved already, and is kept beside that game.
 * @param {Board} incoming @returns {Promise<Board>}
 */
async function placeFor(incoming) {
  const matches = await gamesOf(incoming);
  if (!isBegun(incoming)) {
    const own = ownGame(matches);
    return own ? namedAfter(own.board, incoming) : incoming;
  }
  const brought = String(placementKeys(incoming));
  const again =
    matches.find(({ board }) => String(placementKeys(board)) === brought) ??
    matches.find(({ board }) => board.brought === brought);
  return again?.board ?? { ...incoming, brought };
}

/** @param {Board} incoming */
export async function openIncoming(incoming) {
  resume(await placeFor(incoming));
  const { board } = state;
  if (!isBegun(incoming) || String(placementKeys(board)) === String(placementKeys(incoming))) return;
  const act = () => commit(withPlacements(withNothingLaid(board), placementsOf(incoming)));
  set({
    notice: { text: "You have played on since you first opened this.", action: { label: "Go back", act } },
  });
}

export async function openExample() {
  const board = await placeFor({ ...boardOf(EXAMPLE), stock: true });
  if (state.screen === "edit") openBoard(board, "edit");
  else resume(board);
}

export const openBlank = () => openBoard(isBlank(state.board) ? state.board : blankBoard(), "edit");

/** @param {string} grade */
export function newGame(grade) {
  return request("Making a puzzle…", async (ask) => {
    const made = boardOf(await ask("generate", { grade }));
    openBoard({ ...made, name: `New ${grade} puzzle`, stock: true }, "play");
  });
}
