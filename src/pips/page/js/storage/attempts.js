/** Attempts at a puzzle, the help that was taken in them, and their results. */

import { placementKeys, positionKey, puzzleKey } from "../game/puzzle.js";

/** @import {Board} from "../game/types.js" */
/** @import {MoveLog} from "./move-log.js" */
/** @import {Saved} from "./records.js" */

/**
 * How often each kind of help was taken. A hint counts once at each strength that it was read to. `brought`
 * counts the dominoes of a win that came laid, in a picture or a link. `unknown` is 1 for a game that was begun
 * before help was recorded.
 * @typedef {"where" | "idea" | "fact" | "why" | "move" | "checks" | "peeks" | "explanations" | "answer" | "brought" | "unknown"} HelpKind
 * @typedef {Partial<Record<HelpKind, number>>} Help
 */

/**
 * One go at a board, from its opening or a restart.
 * @typedef {object} Attempt
 * @property {number} seconds
 * @property {Help} help
 * @property {string[]} [brought] the placements that were not laid here
 * @property {MoveLog} [log] its moves. Read it through `logOf`
 * @property {string} [won] the last position that was judged to win
 */

/**
 * A win. It is never changed or removed.
 * @typedef {object} Result
 * @property {string} position the winning one
 * @property {string | null} date by the player's calendar at the time, if that is known
 * @property {number | null} at the same moment in milliseconds, which puts results in order
 * @property {number | null} seconds null if unknown, or if some dominoes were laid elsewhere
 * @property {Help} help
 * @property {number} [restarts] how many attempts were given up before this one
 */

/** @type {Attempt} */
const FRESH = { seconds: 0, help: {} };

/** @param {Saved | undefined} record @param {Board} board */
export const attemptOf = (record, board) => record?.attempts[board.round ?? 0] ?? FRESH;

/**
 * The record with a change to the attempt that is under way.
 * @param {Saved} record @param {Partial<Attempt>} change @returns {Saved}
 */
export function withAttempt(record, change) {
  const round = record.board.round ?? 0;
  const attempts = Array.from({ length: Math.max(record.attempts.length, round + 1) }, (_, at) => ({
    ...(record.attempts[at] ?? FRESH),
    ...(at === round && change),
  }));
  return { ...record, attempts };
}

/** @param {Help[]} helps @param {(a: number, b: number) => number} combine @returns {Help} */
function combined(helps, combine) {
  /** @type {Record<string, number>} */
  const all = {};
  for (const [kind, count] of helps.flatMap(Object.entries)) all[kind] = combine(all[kind] ?? 0, count);
  return all;
}

/** @param {...Help} helps */
export const totalHelp = (...helps) => combined(helps, (a, b) => a + b);

/** For two accounts of the same attempt. @param {...Help} helps */
export const mostHelp = (...helps) => combined(helps, Math.max);

/** @param {Help} help @returns {"alone" | "helped" | "unknown"} */
export function mannerOf({ unknown, ...taken }) {
  return Object.values(taken).some(Boolean) ? "helped" : unknown ? "unknown" : "alone";
}

/** Each result once, the earliest first. @param {...readonly Result[]} lists */
export function allResults(...lists) {
  const keyed = lists.flat().map((result) => {
    const { date, seconds, position } = result;
    return /** @type {const} */ ([`${date} ${seconds} ${position}`, result]);
  });
  return [...new Map(keyed.toReversed()).values()].reverse().sort((a, b) => (a.at ?? 0) - (b.at ?? 0));
}

/** The results of its present puzzle, since a board of the player's own can be edited. @param {Saved} record */
export const resultsOf = ({ board, results }) =>
  results.filter(({ position }) => position.startsWith(puzzleKey(board)));

/** How many of the dominoes on its board were not laid here. @param {Saved} record */
export function broughtCount(record) {
  const { brought = [] } = attemptOf(record, record.board);
  return placementKeys(record.board).filter((key) => brought.includes(key)).length;
}

/**
 * The record once its position has been judged to win. An attempt has one result, and none if the board came
 * solved.
 * @param {Saved} record @param {Saved[]} others the other games of its puzzle
 * @param {string} date @param {number} at @returns {Saved}
 */
export function withWin(record, others, date, at) {
  const { board } = record;
  const attempt = attemptOf(record, board);
  const position = positionKey(board);
  const won = withAttempt(record, { won: position });
  const brought = broughtCount(record);
  const isWon = (/** @type {Attempt} */ each) => each.won?.startsWith(puzzleKey(board));
  if (isWon(attempt) || brought === board.laid.length) return won;
  const earlier = record.attempts.slice(0, board.round ?? 0);
  const givenUp = earlier.slice(earlier.findLastIndex(isWon) + 1);
  // Neither a restart nor a second copy of the board makes the player forget what they were shown.
  const isFirst = [record, ...others].every((game) => !resultsOf(game).length);
  const counted = isFirst ? won.attempts : [...givenUp, attempt];
  const keys = placementKeys(board);
  const seen = keys.filter((key) => counted.some((each) => each.brought?.includes(key))).length;
  const help = mostHelp(
    ...[counted, ...(isFirst ? others.map(({ attempts }) => attempts) : [])].map((attempts) =>
      totalHelp(...attempts.map((each) => each.help)),
    ),
    seen ? { brought: seen } : {},
  );
  const seconds = (!brought && attempt.seconds) || null;
  const result = { position, date, at, seconds, help, restarts: givenUp.length };
  return { ...won, results: [...record.results, result] };
}
