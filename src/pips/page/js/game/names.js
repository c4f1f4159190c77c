/**
 * The game has no coordinates, so the page shows none. A region is named by its colour and badge ("the teal
 * 11"),
 * and a cell by its region ("the top cell of the teal 11") or else by a letter that is drawn on it.
 */

import { regionAt } from "./board.js";
import { frameAround, readingOrder, sameCell } from "./cells.js";
import { colorName, isRuled } from "./colors.js";
import { cellsNamed, regionsNamed } from "./sentence.js";
import { badgeOf } from "./words.js";

/** @import {Sentence} from "./sentence.js" */
/** @import {Board, Cell, Region} from "./types.js" */

/** @typedef {{cell: Cell, letter: string}} Letter */

/** I, O, S and Z are left out, since they look like digits. */
const ALPHABET = "ABCDEFGHJKLMNPQRTUVWXY";
const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
const MOST_CELLS_IN_WORDS = 2;

/** @param {...Sentence} sentences @returns {Letter[]} */
export const lettersFor = (...sentences) =>
  cellsNamed(...sentences).map((cell, at) => ({
    cell,
    letter: ALPHABET[at % ALPHABET.length] + (Math.floor(at / ALPHABET.length) || ""),
  }));

/**
 * A word that picks one of several cells out, such as `top`, if there is one.
 * @param {Cell} cell @param {readonly Cell[]} all
 */
function positionWord(cell, all) {
  const others = all.filter((other) => !sameCell(other, cell));
  const { rows, columns } = frameAround(all);
  const along = (/** @type {0 | 1} */ axis) => {
    const before = others.filter((other) => other[axis] < cell[axis]).length;
    const after = others.filter((other) => other[axis] > cell[axis]).length;
    if (after === others.length) return axis ? "left" : "top";
    if (before === others.length) return axis ? "right" : "bottom";
    return others.length === 2 && before && after ? "middle" : "";
  };
  const [main, cross] = rows >= columns ? [along(0), along(1)] : [along(1), along(0)];
  // A second "middle", by the other axis, would not be the only one.
  return main || (cross === "middle" ? "" : cross);
}

/** @param {Region} region */
const looksOf = (region) => `${colorName(region)} ${badgeOf(region)}`;

/**
 * Where the badges are of all the regions that look like this one.
 * @param {Board} board @param {Region} region
 */
const lookalikes = (board, region) =>
  board.regions
    .filter((other) => looksOf(other) === looksOf(region))
    .map(badgeCell)
    .sort(readingOrder);

/** @param {Region} region */
const badgeCell = ({ cells }) => cells[cells.length - 1];

/**
 * What tells a region from others of its colour and badge: `top`, `left`, `third`, or nothing if it is alone.
 * @param {Board} board @param {Region} region
 */
export function whichOne(board, region) {
  const [own, all] = [badgeCell(region), lookalikes(board, region)];
  if (all.length < 2) return "";
  const place = all.findIndex((cell) => sameCell(cell, own));
  return positionWord(own, all) || (ORDINALS[place] ?? `number ${place + 1}`);
}

/**
 * A cell named by its region, or null if no short name would be unambiguous.
 * @param {Board} board @param {{cell: Cell, capital: boolean}} reference
 * @param {number[]} taken regions that the sentence names itself
 * @returns {Sentence | null}
 */
function inWords(board, { cell, capital }, taken) {
  const region = regionAt(board, cell);
  const index = region ? board.regions.indexOf(region) : -1;
  if (!region || taken.includes(index)) return null;
  const alike = lookalikes(board, region);
  if (alike.length > 1 && !positionWord(badgeCell(region), alike)) return null;
  if (region.cells.length === 1) return [{ region: index, capital }];
  const place = isRuled(region) && positionWord(cell, region.cells);
  return place ? [`${capital ? "The" : "the"} ${place} cell of `, { region: index, capital: false }] : null;
}

/**
 * Names the cells of a short sentence by their regions, so that it can be followed on the game's own screen,
 * which has no letters. If any cell cannot be named so, they all keep their letters.
 * @param {Board} board @param {Sentence} sentence @returns {Sentence}
 */
export function byRegions(board, sentence) {
  if (cellsNamed(sentence).length > MOST_CELLS_IN_WORDS) return sentence;
  const renamed = sentence.map((part) => {
    if (typeof part === "string") return [part];
    if ("cell" in part) return inWords(board, part, regionsNamed(sentence));
    return "pair" in part || "placement" in part ? null : [part];
  });
  return renamed.every((parts) => parts !== null) ? renamed.flat() : sentence;
}
