/** Putting together two accounts of a game: from two tabs, or from two devices. */

import { newId } from "../game/board.js";
import { markOn } from "../game/pencil.js";
import { placementsOf, puzzleKey, withPlacements } from "../game/puzzle.js";
import { allResults, attemptOf, mostHelp, withAttempt } from "./attempts.js";
import { logOf } from "./move-log.js";
import { laidCount, leadsTo } from "./records.js";
import { marksOf } from "./shapes.js";

/** @import {Attempt} from "./attempts.js" */
/** @import {Saved} from "./records.js" */

/** @param {Attempt[]} older @param {Attempt[]} newer */
const joinedAttempts = (older, newer) =>
  (older.length > newer.length ? older : newer).map((either, round) => {
    const [a, b] = [older[round] ?? either, newer[round] ?? either];
    return { ...a, ...b, seconds: Math.max(a.seconds, b.seconds), help: mostHelp(a.help, b.help) };
  });

/**
 * Two copies of one record as one. Only a higher revision changes the board, so a stale tab cannot. Time, help
 * and results only ever grow, so any tab can add to them.
 * @param {Saved | undefined} stored @param {Saved} written @returns {Saved}
 */
export function joined(stored, written) {
  if (!stored) return written;
  const [older, newer] = written.revision > stored.revision ? [stored, written] : [written, stored];
  return {
    ...newer,
    ticked: written.ticked ?? stored.ticked,
    attempts: joinedAttempts(older.attempts, newer.attempts),
    results: allResults(stored.results, written.results),
  };
}

/** Whether one is the other at an earlier or later point. @param {Saved} mine @param {Saved} theirs */
const isSameGame = ({ board: mine }, { board: theirs }) =>
  (mine.id === theirs.id || (mine.name === theirs.name && mine.brought === theirs.brought)) &&
  (leadsTo(mine, theirs) || leadsTo(theirs, mine));

/**
 * The further of two stages of one game, with the results and the help of both. It is `mine` itself if the
 * other adds nothing.
 * @param {Saved} mine @param {Saved} theirs @returns {Saved}
 */
function merged(mine, theirs) {
  const results = allResults(mine.results, theirs.results);
  const learnt = results.length === mine.results.length ? mine : { ...mine, results };
  const [here, there] = [mine, theirs].map((record) => attemptOf(record, record.board));
  // A replay here is later than the win that it followed.
  if (there.won && (mine.board.round ?? 0) > (theirs.board.round ?? 0)) return learnt;
  const help = mostHelp(here.help, there.help);
  if (laidCount(theirs.board) > laidCount(mine.board)) {
    const board = withPlacements(
      { ...mine.board, laid: mine.board.laid.map(() => null) },
      placementsOf(theirs.board),
    );
    const further = {
      ...learnt,
      board,
      revision: mine.revision + 1,
      changed: Math.max(mine.changed, theirs.changed),
    };
    return withAttempt(further, { ...there, help, seconds: Math.max(here.seconds, there.seconds) });
  }
  const isTold = Object.entries(help).every(([kind, count]) => count === Object(here.help)[kind]);
  const told = isTold ? learnt : withAttempt(learnt, { help });
  if (!hasFullerLog(theirs, mine)) return told;
  return withAttempt({ ...told, revision: mine.revision + 1 }, { log: there.log });
}

/** Whether it records more of the way to the same position. @param {Saved} theirs @param {Saved} mine */
const hasFullerLog = (theirs, mine) =>
  laidCount(theirs.board) === laidCount(mine.board) &&
  (mine.board.round ?? 0) <= (theirs.board.round ?? 0) &&
  (logOf(theirs)?.moves.length ?? 0) > (logOf(mine)?.moves.length ?? 0);

/**
 * Adds what the player noted elsewhere: marks on cells that have none here, and the guess of the further or later
 * game. An older copy brings back no mark that was rubbed out since.
 * @param {Saved} mine @param {Saved} theirs @returns {Saved}
 */
function mergedWithNotes(mine, theirs) {
  const record = merged(mine, theirs);
  if ((mine.board.round ?? 0) > (theirs.board.round ?? 0) && theirs.changed < mine.changed) return record;
  const lead = laidCount(theirs.board) - laidCount(mine.board);
  const isLater = (lead || theirs.changed - mine.changed) > 0;
  const [here, there] = [mine, theirs].map(({ board }) => marksOf(board));
  const added = isLater || !mine.board.marks ? there.filter(({ cells }) => !markOn(here, cells)) : [];
  const { guessedFrom } = (isLater ? theirs : mine).board;
  if (!added.length && JSON.stringify(guessedFrom) === JSON.stringify(mine.board.guessedFrom)) return record;
  const board = { ...record.board, guessedFrom, marks: [...here, ...added] };
  return { ...record, board, revision: mine.revision + 1, changed: Math.max(mine.changed, theirs.changed) };
}

/**
 * What became of a record from elsewhere. `apart` is a game that went another way than one of the same name
 * here, and `had` one that brought nothing new.
 * @typedef {{fate: "added" | "merged" | "apart" | "had", record: Saved}} Arrival
 */

/**
 * Fits records from elsewhere among those here, losing no position and no result. Doing so again changes
 * nothing.
 * @param {Saved[]} here @param {Saved[]} incoming @returns {Arrival[]} one for each incoming record
 */
export function arrivals(here, incoming) {
  /** @type {Map<string, Saved[]>} */
  const byPuzzle = new Map();
  for (const record of here) {
    const key = puzzleKey(record.board);
    if (!byPuzzle.get(key)?.push(record)) byPuzzle.set(key, [record]);
  }
  const ids = new Set(here.map(({ board }) => board.id));
  return incoming.map((theirs) => {
    const { board } = theirs;
    const others = byPuzzle.get(puzzleKey(board)) ?? [];
    const games = others.filter((mine) => isSameGame(mine, theirs));
    const had = games.find((mine) => mergedWithNotes(mine, theirs) === mine);
    if (had) return { fate: "had", record: had };
    const mine = games.find((game) => game.board.id === board.id) ?? games[0];
    if (mine)
      return { fate: "merged", record: (others[others.indexOf(mine)] = mergedWithNotes(mine, theirs)) };
    const id = ids.has(board.id) ? newId() : board.id;
    ids.add(id);
    const isApart = id !== board.id || others.some((other) => other.board.name === board.name);
    return { fate: isApart ? "apart" : "added", record: { ...theirs, board: { ...board, id } } };
  });
}
