/**
 * Keeps the address and the state in step. Going somewhere changes the state, and `recordPlace` then writes the
 * address. Back, Forward and a reload change the address, and `arrive` then sets the state from it.
 */

import { blankBoard } from "../game/board.js";
import { tally } from "../game/words.js";
import { recordOf } from "../storage/records.js";
import { fragmentOf, isLink, placeAt } from "./address.js";
import { showError } from "./notices.js";
import { cancelRequest } from "./requests.js";
import { recall } from "./saving.js";
import { dialogs, screenFor, screenOf, screens } from "./screens.js";
import { slicesAfter } from "./slices.js";
import { set, state } from "./store.js";
import { switchTo } from "./undo.js";

/** @import {Place} from "./address.js" */

/**
 * An entry of the browser's history. A page cannot remove one, so the entry of a dialog that has been closed is
 * marked `spent`: the next place takes it over, and Back from it goes one further.
 * @typedef {Place & {visit: string, spent: boolean}} HistoryEntry
 */

const NOT_HERE =
  "That board is not saved in this browser. To send a board to another device, use Share and save.";

/**
 * The present entry. It is kept here because, by the time that the page hears of Back, the browser is at
 * another.
 * @type {HistoryEntry}
 */
let entry = { ...placeAt(""), visit: "", spent: false };

/** @returns {HistoryEntry} */
function here(spent = false) {
  const { screen, dialog, visit, board, subject } = state;
  return { screen, dialog, visit, spent, subject: screenOf(state).board ? board.id : subject };
}

/** @param {"pushState" | "replaceState"} how @param {HistoryEntry} next */
function enter(how, next, fragment = fragmentOf(next)) {
  entry = next;
  history[how]({ spent: next.spent }, "", location.pathname + location.search + fragment);
}

/** Takes a link out of the address once it has opened, so that a reload or Back keeps later moves. */
export function dropLink() {
  if (isLink(location.hash)) enter("replaceState", entry);
}

/** Writes the state's place into the browser's history. */
export function recordPlace() {
  const place = here();
  // An edit can give the board a new id, by copying it or clearing it. That is no new place to go Back from.
  const sameSubject = screenOf(state).board ? place.visit === entry.visit : place.subject === entry.subject;
  const stayed = place.screen === entry.screen && sameSubject;
  if (stayed && place.dialog === entry.dialog) {
    if (place.subject !== entry.subject) enter("replaceState", here(entry.spent));
    return;
  }
  dropLink();
  // Settled doubts are no place to go Back to.
  const isSettled = entry.screen === "doubts" && sameSubject && !state.board.doubts?.length;
  const how = entry.dialog || entry.spent || isSettled ? "replaceState" : "pushState";
  if (stayed) return enter(how, here(!place.dialog));
  enter(how, { ...place, dialog: null });
  if (place.dialog) enter("pushState", place);
}

/** Shows the place that the address names. */
export function arrive() {
  const { screen, subject, dialog } = placeAt(location.hash);
  const needs = screens.get(screen)?.board;
  const board = !needs || subject === state.board.id ? state.board : recordOf(state, subject)?.board;
  // A blank board is never saved, so a screen that takes any board starts a new one.
  const isMissing = !board && needs === "complete";
  // Back from a dialog leaves a request running, as closing it does.
  if (screen !== state.screen || (!needs && subject !== state.subject)) cancelRequest();
  if (!isMissing) switchTo(board ?? blankBoard());
  if (isMissing || !screens.has(screen)) show("home");
  else show(screen, needs ? "" : subject);
  const wanted = dialogs.get(dialog ?? "");
  if (isMissing) set({ notice: { text: NOT_HERE, error: true } });
  else if (wanted && (wanted.canReturn?.(state) ?? true)) set({ dialog });
  // A link stays in the address until it has opened, so that a reload tries it again.
  enter(
    "replaceState",
    here(Boolean(history.state?.spent)),
    isLink(location.hash) ? location.hash : undefined,
  );
}

/** The browser has gone Back or Forward, or an address has been entered. */
export async function onPop() {
  // What is showing stays while a link is read. Its puzzle will then take the entry over.
  if (isLink(location.hash)) return enter("replaceState", here(true), location.hash);
  const goesOn = entry.spent && location.hash === fragmentOf(entry) && history.state !== null;
  const { hash } = location;
  const { screen, subject } = placeAt(hash);
  if (screens.get(screen)?.board && subject !== state.board.id && !recordOf(state, subject)) {
    await recall({ ids: [subject] });
    if (location.hash !== hash) return;
  }
  arrive();
  if (goesOn) history.back();
}

/** @param {string} wanted */
function show(wanted, subject = "") {
  const slices = slicesAfter(state.slices, "navigate");
  set({ screen: screenFor(wanted, state.board), subject, dialog: null, notice: null, slices });
}

/**
 * Goes to a screen, or says what the board lacks for it.
 * @param {string} wanted @param {string} [subject] for a screen without a board
 */
export function go(wanted, subject) {
  const screen = screenFor(wanted, state.board);
  const { counts, missing } = tally(state.board);
  const stuck = screen !== wanted && screen === state.screen && state.visit === entry.visit && !state.dialog;
  if (stuck && screen === "doubts") return showError({ message: "First check the reading of your picture." });
  if (stuck) return showError({ message: `The board has ${counts}. ${missing}` });
  const isReadingHelp = state.dialog === "help";
  cancelRequest();
  show(screen, subject);
  // A puzzle that was on its way opens behind Help.
  if (isReadingHelp) set({ dialog: "help" });
}

/** A request that is under way goes on. @param {string | null} dialog null closes the open one */
export function openDialog(dialog) {
  set({ dialog, notice: null });
}
