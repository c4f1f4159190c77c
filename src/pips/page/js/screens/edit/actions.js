/** The editor: the grid as a whole, and the tray. */

import { request } from "../../app/requests.js";
import { canRetrace } from "../../app/state.js";
import { set, state } from "../../app/store.js";
import { commit, undo } from "../../app/undo.js";
import { blankBoard, isBlank, resized, shifted, withDomino, withDominoes } from "../../game/board.js";
import { dominoName } from "../../game/words.js";
import { NO_SELECTION, editor } from "./state.js";

/** @import {State} from "../../app/state.js" */
/** @import {Cell} from "../../game/types.js" */

/** @param {"rows" | "columns"} side @param {number} size */
export function resize(side, size) {
  if (Number.isInteger(size)) commit(resized(state.board, side, size), side);
}

/** @param {Cell} by */
export function shift(by) {
  commit(shifted(state.board, by), "shift");
  editor.set(NO_SELECTION);
}

export function clear() {
  editor.set({ firstHalf: null });
  if (isBlank(state.board) && !editor.now.trayText) return;
  commit(blankBoard(state.board.rows, state.board.columns));
  editor.set({ section: "regions" });
  set({ notice: { text: "Cleared.", undo: true } });
}

/** Keys then go to the tray, and no longer to a region. */
const turnToTray = () => editor.set({ ...NO_SELECTION, section: "dominoes" });

/** @param {number} index */
export function selectDomino(index) {
  turnToTray();
  editor.set({ selectedDomino: editor.now.selectedDomino === index ? null : index, firstHalf: null });
}

/** Two presses add a domino, or change the selected one. @param {number} pips */
export function pressHalf(pips) {
  const [{ board }, { selectedDomino, firstHalf }] = [state, editor.now];
  turnToTray();
  if (firstHalf === null) {
    editor.set({ firstHalf: pips });
    return set({ spoken: `${pips}. Now the other half.` });
  }
  const domino = /** @type {const} */ ([firstHalf, pips]);
  commit(selectedDomino === null ? withDominoes(board, [domino]) : withDomino(board, selectedDomino, domino));
  set({ spoken: `${dominoName(domino)} is in the tray.` });
}

/** Drops a half that waits for its partner, else the selected domino, else the last. */
export function removeDomino() {
  const [{ board }, { selectedDomino, firstHalf }] = [state, editor.now];
  if (firstHalf !== null) return editor.set({ firstHalf: null });
  const index = selectedDomino ?? board.dominoes.length - 1;
  if (index < 0) return;
  commit(withDomino(board, index, null));
  set({ spoken: `${dominoName(board.dominoes[index])} removed.` });
}

/** Takes a key as one of the keypad's, and says whether it was. @param {string} key */
export function typeInTray(key) {
  if (/^[0-6]$/.test(key)) pressHalf(Number(key));
  else if (key === "Backspace" || key === "Delete") removeDomino();
  else return false;
  return true;
}

/** Moves what is typed into the tray, then goes on, unless it cannot be read. @param {() => unknown} then */
export function afterTyping(then) {
  const text = editor.now.trayText;
  if (!text.trim()) return void then();
  turnToTray();
  request("Reading the dominoes…", async (ask) => {
    const { dominoes } = await ask("tray", text);
    // More may have been typed while the reply was on its way.
    const rest = editor.now.trayText.startsWith(text)
      ? editor.now.trayText.slice(text.length)
      : editor.now.trayText;
    commit(withDominoes(state.board, dominoes));
    editor.set({ trayText: rest });
    then();
  });
}

export const addTypedDominoes = () => afterTyping(() => {});

/**
 * Dominoes that were typed and not added stay with their board, so whatever brings it back brings them too.
 * @param {State} now @param {State} before
 */
export function keepTypedDominoes(now, before) {
  const [{ id, copyOf }, left] = [now.board, before.board];
  const isSameWork = id === left.id || copyOf === left.id || left.copyOf === id;
  if (isSameWork && now.visit === before.visit) return;
  const texts = { ...editor.now.setAside, [left.id]: editor.of(before).trayText };
  const others = Object.entries(texts).filter(([owner, text]) => text && owner !== id);
  editor.set({ trayText: texts[id] ?? "", setAside: Object.fromEntries(others) });
}

/** Whether half a domino, or a sign without its number, has been entered. @param {State} known */
const isHalfway = (known) => editor.of(known).firstHalf !== null || editor.of(known).awaited !== null;

/** @param {State} known */
export const canUndoEdit = (known) => isHalfway(known) || canRetrace(known, "past");

/** An entry that is half made is the last thing done, so Undo takes back that alone. */
export const undoEdit = () =>
  isHalfway(state) ? editor.set({ firstHalf: null, awaited: null, typed: "" }) : undo();
