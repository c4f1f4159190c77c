/** Finishing a draft: the least change that leaves it with exactly one solution. */

import { request } from "../../app/requests.js";
import { set, state } from "../../app/store.js";
import { commit } from "../../app/undo.js";
import { BackendError } from "../../engine/index.js";
import { puzzleOf } from "../../game/puzzle.js";
import { repaired } from "../../game/repair.js";
import { cellsNamed } from "../../game/sentence.js";
import { afterTyping } from "./actions.js";
import { editor } from "./state.js";

export const FEWEST_DOMINOES = 3;

/** The fewest and the most dominoes that each grade can have. A test holds these to the generator's. */
const GRADE_SIZES = { easy: [3, 10], medium: [3, 14], hard: [4, 28], expert: [6, 28] };

/** @param {number} dominoes */
export const gradesFor = (dominoes) =>
  Object.entries(GRADE_SIZES).flatMap(([grade, [least, most]]) =>
    least <= dominoes && dominoes <= most ? [grade] : [],
  );

/** @param {string} [grade] with none, it takes whichever needs the fewest changes */
export const finishDraft = (grade) =>
  afterTyping(() =>
    request("Finishing the puzzle…", async (ask) => {
      const made = await ask("generate", { draft: puzzleOf(state.board), grade }).catch((error) => {
        if (!(error instanceof BackendError) || !cellsNamed(error.reply.parts ?? []).length) throw error;
        // The cells are marked on the board, which the dialog would hide.
        set({ dialog: null, notice: { text: error.message, sentence: error.reply.parts, error: true } });
      });
      if (!made) return;
      const { change_parts: sentences = [], changed_cells: cells = [] } = made;
      set({ dialog: null });
      if (!sentences.length) return set({ notice: { text: "It already has exactly one solution." } });
      commit(repaired(state.board, made));
      editor.set({ finished: { sentences, cells }, brush: { cells: [] } });
    }),
  );
