/**
 * Each place in the app has an address: `#/SCREEN/SUBJECT?DIALOG`, as in `#/play/k3x9?menu`. The first
 * screen's is
 * empty. A fragment that does not begin with `#/` is a link to a puzzle, such as `#v1.…` or `#2025-10-14/hard`.
 */

import { attempt } from "../storage/local.js";

/**
 * @typedef {{screen: string, subject: string, dialog: string | null}} Place the subject of a screen that shows a board is the board's id
 */

/** @param {string} fragment as `location.hash` gives it */
export const isLink = (fragment) => fragment.length > 1 && !fragment.startsWith("#/");

/** @param {Place} place */
export function fragmentOf({ screen, subject, dialog }) {
  if (screen === "home" && !dialog) return "";
  return `#/${screen}${subject && `/${encodeURIComponent(subject)}`}${dialog ? `?${dialog}` : ""}`;
}

/**
 * A link, or a fragment that cannot be read, stands for the first screen.
 * @param {string} fragment @returns {Place}
 */
export function placeAt(fragment) {
  const [, screen = "home", subject = "", dialog = null] =
    fragment.match(/^#\/([\w-]+)(?:\/([^?]*))?(?:\?(.+))?$/) ?? [];
  return { screen, subject: attempt(() => decodeURIComponent(subject)) ?? "", dialog };
}
