/** The editor: paint regions, give them rules, and fill the tray. */

import { doubtSentence, openDoubts } from "../../game/doubts.js";
import { gallery } from "../../scan/pictures.js";
import { afterTyping, keepTypedDominoes, undoEdit } from "./actions.js";
import { editKey } from "./input.js";
import { editor } from "./state.js";
import { watchSurvey } from "./survey.js";
import { editView } from "./view.js";

/** @import {Screen} from "../../app/screens.js" */
/** @import {State} from "../../app/state.js" */
/** @import {Captions, Scene} from "../../board/scene.js" */

/** @param {State} state @returns {Scene} */
function scene(state) {
  const { tool, brush, survey } = editor.of(state);
  const doubtful = openDoubts(state).flatMap(({ cells, region }) =>
    cells.length ? cells : (state.board.regions.find(({ id }) => id === region)?.cells ?? []),
  );
  // Beside a picture, the board is for comparing, and hatching would be in the way.
  const differing = gallery.of(state).pictures.length ? [] : survey?.differing;
  return { selected: tool === "brush" ? brush.id : undefined, doubtful, differing };
}

/** @param {State} state @returns {Captions} */
function captions(state) {
  const doubts = openDoubts(state)
    .slice(0, 1)
    .map((doubt) => doubtSentence(state.board, doubt));
  return {
    shown: [...doubts, ...(editor.of(state).finished?.sentences ?? []), state.notice?.sentence ?? []],
  };
}

/** @type {Screen} */
export const editScreen = {
  view: editView,
  board: "any",
  tab: "Edit",
  scene,
  captions,
  onKey: editKey,
  undo: undoEdit,
  beforeLeaving: afterTyping,
  watch(now, before) {
    keepTypedDominoes(now, before);
    watchSurvey(now, before);
  },
};
