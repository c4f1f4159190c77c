/**
 * What the reader of a picture was unsure of. Doubts are part of the board, so they are saved and undone with
 * it.
 */

import { isComplete, regionAt, samePuzzle } from "./board.js";
import { dominoAt } from "./moves.js";
import { slidBy } from "./sentence.js";
import { badgeOf } from "./words.js";

/** @import {Sentence} from "./sentence.js" */
/** @import {Board, Cell, Doubt, Region} from "./types.js" */

/** A region's badge and shape as text, which is the same wherever the region lies. @param {Region} region */
function looks(region) {
  const [[top, left]] = region.cells;
  return badgeOf(region) + JSON.stringify(region.cells.map(([row, column]) => [row - top, column - left]));
}

/**
 * A doubt after an edit or a move: moved with the board and the tray, or gone once its spot has changed.
 * @param {Doubt} doubt @param {Board} before @param {Board} after @returns {Doubt[]}
 */
function carried(doubt, before, after) {
  if (doubt.partial && isComplete(after)) return [];
  if (samePuzzle(before, after)) {
    const onCells = (/** @type {Board} */ board) =>
      String(doubt.cells.map((cell) => board.laid[dominoAt(board, cell)]));
    return doubt.about === "position" && onCells(before) !== onCells(after) ? [] : [doubt];
  }
  const domino = doubt.domino === null ? null : after.dominoes.indexOf(before.dominoes[doubt.domino]);
  const doubted = before.regions.find(({ id }) => id === doubt.region);
  const was = doubted ?? (doubt.cells[0] && regionAt(before, doubt.cells[0])) ?? before.regions[0];
  const now = after.regions.find((region) => region.id === was?.id && looks(region) === looks(was));
  if (domino === -1 || (doubted && !now)) return [];
  const [down, right] = [0, 1].map((axis) => (now ? now.cells[0][axis] - was.cells[0][axis] : 0));
  const cells = doubt.cells.map(([row, column]) => /** @type {Cell} */ ([row + down, column + right]));
  return [{ ...doubt, domino, cells, parts: slidBy(partsOf(doubt), [down, right]) }];
}

/**
 * The edited board, with the doubts that the edit leaves open.
 * @param {Board} before @param {Board} after @returns {Board}
 */
export function withDoubtsCarried(before, after) {
  if (!after.doubts?.length || after.doubts !== before.doubts) return after;
  return { ...after, doubts: after.doubts.flatMap((doubt) => carried(doubt, before, after)) };
}

/** A file that `pips scan` wrote holds only the words of a doubt. @param {string} template @returns {Doubt} */
export const doubtFromFile = (template) => ({ template, cells: [], region: null, domino: null });

/** The references in a doubt's `template`: `{region:3}`, `r2c3` and `5-1`. */
const STORED_REFERENCE = /(\{region:\d+\}|\br\d+c\d+\b|\b\d-\d\b)/;
const STORED_BADGE = /(?<=\{region:\d+\}) \((?:=|≠|[<>]?-?\d+)\)/g;

/**
 * A doubt from a file, or one saved before sentences had `parts`, has only a `template`, from which they are recovered.
 * @param {Doubt} doubt @returns {Sentence}
 */
function partsOf({ parts, template }) {
  if (parts) return parts;
  const pieces = template.replace(STORED_BADGE, "").split(STORED_REFERENCE);
  return pieces.map((piece, at) => {
    if (at % 2 === 0) return piece;
    const [first, second] = (piece.match(/\d+/g) ?? []).map(Number);
    const capital = /(^|[.?!]\s+)$/.test(pieces.slice(0, at).join(""));
    if (piece.startsWith("{")) return { region: first, capital };
    return piece.startsWith("r") ? { cell: [first - 1, second - 1], capital } : { domino: [first, second] };
  });
}

/**
 * A doubt refers to regions by id, which survives an edit. A sentence refers to them by their place in the
 * list.
 * @param {Board} board @param {Doubt} doubt @returns {Sentence}
 */
export const doubtSentence = (board, doubt) =>
  partsOf(doubt).map((part) =>
    typeof part !== "string" && "region" in part
      ? { ...part, region: board.regions.findIndex(({ id }) => id === part.region) }
      : part,
  );

/** @param {{board: Board}} state */
export const openDoubts = ({ board }) => board.doubts ?? [];
