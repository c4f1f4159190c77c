/**
 * What all tabs share: `board.ID`, `clock.ID`, `day.DATE`, `settings` and `supplied`. A clock has a key of
 * its own,
 * so that a tab which is only ticking never writes a board.
 */

import { newId } from "../game/board.js";
import { positionKey } from "../game/puzzle.js";
import { read, readAll, remove, write } from "./local.js";
import { isClock, isDay, isRecord, isSettings } from "./shapes.js";

/** @import {Settings, State} from "../app/state.js" */
/** @import {Puzzle} from "../game/types.js" */
/** @import {Clock, Saved} from "./records.js" */

/** @typedef {{record: Saved, clock?: Clock}} Entry all that belongs to one board, but its pictures */

const MOST_DAYS = 30;

/** @type {Settings} */
const FIRST_SETTINGS = { dots: true, timer: true, theme: "auto" };

/** @returns {Saved[]} the latest first */
const readRecords = () => [...readAll("board", isRecord).values()].sort((a, b) => b.changed - a.changed);

/** @param {string} id @returns {Saved | undefined} */
export const readRecord = (id) => read(`board.${id}`, isRecord);

/** @param {string} id @returns {Clock | undefined} */
export const readClock = (id) => read(`clock.${id}`, isClock);

/** @returns {Settings} */
export const readSettings = () => ({ ...FIRST_SETTINGS, ...read("settings", isSettings) });

/** @returns {Pick<State, "records" | "clocks" | "settings" | "supplied">} */
export const readSaves = () => ({
  records: readRecords(),
  clocks: readAll("clock", isClock),
  settings: readSettings(),
  supplied: read("supplied", () => true) !== false,
});

/** @param {Saved} record */
export const writeRecord = (record) => write(`board.${record.board.id}`, record);

/** @param {string} id @param {Clock} clock */
export const writeClock = (id, clock) => write(`clock.${id}`, clock);

/** @param {Partial<Settings>} change */
export const writeSettings = (change) => write("settings", { ...readSettings(), ...change });

/** @param {boolean} supplied */
export const writeSupplied = (supplied) => write("supplied", supplied);

/** @param {string} id */
export const removeRecord = (id) => ["board", "clock"].forEach((folder) => remove(`${folder}.${id}`));

/**
 * Adds the boards that are not here yet, and replaces none: a board with a known id but another position is
 * kept beside the old one.
 * @param {Entry[]} entries @returns {{added: number, saved: boolean}}
 */
export function addEntries(entries) {
  const here = new Set(readRecords().map(({ board }) => positionKey(board)));
  const written = entries
    .filter(({ record }) => !here.has(positionKey(record.board)))
    .map(({ record, clock }) => {
      const id = readRecord(record.board.id) ? newId() : record.board.id;
      if (clock) writeClock(id, clock);
      return writeRecord({ ...record, board: { ...record.board, id } });
    });
  return { added: written.length, saved: written.every(Boolean) };
}

/** The days that have been fetched, by date. @returns {Map<string, Puzzle[]>} */
export const readDays = () => readAll("day", isDay);

/** @param {string} date @param {readonly Puzzle[]} levels */
export function writeDay(date, levels) {
  const others = [...readDays().keys()].filter((other) => other !== date).sort();
  others.slice(0, 1 - MOST_DAYS).forEach((old) => remove(`day.${old}`));
  write(`day.${date}`, levels);
}
