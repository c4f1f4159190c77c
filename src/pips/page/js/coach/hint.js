/**
 * A hint as pages to turn: where to look, the idea, why, and the move. A page lights only what has been said
 * so far, so that the board spoils nothing.
 */

import { byRegions } from "../game/names.js";
import { cellsUnder } from "../game/puzzle.js";
import { withoutPlaces } from "../game/sentence.js";
import { pagedSteps, sentencesOf, stepScene } from "./explanation.js";

/** @import {Scene} from "../board/scene.js" */
/** @import {Hint, Step} from "../engine/api.js" */
/** @import {Sentence} from "../game/sentence.js" */
/** @import {Board, Cell} from "../game/types.js" */

/** @typedef {{strength: "where" | "idea" | "why" | "move", sentence: Sentence, scene: Scene}} HintPage */

const MOST_WORDS_A_PAGE = 50;

/** @param {Board} board @param {Hint} hint @returns {HintPage[]} */
export function hintPages(board, hint) {
  const { place, remove, cells, regions, dominoes } = hint;
  const deadEnd = hint.status === "dead-end";
  const pointing = { light: { cells, regions, clash: deadEnd }, litDominoes: dominoes };
  const reasons = deadEnd ? stepPages(hint.steps) : reasonPages(hint);
  const { candidates, joins, walls } = deadEnd ? {} : reasons[reasons.length - 1].scene;
  const move = {
    candidates,
    joins,
    walls,
    ghosts: place,
    wrong: cellsUnder(remove),
    litDominoes: place.map(({ pips }) => pips),
    light: { cells: cellsUnder([...place, ...remove]), regions: [], clash: deadEnd },
  };
  return [
    { strength: "where", sentence: byRegions(board, hint.where_parts), scene: pointing },
    { strength: "idea", sentence: byRegions(board, hint.idea_parts), scene: pointing },
    ...reasons,
    {
      strength: "move",
      sentence: deadEnd ? withoutPlaces(hint.move_parts) : hint.move_parts,
      scene: move,
    },
  ];
}

/**
 * A short reason is one page, and a long one has a page for each step. Both end on a question to the player.
 * @param {Hint} hint @returns {HintPage[]}
 */
function reasonPages({ steps, why, why_parts, why_cells, question_parts, question_cells }) {
  const lighting = (/** @type {readonly Cell[]} */ cells) => ({ light: { cells, regions: [] } });
  const leadUp = steps.slice(0, -1);
  if (why.split(" ").length <= MOST_WORDS_A_PAGE && !leadUp.some(({ chain }) => chain?.length))
    return [{ strength: "why", sentence: why_parts, scene: lighting(why_cells) }];
  const pages = stepPages(leadUp);
  const { candidates, joins, walls } = pages.at(-1)?.scene ?? {};
  const scene = { candidates, joins, walls, ...lighting(question_cells) };
  return [...pages, { strength: "why", sentence: question_parts, scene }];
}

/**
 * The player's own dominoes stay as they are, so any that a step forces is a ghost.
 * @param {readonly Step[]} steps @returns {HintPage[]}
 */
function stepPages(steps) {
  const paged = pagedSteps(steps);
  return paged.pages.map(({ step, statement }, at) => {
    const { placements = [], ghosts = [], ...scene } = stepScene({ ...paged, at });
    const sentence = sentencesOf(steps[step]).at(statement ?? -1) ?? [];
    return { strength: "why", sentence, scene: { ...scene, ghosts: [...placements, ...ghosts] } };
  });
}
