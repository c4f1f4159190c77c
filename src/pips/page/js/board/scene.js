/** A scene is everything that is drawn on a board beside its regions. Whoever shows a board describes one. */

import { hasCell, moved } from "../game/cells.js";
import { lettersFor } from "../game/names.js";
import { cellsUnder, dominoKind } from "../game/puzzle.js";
import { cellsNamed, regionsNamed } from "../game/sentence.js";

/** @import {Letter} from "../game/names.js" */
/** @import {Sentence} from "../game/sentence.js" */
/** @import {Board, Cell, Domino, Placement, Spot, Verdict} from "../game/types.js" */

/**
 * @typedef {object} Scene
 * @property {readonly Placement[]} [placements] the dominoes on the board
 * @property {readonly Placement[]} [ghosts] dominoes that could go there
 * @property {readonly Cell[]} [chosen] cells whose domino stands out
 * @property {readonly Cell[]} [provisional] cells whose domino is part of a guess
 * @property {readonly Cell[]} [wrong] cells whose domino should come off
 * @property {{cells: readonly Cell[], regions: readonly number[], clash?: boolean}} [light] the rest is dimmed
 * @property {readonly Cell[]} [named] cells that the words on show speak of, which are never dimmed
 * @property {Letter[]} [letters] by which sentences name cells
 * @property {readonly Cell[]} [pointed] cells whose name was tapped
 * @property {Cell} [asked] the cell that a hint is asked about
 * @property {readonly Domino[]} [litDominoes] lit in the tray
 * @property {readonly Placement[]} [spent] what an argument has taken from the tray before its present sentence
 * @property {{cell: Cell, values: readonly number[]}[]} [candidates] the values that a cell can still show
 * @property {readonly Spot[]} [joins] two cells that must be one domino
 * @property {readonly Spot[]} [walls] two cells that cannot be one domino
 * @property {readonly Verdict[]} [verdicts] whether each region's rule is met, broken or open
 * @property {number} [selected] a region's id
 * @property {{cell: Cell, pips: number}} [anchor] the first half of a domino being laid by taps
 * @property {readonly Cell[]} [doubtful] cells that may have been misread from a picture
 * @property {readonly Cell[]} [differing] cells where the solutions differ
 * @property {boolean} [won]
 */

/**
 * @typedef {object} Captions the solver's sentences that stand beside a board
 * @property {Sentence[]} shown those on show now
 * @property {Sentence[]} [series] all that are shown in turn, such as a hint's pages. A cell keeps its letter through them
 * @property {Cell} [slide] set when the sentences speak of the board as it was before a change: how far it has moved since
 */

/** @typedef {{cells: readonly Cell[], domino?: Domino}} Pointed what a name in a sentence stands for */

/**
 * Adds what the sentences on show refer to: the letters of their cells, and whatever name the player has
 * tapped.
 * @param {Board} board @param {Scene} scene @param {Captions} captions @param {Pointed | null} pointed
 * @returns {Scene}
 */
export function withNames(board, scene, captions, pointed) {
  const { shown, slide } = captions;
  const cells = cellsNamed(...shown);
  const kind = pointed?.domino && dominoKind(pointed.domino);
  const tiles = [...(scene.placements ?? []), ...(scene.ghosts ?? [])];
  return {
    ...scene,
    letters: lettersOf(captions)
      .filter(({ cell }) => hasCell(cells, cell))
      .map((each) => ({ ...each, cell: moved(each.cell, slide ?? [0, 0]) })),
    named: slide
      ? []
      : [...cells, ...regionsNamed(...shown).flatMap((index) => board.regions[index]?.cells ?? [])],
    pointed: kind ? cellsUnder(tiles.filter(({ pips }) => dominoKind(pips) === kind)) : pointed?.cells,
    ...(pointed?.domino && { litDominoes: [pointed.domino] }),
  };
}

/** The letter of each cell that the captions name. @param {Captions} captions */
export const lettersOf = ({ shown, series = [] }) => lettersFor(...series, ...shown);
