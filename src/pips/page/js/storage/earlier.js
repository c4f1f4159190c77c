/**
 * Versions 1 and 2 kept their boards in local storage. They are copied to the database and left where they are,
 * so a copy that is cut off can be made again, and a tab that still runs an old page works on undisturbed. What
 * that tab then saves is copied too.
 */

import { isBlank } from "../game/board.js";
import { positionKey } from "../game/puzzle.js";
import { allResults, attemptOf, withAttempt } from "./attempts.js";
import { findRecords, writeRecords } from "./boards.js";
import { attempt, read, readAll, remove, write } from "./local.js";
import { arrivals } from "./merge.js";
import { editedName } from "./records.js";
import { isBoard, isClock, isCount, isSettings, isVersion2Record } from "./shapes.js";

/** @import {Board} from "../game/types.js" */
/** @import {Saved} from "./records.js" */

/**
 * A board of version 2, in storage or in an export. `rounds` holds the seconds of each attempt.
 * @typedef {object} Version2Entry
 * @property {{revision: number, changed: number, board: Board, win?: {position: string, seconds: number}}} record
 * @property {{rounds: number[]}} [clock]
 */

/** What was last copied of an old board: the id that it has now, and digests of all of it and of its board. */
/** @typedef {{id: string, whole: number, board: number}} Copied */

const COPIED = "v3.copied";

/** It recorded neither help nor the date of a win, so those stay unknown. @param {Version2Entry} entry @returns {Saved} */
export function fromVersion2({ record: { revision, changed, board, win }, clock }) {
  const help = { unknown: 1 };
  const attempts = (clock?.rounds ?? []).map((seconds) => ({ seconds, help }));
  const results = win
    ? [
        {
          position: win.position,
          date: null,
          at: null,
          seconds: (!board.brought && win.seconds) || null,
          help,
        },
      ]
    : [];
  const won = win?.position === positionKey(board) ? win.position : undefined;
  return withAttempt({ revision, changed, board, attempts, results }, { help, ...(won && { won }) });
}

/** @returns {Version2Entry[]} */
const version2Entries = () =>
  [...readAll("v2.board", isVersion2Record)].map(([id, record]) => ({
    record,
    clock: read(`v2.clock.${id}`, isClock),
  }));

/**
 * Version 1 kept the open board, a list of games and a list of drafts, and one board could be in all three. It
 * kept only their order, so `changed` is left as a board's place from the end.
 * @returns {Version2Entry[]}
 */
function version1Entries() {
  /** @type {(name: string) => any[]} */
  const list = (name) => read(`v1.${name}`, Array.isArray) ?? [];
  /** @type {{board: Board, seconds: number, done: boolean}[]} */
  const games = list("games").filter((game) => attempt(() => isBoard(game.board) && isCount(game.seconds)));
  // The open board is the latest copy of itself, and a draft is later than its game.
  /** @type {Board[]} */
  const copies = [read("v1.board", isBoard), ...list("drafts"), ...games.map(({ board }) => board)].filter(
    (board) => attempt(() => isBoard(board) && !isBlank(board)),
  );
  const boards = copies.filter((board, at) => copies.findIndex(({ id }) => id === board.id) === at);
  const now = Date.now();
  return boards.map((board, age) => {
    const game = games.find((each) => each.board.id === board.id);
    const win = game?.done ? { position: positionKey(game.board), seconds: game.seconds } : undefined;
    const name = board.stock === false ? editedName(board.name) : board.name;
    return {
      record: { revision: 1, changed: Math.max(0, now - age), board: { ...board, name }, win },
      clock: game && { rounds: [game.seconds] },
    };
  });
}

/** FNV-1a, which is enough to notice a change. @param {unknown} value */
function digest(value) {
  const text = JSON.stringify(value);
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

/**
 * A copy brought up to date with what an old tab has done, or nothing if both have moved.
 * @param {Saved} copy @param {Saved} old @param {Copied} copied @returns {Saved | undefined}
 */
function followed(copy, old, copied) {
  const withResults = { ...copy, results: allResults(copy.results, old.results) };
  const isAsCopied = (/** @type {Saved} */ { board }) => digest(positionKey(board)) === copied.board;
  if (!isAsCopied(copy)) return isAsCopied(old) ? withResults : undefined;
  const board = { ...old.board, id: copy.board.id };
  const moved = { ...withResults, board, changed: old.changed, revision: copy.revision + 1 };
  // Writing keeps the greater of this attempt's time and help and the stored one's.
  return withAttempt(isAsCopied(old) ? withResults : moved, attemptOf(old, old.board));
}

/** @param {string} version @param {Version2Entry[]} entries */
async function copyEntries(version, entries) {
  /** @type {() => Record<string, Copied>} */
  const readCopied = () => read(`${COPIED}.${version}`, (all) => all.constructor === Object) ?? {};
  const news = entries
    .map((entry) => {
      const { board, win } = entry.record;
      return { entry, whole: digest([board, win, entry.clock?.rounds]), copied: readCopied()[board.id] };
    })
    .filter(({ whole, copied }) => whole !== copied?.whole);
  if (!news.length) return true;
  const { records } = await findRecords({ all: true });
  const olds = news.map(({ entry }) => fromVersion2(entry));
  const copies = news.map(({ copied }, at) => {
    const copy = copied && records.find(({ board }) => board.id === copied.id);
    return copy && followed(copy, olds[at], copied);
  });
  const fitted = arrivals(
    records,
    olds.filter((_, at) => !copies[at]),
  ).map(({ record }) => record);
  const written = copies.map((copy) => copy ?? /** @type {Saved} */ (fitted.shift()));
  if (!(await writeRecords(written))) return false;
  const notes = olds.map(({ board }, at) => [
    board.id,
    { id: written[at].board.id, whole: news[at].whole, board: digest(positionKey(board)) },
  ]);
  write(`${COPIED}.${version}`, { ...readCopied(), ...Object.fromEntries(notes) });
  return true;
}

/** Copies whatever an earlier version has saved since the last time. Says whether the database took it. */
export async function copyEarlierBoards() {
  const copied = [await copyEntries("v2", version2Entries()), await copyEntries("v1", version1Entries())];
  return copied.every(Boolean);
}

/** A deleted board should not linger in its old place. @param {string} id */
export const removeEarlierBoard = (id) =>
  ["board", "clock"].forEach((folder) => remove(`v2.${folder}.${id}`));

export const version1Settings = () => read("v1.settings", isSettings);
