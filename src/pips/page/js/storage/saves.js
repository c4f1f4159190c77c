/** The small things that all tabs share in local storage: the settings, and the days that were fetched lately. */

import { version1Settings } from "./earlier.js";
import { read, readAll, remove, write } from "./local.js";
import { isDay, isSettings } from "./shapes.js";

/** @import {Settings, State} from "../app/state.js" */
/** @import {Puzzle} from "../game/types.js" */

/** Only fetched days are let go. A level that has been opened is a saved board, and stays. */
const MOST_DAYS = 30;

/** @type {Settings} */
const FIRST_SETTINGS = { dots: true, timer: true, theme: "auto" };

/** Nothing, until the player has changed one. @returns {Settings | undefined} */
export const chosenSettings = () => read("v2.settings", isSettings) ?? version1Settings();

/** @returns {Settings} */
export const readSettings = () => ({ ...FIRST_SETTINGS, ...chosenSettings() });

/** @returns {Pick<State, "settings" | "supplied">} */
export const readSaves = () => ({
  settings: readSettings(),
  supplied: read("v2.supplied", () => true) !== false,
});

/** @param {Partial<Settings>} change */
export const writeSettings = (change) => write("v2.settings", { ...readSettings(), ...change });

/** @param {boolean} supplied */
export const writeSupplied = (supplied) => write("v2.supplied", supplied);

/** The days that have been fetched, by date. @returns {Map<string, Puzzle[]>} */
export const readDays = () => readAll("v2.day", isDay);

/** @param {string} date @param {readonly Puzzle[]} levels */
export function writeDay(date, levels) {
  const others = [...readDays().keys()].filter((other) => other !== date).sort();
  others.slice(0, 1 - MOST_DAYS).forEach((old) => remove(`v2.day.${old}`));
  write(`v2.day.${date}`, levels);
}
