/** The player's progress through the lessons, which all tabs share in local storage. */

import { read, write } from "./local.js";

/**
 * @typedef {object} Progress
 * @property {Record<string, number>} solved how many drills of each lesson have been solved
 * @property {string[]} needed the lessons behind the latest hints and reviews, the newest last
 */

/** @type {Progress} */
export const NO_PROGRESS = { solved: {}, needed: [] };

/** @param {any} progress */
export const isProgress = ({ solved, needed }) =>
  Object.values(solved).every((count) => Number.isInteger(count) && count >= 0) &&
  needed.every((/** @type {unknown} */ name) => typeof name === "string");

/** What storage refused, so that it lasts as long as the tab and can be exported. @type {Progress | null} */
let unsaved = null;

/** @returns {Progress} */
export const readProgress = () => unsaved ?? read("v3.lessons", isProgress) ?? NO_PROGRESS;

/** @param {Progress} progress */
export function writeProgress(progress) {
  unsaved = write("v3.lessons", progress) ? null : progress;
}

/** Keeps the higher of each count, so that importing a file again changes nothing. @param {Progress} other */
export function mergeProgress(other) {
  const own = readProgress();
  const higher = Object.entries(other.solved).filter(([name, count]) => count > (own.solved[name] ?? 0));
  const needed = own.needed.length ? own.needed : other.needed;
  writeProgress({ ...own, solved: { ...own.solved, ...Object.fromEntries(higher) }, needed });
}
