/** Links and downloads. Python writes every format but the link. */

import { sceneOf } from "../app/captions.js";
import { openDialog } from "../app/navigation.js";
import { showError } from "../app/notices.js";
import { request } from "../app/requests.js";
import { isWon } from "../app/state.js";
import { defineSlice, set, state } from "../app/store.js";
import { saveFile } from "../dom/download.js";
import { linkFragment } from "../game/link.js";
import { placementsOf, puzzleOf } from "../game/puzzle.js";
import { isValid } from "../game/valid.js";
import { stemOf } from "../game/words.js";
import { pngOf } from "./png.js";

/** @import {State} from "../app/state.js" */
/** @import {Ask} from "../engine/operations.js" */

export const sharing = defineSlice("share", { initial: { link: "" } });

/**
 * A game is shared as it stands, from any screen. One that is won is left out, so that a link spoils nothing.
 */
export const shared = () => ({
  ...puzzleOf(state.board),
  name: state.board.name || undefined,
  placed: isWon(state) ? [] : placementsOf(state.board),
});

/** A board that no link can hold goes to Python, which says why. @param {Ask} ask */
async function linkOf(ask) {
  const [puzzle, base] = [shared(), location.origin + location.pathname];
  return isValid(puzzle)
    ? base + linkFragment(puzzle)
    : ask("convert", puzzle, { to: "link", named: true, base });
}

export const share = () => openDialog("share");

/**
 * Makes the link when the dialog opens, or the board behind it changes.
 * @param {State} now @param {State} before
 */
export function watchSharing(now, before) {
  if (now.dialog !== "share" || (before.dialog === "share" && now.board === before.board)) return;
  sharing.set({ link: "" });
  request("Making the link…", async (ask) => sharing.set({ link: await linkOf(ask) }));
}

/** @param {string} id of the field that holds the text @param {"Link" | "Result"} what */
export async function copyField(id, what) {
  const field = /** @type {HTMLInputElement} */ (document.getElementById(id));
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // A phone that reaches the server by plain HTTP has no clipboard API.
    if (!document.execCommand("copy"))
      return showError({ message: `The ${what.toLowerCase()} is selected: copy it by hand.` });
  }
  set({ notice: { text: `${what} copied.` } });
}

/**
 * A picture shows the dominoes that are on screen, if any are.
 * @param {"pips" | "json" | "svg" | "png"} extension
 */
export function download(extension) {
  const to = /** @type {const} */ ({ pips: "text", json: "json", svg: "svg", png: "svg" })[extension];
  const placed = sceneOf(state).placements ?? [];
  const puzzle = to === "svg" && placed.length ? { ...shared(), placed } : shared();
  const stem = stemOf(state.board.name).replace(/[^\p{L}\p{N}]+/gu, "-");
  request("Saving…", async (ask) => {
    if (!sharing.now.link) sharing.set({ link: await linkOf(ask) });
    const text = await ask("convert", puzzle, { to });
    saveFile(
      extension === "png" ? await pngOf(text, sharing.now.link) : text,
      `${stem || "puzzle"}.${extension}`,
    );
  });
}
