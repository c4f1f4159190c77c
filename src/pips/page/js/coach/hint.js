/**
 * A hint as pages to turn: where to look, the idea, any first fact, why, and the move. A page lights only what has been said
 * so far, so that the board spoils nothing.
 */

import { byRegions } from "../game/names.js";
import { cellsUnder } from "../game/puzzle.js";
import { referencesIn, withoutPlaces } from "../game/sentence.js";
import { pagedSteps, sentencesOf, stepScene } from "./explanation.js";

/** @import {Scene} from "../board/scene.js" */
/** @import {Hint, Step} from "../engine/api.js" */
/** @import {Sentence} from "../game/sentence.js" */
/** @import {Board, Cell} from "../game/types.js" */

/**
 * @typedef {object} HintPage
 * @property {"where" | "idea" | "fact" | "why" | "move"} strength
 * @property {Sentence} sentence
 * @property {Scene} scene
 */

const MOST_WORDS_A_PAGE = 50;

const lighting = (/** @type {readonly Cell[]} */ cells) => ({ light: { cells, regions: [] } });

/** @param {Board} board @param {Hint} hint @returns {HintPage[]} */
export function hintPages(board, hint) {
  const { place, remove, cells, regions, dominoes, about } = hint;
  const deadEnd = hint.status === "dead-end";
  const pointing = { light: { cells, regions, clash: deadEnd }, litDominoes: dominoes };
  // Only the first page speaks of what was asked about. If that stayed lit, it would read as the answer.
  const answering = {
    ...pointing,
    asked: about && "cell" in about ? about.cell : undefined,
    litDominoes: [...dominoes, ...dominoesNamed(hint.answer_parts)],
  };
  const reasons = deadEnd ? mistakePages(hint) : reasonPages(hint);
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
    { strength: "where", sentence: byRegions(board, hint.where_parts), scene: answering },
    { strength: "idea", sentence: byRegions(board, hint.idea_parts), scene: pointing },
    ...reasons,
    {
      strength: "move",
      sentence: deadEnd ? withoutPlaces(hint.move_parts) : hint.move_parts,
      scene: move,
    },
  ];
}

/** @param {Sentence} sentence */
const dominoesNamed = (sentence) =>
  referencesIn([sentence]).flatMap((part) => ("domino" in part ? [part.domino] : []));

/**
 * A short reason is one page, and a long one has a page for each step. Both end on a question to the player.
 * The steps that prove the first useful fact are a strength of their own.
 * @param {Hint} hint @returns {HintPage[]}
 */
function reasonPages({ steps, fact_steps, why, why_parts, why_cells, question_parts, question_cells }) {
  const leadUp = steps.slice(0, -1);
  const isShort = why.split(" ").length <= MOST_WORDS_A_PAGE && !leadUp.some(({ chain }) => chain?.length);
  if (isShort && !fact_steps) return [{ strength: "why", sentence: why_parts, scene: lighting(why_cells) }];
  const pages = stepPages(leadUp, fact_steps);
  const { candidates, joins, walls } = pages.at(-1)?.scene ?? {};
  const scene = { candidates, joins, walls, ...lighting(question_cells) };
  return [...pages, { strength: "why", sentence: question_parts, scene }];
}

/**
 * The wrong domino first, and then each step from there to the contradiction.
 * @param {Hint} hint @returns {HintPage[]}
 */
function mistakePages({ steps, mistake_parts }) {
  const blamed = referencesIn([mistake_parts]).flatMap((part) =>
    "placement" in part ? [part.placement] : [],
  );
  const wrong = cellsUnder(blamed);
  const opening = {
    sentence: [...withoutPlaces(mistake_parts), ...(steps.length ? [" Go on to see what goes wrong."] : [])],
    scene: lighting(wrong),
  };
  return [opening, ...stepPages(steps)].map(({ sentence, scene }) => ({
    strength: "why",
    sentence,
    scene: { ...scene, wrong },
  }));
}

/**
 * The player's own dominoes stay as they are, so any that a step forces is a ghost.
 * @param {readonly Step[]} steps @param {number} factSteps @returns {HintPage[]}
 */
function stepPages(steps, factSteps = 0) {
  const paged = pagedSteps(steps);
  return paged.pages.map(({ step, statement }, at) => {
    const { placements = [], ghosts = [], ...scene } = stepScene({ ...paged, at });
    const sentence = sentencesOf(steps[step]).at(statement ?? -1) ?? [];
    const strength = step < factSteps ? "fact" : "why";
    return { strength, sentence, scene: { ...scene, ghosts: [...placements, ...ghosts] } };
  });
}
