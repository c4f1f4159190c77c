/** The NYT's days: fetching one, remembering it, and noticing that a new one has begun. */

import { go, openDialog } from "../app/navigation.js";
import { showError } from "../app/notices.js";
import { request } from "../app/requests.js";
import { recall, reloadSaves } from "../app/saving.js";
import { set, state } from "../app/store.js";
import { BackendError, suppliesDay } from "../engine/index.js";
import { FIRST_DAY, LEVELS } from "../game/calendar.js";
import { boardOf, puzzleOf } from "../game/puzzle.js";
import { today } from "../game/words.js";
import { isBegun, isDayName, ownGame, wasSolved } from "../storage/records.js";
import { readDays, writeDay, writeSupplied } from "../storage/saves.js";
import { openIncoming, resume } from "./open.js";
import { sources } from "./state.js";

/** @import {State} from "../app/state.js" */
/** @import {Ask} from "../engine/operations.js" */
/** @import {Puzzle} from "../game/types.js" */

/** The saved game of a day's level. @param {State} known @param {string} level @param {string} date */
export const recordOfDay = ({ records }, level, date) =>
  ownGame(records.filter(({ board }) => board.stock && board.name === `${date}/${level}`));

/**
 * Whether today's levels can be opened, from the host or because this browser has them.
 * @param {State} known
 */
export const hasToday = (known) =>
  known.supplied ||
  readDays().has(known.today) ||
  LEVELS.some((level) => recordOfDay(known, level, known.today));

/** A host that lacks today's puzzles may get them at any time, so it is asked again this often. */
const PROBE_MS = 60_000;
let probed = 0;

/**
 * Asks whether the host has today's puzzles. Until it can say, the page goes by its answer on the last visit.
 */
export async function probeHost() {
  probed = Date.now();
  noteSupplied(await suppliesDay(today()));
}

/** @param {boolean | undefined} supplied */
function noteSupplied(supplied) {
  if (supplied === undefined || supplied === state.supplied) return;
  writeSupplied(supplied);
  set({ supplied });
}

/** @param {Ask} ask @param {string} date */
export async function fetchDay(ask, date) {
  const day = await ask("day", date);
  writeDay(date, day.puzzles);
  if (date === today()) noteSupplied(true);
  return day;
}

/** A day's file that the player brings is as good as one that was fetched. @param {readonly Puzzle[]} puzzles */
export function keepIfDay(puzzles) {
  const names = puzzles.map(({ name = "" }) => name);
  const [date] = names[0].split("/");
  if (names.length > 1 && names.every((name) => isDayName(name) && name.startsWith(date)))
    writeDay(date, puzzles);
}

/** Every published puzzle that the page has seen lately, each with its name. @returns {Puzzle[]} */
export function knownPuzzles() {
  const saved = state.records
    .filter(({ board }) => board.stock && isDayName(board.name))
    .map(({ board }) => ({ ...puzzleOf(board), name: board.name, constructors: board.by }));
  const all = [...saved, ...[...readDays().values()].flat()];
  return [...new Map(all.map((puzzle) => [puzzle.name, puzzle])).values()];
}

/** Shows how to bring in a day that this host lacks. @param {string} date */
export function askForDay(date) {
  openDialog("unsupplied");
  sources.set({ date, failure: null });
}

/** @param {string} level @param {string} date @param {BackendError} error */
function explainFailure(level, date, { message, reply }) {
  // A host may have a day ahead of time, so this is said only once it has been asked.
  if (date > today()) throw new BackendError(`The puzzles for ${date} have not been published yet.`);
  askForDay(date);
  sources.set({ failure: { level, message, offline: reply.cause === "offline" } });
}

/**
 * A game that is under way opens at once. Otherwise the day is asked for, since it may have been revised.
 * @param {string} level @param {string} date
 */
export async function openDay(level, date) {
  if (date < FIRST_DAY)
    return showError({
      message: `Pips began on ${FIRST_DAY}, so there is no puzzle for ${date}.`,
    });
  await recall({ named: `${date}/${level}` });
  const record = recordOfDay(state, level, date);
  if (record && (isBegun(record.board) || wasSolved(record))) return resume(record.board);
  const isWanted = (/** @type {Puzzle} */ { name }) => name === `${date}/${level}`;
  const open = (/** @type {Puzzle} */ puzzle) => openIncoming({ ...boardOf(puzzle), stock: true });
  return request("Fetching the puzzle…", async (ask) => {
    let day;
    try {
      day = await fetchDay(ask, date);
    } catch (error) {
      if (!(error instanceof BackendError)) throw error;
      const kept = knownPuzzles().find(isWanted);
      if (kept) return open(kept);
      if (error.reply.unsupplied) return explainFailure(level, date, error);
      throw error;
    }
    const puzzle = day.puzzles.find((each) => each.level === level);
    if (puzzle) return open(puzzle);
    if (record) return resume(record.board);
    const lack = day.faults[level]?.replace(/\.$/, "") ?? `There is no ${level} puzzle for ${date}`;
    throw new BackendError(`${lack}. Try another level.`);
  });
}

/** Called every second, and so also when a tab wakes. */
export function watchDate() {
  if (document.hidden) return;
  if (!state.supplied && probed && Math.abs(Date.now() - probed) > PROBE_MS) probeHost();
  if (state.today === today()) return;
  set({ today: today() });
  sources.set({ date: "" });
  probeHost();
  reloadSaves();
  const action = { label: "See them", act: () => go("home") };
  if (state.screen !== "home") set({ notice: { text: "A new day’s puzzles are out.", action } });
}
