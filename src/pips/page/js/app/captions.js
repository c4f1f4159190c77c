/** Ties the solver's sentences to the board beside them: the same letters on both, and a tapped name lit. */

import { lettersOf, withNames } from "../board/scene.js";
import { moved } from "../game/cells.js";
import { sentenceView } from "../ui/sentence.js";
import { screenOf } from "./screens.js";
import { defineSlice } from "./store.js";

/** @import {Captions, Pointed} from "../board/scene.js" */
/** @import {Sentence} from "../game/sentence.js" */
/** @import {Board, Cell, Domino} from "../game/types.js" */
/** @import {State} from "./state.js" */

export const pointing = defineSlice("pointing", {
  initial: { pointed: /** @type {Pointed | null} */ (null) },
  resetOn: { move: ["pointed"] },
});

/** @param {State} state @returns {Captions} */
const captionsOf = (state) => screenOf(state).captions?.(state) ?? { shown: [] };

/** The screen's scene, with the names that its sentences use. @param {State} state */
export const sceneOf = (state) =>
  withNames(state.board, screenOf(state).scene?.(state) ?? {}, captionsOf(state), pointing.of(state).pointed);

/**
 * Draws one of the screen's captions.
 * @param {State} state @param {Sentence} sentence @param {Board} [board] the one that it speaks of
 */
export function say(state, sentence, board = state.board) {
  const captions = captionsOf(state);
  const point = (/** @type {Pointed} */ { cells, domino }) =>
    pointAt(
      cells.map((cell) => moved(cell, captions.slide ?? [0, 0])),
      domino,
    );
  return sentenceView(sentence, { board, letters: lettersOf(captions), point });
}

/**
 * Lights what a name stands for, until the next tap or key.
 * @param {readonly Cell[]} cells @param {Domino} [domino]
 */
export function pointAt(cells, domino) {
  pointing.set({ pointed: { cells, domino } });
  const listening = new AbortController();
  const stop = () => {
    listening.abort();
    pointing.set({ pointed: null });
  };
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, stop, { signal: listening.signal });
}
