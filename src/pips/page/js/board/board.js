/**
 * The one board, for the editor, answers, explanations, games and thumbnails. Nothing in this folder knows the
 * page's state: `boardView` draws the `Board` and `Scene` that it is given, and reports to its `Controls`.
 * For a board on which dominoes are laid, take the input from `layingInput` and the tray from `liveTray`.
 */

import { h } from "../dom/vdom.js";
import { cellsOf } from "../game/board.js";
import { cellName, frameAround, hasCell, rowsOf } from "../game/cells.js";
import { cellGrid, gridListeners } from "./grid.js";
import { editorMarks, halfLaid, letterMarks, litCells, pencilMarks, pointers, spotlight } from "./marks.js";
import { UNIT, outline } from "./outline.js";
import { badges, regionShape } from "./regions.js";
import { boxOver, tile } from "./tile.js";

/** @import {Content} from "../dom/vdom.js" */
/** @import {Board, Cell, Frame, Placement} from "../game/types.js" */
/** @import {Controls} from "./grid.js" */
/** @import {Scene} from "./scene.js" */

const MARGIN = 20;
/** Below and to the right, where badges stand out. */
const BADGE_ROOM = 40;

/**
 * With `controls` the board takes input; without, it is a picture.
 * @param {Board} board @param {Scene} scene
 * @param {{dots?: boolean, grid?: Frame, overlay?: Content, controls?: Controls}} [options]
 */
export function boardView(board, scene, { dots = false, grid: spare, overlay, controls } = {}) {
  const cells = cellsOf(board);
  const editing = spare !== undefined;
  const grid = spare ?? frameAround(cells);
  // A sentence may speak of a gap beside the board.
  const frame = frameAround([
    [grid.top, grid.left],
    [grid.top + grid.rows - 1, grid.left + grid.columns - 1],
    ...(scene.letters ?? []).map(({ cell }) => cell),
  ]);
  // Small print grows a little with the board, so that it stays legible as the cells shrink.
  const scale = Math.min(1.12, 0.8 + 0.05 * Math.max(frame.rows, frame.columns));
  const size = [frame.columns, frame.rows].map((count) => count * UNIT + MARGIN + BADGE_ROOM);
  const lit = litCells(board, scene);
  const isDim = (/** @type {{cells: readonly Cell[]}} */ region) =>
    lit.length > 0 && !region.cells.some((cell) => hasCell(lit, cell));
  return h(
    "svg.board",
    {
      viewBox: [frame.left * UNIT - MARGIN, frame.top * UNIT - MARGIN, ...size].join(" "),
      class: { editing, won: scene.won },
      vars: { columns: size[0] / UNIT, rows: size[1] / UNIT, print: scale },
      ...(controls
        ? { id: "board", role: "group", ...gridListeners(grid, controls) }
        : { "aria-hidden": true }),
    },
    h(
      "g.drawing",
      { key: "drawing", "aria-hidden": true },
      editing && h("g", { key: "spare" }, spareCells(grid)),
      h("path.base", { key: "base", d: outline(cells, -7, 20) }),
      h("path.sockets", { key: "sockets", d: cells.map((cell) => outline([cell], 6, 12)).join("") }),
      h(
        "g.tiles",
        { key: "tiles" },
        scene.placements?.map((placement) => laidTile(placement, scene, dots)),
      ),
      // As in the game, a region's tint and outline lie over the dominoes.
      h(
        "g",
        { key: "regions" },
        board.regions.map((region) => regionShape(region, region.id === scene.selected)),
      ),
      h("g", { key: "notes" }, pencilMarks(scene), editorMarks(scene)),
      h("g", { key: "overlay" }, overlay),
      spotlight(board, scene, lit),
      h(
        "g.ghosts",
        { key: "ghosts" },
        scene.ghosts?.map((placement) => tile(placement, { dots })),
      ),
      h("g", { key: "hand" }, halfLaid(board, scene, dots)),
      pointers(scene),
    ),
    controls && cellGrid(board, scene, grid, controls),
    h("g.badges", { key: "badges", "aria-hidden": true }, badges(board, scene, isDim)),
    h("g.letters", { key: "letters", "aria-hidden": true }, letterMarks(board, scene)),
  );
}

/** @param {Placement} placement @param {Scene} scene @param {boolean} dots */
function laidTile(placement, { chosen = [], wrong = [], provisional = [] }, dots) {
  const { cells, pips } = placement;
  const among = (/** @type {readonly Cell[]} */ marked) => cells.some((cell) => hasCell(marked, cell));
  return tile(
    placement,
    { dots },
    {
      key: String(cells.map((cell, half) => cellName(cell) + pips[half]).sort()),
      class: { chosen: among(chosen), wrong: among(wrong), provisional: among(provisional) },
      vars: { wave: cells[0][0] + cells[0][1] },
    },
  );
}

/** @param {Frame} frame */
const spareCells = (frame) =>
  rowsOf(frame).map((row) => row.map((cell) => h("rect.spare", { ...boxOver([cell], 6), rx: 16 })));
