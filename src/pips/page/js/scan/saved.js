/** Where a picture of a puzzle that is saved already goes. */

import { saveBrought } from "../app/saving.js";
import { set } from "../app/store.js";
import { placementKeys } from "../game/puzzle.js";
import { progressOf } from "../game/words.js";
import { gamesOf, namedAfter, resume } from "../sources/open.js";
import { isBegun, leadsTo, ownGame, wasSolved } from "../storage/records.js";

/** @import {Board} from "../game/types.js" */
/** @import {Saved} from "../storage/records.js" */

/**
 * A picture of a saved game goes to that game, unless the game has a domino that the picture lacks. A picture of
 * a full board stays beside a game under way, which is still the player's to finish.
 * @param {Board} scanned @param {Saved[]} matches the saved games of its puzzle @returns {Board}
 */
function merged(scanned, matches) {
  const same = matches.find(({ board }) => leadsTo(board, scanned) && leadsTo(scanned, board));
  if (same) {
    // A doubt points into its own picture, so any that are still open give way to those of the new one.
    const doubts = same.board.doubts?.length ? scanned.doubts : [];
    return { ...namedAfter(same.board, scanned), pictures: scanned.pictures, doubts };
  }
  if (isBegun(scanned) && scanned.laid.every(Boolean))
    return { ...scanned, brought: String(placementKeys(scanned)) };
  const earlier = ownGame(matches.filter((record) => leadsTo(record.board, scanned) && !wasSolved(record)));
  if (!earlier) return scanned;
  const { id, name, stock, by, round } = namedAfter(earlier.board, scanned);
  return { ...scanned, id, name, stock, by, round };
}

/**
 * Opens a picture's position, with a way back to a saved game that differs.
 * @param {Board} scanned @param {(board: Board) => void} present
 */
export async function presentAmongSaved(scanned, present) {
  const matches = await gamesOf(scanned);
  const board = merged(scanned, matches);
  const before = matches.find((record) => record.board.id === board.id)?.board;
  present(board);
  saveBrought(placementKeys(board).filter((key) => !before || !placementKeys(before).includes(key)));
  const saved = ownGame(matches)?.board;
  if (!saved || saved.id === board.id || !isBegun(saved)) return;
  const text = `This is the position in your picture. Your saved game has ${progressOf(saved)} laid.`;
  set({ notice: { text, action: { label: "Back to my game", act: () => resume(saved) } } });
}
