/** A day's file, in the shape of the NYT's endpoint. */

import { hasTarget } from "./board.js";
import { readingOrder } from "./cells.js";
import { colorName } from "./colors.js";
import { boardOf } from "./puzzle.js";
import { isValid, printable } from "./valid.js";

/** @import {DayPuzzles} from "../engine/api.js" */
/** @import {Puzzle} from "./types.js" */

const LEVELS = ["easy", "medium", "hard"];
const LONGEST_CREDIT = 200;

/** Any other key could hold something that must not be lost, such as a player's position. */
const DAY_KEYS = ["printDate", "editor", ...LEVELS];
const LEVEL_KEYS = ["id", "backendId", "constructors", "dominoes", "regions", "solution"];

/** @param {unknown} value @param {string[]} keys */
const hasOnly = (value, keys) =>
  value instanceof Object && Object.keys(value).every((key) => keys.includes(key));

/**
 * What Python's `day` gives, for a file that is just as the NYT writes them. Any other text gives null.
 * @param {string} text @param {string} [wanted] the date that it must be for @returns {DayPuzzles | null}
 */
export function readDay(text, wanted) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    return null;
  }
  if (!hasOnly(file, DAY_KEYS)) return null;
  const date = file.printDate;
  if (typeof date !== "string" || !/^\d{4}-\d\d-\d\d$/.test(date) || date !== (wanted ?? date)) return null;
  const puzzles = [];
  /** @type {Record<string, string>} */
  const faults = {};
  for (const level of LEVELS) {
    const given = file[level] ?? {};
    if (!hasOnly(given, LEVEL_KEYS)) return null;
    if (isValid(given)) puzzles.push({ name: `${date}/${level}`, level, ...levelOf(given) });
    else if (given.dominoes || given.regions || given.solution) return null;
    else faults[level] = `the ${level} puzzle for ${date} is not available`;
  }
  return puzzles.length ? { date, puzzles, warnings: Object.values(faults), faults } : null;
}

/** @param {Omit<Puzzle, "constructors"> & {constructors?: unknown}} given */
function levelOf({ dominoes, regions, constructors }) {
  const names = [constructors].flat().flatMap((name) => (typeof name === "string" ? name.trim() : []));
  return {
    dominoes,
    regions: regions.map(({ indices, type, target }) => ({
      indices: indices.toSorted(readingOrder),
      type,
      ...(hasTarget(type) && { target }),
    })),
    colours: boardOf({ dominoes, regions }).regions.map((region) => colorName(region) ?? ""),
    constructors: printable(names.join(", "), LONGEST_CREDIT),
  };
}
