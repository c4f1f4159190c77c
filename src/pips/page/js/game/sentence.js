/**
 * A sentence from the solver is a list of parts: plain words, and references to regions, cells and dominoes.
 * The page looks only at the references, so the solver can reword a sentence without breaking anything here.
 */

import { cellName, moved } from "./cells.js";

/** @import {Part} from "../engine/api.js" */
/** @import {Cell, Spot} from "./types.js" */

/** @typedef {readonly Part[]} Sentence */

/** @param {readonly Sentence[]} sentences */
export const referencesIn = (sentences) => sentences.flat().filter((part) => typeof part !== "string");

/** Each cell once, in the order of its first mention. @param {...Sentence} sentences @returns {Cell[]} */
export function cellsNamed(...sentences) {
  const cells = referencesIn(sentences).flatMap((part) => {
    if ("cell" in part) return [part.cell];
    if ("pair" in part) return part.pair;
    return "placement" in part ? part.placement.cells : [];
  });
  return [...new Map(cells.map((cell) => [cellName(cell), cell])).values()];
}

/** The indices of the regions that are mentioned. @param {...Sentence} sentences */
export const regionsNamed = (...sentences) =>
  referencesIn(sentences).flatMap((part) => ("region" in part ? [part.region] : []));

/**
 * The same sentence about a board whose cells have all moved.
 * @param {Sentence} sentence @param {Cell} by @returns {Sentence}
 */
export function slidBy(sentence, by) {
  /** @type {(spot: Spot) => Spot} */
  const slid = ([first, second]) => [moved(first, by), moved(second, by)];
  return sentence.map((part) => {
    if (typeof part === "string") return part;
    if ("cell" in part) return { ...part, cell: moved(part.cell, by) };
    if ("pair" in part) return { pair: slid(part.pair) };
    return "placement" in part
      ? { placement: { ...part.placement, cells: slid(part.placement.cells) } }
      : part;
  });
}

/**
 * Shortens "5-1 at A–B" to "5-1", for when the board marks the domino anyway.
 * @param {Sentence} sentence @returns {Sentence}
 */
export const withoutPlaces = (sentence) =>
  sentence.map((part) =>
    typeof part !== "string" && "placement" in part ? { domino: part.placement.pips } : part,
  );
