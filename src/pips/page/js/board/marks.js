/** What is drawn over the board to make a point: lights, letters, pencil marks and doubts. */

import { h } from "../dom/vdom.js";
import { cellsOf, regionAt } from "../game/board.js";
import { beside, cellName, hasCell, neighbours, sameCell } from "../game/cells.js";
import { colorName } from "../game/colors.js";
import { cellsUnder } from "../game/puzzle.js";
import { centreOf, outline } from "./outline.js";
import { boxOver, seam, tile } from "./tile.js";

/** @import {Board, Cell} from "../game/types.js" */
/** @import {Scene} from "./scene.js" */

const MOST_PIPS = 6;

/**
 * The cells that a scene's light falls on. None means that nothing is dimmed.
 * @param {Board} board @param {Scene} scene
 */
export function litCells(board, { light, named = [], pointed = [] }) {
  const lit = light ? [...light.cells, ...light.regions.flatMap((index) => board.regions[index].cells)] : [];
  return lit.length ? [...lit, ...named, ...pointed] : [];
}

/** @param {Board} board @param {Scene} scene @param {Cell[]} lit */
export function spotlight(board, { light, chosen = [] }, lit) {
  if (!light || !lit.length) return null;
  const dark = cellsOf(board).filter((cell) => !hasCell(lit, cell));
  return h(
    "g.light",
    { key: "light", class: { clash: light.clash } },
    h("path.veil", { d: outline(dark, 0, 10) }),
    // A domino that has just been laid has a ring of its own.
    !chosen.length && h("path.ring", { d: outline(light.cells.length ? light.cells : lit, 0, 16) }),
  );
}

/**
 * What an explanation has worked out about cells that are still bare: their values, and which pair up.
 * @param {Scene} scene
 */
export function pencilMarks({ candidates = [], joins = [], walls = [], placements = [] }) {
  const covered = cellsUnder(placements);
  const isBare = (/** @type {Cell} */ cell) => !hasCell(covered, cell);
  return [
    joins.filter((spot) => spot.every(isBare)).map((spot) => h("rect.join", { ...boxOver(spot, 7), rx: 12 })),
    walls.filter((spot) => spot.every(isBare)).map((spot) => h("line.wall", seam(spot, 30))),
    candidates
      .filter(({ cell }) => isBare(cell))
      .map(({ cell, values }) => {
        const [x, y] = centreOf(cell);
        if (values.length === 1) return h("text.candidate.sure", { x, y }, values);
        const lines = valueLines(values);
        return lines.map((line, at) =>
          h("text.candidate", { x, y: y + 2 + 24 * at - 8 * (lines.length - 1) }, line),
        );
      }),
  ].flat(2);
}

/** Commas keep 1 and 6 from reading as 16. @param {readonly number[]} values in order */
function valueLines(values) {
  const [least, most] = [values[0], values[values.length - 1]];
  if (values.length > 2 && most - least === values.length - 1) {
    if (least === 0) return [`≤${most}`];
    if (most === MOST_PIPS) return [`≥${least}`];
  }
  const split = Math.ceil(values.length / 2);
  return values.length > 3 ? [String(values.slice(0, split)), String(values.slice(split))] : [String(values)];
}

/**
 * The letters by which sentences name cells. A letter moves to its cell's edge when something else is drawn
 * there: on a domino to its end, which is clear of every pip.
 * @param {Board} board @param {Scene} scene
 */
export function letterMarks(
  board,
  { letters = [], placements = [], ghosts = [], candidates = [], doubtful = [], anchor },
) {
  const tiles = [...placements, ...ghosts];
  const crowded = [...cellsUnder(tiles), ...candidates.map(({ cell }) => cell), ...doubtful];
  if (anchor) crowded.push(anchor.cell);
  return letters.map(({ cell, letter }) => {
    const [x, y] = centreOf(cell);
    const partner = tiles
      .find(({ cells }) => hasCell(cells, cell))
      ?.cells.find((other) => !sameCell(other, cell));
    const [row, column] = partner ?? beside(cell, 1);
    const aside = [x + 45 * (cell[1] - column), y + 45 * (cell[0] - row)];
    const region = regionAt(board, cell);
    return h(
      "g.letter",
      {
        transform: hasCell(crowded, cell) ? `translate(${aside}) scale(0.76)` : `translate(${x} ${y})`,
        "data-at": cellName(cell),
        "data-color": region && colorName(region),
      },
      h("circle", { r: 27 }),
      h("text", {}, letter),
    );
  });
}

/** The cell that a hint is asked about, and whatever a tapped name stands for. @param {Scene} scene */
export const pointers = ({ asked, pointed = [] }) => [
  asked && h("path.asked", { key: "asked", d: outline([asked], 4, 14) }),
  pointed.length > 0 && h("path.pointed", { key: "pointed", d: outline(pointed, 2, 19) }),
];

/**
 * The half that is down, and the cells where the other could go.
 * @param {Board} board @param {Scene} scene @param {boolean} dots
 */
export function halfLaid(board, { anchor, placements = [] }, dots) {
  if (!anchor) return null;
  const taken = placements.flatMap(({ cells }) => cells);
  const room = neighbours(anchor.cell).filter(
    (cell) => hasCell(cellsOf(board), cell) && !hasCell(taken, cell),
  );
  return [
    tile({ cells: [anchor.cell], pips: [anchor.pips] }, { dots }, { key: "anchor", class: { chosen: true } }),
    ...room.map((cell) => h("rect.room", { ...boxOver([cell], 24), rx: 12 })),
  ];
}

/** Hatching where solutions differ, and a question mark where a picture was unclear. @param {Scene} scene */
export function editorMarks({ doubtful = [], differing = [] }) {
  const at = (/** @type {Cell} */ cell) => ({
    transform: `translate(${centreOf(cell)})`,
    "data-at": cellName(cell),
  });
  return [
    ...differing.map((cell) => h("path.differs", { ...at(cell), d: "M-22 0L0-22M-20 20L20-20M0 22L22 0" })),
    ...doubtful.map((cell) => h("g.doubt", at(cell), h("circle", { r: 24 }), h("text", {}, "?"))),
  ];
}
