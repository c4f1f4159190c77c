/**
 * An explanation as pages to turn. Each step has one page. A what-if (a step that supposes something and
 * reaches
 * a contradiction) first has a page for each statement of its chain.
 */

import { hasCell } from "../game/cells.js";
import { cellsUnder } from "../game/puzzle.js";

/** @import {Scene} from "../board/scene.js" */
/** @import {Statement, Step} from "../engine/api.js" */
/** @import {Sentence} from "../game/sentence.js" */
/** @import {Cell} from "../game/types.js" */

/**
 * @typedef {{steps: readonly Step[], pages: {step: number, statement?: number}[], at: number}} PagedSteps `at` is the open page
 */

/** @param {readonly Step[]} steps @returns {PagedSteps} */
export function pagedSteps(steps) {
  const pages = steps.flatMap(({ chain = [] }, step) => [
    ...chain.map((_, statement) => ({ step, statement })),
    { step },
  ]);
  return { steps, pages, at: 0 };
}

/**
 * The statements of a what-if and then its conclusion, or the one sentence of any other step.
 * @param {Step} step @returns {Sentence[]}
 */
export const sentencesOf = ({ parts, chain = [], conclusion_parts = [] }) =>
  chain.length ? [...chain.map((statement) => statement.parts), conclusion_parts] : [parts];

/**
 * The sentences on the open page. Within a what-if that is its chain so far. Its conclusion stands alone, since
 * the supposed dominoes are back in the tray by then.
 * @param {PagedSteps} paged */
export function saidOn({ steps, pages, at }) {
  const { step, statement } = pages[at];
  const sentences = sentencesOf(steps[step]);
  return statement === undefined ? sentences.slice(-1) : sentences.slice(0, statement + 1);
}

/**
 * Within a what-if, the dominoes that are only supposed are drawn as ghosts.
 * @param {PagedSteps} paged @returns {Scene}
 */
export function stepScene({ steps, pages, at }) {
  const { step, statement } = pages[at];
  if (statement === undefined) return settledBy(steps.slice(0, step + 1));
  const { chain = [] } = steps[step];
  const supposed = chain.slice(0, statement + 1);
  const ghosts = supposed.flatMap(({ place = [] }) => place);
  const { placements = [], light, ...scene } = settledBy([...steps.slice(0, step), ...supposed]);
  return {
    ...scene,
    placements: placements.filter((placement) => !ghosts.includes(placement)),
    ghosts,
    chosen: [],
    light: light && { ...light, clash: statement === chain.length - 1 },
  };
}

/** What these steps and statements settle, with the last one lit. @param {readonly (Statement & Partial<Step>)[]} steps @returns {Scene} */
function settledBy(steps) {
  const { cells = [], regions = [], dominoes = [], place = [], contradiction } = steps[steps.length - 1];
  const placements = steps.flatMap((step) => step.place ?? []);
  const covered = cellsUnder(placements);
  const isBare = (/** @type {Cell} */ cell) => !hasCell(covered, cell);
  const notes = steps.flatMap((step) => step.pips ?? []).filter(({ cell }) => isBare(cell));
  /** @type {Map<string, {cell: Cell, values: readonly number[]}>} */
  const candidates = new Map();
  for (const { cell, values } of notes) {
    const before = candidates.get(String(cell))?.values ?? values;
    candidates.set(String(cell), { cell, values: values.filter((value) => before.includes(value)) });
  }
  return {
    placements,
    spent: placements.filter((placement) => !place.includes(placement)),
    candidates: [...candidates.values()],
    chosen: cellsUnder(place),
    light: { cells: [...cells, ...cellsUnder(place)], regions, clash: contradiction },
    litDominoes: [...dominoes, ...place.map(({ pips }) => pips)],
    joins: steps.flatMap((step) => step.joins ?? []).filter((spot) => spot.every(isBare)),
    walls: steps.flatMap((step) => step.walls ?? []).filter((spot) => spot.every(isBare)),
  };
}
