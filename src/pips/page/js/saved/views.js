/** The saved boards: the first screen's Continue, and the dialog that deletes, exports and imports them. */

import { openDialog } from "../app/navigation.js";
import { LISTED, reloadSaves, saving } from "../app/saving.js";
import { h } from "../dom/vdom.js";
import { isSolved } from "../game/rules.js";
import { clockTime, counted, progressOf, tally, titleOf } from "../game/words.js";
import { resume } from "../sources/open.js";
import { boardButton } from "../sources/views.js";
import { attemptOf, broughtCount } from "../storage/attempts.js";
import { isBegun, wasSolved } from "../storage/records.js";
import { button, fileButton, iconButton } from "../ui/controls.js";
import { bin, deleteBoard, exportSaves, importSaves, undelete } from "./backup.js";

/** @import {State} from "../app/state.js" */
/** @import {Saved} from "../storage/records.js" */

/** Each has a thumbnail, and drawing those is most of what saved boards add to the start. */
const MOST_TO_CONTINUE = 10;

/** @param {State} state @param {Saved} record */
function detailOf({ settings }, record) {
  const { board } = record;
  const { seconds } = attemptOf(record, board);
  const playing = isBegun(board) && !(wasSolved(record) && isSolved(board));
  const parts = [
    board.brought && (board.pictures?.length ? "From a picture" : "Shared"),
    wasSolved(record) && "Solved",
    playing ? `${progressOf(board)} laid` : !wasSolved(record) && tally(board).counts,
    isBegun(board) &&
      settings.timer &&
      seconds > 0 &&
      (playing || !broughtCount(record)) &&
      clockTime(seconds),
    board.doubts?.length && `${counted(board.doubts.length, "thing")} to check`,
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {State} state @param {Saved} record */
const savedButton = (state, record) =>
  boardButton(record.board, detailOf(state, record), () => resume(record.board));

/** @param {State} state */
const countOf = (state) => Math.max(saving.of(state).count, state.records.length);

function listMore() {
  saving.set({ listed: saving.now.listed + LISTED });
  reloadSaves();
}

/** @param {State} state */
export function continueSection(state) {
  const rows = state.records.slice(0, MOST_TO_CONTINUE).map((record) => savedButton(state, record));
  if (!rows.length) return "standalone" in navigator && navigator.standalone ? fromSafariSection() : null;
  return h(
    "section",
    { key: "resume" },
    h(
      "div.section-head",
      {},
      h("h2", {}, "Continue"),
      button(`Saved boards (${countOf(state).toLocaleString("en")})`, () => openDialog("saved"), {
        look: "bare",
      }),
    ),
    h("div.resume", { class: { many: rows.length > 2 } }, rows),
  );
}

/** An app on an iPhone's home screen has storage of its own, which starts empty. */
const fromSafariSection = () =>
  h(
    "section",
    { key: "from-safari" },
    h("h2", {}, "Played in Safari before?"),
    h(
      "p.small",
      {},
      "Those games are still there, but this app cannot see them. In Safari, choose Saved boards in the menu, then Export. Import that file here.",
    ),
    h("div.row.grades", {}, fileButton("Import", "plain", ".json,application/json", importSaves)),
  );

/** A deleted board keeps its row, so that nothing moves under the finger. @param {State} state */
export function savedDialog(state) {
  const kept = state.records.slice(0, saving.of(state).listed).map((record) => ({
    record,
    row: [
      savedButton(state, record),
      iconButton("trash", `Delete ${titleOf(record.board.name)}`, () => deleteBoard(record)),
    ],
  }));
  const gone = bin.of(state).deleted.map((record) => ({
    record,
    row: [
      h("p", { role: "status" }, `Deleted ${titleOf(record.board.name)}.`),
      button("Bring it back", () => undelete(record), { look: "bare.snug" }),
    ],
  }));
  const rows = [...kept, ...gone].sort((a, b) => b.record.changed - a.record.changed);
  return [
    h(
      "p.small",
      {},
      "They are kept in this browser alone, and Safari may erase them after a week without a visit. An export holds them all.",
    ),
    h(
      "div.row.grades",
      {},
      button("Export", exportSaves, { off: !countOf(state) }),
      fileButton("Import", "plain", ".json,application/json", importSaves),
    ),
    rows.map(({ record, row }) => h("div.row.saved", { key: record.board.id }, row)),
    countOf(state) > kept.length && button("Show older boards", listMore, { key: "more" }),
    !rows.length && h("p", {}, "Nothing is saved yet."),
  ];
}
