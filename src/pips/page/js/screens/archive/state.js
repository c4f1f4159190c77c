/** What the archive has read of the saved boards. */

import { saving } from "../../app/saving.js";
import { defineSlice, state } from "../../app/store.js";
import { FIRST_DAY, monthOf } from "../../game/calendar.js";
import { findRecords } from "../../storage/boards.js";
import { standingsOf } from "./statistics.js";

/** @import {State} from "../../app/state.js" */
/** @import {Standings} from "./statistics.js" */

/** `standings` holds one month until `whole` is set. `cursor` names the level that Tab reaches in the calendar. */
export const archive = defineSlice("archive", {
  initial: { standings: /** @type {Standings} */ (new Map()), whole: false, cursor: "" },
});

/** The month in the address, or else this one. @param {State} known */
export function monthShown({ subject, today }) {
  const isMonth =
    /^\d{4}-(0[1-9]|1[0-2])$/.test(subject) && subject >= monthOf(FIRST_DAY) && subject <= today;
  return isMonth ? subject : monthOf(today);
}

/** Whether a read is under way, and whether the boards have changed since it began. */
let [reading, stale] = [false, false];

/** The month on show comes first, since years of play take a moment to read. */
async function readStandings() {
  stale = true;
  if (reading) return;
  reading = true;
  const month = standingsOf((await findRecords({ named: monthShown(state) })).records);
  archive.set({ standings: new Map([...archive.now.standings, ...month]) });
  while (stale) {
    stale = false;
    archive.set({ standings: standingsOf((await findRecords({ all: true })).records), whole: true });
  }
  reading = false;
}

/** @param {State} now @param {State} before */
export function watchArchive(now, before) {
  const isNews = before.screen !== "archive" || saving.of(now).edition !== saving.of(before).edition;
  if (now.screen === "archive" && isNews) readStandings();
}
