/** The ways to get a puzzle, shared by the first screen and the dialogs. */

import { boardView } from "../board/board.js";
import { icon } from "../dom/icons.js";
import { h } from "../dom/vdom.js";
import { nytAddress } from "../engine/index.js";
import { FIRST_DAY, LEVELS } from "../game/calendar.js";
import { boardOf, placementsOf } from "../game/puzzle.js";
import { capitalized, counted, tally, titleOf } from "../game/words.js";
import { button, fieldOf, fileButton, onSubmit } from "../ui/controls.js";
import { openDay } from "./days.js";
import { openFile, openPuzzle, openText } from "./files.js";
import { sources } from "./state.js";

/** @import {State} from "../app/state.js" */
/** @import {VNode} from "../dom/vdom.js" */
/** @import {Board} from "../game/types.js" */

export const PICTURE_TYPES = "image/*,.heic";
const GRADES = [...LEVELS, "expert"];

/** @param {string} label @param {(grade: string) => unknown} choose */
export const gradeButtons = (label, choose) =>
  h(
    "div.row.grades",
    { role: "group", "aria-label": label },
    GRADES.map((grade) =>
      button(capitalized(grade), () => choose(grade), { label: `${label}: ${grade}`, python: true }),
    ),
  );

/** @param {State} state */
export function dayPicker(state) {
  const date = sources.of(state).date || state.today;
  const picked = (/** @type {Event} */ event) => sources.set({ date: fieldOf(event).value });
  return [
    h("input", { type: "date", "aria-label": "Date", min: FIRST_DAY, value: date, oninput: picked }),
    h(
      "div.row",
      {},
      LEVELS.map((level) => button(capitalized(level), () => openDay(level, date))),
    ),
  ];
}

/** Why a day did not open, and the other ways to bring it in. @param {State} state */
export function unsuppliedDay(state) {
  const date = sources.of(state).date || state.today;
  const { failure } = sources.of(state);
  const again = failure && button("Try again", () => openDay(failure.level, date), { key: "again" });
  const file = h(
    "a",
    { href: nytAddress(date), target: "_blank", rel: "noreferrer" },
    `Open the NYT’s file for ${date}`,
  );
  return [
    h("p", { role: "status" }, failure?.message ?? `This site does not have the puzzles for ${date}.`),
    again,
    h("h3", {}, "Or show your game"),
    fileButton([icon("picture"), "Choose a screenshot"], "primary", PICTURE_TYPES, openFile),
    !failure?.offline && [
      h("h3", {}, "Or paste all three levels"),
      h("p", {}, file, ", select all of it, copy it, and paste it here."),
      pasteBox(state, { rows: 3, placeholder: '{"printDate": …' }),
    ],
  ];
}

/** @param {State} state */
export function pasteBox(state, look = { rows: 7, placeholder: "ABC\nACC\n\nA =\nB 1\nC 11\n3-3 5-1 2-4" }) {
  const { pastedText } = sources.of(state);
  const open = () => openText(pastedText);
  return h(
    "form.stack",
    onSubmit(open),
    h("textarea", {
      "aria-label": "A puzzle or a link",
      ...look,
      wrap: "off",
      spellcheck: "false",
      autocapitalize: "off",
      value: pastedText,
      oninput: (/** @type {Event} */ event) => sources.set({ pastedText: fieldOf(event).value }),
    }),
    h(
      "div.row",
      {},
      fileButton([icon("file"), "Choose a file"], "plain", undefined, openFile),
      button("Read it", open, { look: "primary", off: !pastedText.trim() }),
    ),
  );
}

/**
 * A list is drawn again at every change of the state, and its boards seldom change.
 * @type {WeakMap<Board, VNode>}
 */
const thumbnails = new WeakMap();

/** @param {Board} board */
function thumbnailOf(board) {
  if (!thumbnails.has(board)) {
    const drawing = board.regions.length > 0 && boardView(board, { placements: placementsOf(board) });
    thumbnails.set(board, h("span.thumbnail", {}, drawing));
  }
  return thumbnails.get(board);
}

/**
 * A board as a button with a thumbnail.
 * @param {Board} board @param {string} detail @param {() => void} open
 */
export const boardButton = (board, detail, open) =>
  button(
    [
      thumbnailOf(board),
      h("span.caption", {}, h("b", {}, titleOf(board.name)), h("small", {}, detail)),
      icon("forward"),
    ],
    open,
    { look: "plain.listed" },
  );

const MOST_CHOICES = 60;

/** @param {State} state */
export function choiceList(state) {
  const { choices } = sources.of(state);
  const rows = choices.slice(0, MOST_CHOICES).map((puzzle) => {
    const board = boardOf(puzzle);
    return boardButton(board, tally(board).counts, () => openPuzzle(puzzle));
  });
  const cut = choices.length > MOST_CHOICES;
  return [
    ...rows,
    cut && h("p.small", {}, `These are the first ${MOST_CHOICES} of ${counted(choices.length, "puzzle")}.`),
  ];
}
