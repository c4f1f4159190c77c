/** Results in words: as a message to share, and as CSV. */

import { linkFragment } from "../game/link.js";
import { puzzleOf } from "../game/puzzle.js";
import { isValid } from "../game/valid.js";
import { clockTime, counted, titleOf } from "../game/words.js";
import { allResults, mannerOf, resultsOf } from "../storage/attempts.js";
import { isDayName, recordOf, recordsOfPuzzle } from "../storage/records.js";

/** @import {State} from "../app/state.js" */
/** @import {Help, HelpKind, Result} from "../storage/attempts.js" */
/** @import {Saved} from "../storage/records.js" */

const STRONGEST_FIRST = /** @type {const} */ ([
  ["move", "the move"],
  ["why", "the reason"],
  ["fact", "a first fact"],
  ["idea", "the idea"],
  ["where", "where to look"],
]);

/** @param {Help} help */
function helpInWords(help) {
  const manner = mannerOf(help);
  if (manner !== "helped") return manner === "alone" ? "No help taken." : "Help was not recorded.";
  const strongest = STRONGEST_FIRST.find(([strength]) => help[strength]);
  const hints = Math.max(...STRONGEST_FIRST.map(([strength]) => help[strength] ?? 0));
  const taken = [
    help.answer && "the answer",
    help.explanations && "the explanation",
    strongest && `${counted(hints, "hint")} (as far as ${strongest[1]})`,
    help.checks && counted(help.checks, "check"),
    help.peeks && counted(help.peeks, "peek"),
    help.brought && `${counted(help.brought, "domino")} already laid`,
    help.unknown && "perhaps more that was not recorded",
  ];
  return `With help: ${taken.filter(Boolean).join(", ")}.`;
}

/**
 * The open board's latest result as a message, or "" if it has none. Its link holds the bare puzzle.
 * @param {State} state @param {string} base the page's address
 */
export function resultMessage({ board, records }, base) {
  const results = allResults(...recordsOfPuzzle(records, board).map(resultsOf));
  const record = recordOf({ records }, board.id);
  const result = record && resultsOf(record).at(-1);
  if (!result) return "";
  const { seconds, restarts, help } = result;
  const puzzle = { ...puzzleOf(board), name: board.name || undefined };
  const how = [
    results[0].at !== result.at ? "Solved again" : "Solved",
    seconds && `in ${clockTime(seconds)}`,
    restarts && `after ${counted(restarts, "restart")}`,
  ];
  const lines = [
    `Pips: ${titleOf(board.name)}`,
    `${how.filter(Boolean).join(" ")}. ${helpInWords(help)}`,
    isValid(puzzle) && base + linkFragment(puzzle),
  ];
  return lines.filter(Boolean).join("\n");
}

/** The CSV's columns of help. @type {Record<string, HelpKind>} */
const HELP_COLUMNS = {
  hints_where: "where",
  hints_idea: "idea",
  hints_fact: "fact",
  hints_why: "why",
  hints_move: "move",
  checks: "checks",
  peeks: "peeks",
  explanations: "explanations",
  answers: "answer",
  dominoes_already_laid: "brought",
};

/** A name must not run as a formula in a spreadsheet. @param {string | number | null | undefined} value */
function csvField(value) {
  const text = String(value ?? "").replace(/^(?=\s*[=+\-@]|[\t\r])/, "'");
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** One row for each result. What is unknown is left empty. @param {Saved[]} records */
export function resultsCsv(records) {
  /** By name and puzzle, since a puzzle may have several saved games. @type {Map<string, {name: string, results: Result[]}>} */
  const puzzles = new Map();
  for (const { board, results } of records)
    for (const result of results) {
      const key = `${result.position.split(";", 2)} ${board.name}`;
      puzzles.set(key, { name: board.name, results: allResults(puzzles.get(key)?.results ?? [], [result]) });
    }
  const rows = [...puzzles.values()]
    .sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name))
    .flatMap(({ name, results }) =>
      results.map(({ date, seconds, restarts, help }, at) => [
        ...(isDayName(name) ? [name, ...name.split("/")] : [titleOf(name), "", ""]),
        ...[at + 1, date, seconds, restarts, mannerOf(help)],
        ...Object.values(HELP_COLUMNS).map((kind) => help[kind] ?? (help.unknown ? "" : 0)),
      ]),
    );
  const head = ["puzzle", "day", "level", "attempt", "solved_on", "seconds", "restarts", "help"];
  const lines = [[...head, ...Object.keys(HELP_COLUMNS)], ...rows].map((row) => row.map(csvField).join());
  // Without the byte-order mark, Excel misreads any name that is not ASCII.
  return `\ufeff${lines.join("\r\n")}\r\n`;
}
