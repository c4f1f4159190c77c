/** How each day's level stands, and the figures drawn from that. Only the first result of a level counts. */

import { LEVELS, daysAfter, daysFrom, monthOf } from "../../game/calendar.js";
import { allResults, mannerOf, resultsOf } from "../../storage/attempts.js";
import { isBegun, isDayName, ownGame } from "../../storage/records.js";

/** @import {Result} from "../../storage/attempts.js" */
/** @import {Saved} from "../../storage/records.js" */

/** @typedef {{status: "new" | "begun" | "helped" | "alone" | "unknown", first?: Result}} Standing */
/** @typedef {Map<string, Standing>} Standings by a level's name, such as `2025-10-14/hard` */

/** @param {Saved[]} records @returns {Standings} */
export function standingsOf(records) {
  /** @type {Map<string, Saved[]>} */
  const games = new Map();
  for (const record of records) {
    const { name, stock } = record.board;
    if (stock && isDayName(name)) games.set(name, [...(games.get(name) ?? []), record]);
  }
  return new Map(
    [...games].map(([name, matches]) => {
      const [first] = allResults(...matches.map(resultsOf));
      const own = first ? undefined : ownGame(matches);
      return [
        name,
        { first, status: first ? mannerOf(first.help) : own && isBegun(own.board) ? "begun" : "new" },
      ];
    }),
  );
}

/** The names of the levels that have no result, in order. @param {Standings} standings @param {string} first @param {string} last */
export const unsolved = (standings, first, last) =>
  daysFrom(first, last)
    .flatMap((date) => LEVELS.map((level) => `${date}/${level}`))
    .filter((name) => !standings.get(name)?.first);

/** @param {Result[]} results */
const timesOf = (results) => results.flatMap(({ seconds }) => seconds ?? []).sort((a, b) => a - b);

/** @param {number[]} times in order */
const median = (times) =>
  times.length ? Math.round((times[(times.length - 1) >> 1] + times[times.length >> 1]) / 2) : undefined;

/** The current run of days, which lasts until today is over, and the longest. @param {string[]} days @param {string} today */
function streaksOf(days, today) {
  /** @type {Map<string, number>} */
  const runTo = new Map();
  for (const day of days.toSorted()) runTo.set(day, (runTo.get(daysAfter(day, -1)) ?? 0) + 1);
  // A player who has flown west may have solved tomorrow's already.
  const [streak = 0] = [1, 0, -1].flatMap((by) => runTo.get(daysAfter(today, by)) ?? []);
  return { streak, longestStreak: Math.max(0, ...runTo.values()) };
}

/** @param {Standings} standings @param {string} level @param {string} today */
export function statisticsOf(standings, level, today) {
  const solved = [...standings].flatMap(([name, { first }]) =>
    first && name.endsWith(level) ? [{ ...first, day: name.split("/")[0] }] : [],
  );
  const alone = solved.filter(({ help }) => mannerOf(help) === "alone");
  const onTheDay = solved.filter(({ date, day }) => date && date <= day).map(({ day }) => day);
  /** @type {Map<string, Result[]>} */
  const months = new Map();
  for (const result of solved)
    if (result.date && result.seconds)
      months.set(monthOf(result.date), [...(months.get(monthOf(result.date)) ?? []), result]);
  return {
    solved: solved.length,
    alone: alone.length,
    unknown: solved.filter(({ date }) => !date).length,
    best: timesOf(solved).at(0),
    bestAlone: timesOf(alone).at(0),
    median: median(timesOf(solved)),
    ...streaksOf(onTheDay, today),
    monthly: [...months.keys()]
      .sort()
      .map((month) => ({ month, seconds: median(timesOf(months.get(month) ?? [])) ?? 0 })),
  };
}
