/** The figures for each level, and a plot of time over the months. */

import { showError } from "../../app/notices.js";
import { saveFile } from "../../dom/download.js";
import { h } from "../../dom/vdom.js";
import { LEVELS, dateInWords } from "../../game/calendar.js";
import { capitalized, clockTime, counted, today } from "../../game/words.js";
import { resultsCsv } from "../../saved/results.js";
import { findRecords } from "../../storage/boards.js";
import { button } from "../../ui/controls.js";
import { archive } from "./state.js";
import { statisticsOf } from "./statistics.js";

/** @import {State} from "../../app/state.js" */

/** @typedef {ReturnType<typeof statisticsOf>} Statistics */

/** @param {number | undefined} seconds */
const time = (seconds) => (seconds === undefined ? "–" : clockTime(seconds));

/** @type {Record<string, (level: Statistics) => string | number>} */
const ROWS = {
  Solved: ({ solved }) => solved,
  "Solved alone": ({ alone }) => alone,
  "Best time": ({ best }) => time(best),
  "Best alone": ({ bestAlone }) => time(bestAlone),
  "Median time": ({ median }) => time(median),
  Streak: ({ streak }) => streak,
  "Longest streak": ({ longestStreak }) => longestStreak,
};

async function downloadResults() {
  const { records, whole } = await findRecords({ all: true });
  saveFile(resultsCsv(records), `pips-results-${today()}.csv`);
  if (!whole) showError({ message: "Storage could not be read, so the file may lack some results." });
}

/** @param {State} state */
export function statisticsView(state) {
  const { standings, whole } = archive.of(state);
  if (!whole) return h("p", { role: "status" }, "Reading your games…");
  const levels = LEVELS.map((level) => statisticsOf(standings, level, state.today));
  const unknown = levels.reduce((sum, level) => sum + level.unknown, 0);
  return [
    h(
      "table.figures",
      {},
      h(
        "tr",
        {},
        h("td"),
        LEVELS.map((level) => h("th", { scope: "col" }, capitalized(level))),
      ),
      Object.entries(ROWS).map(([name, figure]) =>
        h(
          "tr",
          {},
          h("th", { scope: "row" }, name),
          levels.map((level) => h("td", {}, figure(level))),
        ),
      ),
    ),
    h(
      "p.small",
      {},
      "Only your first win of each day’s level counts. A streak is a run of days, each solved on its own date.",
      unknown > 0 && ` The date and the help of ${counted(unknown, "earlier win")} were not recorded.`,
    ),
    h("h2", {}, "Median time by month"),
    plot(levels),
    button("Download results as CSV", downloadResults, { icon: "file", key: "csv" }),
  ];
}

/** The edges of the plot's area, in a drawing of 336 by 190. */
const [LEFT, RIGHT, TOP, BOTTOM] = [50, 326, 10, 166];

/** @param {string} month */
const monthNumber = (month) => 12 * Number(month.slice(0, 4)) + Number(month.slice(5));

/** @param {string} month */
const monthInWords = (month) => dateInWords(month, { month: "short", year: "numeric" });

/** @param {Statistics[]} levels */
function plot(levels) {
  const points = levels.flatMap(({ monthly }) => monthly);
  if (!points.length) return h("p.small", {}, "Solve a day’s puzzle, and your times will show here.");
  const months = points.map(({ month }) => month).sort();
  const [first, last] = [months[0], months[months.length - 1]];
  const span = monthNumber(last) - monthNumber(first);
  const most = 60 * Math.ceil(Math.max(...points.map(({ seconds }) => seconds)) / 60);
  const x = (/** @type {string} */ month) =>
    LEFT + (RIGHT - LEFT) * (span ? (monthNumber(month) - monthNumber(first)) / span : 0.5);
  const y = (/** @type {number} */ seconds) => BOTTOM - ((BOTTOM - TOP) * seconds) / most;
  const told = levels.flatMap(({ monthly }, at) =>
    monthly.map(
      ({ month, seconds }) => `${capitalized(LEVELS[at])}, ${monthInWords(month)}: ${clockTime(seconds)}`,
    ),
  );
  const label = (/** @type {string} */ month, /** @type {string} */ anchor) =>
    h("text", { x: x(month), y: BOTTOM + 18, "text-anchor": anchor }, monthInWords(month));
  return h(
    "figure.plot",
    {},
    h(
      "svg",
      { viewBox: "0 0 336 190", role: "img", "aria-label": told.join(". ") },
      [0, most / 2, most].map((seconds) => [
        h("line", { x1: LEFT, x2: RIGHT, y1: y(seconds), y2: y(seconds) }),
        h("text", { x: LEFT - 6, y: y(seconds) + 4, "text-anchor": "end" }, clockTime(seconds)),
      ]),
      span ? [label(first, "start"), label(last, "end")] : label(first, "middle"),
      levels.map(({ monthly }, at) =>
        h(
          "g",
          { "data-level": LEVELS[at] },
          h("polyline", {
            points: monthly.map(({ month, seconds }) => `${x(month)},${y(seconds)}`).join(" "),
          }),
          monthly.map(({ month, seconds }) =>
            h("circle", { cx: x(month), cy: y(seconds), r: span > 36 ? 1 : 3 }),
          ),
        ),
      ),
    ),
    h(
      "figcaption.legend",
      {},
      LEVELS.map((level) =>
        h(
          "span",
          {},
          h(
            "svg",
            { viewBox: "0 0 28 8", "data-level": level, "aria-hidden": true },
            h("polyline", { points: "0,4 28,4" }),
          ),
          capitalized(level),
        ),
      ),
    ),
  );
}
