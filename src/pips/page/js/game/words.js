/** How the page names things. */

import { cellsOf } from "./board.js";
import { cellName } from "./cells.js";
import { colorName, isRuled } from "./colors.js";

/** @import {Board, Domino, Placement, Region} from "./types.js" */

/** @param {number | bigint} number @param {string} noun */
export function counted(number, noun) {
  const ending = Number(number) === 1 ? "" : noun.endsWith("domino") ? "es" : "s";
  return `${number.toLocaleString("en")} ${noun}${ending}`;
}

/** @param {string} text */
export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {Domino} domino */
export const dominoName = (domino) => domino.join("-");

/** For screen readers, which know each cell by its row and column. @param {Placement} placement */
export const placementName = ({ cells, pips }) => `${dominoName(pips)} at ${cells.map(cellName).join(" ")}`;

/** @param {Region} region */
export const badgeOf = ({ rule, target }) =>
  ({ sum: `${target}`, less: `<${target}`, greater: `>${target}`, equals: "=", unequal: "≠", empty: "" })[
    rule
  ];

/** A region for a screen reader: `purple region, all equal`. @param {Region} region */
export function regionLabel(region) {
  const demand = {
    sum: `sum ${region.target}`,
    less: `less than ${region.target}`,
    greater: `more than ${region.target}`,
    equals: "all equal",
    unequal: "all different",
    empty: "no rule",
  }[region.rule];
  return isRuled(region) ? `${colorName(region)} region, ${demand}` : demand;
}

/** Cells against dominoes, and what is missing. @param {Board} board */
export function tally(board) {
  const [cells, dominoes] = [cellsOf(board).length, board.dominoes.length];
  const spare = cells - 2 * dominoes;
  let missing = "";
  if (!cells) missing = "Tap or drag on the grid to paint a region.";
  else if (spare === 1) missing = "An odd number of cells: paint or erase one.";
  else if (spare < 0) missing = `Paint ${counted(-spare, "more cell")}, or remove a domino.`;
  else if (spare % 2) missing = "An odd number of cells, and too few dominoes.";
  else if (spare) missing = `Add ${counted(spare / 2, dominoes ? "more domino" : "domino")}.`;
  return { counts: `${counted(cells, "cell")}, ${counted(dominoes, "domino")}`, missing };
}

/** @param {Board} board */
export const progressOf = ({ laid }) => `${laid.filter(Boolean).length} of ${laid.length}`;

/** A name without the ending of the file that it came from. @param {string} name */
export const stemOf = (name) => name.replace(/\.(pips|jsonl?|txt|csv)$/i, "");

/** A day's `2025-10-14/hard` becomes `Hard · Oct 14, 2025`. @param {string} name */
export function titleOf(name) {
  const [, day, level] = name.match(/^(\d{4}-\d\d-\d\d)\/(easy|medium|hard)$/) ?? [];
  const date = new Date(`${day}T12:00`);
  if (!day || Number.isNaN(date.getTime())) return stemOf(name) || "Your puzzle";
  return `${capitalized(level)} · ${date.toLocaleDateString("en", { dateStyle: "medium" })}`;
}

/** @param {number} number */
const twoDigits = (number) => String(number).padStart(2, "0");

/** @param {number} seconds */
export function clockTime(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}

/** The player's own date, which may not be the server's. */
export function today() {
  const now = new Date();
  return `${now.getFullYear()}-${twoDigits(now.getMonth() + 1)}-${twoDigits(now.getDate())}`;
}
