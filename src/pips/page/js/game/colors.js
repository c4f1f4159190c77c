/**
 * Region colours. The solver says which the game would use. Until it has, and while a board is being painted, a
 * region keeps any colour that tells it from its neighbours.
 */

import { cellName, neighbours } from "./cells.js";

/** @import {Region} from "./types.js" */

/** A region's `color` is an index into this list. Saved boards may hold larger numbers, which wrap round. */
const COLORS = ["purple", "pink", "teal", "orange", "navy", "green"];

/** theme.css has the shades for each name. A region with no rule has none. @param {Region} region */
export const colorName = (region) => (isRuled(region) ? COLORS[region.color % COLORS.length] : undefined);

/**
 * The regions in the solver's colours. If they have those already, it is the same list, not a copy.
 * @param {readonly Region[]} regions @param {readonly string[]} names
 */
export function inColors(regions, names) {
  if (regions.every((region, index) => (colorName(region) ?? "") === names[index])) return regions;
  return regions.map((region, index) => ({ ...region, color: Math.max(0, COLORS.indexOf(names[index])) }));
}

/** @param {Region} region */
export const isRuled = (region) => region.rule !== "empty";

/** The ruled regions that touch this one. @param {Region} region @param {readonly Region[]} regions */
function touching(region, regions) {
  const around = new Set(region.cells.flatMap(neighbours).map(cellName));
  return regions.filter(
    (other) =>
      other.id !== region.id && isRuled(other) && other.cells.some((cell) => around.has(cellName(cell))),
  );
}

/**
 * The least used colour that no neighbour has, if there is one.
 * @param {Region} region @param {readonly Region[]} regions
 */
export function freeColor(region, regions) {
  const taken = touching(region, regions).map(colorName);
  const used = regions.filter(({ id }) => id !== region.id).map(colorName);
  const costs = COLORS.map((name) =>
    taken.includes(name) ? Infinity : used.filter((each) => each === name).length,
  );
  return costs.indexOf(Math.min(...costs));
}

/** Recolours whichever regions look like a neighbour. @param {readonly Region[]} regions */
export function toldApart(regions) {
  const result = [...regions];
  for (const [index, region] of [...regions.entries()].reverse()) {
    if (!isRuled(region)) continue;
    if (touching(region, result).some((other) => colorName(other) === colorName(region))) {
      result[index] = { ...region, color: freeColor(region, result) };
    }
  }
  return result;
}
