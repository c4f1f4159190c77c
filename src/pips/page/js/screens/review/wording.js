/** What a review says of the game and of each move. */

import { sum } from "../../game/rules.js";
import { clockTime, counted } from "../../game/words.js";
import { reviewing, shownMove } from "./state.js";

/** @import {State} from "../../app/state.js" */
/** @import {ReviewedGame, ReviewedMove} from "../../engine/api.js" */
/** @import {Sentence} from "../../game/sentence.js" */
/** @import {Placement} from "../../game/types.js" */

const VERDICTS = {
  forced: ["Forced", "Every way to finish from here has it."],
  fine: ["Fine", "It is one of the ways to finish from here."],
  mistake: ["Mistake", "The board can’t be finished after that. Lay a better domino."],
  lost: ["In a dead end", "The board could not be finished before that, or after."],
  recovered: ["Recovered", "That ended the dead end."],
  lifted: ["Taken back", "The board could have been finished with it there."],
};

const OUTCOMES = {
  good: "Yes! The board can be finished from here.",
  bad: "That is a dead end too. Try another.",
};

/** A guess that fails is no mistake. @param {ReviewedMove} move */
export const kindOf = ({ verdict, guess }) => (guess && verdict === "mistake" ? "guess" : verdict);

/** @param {ReviewedMove} move */
export function verdictLabel(move) {
  if (kindOf(move) === "guess") return "A guess that failed";
  return move.guess ? `A guess, ${VERDICTS[move.verdict][0].toLowerCase()}` : VERDICTS[move.verdict][0];
}

/** The counts, and where the time went. @param {ReviewedGame} review */
export function summaryOf({ moves }) {
  const count = (/** @type {string} */ kind) => moves.filter((move) => kindOf(move) === kind).length;
  const timeOf = (/** @type {readonly ReviewedMove[]} */ some) =>
    sum(some.map(({ seconds }) => seconds ?? 0));
  const total = timeOf(moves);
  const astray = timeOf(moves.filter(({ verdict }) => verdict === "lost" || verdict === "recovered"));
  const [mistakes, guesses] = [count("mistake"), count("guess")];
  return [
    `${counted(moves.length, "move")}${total ? ` in ${clockTime(total)}` : ""},`,
    `with ${mistakes ? counted(mistakes, "mistake") : "no mistake"}.`,
    guesses ? `${guesses} ${guesses > 1 ? "guesses" : "guess"} failed.` : "",
    astray ? `Dead ends took ${clockTime(astray)}.` : "",
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * What follows the move's number. The idea is about the position before the move, and often about another part of it.
 * @param {NonNullable<ReviewedGame["crux"]>} crux @param {ReviewedGame} review @returns {Sentence}
 */
function cruxOf({ move, idea_parts }, { moves }) {
  const { pips } = /** @type {Placement} */ (moves[move].place);
  return [", when you laid ", { domino: pips }, ". Here is a way in from that position. ", ...idea_parts];
}

/** The sentence on show that names things on the board. @param {State} state @returns {Sentence} */
export function captionOf(state) {
  const [{ review, why, tried, outcome, idea }, move] = [reviewing.of(state), shownMove(state)];
  if (!move) return review?.crux ? cruxOf(review.crux, review) : [];
  if (outcome === "answer") return [...idea, " The board can be finished after this move."];
  if (tried) return outcome ? [OUTCOMES[outcome]] : [];
  if (why) return move.why_parts ?? ["The solver ran out of time before it found the reason."];
  const placement = move.place ?? move.lift;
  if (!placement) return [];
  return [move.place ? "You laid " : "You took back ", { placement }, `. ${VERDICTS[move.verdict][1]}`];
}
