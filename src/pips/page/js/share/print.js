/** Sheets of puzzles on paper. */

import { request } from "../app/requests.js";

/** @param {string} grade */
export function printNewPuzzles(grade) {
  return request("Making six puzzles…", async (ask) => {
    const sheet = new Blob([await ask("sheet", null, { grade })], { type: "text/html" });
    const address = URL.createObjectURL(sheet);
    // A browser refuses a new tab this long after a tap. The sheet then opens here, and Back returns.
    if (!window.open(address)) location.assign(address);
  });
}
