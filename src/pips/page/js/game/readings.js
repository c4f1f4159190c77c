/** The ways to read a doubted spot of a picture, each with the board that it would give. */

import { withDomino, withRule } from "./board.js";
import { sameCell } from "./cells.js";
import { dominoAt, withLaid } from "./moves.js";
import { badgeOf, dominoName } from "./words.js";

/** @import {Board, Domino, Doubt} from "./types.js" */

/** @typedef {{name: string, board: Board, domino?: Domino}} Reading */

/**
 * The present reading comes first. A doubt that is not about one badge or one domino has none.
 * @param {Board} board @param {Doubt} doubt @returns {Reading[]}
 */
export function readingsOf(board, doubt) {
  if (doubt.domino !== null) return ofDomino(board, doubt.domino, doubt.other_pips ?? [], false);
  if (doubt.about === "position") return ofLaidDomino(board, doubt);
  const region = board.regions.find(({ id }) => id === doubt.region);
  if (!region) return [];
  const others = (doubt.other_rules ?? []).map(({ type, target = 0 }) => ({ ...region, rule: type, target }));
  return [region, ...others].map((each) => ({
    name: badgeOf(each) || "No rule",
    board: withRule(board, region.cells, each),
  }));
}

/** @param {Board} board @param {Doubt} doubt @returns {Reading[]} */
function ofLaidDomino(board, { cells, other_pips = [] }) {
  const index = cells.length === 2 ? dominoAt(board, cells[0]) : -1;
  const spot = board.laid[index];
  if (!spot || dominoAt(board, cells[1]) !== index) return [];
  return [
    ...ofDomino(board, index, other_pips, !sameCell(spot[0], cells[0])),
    { name: "Take it back", board: withLaid(board, index, null) },
  ];
}

/**
 * @param {Board} board @param {number} index @param {readonly Domino[]} others
 * @param {boolean} isTurned whether the picture shows its second half first
 * @returns {Reading[]}
 */
function ofDomino(board, index, others, isTurned) {
  if (!board.dominoes[index]) return [];
  /** @type {(domino: Domino) => Domino} */
  const turned = ([first, second]) => (isTurned ? [second, first] : [first, second]);
  return [turned(board.dominoes[index]), ...others].map((domino, at) => ({
    name: dominoName(domino),
    domino,
    board: at ? withDomino(board, index, turned(domino)) : board,
  }));
}
