/** A month of days, each with a button for each level. */

import { go } from "../../app/navigation.js";
import { state } from "../../app/store.js";
import { h } from "../../dom/vdom.js";
import {
  FIRST_DAY,
  LEVELS,
  dateInWords,
  daysAfter,
  daysOf,
  monthOf,
  monthsAfter,
} from "../../game/calendar.js";
import { capitalized, clockTime } from "../../game/words.js";
import { openDay } from "../../sources/days.js";
import { button, fieldOf, iconButton } from "../../ui/controls.js";
import { archive, monthShown } from "./state.js";
import { unsolved } from "./statistics.js";

/** @import {State} from "../../app/state.js" */

const WEEKDAYS = ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"];

/** Each has a mark as well as a colour. */
const STATUSES = {
  new: { mark: "", words: "not begun" },
  begun: { mark: "…", words: "begun" },
  helped: { mark: "✓", words: "solved with help" },
  alone: { mark: "★", words: "solved alone" },
  unknown: { mark: "✓?", words: "solved, help not recorded" },
};

/** @param {string} date @param {string} today */
const isPublished = (date, today) => date >= FIRST_DAY && date <= today;

/** @param {string} name */
function open(name) {
  const [date, level] = name.split("/");
  archive.set({ cursor: name });
  return openDay(level, date);
}

/** @param {State} known */
export function calendarView(known) {
  const { today } = known;
  const month = monthShown(known);
  const { standings, cursor } = archive.of(known);
  const days = daysOf(month);
  const published = days.filter((date) => isPublished(date, today));
  const stop = published.includes(cursor.split("/")[0]) ? cursor : `${published.at(-1)}/${LEVELS[0]}`;
  // Whole weeks before the first day or after today are left out.
  const start = published[0] ?? days[0];
  const blanks = Array.from({ length: new Date(start).getUTCDay() }, () => h("div"));
  const shown = new Set(
    published.flatMap((date) => LEVELS.map((level) => standings.get(`${date}/${level}`)?.status)),
  );
  return [
    shortcuts(known),
    monthPicker(month, today),
    h(
      "div.calendar",
      {
        role: "group",
        "aria-label": dateInWords(month, MONTH),
        "aria-describedby": "calendar-keys",
        onkeydown,
      },
      WEEKDAYS.map((name) => h("small", { "aria-hidden": true }, name)),
      blanks,
      published.map((date) =>
        h(
          "div.day",
          { key: date, class: { "is-today": date === today } },
          h("b", { "aria-hidden": true }, Number(date.slice(8))),
          LEVELS.map((level) => levelButton(known, date, level, stop)),
        ),
      ),
    ),
    h(
      "ul.legend",
      {},
      Object.entries(STATUSES).map(
        ([status, { mark, words }]) =>
          (status !== "unknown" || shown.has(status)) &&
          h(
            "li",
            {},
            h("span.swatch", { "data-status": status, "aria-hidden": true }, mark),
            capitalized(words),
          ),
      ),
    ),
    h(
      "p.unseen",
      { id: "calendar-keys" },
      "The arrows move among days and levels. Page Up and Page Down change the month.",
    ),
  ];
}

/** @type {Intl.DateTimeFormatOptions} */
const MONTH = { month: "long", year: "numeric" };

/** @param {State} known @param {string} date @param {string} level @param {string} stop */
function levelButton(known, date, level, stop) {
  const name = `${date}/${level}`;
  const { status = "new", first } = archive.of(known).standings.get(name) ?? {};
  const { mark, words } = STATUSES[status];
  const time = known.settings.timer && first?.seconds ? clockTime(first.seconds) : "";
  const label = `${capitalized(level)}, ${dateInWords(date)}: ${words}${time && `, ${time}`}`;
  return h(
    "button",
    {
      type: "button",
      id: name,
      "data-status": status,
      "aria-label": label,
      title: label,
      tabindex: name === stop ? 0 : -1,
      onclick: () => open(name),
    },
    h("span", {}, `${level[0].toUpperCase()} ${mark}`),
    time && h("span.time", {}, time),
  );
}

/** Up and Down go through a day's levels and on to the next week, as they lie on the screen. @param {KeyboardEvent} event */
function onkeydown(event) {
  const [date, level] = /** @type {Element} */ (event.target).id.split("/");
  const row = LEVELS.indexOf(level);
  /** @type {Record<string, [string, number]>} */
  const moves = {
    ArrowLeft: [daysAfter(date, -1), row],
    ArrowRight: [daysAfter(date, 1), row],
    ArrowUp: row > 0 ? [date, row - 1] : [daysAfter(date, -7), LEVELS.length - 1],
    ArrowDown: row < LEVELS.length - 1 ? [date, row + 1] : [daysAfter(date, 7), 0],
    PageUp: [`${monthsAfter(monthOf(date), -1)}-01`, row],
    PageDown: [`${monthsAfter(monthOf(date), 1)}-01`, row],
  };
  if (!moves[event.key] || event.altKey || event.metaKey) return;
  event.preventDefault();
  const [wanted, toRow] = moves[event.key];
  const to = wanted < FIRST_DAY ? FIRST_DAY : wanted > state.today ? state.today : wanted;
  const cursor = `${to}/${LEVELS[toRow]}`;
  archive.set({ cursor });
  if (monthOf(to) !== monthOf(date)) go("archive", monthOf(to));
  // By then the month has been drawn.
  queueMicrotask(() => document.getElementById(cursor)?.focus());
}

/** @param {string} month @param {string} today */
function monthPicker(month, today) {
  const months = [];
  for (let each = monthOf(today); each >= monthOf(FIRST_DAY); each = monthsAfter(each, -1)) months.push(each);
  const step = (/** @type {number} */ by) => () => go("archive", monthsAfter(month, by));
  return h(
    "div.row.months",
    {},
    iconButton("back", "Earlier month", step(-1), { look: "plain", off: month <= monthOf(FIRST_DAY) }),
    h(
      "select",
      {
        "aria-label": "Month",
        value: month,
        onchange: (/** @type {Event} */ event) => go("archive", fieldOf(event).value),
      },
      months.map((each) => h("option", { value: each }, dateInWords(each, MONTH))),
    ),
    iconButton("forward", "Later month", step(1), { look: "plain", off: month >= monthOf(today) }),
  );
}

/** The next unsolved level is the first from the month on show, or else the first of all. @param {State} known */
function shortcuts(known) {
  const { standings, whole } = archive.of(known);
  const names = whole ? unsolved(standings, FIRST_DAY, known.today) : [];
  const off = !names.length;
  return h(
    "div.row.grades",
    {},
    button("Next unsolved", () => open(names.find((name) => name > monthShown(known)) ?? names[0]), { off }),
    button("Random unsolved", () => open(names[Math.floor(Math.random() * names.length)]), { off }),
  );
}
