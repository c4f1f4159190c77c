/** Dates as `2025-10-14` and months as `2025-10`. Sums are done in UTC, where every day is as long as the next. */

export const FIRST_DAY = "2025-08-18";
export const LEVELS = ["easy", "medium", "hard"];

const DAY_MS = 86_400_000;

/** @param {string} date @param {number} days */
export const daysAfter = (date, days) =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

/** Both ends are included. @param {string} first @param {string} last */
export const daysFrom = (first, last) =>
  Array.from({ length: (Date.parse(last) - Date.parse(first)) / DAY_MS + 1 }, (_, at) =>
    daysAfter(first, at),
  );

/** @param {string} date */
export const monthOf = (date) => date.slice(0, 7);

/** @param {string} month @param {number} months */
export function monthsAfter(month, months) {
  const date = new Date(month);
  date.setUTCMonth(date.getUTCMonth() + months);
  return monthOf(date.toISOString());
}

/** @param {string} month */
export const daysOf = (month) => daysFrom(`${month}-01`, daysAfter(`${monthsAfter(month, 1)}-01`, -1));

/** @param {string} date or a month @param {Intl.DateTimeFormatOptions} [style] */
export const dateInWords = (date, style = { dateStyle: "long" }) =>
  new Date(date).toLocaleDateString("en", { ...style, timeZone: "UTC" });
