/**
 * Region colours. A board has those that the game would give it, except while it is being painted: then a
 * region keeps any colour that tells it from its neighbours, so that nothing changes under the brush.
 */

import { cellName, neighbours, readingOrder } from "./cells.js";

/** @import {Region} from "./types.js" */

/** A region's `color` is an index into this list. Saved boards may hold larger numbers, which wrap round. */
const COLORS = ["purple", "pink", "teal", "orange", "navy", "green"];

/** theme.css has the shades for each name. A region with no rule has none. @param {Region} region */
export const colorName = (region) => (isRuled(region) ? COLORS[region.color % COLORS.length] : undefined);

/**
 * The regions in the game's colours. If they have those already, it is the same list, not a copy.
 *
 * In reading order, each ruled region takes the next colour, and skips any that a touching region has.
 * @param {readonly Region[]} regions
 */
export function inGameColors(regions) {
  const firstCell = (/** @type {Region} */ { cells }) => cells.toSorted(readingOrder)[0];
  /** Each painted cell's colour, by its name. @type {Map<string, number>} */
  const painted = new Map();
  let next = 0;
  for (const { cells } of regions.filter(isRuled).sort((a, b) => readingOrder(firstCell(a), firstCell(b)))) {
    const taken = cells.flatMap(neighbours).map((cell) => painted.get(cellName(cell)));
    const choices = COLORS.map((_, skipped) => (next + skipped) % COLORS.length);
    const color = choices.find((choice) => !taken.includes(choice)) ?? choices[0];
    cells.forEach((cell) => painted.set(cellName(cell), color));
    next = color + 1;
  }
  const colored = regions.map((region) => ({
    ...region,
    color: painted.get(cellName(region.cells[0])) ?? 0,
  }));
  return colored.every((region, at) => colorName(region) === colorName(regions[at])) ? regions : colored;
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
