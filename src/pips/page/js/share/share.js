/** Links and downloads. The solver writes every format. */

import { sceneOf } from "../app/captions.js";
import { openDialog } from "../app/navigation.js";
import { showError } from "../app/notices.js";
import { request } from "../app/requests.js";
import { isWon } from "../app/state.js";
import { defineSlice, set, state } from "../app/store.js";
import { saveFile } from "../dom/download.js";
import { placementsOf, puzzleOf } from "../game/puzzle.js";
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

/** @param {Ask} ask */
const linkOf = async (ask) =>
  (
    await ask("convert", shared(), { to: "link", named: true, base: location.origin + location.pathname })
  ).trim();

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

/** @param {HTMLInputElement} field */
export async function copyLink(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(sharing.now.link);
  } catch {
    // A phone that reaches the server by plain HTTP has no clipboard API.
    if (!document.execCommand("copy"))
      return showError({ message: "The link is selected: copy it by hand." });
  }
  set({ notice: { text: "Link copied." } });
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
