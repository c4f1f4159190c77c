/** The archive: every day since the first, and the player's record. Its subject is a month, or `statistics`. */

import { go } from "../../app/navigation.js";
import { h } from "../../dom/vdom.js";
import { segments } from "../../ui/controls.js";
import { calendarView } from "./calendar-view.js";
import { watchArchive } from "./state.js";
import { statisticsView } from "./statistics-view.js";

/** @import {Screen} from "../../app/screens.js" */
/** @import {State} from "../../app/state.js" */

/** @type {[string, string][]} */
const PARTS = [
  ["", "Calendar"],
  ["statistics", "Statistics"],
];

/** @param {State} state */
function view(state) {
  const part = state.subject === "statistics" ? "statistics" : "";
  return h(
    "main.archive",
    { key: "archive" },
    h(
      "div.archive-head",
      {},
      h("h1", { tabindex: -1 }, "Archive"),
      segments("Archive", PARTS, part, (subject) => go("archive", subject)),
    ),
    h("section", { key: part }, part ? statisticsView(state) : calendarView(state)),
  );
}

/** @type {Screen} */
export const archiveScreen = { view, watch: watchArchive };
