/** The moves of an attempt, which a review judges. They are worked out from each change of the saved board. */

import { hasCell } from "../game/cells.js";
import { dominoKind, placementKey, placementsOf, puzzleKey } from "../game/puzzle.js";
import { attemptOf, withAttempt } from "./attempts.js";
import { isMoveLog } from "./shapes.js";

/** @import {Placement} from "../game/types.js" */
/** @import {Saved} from "./records.js" */

/** @typedef {{place?: Placement, lift?: Placement, seconds?: number, guess?: boolean}} Move */

/**
 * @typedef {object} MoveLog
 * @property {string} puzzle as `puzzleKey` gives it, since the moves mean nothing once the board is edited
 * @property {readonly Placement[]} placed what lay on the board before the first move
 * @property {Move[]} moves
 * @property {number} clock the attempt's seconds at the last move
 */

/** The most that a review takes: MAX_MOVES in limits.py. */
export const MAX_MOVES = 2000;

/** A domino that is turned again this soon was only on its way round. */
const TURNING_SECONDS = 3;

/** @param {readonly Placement[]} placements @param {readonly Placement[]} others */
export function without(placements, others) {
  const keys = others.map(placementKey);
  return placements.filter((placement) => !keys.includes(placementKey(placement)));
}

/** What lies on the board after the first `count` moves. @param {Pick<MoveLog, "placed" | "moves">} log */
export const positionAfter = ({ placed, moves }, count = moves.length) =>
  moves
    .slice(0, count)
    .reduce(
      (laid, { place, lift }) => (place ? [...laid, place] : without(laid, lift ? [lift] : [])),
      placed,
    );

/** The log of the attempt under way. A damaged one counts as none, so that its game still opens. @param {Saved} [record] */
export function logOf(record) {
  const log = record && attemptOf(record, record.board).log;
  return log && isMoveLog(log) && log.puzzle === puzzleKey(record.board) ? log : undefined;
}

/** Lifts come first, the latest domino first. @param {readonly Placement[]} from @param {readonly Placement[]} to @returns {Move[]} */
const movesBetween = (from, to) => [
  ...without(from, to)
    .reverse()
    .map((lift) => ({ lift })),
  ...without(to, from).map((place) => ({ place })),
];

/** Whether the moves only turn the domino that `last` laid. @param {Move | undefined} last @param {Move[]} moves */
function turnsLast(last, moves) {
  const [laid, lift, place] = [last?.place, moves[0].lift, moves[1]?.place];
  if (moves.length !== 2 || !laid || !lift || !place || placementKey(laid) !== placementKey(lift))
    return false;
  return (
    dominoKind(place.pips) === dominoKind(lift.pips) && place.cells.some((at) => hasCell(lift.cells, at))
  );
}

/**
 * The record with the moves that led to its board from the one saved before.
 * @param {Saved} before @param {Saved} record @returns {Saved}
 */
export function withMovesLogged(before, record) {
  const { board } = record;
  const puzzle = puzzleKey(board);
  if (puzzle !== puzzleKey(before.board) || (board.round ?? 0) !== (before.board.round ?? 0)) return record;
  const [from, clock] = [placementsOf(before.board), attemptOf(record, board).seconds];
  const log = logOf(before) ?? { puzzle, placed: from, moves: [], clock: from.length ? clock : 0 };
  // Starting from the log's own end also takes in any moves that were made where none are recorded.
  const made = movesBetween(positionAfter(log), placementsOf(board));
  if (!made.length || log.moves.length >= MAX_MOVES) return record;
  const [last, seconds] = [log.moves.at(-1), Math.max(0, clock - log.clock)];
  const timed = made.map((move, at) => ({
    ...move,
    seconds: at ? 0 : seconds,
    ...(move.place && board.guessedFrom && { guess: true }),
  }));
  const moves =
    seconds <= TURNING_SECONDS && last?.guess === timed.at(-1)?.guess && turnsLast(last, made)
      ? log.moves.with(-1, { ...last, place: made[1].place, seconds: (last?.seconds ?? 0) + seconds })
      : [...log.moves, ...timed].slice(0, MAX_MOVES);
  return withAttempt(record, { log: { ...log, moves, clock } });
}
