/**
 * Laying, turning and taking back dominoes, by tap or by key. Any screen can offer this: it describes itself
 * as a `Host`, and keeps a `Hands` in its own state.
 */

import { directionOf, sameCell } from "../game/cells.js";
import { dominoAt, isOpen, openNeighbours, turned, withLaid } from "../game/moves.js";
import { placementsOf } from "../game/puzzle.js";
import { dominoName, placementName } from "../game/words.js";

/** @import {Board, Cell, Spot} from "../game/types.js" */
/** @import {Scene} from "./scene.js" */

/**
 * @typedef {{index: number, half: number, direction: number}} Grip a domino of the tray, the half that it is held by, and its quarter turns
 */

/**
 * @typedef {object} Hands what the player is in the middle of doing
 * @property {(Grip & {anchor: Cell | null}) | null} hand the domino picked up by a tap, and the cell chosen for its first half
 * @property {(Grip & {x: number, y: number, size: number, spot: Spot | null}) | null} drag the domino being dragged, and where it would land
 * @property {Cell | null} touched a cell of the domino that Turn and Take back act on
 * @property {boolean} chosen whether a tap has chosen that domino. Only then does another tap turn it
 */

/**
 * @typedef {object} Host the screen that a board is played on
 * @property {() => Hands & {board: Board}} now
 * @property {(change: Partial<Hands>) => void} setHands
 * @property {(board: Board) => void} move the player has made a move, and this is the board after it
 * @property {(text: string) => void} announce for screen readers
 * @property {(text: string) => void} warn why a tap did nothing
 * @property {() => void} [onPickUp]
 * @property {(cell: Cell) => void} [onBareCell] a tap on a cell with no domino on it, and none in hand
 */

/** @type {Hands} */
export const EMPTY_HANDS = { hand: null, drag: null, touched: null, chosen: false };

/** @param {Host} host @param {number} index @param {Spot} spot @param {Cell} [touched] */
export function lay(host, index, spot, touched = spot[0]) {
  const { board } = host.now();
  host.move(withLaid(board, index, spot));
  host.setHands({ hand: null, touched, chosen: false });
  host.announce(placementName({ cells: spot, pips: board.dominoes[index] }));
}

/** @param {Host} host @param {number} index */
export function takeBack(host, index) {
  const { board } = host.now();
  if (!board.laid[index]) return;
  host.move(withLaid(board, index, null));
  host.setHands({ touched: null });
  host.announce(`${dominoName(board.dominoes[index])} is back in the tray.`);
}

/** @param {Host} host @param {Cell | null} cell */
export const takeBackAt = (host, cell) => cell && takeBack(host, dominoAt(host.now().board, cell));

/** @param {Host} host @param {number} index @param {number} half @param {Cell | null} touched */
function hold(host, index, half, touched) {
  host.setHands({ hand: { index, half, direction: 0, anchor: null }, touched, chosen: false });
  host.onPickUp?.();
}

/**
 * Picks a domino up, turns the one in hand, or calls a laid one back.
 * @param {Host} host @param {number} index @param {number} half
 */
export function tapTray(host, index, half) {
  if (host.now().board.laid[index]) takeBack(host, index);
  else if (host.now().hand?.index === index) turn(host, null);
  else hold(host, index, half, null);
}

/**
 * Picks up the next spare domino that has this number, by that half.
 * @param {Host} host @param {number} pips
 */
export function pickByPips(host, pips) {
  const { board, hand } = host.now();
  const spare = [...board.dominoes.keys()].filter(
    (at) => !board.laid[at] && board.dominoes[at].includes(pips),
  );
  const index = spare.find((at) => at > (hand?.index ?? -1)) ?? spare[0];
  if (index === undefined) return host.announce(`No ${pips} is left in the tray.`);
  hold(host, index, board.dominoes[index].indexOf(pips), host.now().touched);
}

/** Turns the domino in hand, else the one on `cell`. @param {Host} host @param {Cell | null} cell */
export function turn(host, cell) {
  const { board, hand } = host.now();
  if (hand) return host.setHands({ hand: { ...hand, direction: hand.direction + 1, anchor: null } });
  if (!cell) return;
  const index = dominoAt(board, cell);
  const spot = turned(board, cell).laid[index];
  if (!spot) return;
  lay(host, index, spot, cell);
  host.setHands({ chosen: true });
}

/**
 * The first tap on a laid domino only chooses it, so that pointing at one never spoils a position.
 * @param {Host} host @param {Cell} cell
 */
function tapLaid(host, cell) {
  const { board, touched, chosen } = host.now();
  const index = dominoAt(board, cell);
  if (chosen && touched && dominoAt(board, touched) === index) return turn(host, cell);
  host.setHands({ hand: null, touched: cell, chosen: true });
  host.announce(`${dominoName(board.dominoes[index])} chosen. Again turns it.`);
  host.onPickUp?.();
}

/** What to do next with the domino in hand. @param {Board} board @param {NonNullable<Hands["hand"]>} hand */
export function handPrompt({ dominoes }, { index, half, anchor }) {
  const [first, second] = [dominoes[index][half], dominoes[index][1 - half]];
  return anchor ? `Now tap a cell beside it for the ${second}.` : `Tap the cell for the ${first}.`;
}

/**
 * With a domino in hand, the first tap is for the half that it is held by and the second for the other.
 * Both taps are needed even where the domino fits in only one direction. Otherwise the second tap, made from
 * habit, would land on a laid domino and choose it.
 * @param {Host} host @param {Cell} cell
 */
export function tapBoard(host, cell) {
  const { board, hand } = host.now();
  if (dominoAt(board, cell) >= 0) return tapLaid(host, cell);
  host.setHands({ chosen: false });
  if (!hand) return host.onBareCell?.(cell);
  const { index, half, anchor } = hand;
  if (!isOpen(board, index, cell)) return host.setHands({ hand: null });
  if (anchor && sameCell(anchor, cell)) return host.setHands({ hand: { ...hand, half: 1 - half } });
  if (anchor && directionOf(anchor, cell) >= 0)
    return lay(host, index, half ? [cell, anchor] : [anchor, cell], anchor);
  if (openNeighbours(board, index, cell).length) host.setHands({ hand: { ...hand, anchor: cell } });
  else host.warn("No free cell touches that one, so no domino fits there.");
}

/**
 * Acts on a key, and says whether it meant something.
 * @param {Host} host @param {string} key @param {Cell | null} focused
 */
export function layingKey(host, key, focused) {
  // With the focus off the board, the ringed domino is the one meant.
  const cell = focused ?? host.now().touched;
  if (/^[0-6]$/.test(key)) pickByPips(host, Number(key));
  else if (key === "r") turn(host, cell);
  else if (key === "Delete" || key === "Backspace") takeBackAt(host, cell);
  else return false;
  return true;
}

/**
 * The player's dominoes, with the one that is being laid or dragged.
 * @param {Board} board @param {Hands} hands @returns {Scene}
 */
export function layingScene(board, { hand, drag, touched }) {
  const lifted = drag && board.laid[drag.index];
  return {
    placements: placementsOf(board).filter(({ cells }) => cells !== lifted),
    ghosts: drag?.spot ? [{ cells: drag.spot, pips: board.dominoes[drag.index] }] : [],
    chosen: touched && dominoAt(board, touched) >= 0 ? [touched] : [],
    anchor: hand?.anchor ? { cell: hand.anchor, pips: board.dominoes[hand.index][hand.half] } : undefined,
  };
}
